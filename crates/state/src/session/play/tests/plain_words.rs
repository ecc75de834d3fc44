//! What Play shows and says to a child, and to a screen reader.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::picture::Standing;

use crate::test_support::{App, caption, english, open, status};
use crate::{Edit, Move, Screen, SessionAction};

fn spoken(state: &App) -> String {
    english(&Screen::of(state.session()).spoken)
}

#[test]
fn a_clash_is_named_without_algebra() {
    for (queens, said) in [
        ("1-1,3-3", "These two are on the same diagonal."),
        ("1-4,3-2", "These two are on the same diagonal."),
        ("1-1,3-1", "These two are in the same row."),
        ("1-1,1-4", "These two are in the same column."),
        ("1-1,2-2,3-3", "Queens joined by a red line are on the same diagonal."),
        ("1-1,2-2,5-1", "Queens joined by a red line attack each other."),
    ] {
        let state = open(&format!("board=5:{queens}"));
        let screen = Screen::of(state.session());
        assert_eq!(status(&state), said);
        assert!(caption(&state).starts_with("Place 5 queens") && screen.table.is_none());
        assert!(screen.picture.occupants().all(|queen| queen.tone == Tone::Fault));
    }
}

#[test]
fn a_wrong_line_is_named_and_shaded_unless_that_gives_something_away() {
    for (keys, said) in [
        ("3:8,2,6", "Row 1 adds up to 16, but it must make 15."),
        ("3:,1,,,2,,,3", "Column 2 adds up to 6, but it must make 15."),
        ("3:9,,,,8", "The shaded diagonal has 17 already and is not full. It must make only 15."),
        ("3:1,2,3,4,5,6&numbers=any", "Row 2 makes 15, but another line makes 6."),
        ("3:5,5", "5 is used too often."),
        ("3:12&numbers=1-9", "12 is not one of this task’s numbers."),
        ("3:8,2,6&sums=0", "6 cells are still empty."),
        ("3:9,8&lacks=0", "7 cells are still empty."),
        ("3:8g,2g,6g,1", "5 cells are still empty."),
    ] {
        let state = open(&format!("topic=magic&board={keys}"));
        let marks = Screen::of(state.session()).picture.marks;
        let is_shaded =
            marks.iter().any(|mark| matches!(mark, Mark::Shade { tone: Tone::Fault, .. }));
        assert_eq!((status(&state).as_str(), is_shaded), (said, said.contains("make")), "{keys}");
    }
}

#[test]
fn the_margins_speak_in_the_readers_language() {
    for (keys, standing) in [
        ("8", Standing::Lacks("needs 7".into())),
        ("8&lang=zh-Hans", Standing::Lacks("还差 7".into())),
        ("8,3,6", Standing::Off("2 over".into())),
        ("8,1,2", Standing::Off("4 short".into())),
        ("9,8", Standing::Unfinished),
    ] {
        let state = open(&format!("topic=magic&board=3:{keys}"));
        assert_eq!(Screen::of(state.session()).picture.tallies[0].standing, standing, "{keys}");
    }
}

#[test]
fn every_move_is_spoken_with_its_piece_and_its_place() {
    let mut state = open("topic=magic&board=3:8");
    state.apply(SessionAction::Edit(Edit::Type('1')));
    assert_eq!(spoken(&state), "1 placed in row 1, column 2.");
    state.apply(SessionAction::Drag(Spot::new(0, 0), Some(Spot::new(0, 1))));
    assert_eq!(spoken(&state), "1 placed in row 1, column 1. 8 placed in row 1, column 2.");
    state.apply(SessionAction::Drag(Spot::new(0, 0), None));
    assert_eq!(spoken(&state), "1 removed from row 1, column 1.");
    state.apply(SessionAction::Edit(Edit::Undo));
    assert_eq!(spoken(&state), "1 placed in row 1, column 1.");

    let mut state = open("board=4:1-1");
    state.apply(SessionAction::Choose(Some(Spot::new(1, 2))));
    assert_eq!(
        spoken(&state),
        "Queen placed in column 3, row 3. The queen in column 3, row 3 attacks the queen in column 1, row 1."
    );

    let mut state = open("method=siamese&n=3&step=1");
    state.apply(SessionAction::Go(Move::Next));
    assert_eq!(spoken(&state), "2 placed in row 3, column 3.");
    assert_eq!(spoken(&open("method=triangle&n=6&step=8")), "6 placed in cell 2.");
}
