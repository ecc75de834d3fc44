//! Figures: the ready ones, their constructions, and drawing another.

use zongheng_core::board::Spot;
use zongheng_core::choice::Choice;
use zongheng_core::notation::Format;
use zongheng_core::reasoning::Depth;
use zongheng_core::search::Count;
use zongheng_core::task::{Level, Solver, Ways};
use zongheng_puzzles::figure::TOPIC as FIGURE;

use crate::test_support::solving::run;
use crate::test_support::{App, caption, english, open, shown, status};
use crate::{Capture, Edit, Job, Recipe, Screen, SessionAction, SketchEdit, Tool, View};

fn sketch(app: &mut App, edit: SketchEdit) {
    app.apply(SessionAction::Edit(Edit::Sketch(edit)));
}

fn tap(app: &mut App, dots: &[(i32, i32)]) {
    dots.iter().for_each(|&(down, right)| {
        app.apply(SessionAction::Choose(Some(Spot::new(14 * down, 14 * right))))
    });
}

#[test]
fn watch_and_why_make_the_argument_with_the_real_numbers() {
    let at = |keys: &str| caption(&open(keys));
    assert_eq!(
        at("method=triangle&n=6&step=5"),
        "1 to 6 add up to 21. So the 3 lines together make 21 + the corners."
    );
    assert!(at("method=spokes&n=7&step=6").ends_with("one of 1, 4, 7."));
    assert!(at("method=square-ring&n=8&step=8").ends_with("(36 + 12) ÷ 4 = 12."));
    let tried = |keys: &str| {
        let blackboard = Screen::of(open(keys).session()).blackboard.unwrap();
        english(blackboard.lines[5].on_this_board.as_slice())
    };
    assert!(tried("method=square-ring&n=8&view=why&step=end").contains("with c = 12,"));
    assert!(shown(&open("method=square-ring&n=8&step=end")).is_solved());
    for sum in 17..=23 {
        let keys = format!("method=triangle&n=9&view=why&step=end&choices=sum:{sum}");
        let app = open(&keys);
        assert!(tried(&keys).ends_with(&format!("= {sum}.")), "{}", tried(&keys));
        assert_eq!(shown(&app).is_solved(), ![18, 22].contains(&sum), "{}", status(&app));
    }
    let offered: Vec<_> = View::ALL.iter().filter(|view| view.is_offered_by(FIGURE)).collect();
    assert_eq!(offered, [&View::Watch, &View::Try, &View::Play, &View::Why]);
}

#[test]
fn puzzles_on_any_ready_figure_have_one_solution_and_hints_finish_the_easy_ones() {
    for (exhibit, &level) in FIGURE
        .profile()
        .ready_boards
        .iter()
        .flat_map(|own| Level::GENERAL.iter().map(move |level| (own, level)))
    {
        let mut app = open("topic=figure&view=play");
        app.apply(SessionAction::OpenExhibit(exhibit));
        let network = app.work().cells.network();
        app.apply(SessionAction::Generate(Recipe { topic: FIGURE, n: 6, level, seed: 3 }));
        app.finish_jobs();
        let (mut work, name) = (app.work().clone(), format!("{:?} {level:?}", exhibit.name));
        assert!(
            work.cells.network() == network && !work.cells.is_empty() && !work.is_solved(),
            "{name}"
        );
        if level == Level::Mistake {
            assert!(crate::solving::mend(&work).is_some(), "{name}");
            continue;
        }
        assert_eq!(Solver::new(&work, 1, i64::MAX).finish().0, Count::One, "{name}");
        while let Some(hint) = work.rules.deduce(&work.cells, Depth::OneAhead) {
            work.follow(&hint);
        }
        assert!(work.is_solved() || level == Level::Hard, "{name}");
    }
}

#[test]
fn a_figure_with_no_solution_makes_no_puzzle() {
    let mut app = open("figure=star-10&numbers=1-10");
    app.apply(SessionAction::Generate(Recipe { topic: FIGURE, n: 6, level: Level::Easy, seed: 3 }));
    app.finish_jobs();
    assert!(caption(&app).starts_with("No such puzzle") && app.work().cells.is_empty());
}

#[test]
fn a_drawn_figure_travels_in_its_link_at_every_stage() {
    let mut app = open("topic=figure&view=play");
    sketch(&mut app, SketchEdit::New);
    tap(&mut app, &[(-1, 0), (1, 0), (-1, -2), (-1, 2), (-1, 1)]);
    sketch(&mut app, SketchEdit::Use(Tool::Lines));
    tap(&mut app, &[(-3, 0)]);
    sketch(&mut app, SketchEdit::Join { is_round: false });
    assert_eq!(status(&app), "A line needs at least two cells.");
    tap(&mut app, &[(1, 0), (-1, 0)]);
    sketch(&mut app, SketchEdit::Join { is_round: false });
    sketch(&mut app, SketchEdit::Finish);
    assert!(
        status(&app) == "Cell 4 is in no line." && app.session().play().unwrap().sketch.is_some()
    );
    let unfinished = open(&app.fragment()[1..]);
    assert!(unfinished.work() == app.work() && status(&unfinished) == "Cell 4 is in no line.");

    tap(&mut app, &[(-1, -2), (-1, 0), (-1, 2)]);
    sketch(&mut app, SketchEdit::Join { is_round: true });
    sketch(&mut app, SketchEdit::Finish);
    assert_eq!(app.work().to_keys(), "board=5&figure=0.-42,0.-14,0.14,-28.-14,28.-14/0.1.2,o3.1.4");
    assert_eq!(run(&Job::Analyse(app.work().clone())).analysis.unwrap().ways, Ways::Exactly(24));
}

#[test]
fn changing_a_figure_keeps_what_is_in_its_cells() {
    let mut app =
        open("board=3:1g,,3&figure=0.0,28.0,56.0/0.1,0.1.2&letters=,,x&numbers=1,3,5&made=here");
    let before = app.work().clone();
    sketch(&mut app, SketchEdit::Use(Tool::Cells));
    app.apply(SessionAction::Drag(Spot::new(0, 56), Some(Spot::new(28, 56))));
    tap(&mut app, &[(0, 2)]);
    assert_eq!(
        app.work().to_keys(),
        "board=2:1g,3&figure=0.0,56.28/0,0.1&letters=,x&numbers=1,3,5&made=here"
    );
    assert_eq!(status(&app), "Line 1 has fewer than two cells.");
    tap(&mut app, &[(3, 0), (-3, 0)]);
    assert!(status(&app).contains("more cells than numbers"));
    (0..4).for_each(|_| app.apply(SessionAction::Edit(Edit::Undo)));
    assert_eq!(*app.work(), before);
}

#[test]
fn a_dragged_cell_goes_to_the_nearest_free_dot_or_stays() {
    for (dropped, figure) in [
        (Spot::new(3, 4), "0.0,28.0/0.1"),
        (Spot::new(2, -9), "-14.0,28.0/0.1"),
        (Spot::new(30, 1), "0.28,28.0/0.1"),
        (Spot::new(0, 27), "0.0,28.0/0.1"),
        (Spot::new(900, 0), "0.0,28.0/0.1"),
    ] {
        let mut app = open("board=2&figure=0.0,28.0/0.1");
        sketch(&mut app, SketchEdit::Use(Tool::Cells));
        app.apply(SessionAction::Drag(Spot::new(0, 0), Some(dropped)));
        assert_eq!(app.work().cells.network().unwrap().to_string(), figure, "{dropped:?}");
    }
}

#[test]
fn another_size_does_not_replace_a_drawing() {
    let mut app = open("topic=figure&view=play");
    sketch(&mut app, SketchEdit::New);
    tap(&mut app, &[(0, 0), (0, 2)]);
    for mut app in [open(&app.fragment()[1..]), app] {
        let (work, tools) = (app.work().clone(), app.session().play().unwrap().sketch.clone());
        for size in ["4", "2", "9"] {
            app.apply(SessionAction::SetSize(size.into()));
            assert_eq!((app.work(), &app.session().play().unwrap().sketch), (&work, &tools));
            assert!(
                english(&[app.session().notices[0].text.clone()]).contains("the number of cells")
            );
        }
    }
    let mut app = open("board=6&figure=triangle-6");
    app.apply(SessionAction::SetSize("7".into()));
    assert_eq!(app.session().size(), 7);
}

#[test]
fn a_figure_is_saved_as_a_row_for_each_line() {
    let capture =
        Capture::of(open("board=6:1,6,2,,3&figure=triangle-6&letters=,,,,,-x").session()).unwrap();
    assert_eq!(capture.text(Format::Csv), "1,6,2\r\n2,.,3\r\n3,0-x,1\r\n");
}

#[test]
fn the_editor_moves_a_line_to_another_group_and_back() {
    let mut state = open("topic=figure&figure=triangle-6&numbers=1-6");
    let mut regroup = |line| {
        state.apply(SessionAction::Edit(Edit::Sketch(SketchEdit::Regroup(line))));
        state.session().play().unwrap().work().clone()
    };
    let grouped = regroup(2);
    assert!(grouped.to_keys().contains("/0.1.2,2.3.4,4.5.0b&"), "{}", grouped.to_keys());
    assert!(
        english(&grouped.instruction()).ends_with("All the lines marked B must have the same sum.")
    );
    assert!(!regroup(2).cells.network().unwrap().has_groups());
}
