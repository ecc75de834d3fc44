//! Instruction, hints, verdict and answer key all follow one task, and a guess about it is said.

use zongheng_core::judgement::Mood;
use zongheng_core::picture::Standing;
use zongheng_core::task::Level;

use super::editing::{act, edit, set_task, tap};
use super::{caption, english, open, status};
use crate::Screen;
use crate::tests::{App, MAGIC};
use crate::{Action, Edit, PaperSize, Printout, PrintoutKind, Query, Recipe, SessionAction, pages};

/// Its only answer is 4 11 3 / 5 6 7 / 9 1 8.
const HOMEWORK: &str = "topic=magic&board=3:4g,,,,6g,,,1g,8g";

fn take_offer(state: &mut App) {
    let offer = Screen::of(state).status.offers.pop().unwrap();
    act(state, offer.action);
}

#[test]
fn no_answer_rests_on_assumed_numbers_in_silence() {
    assert!(caption(&open(HOMEWORK)).ends_with("so 1 to 9 are assumed."));
    for question in [Query::Hint, Query::CanFinish, Query::Finish, Query::ClaimNone] {
        let mut state = open(HOMEWORK);
        edit(&mut state, Edit::Ask(question));
        let said = caption(&state);
        assert!(said.starts_with("That depends") && said.contains("other numbers can"), "{said}");
        assert_eq!(state.tasks_solved, 0);
        take_offer(&mut state);
        edit(&mut state, Edit::Ask(Query::Finish));
        assert_eq!(
            state.work().to_keys(),
            "board=3:4g,11,3,5,6g,7,9,1g,8g&numbers=any&hinted=2,3,4,6,7"
        );
    }
}

#[test]
fn a_square_of_other_numbers_does_not_solve_a_task_of_one_to_nine() {
    for board in ["4g,14,12,18,10,2,8g,6,16", "5g,1,0,-3,2g,7,4,3g,-1"] {
        let mut state = open(&format!("topic=magic&board=3:{board}"));
        assert!(caption(&state).starts_with("Use each of 1 to 9"));
        assert!(
            status(&state).contains("not 1 to 9") && Screen::of(&state).status.mood == Mood::Bad
        );
        take_offer(&mut state);
        let screen = Screen::of(&state);
        assert_eq!(screen.status.mood, Mood::Good);
        assert!(screen.picture.tallies.iter().all(|tally| tally.standing == Standing::Right));
    }
}

#[test]
fn locking_states_the_numbers_that_have_a_solution_and_warns_if_none_have() {
    for (board, numbers, said) in [
        ("topic=magic&board=3:8,,,,,7", "&numbers=1,2,...,9", "1 to 9 are assumed"),
        ("topic=magic&board=3:4,,,,6,,,1,8", "&numbers=any", "With 1 to 9 there is no solution"),
        ("topic=magic&board=3:20", "&numbers=any", "any different numbers"),
        ("topic=magic&board=3:1,2,3,4,5,6", "&numbers=1,2,...,9", "has no solution"),
        ("board=4:1-1", "1-1g", "has no solution"),
    ] {
        let mut state = open(board);
        set_task(&mut state);
        assert!(state.for_sharing().fragment().ends_with(numbers), "{}", state.fragment());
        assert!(caption(&state).contains(said), "{}", caption(&state));
    }
}

#[test]
fn new_links_state_their_numbers() {
    let shared = |link| open(link).for_sharing().fragment();
    assert!(shared("topic=magic&board=3:8g").ends_with("&numbers=1,2,...,9"));
    assert!(shared(HOMEWORK).ends_with("&numbers=any"));
    let mut state = open("");
    act(
        &mut state,
        SessionAction::Generate(Recipe { topic: MAGIC, n: 4, level: Level::Easy, seed: 1 }),
    );
    assert!(state.for_sharing().fragment().ends_with("&numbers=1,2,...,16"));
    assert!(caption(&state).starts_with("Use each of 1 to 16"));
}

#[test]
fn consecutive_numbers_are_whole() {
    let mut state = open("topic=magic&n=3&numbers=consecutive&sum=16");
    edit(&mut state, Edit::Ask(Query::Hint));
    assert!(caption(&state).contains("15 or 18"), "{}", caption(&state));
    let thirds = "25/3,4/3,19/3,10/3,16/3,22/3,13/3,28/3,7/3";
    assert!(open(&format!("topic=magic&board=3:{thirds}&sum=16")).work().is_solved());
    assert!(
        !open(&format!("topic=magic&board=3:{thirds}&sum=16&numbers=consecutive"))
            .work()
            .is_solved()
    );
}

#[test]
fn a_key_says_if_there_are_other_answers_or_none() {
    let key = |state: &App| {
        let pages = state.printed_pages();
        english(&pages.last().unwrap().panels[0].text)
    };
    for (task, said) in [
        ("topic=magic&board=3:8g,,,,,7g", ""),
        (HOMEWORK, ""),
        ("topic=magic&n=3&sum=30", "Other answers are right too. This is one of them."),
        ("board=8:2-4g,4-5g", "Other answers are right too. This is one of them."),
        ("topic=magic&numbers=1,2,3,4,6,8,9,10,11", "There is no solution."),
        ("board=4:1-1g", "There is no solution."),
    ] {
        let mut state = open(task);
        act(
            &mut state,
            Action::SetPrintout(Some(Printout::new(PrintoutKind::Worksheet, MAGIC, PaperSize::A4))),
        );
        let link = state.fragment();
        let older_link = link.split("~solutions").next().unwrap();
        for key in [key(&state), key(&open(&link[1..])), key(&open(&older_link[1..]))] {
            assert!(key.starts_with(said) && key.is_empty() == said.is_empty(), "{task}: {key}");
        }
    }
}

#[test]
fn a_worksheet_past_its_limits_is_refused() {
    let title = "题".repeat(200);
    assert_eq!(
        open(&format!("print=strip&title={title}")).printing.shown.as_ref().unwrap().title,
        title
    );
    for (keys, limit) in [
        (format!("puzzles={}", ["50"; 10].join(";")), "2500 cells"),
        (format!("puzzles={}", ["3"; 49].join(";")), "48 puzzles"),
        (format!("title={title}x"), "200 characters"),
    ] {
        let state = open(&format!("topic=magic&print=worksheet&{keys}"));
        assert!(
            state.printing.shown.is_none()
                && english(&[state.session().notices[0].text.clone()]).contains(limit)
        );
    }
}

#[test]
fn a_size_beside_a_board_is_used_or_refused() {
    for board in ["(2,4)(4,5)", "b4,d5", "0,4,0,5"] {
        let state = open(&format!("board={board}&n=9"));
        assert_eq!(
            (state.work().to_keys().as_str(), state.session().notices.len()),
            ("board=9:2-4g,4-5g", 0)
        );
    }
    for link in ["board=4:1-2g&n=8", "topic=magic&board=3:8g&n=4", "board=1 2;3 4&topic=magic&n=4"]
    {
        assert!(
            english(&[open(link).session().notices[0].text.clone()]).contains("but the board is"),
            "{link}"
        );
    }
}

#[test]
fn only_the_pupils_own_work_counts_as_solved_and_only_once() {
    let mut state = open("board=4:1-2g");
    while !state.work().is_solved() {
        edit(&mut state, Edit::Ask(Query::Hint));
        take_offer(&mut state);
    }
    assert_eq!(state.tasks_solved, 0);

    let mut state = open("board=4:1-2g,2-4g,3-1g");
    (0..3).for_each(|_| act(&mut state, tap(1, 3)));
    assert_eq!((state.work().is_solved(), state.tasks_solved), (true, 1));

    let mut state = open("board=4:1-1g");
    (0..3).for_each(|_| edit(&mut state, Edit::Ask(Query::ClaimNone)));
    assert_eq!(state.tasks_solved, 1);
}
