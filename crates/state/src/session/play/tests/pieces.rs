//! Tasks with other pieces, rectangles and the torus.

use zongheng_core::board::Spot;
use zongheng_core::task::{Turn, Work};
use zongheng_core::text::Language;
use zongheng_puzzles::TOPICS;

use crate::test_support::editing::{act, edit, tap};
use crate::test_support::{App, QUEENS, caption, english, open, status};
use crate::{Edit, Query, Screen, SessionAction, TaskForm, TaskKind};

fn screen(app: &App) -> Screen {
    Screen::of(app.session())
}

#[test]
fn a_clash_is_named_in_the_pieces_own_terms() {
    for (keys, said) in [
        ("5:1-1,2-3&piece=knight", "These two are a knight’s move apart."),
        ("5:1-1,2-2&piece=king", "These two are next to each other."),
        ("5:1-1,2-2&piece=rook", "Placed: 2."),
        ("2:1-1,1-7&rows=7", "These two are in the same column."),
        ("5:1-1,5-2&torus=1", "These two are on the same diagonal. The attack goes over the edge."),
        ("4:1-1,1-2&goal=guard&pieces=3", "Placed: 2 of 3. Squares still unguarded: 2."),
        ("4:1-1,2-2&piece=rook&pieces=1", "That is 2 pieces, but the task asks for only 1."),
    ] {
        assert_eq!(status(&open(&format!("board={keys}"))), said, "{keys}");
    }
}

#[test]
fn a_claim_to_the_best_number_gets_a_true_verdict() {
    let mut app = open("board=3:2-2&piece=king");
    let claim = screen(&app).status.offers[0].action.clone();
    act(&mut app, claim);
    assert_eq!(caption(&app), "Keep trying: there is a way with more than 1.");
    for (row, column) in [(1, 1), (0, 0), (0, 2), (2, 0), (2, 2)] {
        act(&mut app, tap(row, column));
    }
    app.reload();
    assert!(status(&app).starts_with("4 is the most."));

    let mut app = open("board=3:1-1,3-3&goal=guard");
    edit(&mut app, Edit::Ask(Query::ClaimBest));
    assert_eq!(caption(&app), "Keep trying: there is a way with fewer than 2.");
}

#[test]
fn hints_alone_finish_each_kind_of_task_from_a_bad_start() {
    for keys in [
        "4:2-2,2-3&piece=bishop",
        "3:2-2,1-1&piece=knight&rows=4&blocked=3-4",
        "5:1-1,1-2,1-3,1-4&goal=guard-apart",
        "4:1-1,1-2,2-1g&piece=king&goal=guard",
        "5:1-1,2-3,3-2&torus=1&pieces=5",
    ] {
        let mut app = open(&format!("board={keys}"));
        for _ in 0..20 {
            if app.work().is_solved() {
                break;
            }
            edit(&mut app, Edit::Ask(Query::Hint));
            let Screen { caption, status, .. } = screen(&app);
            for text in caption.iter().chain(&status.text).chain(&app.work().instruction()) {
                assert!(Language::all().all(|own| own.try_say(text).is_some()), "{text:?}");
            }
            act(&mut app, status.offers[0].action.clone());
        }
        assert!(app.work().is_solved(), "{keys}");
    }
}

#[test]
fn a_rectangle_survives_its_link_and_a_turn() {
    let keys = "board=3:1-5g,3-1&rows=5&blocked=2-4&piece=rook";
    let work = Work::from_keys(QUEENS, keys).unwrap();
    assert_eq!((work.to_keys().as_str(), work.cells.is_given(Spot::new(0, 0))), (keys, true));
    let turned = work.turned(Turn::Clockwise).to_keys();
    assert_eq!(turned, "board=5:1-1,5-3g&rows=3&blocked=4-2&piece=rook");
}

#[test]
fn another_size_keeps_the_piece_and_a_new_board_does_not() {
    let mut app = open("n=4&piece=knight&goal=guard");
    act(&mut app, SessionAction::SetSize("6".into()));
    assert_eq!(app.work().to_keys(), "board=6&piece=knight&goal=guard");
    edit(&mut app, Edit::NewBoard);
    assert_eq!(app.work().to_keys(), "board=6");
}

#[test]
fn a_bad_value_is_named_and_the_rest_applies() {
    for bad in ["piece=pawn", "goal=best", "rows=0", "pieces=26", "rows=31"] {
        let app = open(&format!("n=5&torus=1&{bad}"));
        let notices: Vec<_> = app.session().notices.iter().map(|own| own.text.clone()).collect();
        let value = bad.split('=').next_back().filter(|&value| value != "31").unwrap_or("30 × 30");
        assert!(notices.len() == 1 && english(&notices).contains(value), "{bad}");
        assert_eq!(app.work().to_keys(), "board=5&torus=1");
    }
}

#[test]
fn the_different_ways_are_marked() {
    let mut app = open("n=4&piece=king&ask=different-ways");
    edit(&mut app, Edit::Answer("79".into()));
    assert!(status(&app).starts_with("Not 79"));
    edit(&mut app, Edit::Answer("14".into()));
    assert!(status(&app).starts_with("Right!"));
}

#[test]
fn each_kind_of_task_has_a_picture_and_is_recognised_again() {
    for &topic in TOPICS {
        let board = topic.blank(topic.profile().default_size);
        for kind in TaskKind::all(topic) {
            let task = kind.applied_to(&TaskForm::of(&board)).task(&board).unwrap();
            let found = TaskKind::of(topic, &TaskForm::of(&task)).unwrap();
            assert!(kind.picture().is_some() && found.label == kind.label, "{:?}", kind.label);
        }
    }
    let rooks = Work::from_keys(QUEENS, "board=4&rows=3&piece=rook&torus=1").unwrap();
    let plain = TaskKind::all(QUEENS).next().unwrap().applied_to(&TaskForm::of(&rooks));
    assert_eq!(plain.task(&rooks).unwrap().to_keys(), "board=4&made=here");
}
