//! What the lessons do with the reader's choices.

use zongheng_core::board::{Mark, Spot};
use zongheng_core::judgement::Mood;
use zongheng_core::lesson::LessonCommand;

use crate::session::screen::Screen;
use crate::test_support::lessons::{links, scenes_of};
use crate::test_support::{App, shown};
use crate::test_support::{caption, cases, english, open, square_in, status};
use crate::{SessionAction, View};

fn press(state: &mut App, label: &str) {
    let found = links(&Screen::of(state.session()))
        .into_iter()
        .find(|link| english(std::slice::from_ref(&link.label)) == label);
    state.apply(SessionAction::Lesson(found.unwrap_or_else(|| panic!("no {label}")).command));
}

#[test]
fn the_sweep_lines_up_at_six_and_opens_a_failure_at_its_clash() {
    for width in 3..=12 {
        let state = open(&format!("view=why&lesson=sweep&method=double&choices=fold:{width}"));
        assert_eq!(Screen::of(state.session()).status.mood == Mood::Good, width % 6 == 0);
    }
    let mut state = open("view=why&lesson=sweep&choices=fold:6");
    press(&mut state, "8: fails, x + y repeats");
    assert!(state.fragment().contains("method=double&n=8&view=why&lesson=sweep&choices=fold:6"));
    state.apply(Screen::of(state.session()).status.offers[0].action.clone());
    assert!(
        state.session().view() == View::Watch && caption(&state).ends_with("both have x + y = 6.")
    );
    assert!(
        caption(&open("view=why&lesson=sweep&method=odd-line&step=1"))
            .ends_with("remainders: 0, 2, 3, 4.")
    );
}

#[test]
fn crosses_line_up_when_no_column_also_has_a_tick() {
    for (method, width) in ["mirror", "corner"]
        .into_iter()
        .flat_map(|method| (3..=12).map(move |width| (method, width)))
    {
        let state = open(&format!("lesson=sweep&method={method}&choices=fold:{width}"));
        assert_eq!(caption(&state).starts_with("They line up"), width % 3 == 0, "{method} {width}");
    }
}

#[test]
fn a_tapped_size_is_the_size_on_show() {
    let mut state = open("method=double&n=8&view=why&lesson=sweep&step=2");
    press(&mut state, "10: works");
    assert_eq!(Screen::of(state.session()).picture.n, 10);
    assert!(caption(&state).contains("needs no repair"));

    let mut state = open("method=mirror&n=8&view=why&lesson=sweep");
    press(&mut state, "9: no result");
    assert!(state.session().size() == 9 && status(&state).contains("does not run on size 9"));

    let mut state = open("topic=magic&lesson=every-order&n=5&step=2");
    assert_eq!((state.session().size(), Screen::of(state.session()).picture.n), (8, 8));
    state.apply(SessionAction::SetSize("9".into()));
    assert_eq!((state.session().size(), Screen::of(state.session()).picture.n), (9, 9));
}

#[test]
fn the_gallery_finds_the_class_of_a_method() {
    let mut state = open("view=explore&n=8");
    press(&mut state, "“Mirror”: class 10");
    assert_eq!(shown(&state), shown(&open("method=mirror&n=8&step=end")));
    state.apply(SessionAction::Seek(0));
    assert!(caption(&state).contains("half a turn, so eight moves give only 4 pictures"));
}

#[test]
fn placed_queens_filter_the_solutions_and_the_heat_map() {
    let mut state = open("view=explore&lesson=filter&n=8");
    let uses = |state: &App| -> i32 {
        let count = |mark: Mark| {
            if let Mark::Label { text, .. } = mark { text.parse().unwrap() } else { 0 }
        };
        Screen::of(state.session()).picture.marks.into_iter().map(count).sum()
    };
    assert_eq!(uses(&state), 92 * 8);
    // Nauck's two queens.
    [Spot::new(4, 1), Spot::new(3, 3)]
        .into_iter()
        .for_each(|spot| state.apply(SessionAction::Choose(Some(spot))));
    assert_eq!((status(&state).as_str(), uses(&state)), ("Solutions that fit: 2 of 92.", 2 * 6));
    press(&mut state, "Solution 2");
    state.apply(Screen::of(state.session()).status.offers[0].action.clone());
    assert!(
        state.session().view() == View::Play
            && state.work().is_solved()
            && state.work().cells.at(Spot::new(4, 1)).is_some()
    );
}

#[test]
fn order_four_is_filtered_by_property_and_by_cells() {
    let mut state = open("view=explore&topic=magic&n=4");
    press(&mut state, "Pandiagonal");
    assert!(status(&state).starts_with("Squares that fit: 48 of 880"));
    press(&mut state, "Associative");
    // The date in Dürer's square, and three more of its cells.
    for (row, column, number) in
        [(3, 1, "15"), (3, 2, "14"), (3, 0, "4"), (1, 0, "5"), (1, 1, "10")]
    {
        state.apply(SessionAction::Choose(Some(Spot::new(row, column))));
        press(&mut state, number);
    }
    assert!(status(&state).starts_with("Squares that fit: 1 of 880"));
    assert_eq!(shown(&state).to_keys(), "board=4:16,3,2,13,5,10,11,8,9,6,7,12,4,15,14,1");
}

#[test]
fn the_usual_choices_give_the_methods_own_squares() {
    for (lesson, method, n) in [
        ("walk", "siamese", 5),
        ("walk", "siamese", 4),
        ("exchange", "pair-exchange", 6),
        ("exchange", "pair-exchange", 14),
    ] {
        let board = |link: String| shown(&open(&link));
        assert_eq!(
            board(format!("topic=magic&view=explore&lesson={lesson}&n={n}")),
            board(format!("method={method}&n={n}&step=end"))
        );
    }
}

#[test]
fn the_published_variants_are_among_the_choices() {
    let mut reached = Vec::new();
    for link in ["lesson=exchange&n=6", "lesson=exchange&n=10", "lesson=borders"] {
        let state = open(&format!("topic=magic&view=explore&{link}"));
        for link in links(&Screen::of(state.session()))
            .into_iter()
            .filter(|link| matches!(link.command, LessonCommand::Choose(..)))
        {
            let mut state = state.clone();
            state.apply(SessionAction::Lesson(link.command));
            scenes_of(&state.fragment(), |_, scene, _| reached.push(scene.lesson_board.to_work()));
        }
    }
    for case in cases("squares", "presets") {
        assert!(reached.contains(&square_in(&case)), "{}", case["note"]);
    }
}

#[test]
fn pair_exchange_survives_any_two_free_classes_and_any_mirror_swap() {
    for (vertical, horizontal) in
        (0..5).flat_map(|vertical| (0..5).map(move |horizontal| (vertical, horizontal)))
    {
        let state = open(&format!(
            "topic=magic&view=explore&lesson=exchange&n=10&choices=vertical:{vertical};horizontal:{horizontal};mirror:3,4,25,100"
        ));
        let is_free = vertical != horizontal && vertical.min(horizontal) >= 2;
        assert!(!is_free || Screen::of(state.session()).status.mood == Mood::Good);
        assert_eq!(caption(&state).contains("swap twice"), !is_free);
    }
}

#[test]
fn a_changed_walk_can_stick_fail_or_survive() {
    let walk = |choices| {
        status(&open(&format!("topic=magic&view=explore&lesson=walk&n=5&choices={choices}")))
    };
    assert!(walk("break-down:0").starts_with("Stuck") && walk("start:1").starts_with("Not magic"));
    assert!(walk("up:2;start:1").starts_with("Magic!"));
}

#[test]
fn a_border_is_filled_by_hand() {
    let mut state = open("topic=magic&view=explore&lesson=borders");
    press(&mut state, "Fill by hand");
    for number in ["1", "2", "9", "34", "33", "32", "6", "10", "30"] {
        press(&mut state, number);
    }
    assert_eq!(status(&state), "Pairs to place: 1. Each side must make 111.");
    press(&mut state, "29");
    assert_eq!(Screen::of(state.session()).status.mood, Mood::Good);
}

#[test]
fn the_path_runs_through_any_square_in_order_of_size() {
    let screen = Screen::of(open("topic=magic&board=2:1/2,-3,7,1/3&path=1").session());
    let through =
        [(0, 1), (1, 1), (0, 0), (1, 0)].map(|(row, column)| Spot::new(row, column)).into();
    assert!(screen.picture.marks.contains(&Mark::Trail { through }));
}
