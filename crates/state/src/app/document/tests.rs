//! Tests of the whole proof and of the report.

use zongheng_core::lesson::{LessonCommand, Note};
use zongheng_core::text::{Language, Message, message};

use super::{Block, Document};
use crate::test_support::lessons::survey;
use crate::test_support::{App, Device, english, open, subjects};
use crate::{Action, SessionAction};

fn document(app: &App) -> Option<Document> {
    Document::of(app.printing.shown.as_ref()?, app.session())
}

fn messages(block: &Block) -> Vec<Message> {
    match block.clone() {
        Block::Heading(_, text) => vec![text],
        Block::Paragraph(text) => text,
        Block::Lines(lines) => {
            lines.into_iter().flat_map(|(text, numbers)| text.into_iter().chain(numbers)).collect()
        }
        Block::Board(_) => Vec::new(),
        Block::Table(rows) => rows
            .concat()
            .into_iter()
            .map(|cell| message!("working", working = cell.value))
            .collect(),
    }
}

fn text(document: &Document) -> String {
    let all: Vec<_> = document.blocks.iter().flat_map(messages).collect();
    assert!(all.iter().all(|own| Language::all().all(|language| language.try_say(own).is_some())));
    english(&all)
}

#[test]
fn a_printed_proof_has_every_case_and_one_conclusion() {
    let proof = document(&open("method=double&n=8&print=proof")).unwrap();
    let count = |test: fn(&&Block) -> bool| proof.blocks.iter().filter(test).count();
    assert_eq!(count(|own| matches!(own, Block::Board(_))), 6);
    assert_eq!(count(|own| matches!(own, Block::Table(_))), 6);
    let text = text(&proof);
    assert_eq!([text.matches("Let n = 6k").count(), text.matches("exactly when").count()], [6, 1]);
}

#[test]
fn every_method_has_a_proof_and_a_report_to_print() {
    for subject in subjects(10).filter(|subject| subject.n >= 7 && subject.method != "backtrack") {
        for kind in ["proof", "report"] {
            let (topic, method, n) = (subject.topic.id(), subject.method, subject.n);
            let printed =
                document(&open(&format!("topic={topic}&method={method}&n={n}&print={kind}")))
                    .unwrap();
            assert!(
                text(&printed).len() > 60 && printed.to_word().unwrap().starts_with(b"PK"),
                "{subject:?}"
            );
        }
    }
}

#[test]
fn a_report_waits_for_its_proofs_and_says_what_is_not_proved() {
    let mut app = open("rule=y=x^2&rules=y=2x if n<500;y=x&print=report");
    assert_eq!(document(&app), None);
    survey(&mut app);
    let text = text(&document(&app).unwrap());
    for words in [
        "From n = 500 on, the rule works on no board",
        "Rule B: y = x^2",
        "Not proved.",
        "is not proved",
    ] {
        assert!(text.contains(words), "{words}");
    }
}

#[test]
fn her_name_and_title_are_kept_on_the_device_and_stay_out_of_the_link() {
    let device = Device::default();
    let mut app =
        device.open("lesson=conjecture&rule=y=3x&rules=y=2x&choices=leaves:1,5&print=report");
    for note in [Note::Author("李 <b>Mei".into()), Note::Title("Queens & me".into())] {
        app.apply(SessionAction::Lesson(LessonCommand::Write(note)));
    }
    assert!(!app.fragment().contains("Mei") && app.fragment().contains("rules="));
    app.reload();
    let report = document(&app).unwrap();
    assert_eq!((&*report.title, report.author.as_deref()), ("Queens & me", Some("李 <b>Mei")));
    let text = text(&report);
    assert_eq!(text.matches("The conjecture is now proved").count(), 1);
    assert!(text.contains("none of the rules works is n = 4"));

    app.apply(Action::ForgetPupil);
    assert_eq!(device.open("").session().report_heading(), [""; 2]);
}
