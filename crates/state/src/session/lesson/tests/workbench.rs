//! The workbench and the blackboard, as a pupil uses them.

use zongheng_core::lesson::{Blackboard, LessonCommand, Link, Panel};

use crate::test_support::editing::typed;
use crate::test_support::lessons::{links, survey};
use crate::test_support::{App, Device, caption, english, open, status};
use crate::{Screen, SessionAction, Slideshow};

fn follow(app: &mut App, link: &Link) {
    app.apply(SessionAction::Lesson(link.command.clone()));
}

fn go_to(app: &mut App, step: usize) {
    let link = app.session().workbench().unwrap().steps[step].clone();
    follow(app, &link);
}

fn tick(app: &mut App, remainder: usize) {
    let Panel::Tiles(_, _, tiles) = Screen::of(app.session()).panels.remove(0) else { panic!() };
    follow(app, &tiles[remainder].as_ref().unwrap().link);
}

fn blackboard(app: &App) -> Blackboard {
    Screen::of(app.session()).blackboard.unwrap()
}

fn fill(app: &mut App, line: usize, text: &str) -> String {
    app.apply(SessionAction::Lesson(LessonCommand::Fill(line, text.into())));
    status(app)
}

#[test]
fn each_released_link_opens_its_step_of_the_workbench() {
    for (step, lesson) in
        ["try-rule", "sweep", "conjecture", "proof", "cover"].into_iter().enumerate()
    {
        let app = open(&format!("view=why&lesson={lesson}&rule=y=3x"));
        assert_eq!(app.session().workbench().unwrap().current, step);
    }
    assert_eq!(open("lesson=sweep&topic=magic").session().workbench().unwrap().steps.len(), 4);
    for link in ["lesson=diagonals", "lesson=sweep&controls=player", "lesson=sweep&present=1"] {
        assert_eq!(open(link).session().workbench(), None, "{link}");
    }
}

#[test]
fn each_rule_keeps_its_own_conjecture_through_a_reload_and_in_a_second_tab() {
    let device = Device::default();
    let mut app = device.open("lesson=conjecture&rule=y=3x");
    let mut other = device.open("lesson=conjecture&rule=y=5x");
    [1, 5].into_iter().for_each(|remainder| tick(&mut app, remainder));
    tick(&mut other, 2);
    app.apply(SessionAction::EditRule("y=2x".into()));
    assert!(caption(&app).starts_with("At which sizes"));
    tick(&mut app, 3);

    for (rule, words) in [("y=3x", "leaves 1 or 5,"), ("y=2x", "leaves 3,"), ("y=5x", "leaves 2,")]
    {
        assert!(caption(&device.open(&format!("lesson=conjecture&rule={rule}"))).contains(words));
    }
    tick(&mut app, 3);
    assert!(caption(&app).starts_with("At which sizes"));
    assert!(caption(&device.open("lesson=conjecture&rule=y=2x")).starts_with("At which sizes"));
}

#[test]
fn the_proof_judges_her_conjecture() {
    for (leaves, words) in [
        ("1,5", "The conjecture is now proved"),
        ("1", "The conjecture was not quite right: it is wrong at n = 5"),
    ] {
        let mut app = open(&format!("lesson=conjecture&choices=leaves:{leaves}&rule=y=3x"));
        go_to(&mut app, 3);
        app.apply(SessionAction::Seek(usize::MAX));
        assert!(status(&app).starts_with(words), "{}", status(&app));
    }
}

#[test]
fn a_card_does_not_give_the_pattern_away_before_the_proof() {
    let mut app = open("lesson=sweep&rule=y=3x&rules=y=3x");
    let summary =
        |app: &App| english(app.session().workbench().unwrap().rules[0].summary.as_slice());
    assert_eq!(summary(&app), "");
    go_to(&mut app, 3);
    assert_eq!(summary(&app), "Proved: 6k + 1, 6k + 5");
}

#[test]
fn a_long_proof_waits_for_the_worker_and_keeps_the_step_of_its_link() {
    let link = "view=why&n=7&step=2&rule=y=2x if n<500;y=x";
    let mut app = open(link);
    assert!(caption(&app).contains("going through") && app.session().notices.is_empty());
    let mut stopped = app.clone();
    stopped.apply(Screen::of(stopped.session()).status.offers[0].action.clone());
    assert!(caption(&stopped).contains("You stopped") && stopped.subscriptions().survey.is_none());

    assert_eq!(survey(&mut app), 1);
    assert_eq!(blackboard(&app).lines.len(), 3);
    assert!(Slideshow::of_link(link, app.session().language()).unwrap().len() > 3);
}

#[test]
fn a_rule_out_of_reach_is_not_proved_and_leads_to_the_search() {
    let mut app = typed("view=why&n=7", "y = x^2");
    assert!(caption(&app).starts_with("Not proved. The prover handles only"));
    app.apply(Screen::of(app.session()).status.offers[0].action.clone());
    assert_eq!(app.session().workbench().unwrap().current, 2);
}

#[test]
fn she_fills_the_blanks_and_they_stay_filled() {
    let mut app = open("view=why&method=double&n=10&step=3");
    let own_turn = blackboard(&app).own_turn.unwrap();
    follow(&mut app, &own_turn);
    let open_blanks =
        |app: &App| blackboard(app).lines.iter().filter(|line| line.blank.is_some()).count();
    assert_eq!(open_blanks(&app), 3);
    assert_eq!(blackboard(&app).table.unwrap().rows[0].1[0], ["1", "…", "?"]);
    assert!(caption(&app).contains("always leaves ▢") && status(&app).is_empty());

    assert!(fill(&mut app, 0, "5").starts_with("5 fits this board only"));
    assert!(fill(&mut app, 0, "3k").starts_with("It is not 3k"));
    assert_eq!(fill(&mut app, 0, "n/2"), "Right.");
    fill(&mut app, 3, "2");
    app.apply(Screen::of(app.session()).status.offers[0].action.clone());
    app.apply(SessionAction::SetSize("16".into()));
    app.reload();
    assert_eq!((app.session().step(), open_blanks(&app)), (3, 1));

    // Another case is another argument, with blanks of its own.
    let other_case = blackboard(&app).tabs[0].link.clone();
    follow(&mut app, &other_case);
    assert_eq!((app.session().size(), app.session().step(), open_blanks(&app)), (12, 0, 1));
}

#[test]
fn a_slide_of_a_proof_has_its_table_and_all_its_lines_so_far() {
    let slides = Slideshow::of_link("view=why&method=double&n=10", open("").session().language());
    let (capture, _) = slides.unwrap().nth(3).unwrap().unwrap();
    let picture = zongheng_draw::svg::document(&capture.drawing());
    assert!(["12k + 7", "Let n = 6k + 4", "Sums."].iter().all(|words| picture.contains(words)));
    assert!(!picture.contains("Differences."));
}

#[test]
fn the_lesson_on_the_torus_leads_to_research_there_and_to_the_square() {
    let mut app = open("view=why&lesson=torus&n=5&step=end&rule=y=2x");
    let mut square = app.clone();
    square.apply(Screen::of(app.session()).status.offers[0].action.clone());
    assert!(
        square.fragment().contains("topic=magic")
            && square.fragment().contains("n=5&view=why&lesson=meet")
    );

    let own_rule = links(&Screen::of(app.session())).remove(0);
    follow(&mut app, &own_rule);
    app.apply(SessionAction::EditRule("y = 2x mod (n + 1)".into()));
    app.apply(SessionAction::SetSize("6".into()));
    assert!(status(&app).starts_with("It fails on the torus"), "{}", status(&app));
    go_to(&mut app, 3);
    app.apply(SessionAction::Seek(usize::MAX));
    assert!(
        caption(&app).contains("From n = 2 on, the rule works on no board"),
        "{}",
        caption(&app)
    );

    let (_, flat) = app.session().workbench().unwrap().torus.unwrap();
    app.apply(SessionAction::Lesson(flat));
    app.apply(SessionAction::Seek(usize::MAX));
    assert!(caption(&app).contains("leaves 0 or 4"));
}

/// Answers each of the worker's surveys until none is awaited.
fn finish_surveys(app: &mut crate::test_support::App) {
    while let Some(request) = app.subscriptions().survey {
        app.apply(SessionAction::Surveyed(request.run()));
    }
}

#[test]
fn the_key_torus_puts_research_on_the_torus() {
    let app = open("view=why&lesson=try-rule&method=rule&rule=y=2x&n=7&torus=1");
    assert!(app.session().workbench().unwrap().torus.unwrap().0);
}

#[test]
fn a_table_of_kings_is_filled_in_by_the_worker_and_goes_into_the_report() {
    use zongheng_core::lesson::{Control, Panel};

    let mut app = open("view=explore&lesson=piece-table&piece=king&n=4");
    finish_surveys(&mut app);
    let scene = app.session().lesson().unwrap().scene();
    let Panel::Ledger(_, _, rows) = &scene.panels[0] else { panic!("{:?}", scene.panels) };
    let cells: Vec<_> = rows.iter().map(|(_, cells)| cells.join(" ")).collect();
    assert_eq!(cells, ["1 1 1", "1 4 1", "4 1 1", "4 79 14"]);
    assert_eq!(scene.lesson_board.pieces.len(), 4);

    let Control::Button(add) = scene.controls[3].clone() else { panic!("{:?}", scene.controls) };
    app.apply(SessionAction::Lesson(add.command));
    let mut later = app.device().open("topic=queens&print=report");
    finish_surveys(&mut later);
    let printout = later.printing.shown.as_ref().unwrap();
    let blocks = crate::Document::of(printout, later.session()).unwrap().blocks;
    assert!(matches!(&blocks[2], crate::Block::Table(rows) if rows.len() == 5), "{blocks:?}");
}

#[test]
fn one_line_covers_every_torus_that_has_a_solution() {
    let app = open("view=why&lesson=cover&rule=y=2x&rules=y=2x&torus=1");
    assert!(
        status(&app).starts_with("Every torus that has a solution is covered"),
        "{}",
        status(&app)
    );
}

#[test]
fn the_piece_goes_from_its_table_to_its_proof_and_back() {
    let mut app = open("view=explore&lesson=piece-table&piece=knight&n=4");
    for wanted in ["A knight", "How many knights"] {
        app.apply(SessionAction::Seek(usize::MAX));
        let offer = app.session().lesson().unwrap().scene().offers[0].clone();
        follow(&mut app, &offer);
        assert!(caption(&app).starts_with(wanted), "{}", caption(&app));
    }
}
