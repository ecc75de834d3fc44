//! Written answers, the teacher's marks for them, and the class at a glance.

use serde_json::json;
use zongheng_core::text::Language;

use crate::activity::{
    Activity, AttemptRecord, Delivered, Grade, MarkedPage, ResultsAction, ResultsTable, RunAction,
    Spotlight, StudioAction,
};
use crate::test_support::activities::{in_run, link, run, studio};
use crate::test_support::{App, Device, open};

fn homework() -> String {
    link(json!([
        { "text": "Sum?", "question": { "answer": "15" } },
        { "text": "Why?", "question": { "kind": "words", "explanation": "45 ÷ 3" } },
    ]))
}

/// Does the homework, and returns the pupil's tab.
fn pupil(name: &str, numbers: &[&str], writing: &str) -> App {
    let mut state = open(&homework());
    in_run(&mut state, RunAction::SetName(name.into()));
    numbers.iter().for_each(|&number| in_run(&mut state, RunAction::Answer(number.into())));
    in_run(&mut state, RunAction::Turn(1));
    in_run(&mut state, RunAction::Answer(writing.into()));
    state
}

fn results(teacher: &mut App, action: ResultsAction) {
    studio(teacher, StudioAction::Results(action));
    teacher.finish_jobs();
}

fn collect(teacher: &mut App, pupils: &[&App]) {
    // Each pupil's device has the same random seed, so his name stands in for his attempt's id.
    let links = pupils.iter().map(|pupil| {
        let record = run(pupil).record.for_handing_in();
        format!("#hand-in={}", AttemptRecord { attempt: record.name.clone(), ..record }.packed())
    });
    let text = links.chain([format!("#{}", homework())]).collect::<Vec<_>>().join("\n");
    results(teacher, ResultsAction::Add(vec![Delivered::pasted(&text, "")]));
}

fn table(teacher: &App) -> &ResultsTable {
    &teacher.studio.class.tables[0]
}

fn mark(teacher: &mut App, row: usize, grade: Option<Grade>) {
    let activity = table(teacher).id.clone();
    results(
        teacher,
        ResultsAction::Spotlight(Spotlight { activity, page: 1, is_projected: false }),
    );
    results(teacher, ResultsAction::Grade { row, grade });
}

fn grades(teacher: &App) -> Vec<Option<Grade>> {
    table(teacher).marks.pupils.iter().map(|pupil| pupil.pages[1].grade()).collect()
}

#[test]
fn writing_is_required_but_not_scored_and_is_never_cut() {
    let long = "因".repeat(501);
    let mut state = pupil("Ann", &["15"], " ");
    [RunAction::Type(long.clone()), RunAction::Answer(long.clone()), RunAction::ShowAnswer]
        .into_iter()
        .for_each(|action| in_run(&mut state, action));
    assert_eq!((run(&state).is_finished(), &run(&state).record.pages[1].typed), (false, &long));
    in_run(&mut state, RunAction::Answer("因".repeat(500)));
    assert_eq!((run(&state).is_finished(), run(&state).score()), (true, (1, 1)));
    in_run(&mut state, RunAction::Type("Better".into()));
    assert_eq!(run(&state).record.unchecked_pages().collect::<Vec<_>>(), [1]);
}

#[test]
fn a_mark_outlasts_a_reload_and_reaches_the_file_and_the_csv() {
    let (mut teacher, mut ann) = (open(""), pupil("Ann", &["15"], "=1, \"so\"\nthere"));
    collect(&mut teacher, &[&ann]);
    mark(&mut teacher, 0, Some(Grade::Partly));
    teacher.reload();
    teacher.finish_jobs();
    let csv =
        table(&teacher).marks.csv(&table(&teacher).activity.as_ref().unwrap().0, Language::ENGLISH);
    assert!(
        csv.contains("Page 2 mark")
            && csv.contains("Ann,1,1.5,")
            && csv.trim_end().ends_with(",0.5"),
        "{csv}"
    );

    let (saved, mut elsewhere) = (teacher.studio.class.collection.to_file(), open(""));
    results(&mut elsewhere, ResultsAction::Add(vec![Delivered::pasted(&saved, "")]));
    assert_eq!(grades(&elsewhere), [Some(Grade::Partly)]);
    // An older file does not bring back a mark that was taken away.
    mark(&mut elsewhere, 0, None);
    results(&mut elsewhere, ResultsAction::Add(vec![Delivered::pasted(&saved, "")]));
    assert_eq!(grades(&elsewhere), [None]);

    in_run(&mut ann, RunAction::Answer("Three rows share 45.".into()));
    collect(&mut teacher, &[&ann]);
    assert_eq!(grades(&teacher), [Some(Grade::Partly), None]);
}

#[test]
fn two_tabs_keep_each_others_marks() {
    let device = Device::default();
    let mut one = device.open("");
    collect(&mut one, &[&pupil("Ann", &[], "a"), &pupil("Bo", &[], "b")]);
    results(&mut one, ResultsAction::KeepOnDevice(true));
    let mut other = device.open("teacher=results");
    mark(&mut one, 0, Some(Grade::Right));
    mark(&mut other, 1, Some(Grade::Wrong));
    let mut later = device.open("teacher=results");
    later.finish_jobs();
    assert_eq!(grades(&later), [Some(Grade::Right), Some(Grade::Wrong)]);
}

#[test]
fn the_glance_counts_each_pupil_once_for_each_wrong_answer() {
    let (mut teacher, mut cy) = (open(""), pupil("Cy", &["9", "45"], "c"));
    collect(
        &mut teacher,
        &[&pupil("Ann", &["15"], "a"), &pupil("Bo", &["45", "45.0", "15"], "b"), &cy],
    );
    in_run(&mut cy, RunAction::Answer("c, again".into()));
    collect(&mut teacher, &[&cy]);
    let pages = &table(&teacher).activity.as_ref().unwrap().0.pages;
    let glance = |page| table(&teacher).marks.glance(page, &pages[page], Language::ENGLISH);
    assert_eq!((glance(0).pupils, glance(0).right_at_once, glance(0).right_later), (3, 1, 1));
    let slips: Vec<_> = glance(0)
        .slips
        .iter()
        .map(|slip| format!("{} {}", slip.words, slip.names.join("+")))
        .collect();
    assert_eq!(slips, ["45 Bo+Cy", "9 Cy"]);
    let last = glance(1).writings.pop().unwrap();
    assert_eq!((&*last.text, last.first_text.as_deref()), ("c, again", Some("c")));
}

#[test]
fn pages_added_to_the_course_do_not_count_against_an_earlier_hand_in() {
    let mut pages = vec![json!([0, 0, 0, "", ""]); 14];
    pages[0] = json!([1, 0, 0, "0", "9"]);
    let record = AttemptRecord::from_text(&json!(["lo-shu", "Ann", pages]).to_string()).unwrap();
    let mut teacher = open(&format!("hand-in={}", record.packed()));
    teacher.finish_jobs();
    let marks = &table(&teacher).marks;
    assert_eq!(
        (marks.score(&marks.pupils[0]), &marks.pupils[0].pages[14..]),
        (1, &[MarkedPage::NotSet; 2][..])
    );
    let page = &Activity::read("lo-shu").unwrap().pages[14];
    assert_eq!(marks.glance(14, page, Language::ENGLISH).pupils, 0);
}
