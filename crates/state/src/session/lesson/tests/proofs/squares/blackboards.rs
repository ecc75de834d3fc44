//! What holds for the blackboard of every argument about squares and figures.

use std::collections::BTreeMap;

use zongheng_core::board::{Mark, Tone};
use zongheng_core::judgement::Mood;
use zongheng_core::lesson::{Blackboard, LessonCommand, Panel};
use zongheng_core::text::{Argument, Language, Message};
use zongheng_puzzles::figure::TOPIC as FIGURE;

use crate::session::screen::Screen;
use crate::test_support::lessons::scenes_of;
use crate::test_support::{App, QUEENS, english, open, subjects};
use crate::{SessionAction, Subject};

/// Returns each argument's link without its size, together with each of its sizes up to `limit`.
fn arguments(limit: i32) -> Vec<(String, i32)> {
    let has_proof = |own: &Subject| {
        own.topic != QUEENS
            && own.method != "walk"
            && own.n >= 3
            && (own.topic != FIGURE || own.n <= 13)
    };
    let methods =
        subjects(limit).filter(has_proof).map(|own| (format!("method={}", own.method), own.n));
    let lessons = ["line-sum", "order-two", "centre", "every-order", "meet"].into_iter();
    let lessons =
        lessons.flat_map(|id| [3, 5, 7, 9].map(|n| (format!("topic=magic&lesson={id}"), n)));
    methods.chain(lessons).map(|(link, n)| (format!("view=why&{link}"), n)).collect()
}

fn blackboard(app: &App) -> Blackboard {
    app.session().lesson().unwrap().scene().blackboard.clone().unwrap()
}

fn chosen_tab(blackboard: &Blackboard) -> Option<usize> {
    blackboard.tabs.iter().position(|tab| tab.is_chosen)
}

#[test]
fn a_statement_does_not_change_with_the_size_or_the_tapped_cell() {
    let mut first_seen = BTreeMap::new();
    for (link, n) in arguments(18) {
        for cell in [1, n + 2, n * n / 2 + 1, n * n - 1] {
            let own = blackboard(&open(&format!("{link}&n={n}&choices=cell:{cell}&step=end")));
            for message in own.lines.iter().flat_map(|line| &line.on_this_board) {
                assert!(Language::all().all(|it| it.try_say(message).is_some()), "{message:?}");
            }
            let key = (link.clone(), chosen_tab(&own));
            let statements: Vec<_> = own.lines.iter().map(|line| english(&line.text)).collect();
            let written = (statements, own.table);
            assert_eq!(*first_seen.entry(key).or_insert(written.clone()), written, "{link} at {n}");
        }
    }
}

#[test]
fn a_pupil_can_fill_in_key_values_that_nothing_before_has_printed() {
    for (link, n) in arguments(10) {
        let mut app = open(&format!("{link}&n={n}&choices=blanks:1&step=end"));
        let finished = blackboard(&open(&format!("{link}&n={n}&step=end")));
        let own = blackboard(&app);
        let blanks: Vec<_> = (own.lines.iter().enumerate())
            .filter_map(|(index, line)| Some((index, line.blank.clone()?.answer)))
            .collect();
        assert!(2 * blanks.len() >= own.lines.len(), "{link} at {n}");
        for (index, answer) in blanks {
            let earlier = finished.lines[..index].iter().chain([&own.lines[index]]);
            let mut printed = earlier.flat_map(|line| &line.text).flat_map(|it| &it.arguments);
            let formula = Argument::Formula(answer.clone());
            // A lone letter has to be introduced before it can be asked for.
            let is_letter = answer.len() == 1;
            assert!(
                is_letter || printed.all(|(_, own)| *own != formula),
                "{answer} in {link} at {n}"
            );
            let cells = own.table.iter().flat_map(|table| &table.rows).flat_map(|row| &row.1);
            let is_formula = answer.contains(char::is_alphabetic);
            assert!(
                !is_formula || !cells.flatten().any(|term| *term == answer),
                "{answer} in {link}"
            );

            for (typed, mood) in
                [(format!("{answer} + 1"), Mood::Bad), (format!("2({answer})/2"), Mood::Good)]
            {
                app.apply(SessionAction::Lesson(LessonCommand::Fill(index, typed)));
                assert_eq!(
                    Screen::of(app.session()).status.mood,
                    mood,
                    "{answer} in {link} at {n}"
                );
            }
        }
        assert_eq!(blackboard(&app).lines, finished.lines, "{link} at {n}");
    }
}

#[test]
fn a_tab_opens_its_case_and_says_whether_it_works() {
    let mut links = arguments(9);
    links.extend(
        [("view=why&method=siamese", 50), ("view=why&method=concentric", 50)]
            .map(|(link, n)| (link.into(), n)),
    );
    let mut opened = 0;
    for (link, n) in links {
        let link = format!("{link}&n={n}&choices=blanks:1&step=2");
        for (index, tab) in blackboard(&open(&link)).tabs.into_iter().enumerate() {
            let mut app = open(&link);
            app.apply(SessionAction::Lesson(tab.link.command));
            let own = blackboard(&open(&app.fragment()[1..]));
            assert_eq!((chosen_tab(&own), own.is_own_turn), (Some(index), true), "{link}");
            app.apply(SessionAction::Lesson(own.own_turn.unwrap().command));
            app.apply(SessionAction::Seek(app.session().last_step()));
            let mood = if tab.works { Mood::Good } else { Mood::Bad };
            assert_eq!(Screen::of(app.session()).status.mood, mood, "{link}");
            opened += 1;
        }
    }
    assert!(opened > 30);
}

#[test]
fn nothing_is_marked_as_a_fault_in_an_argument_that_holds() {
    for (link, n) in arguments(10).into_iter().filter(|(link, _)| !link.contains("order-two")) {
        let link = format!("{link}&n={n}");
        if Screen::of(open(&format!("{link}&step=end")).session()).status.mood == Mood::Bad {
            continue;
        }
        scenes_of(&link, |_, _, screen| {
            let is_fault = |mark: &Mark| format!("{mark:?}").contains("Fault");
            assert!(!screen.picture.marks.iter().any(is_fault), "{link}");
            assert!(screen.picture.occupants().all(|piece| piece.tone != Tone::Fault), "{link}");
            for panel in &screen.panels {
                let Panel::Tiles(.., tiles) = panel else { continue };
                let mut tiles = tiles.iter().flatten();
                assert!(
                    tiles.all(|tile| (tile.tone == Tone::Fault) == (tile.sign == "✕")),
                    "{link}"
                );
            }
        });
    }
}

#[test]
fn a_proof_does_not_give_away_what_an_activity_asks_beside_it() {
    for (link, answer) in [
        ("topic=magic&lesson=line-sum&n=3&step=0", "45"),
        ("topic=magic&lesson=line-sum&n=3&step=1", "÷ 3"),
        ("topic=magic&lesson=centre&step=3", "4"),
        ("topic=magic&lesson=centre&step=4", "5"),
        ("method=lux&n=10&sums=0&step=end", "505"),
    ] {
        let screen = Screen::of(open(&format!("view=why&{link}")).session());
        let lines = screen.blackboard.unwrap().lines.into_iter();
        let said: Vec<Message> = lines
            .flat_map(|line| line.text.into_iter().chain(line.on_this_board))
            .chain(screen.status.text)
            .collect();
        let said = english(&said).replace(['.', ',', ':'], " ") + " ";
        assert!(!said.contains(&format!(" {answer} ")), "{said}");
    }
}
