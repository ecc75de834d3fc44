//! Worksheets and strips.

use zongheng_core::task::{Level, Work};

use super::english;
use super::solving::run;
use crate::tests::{App, MAGIC, keys, open, shown};
use crate::{
    Action, Effect, Job, Origin, PaperSize, PendingExercises, Printout, PrintoutKind, Recipe, pages,
};

/// Over a replay of the other puzzle, with one of its four exercises made.
fn begun() -> App {
    let mut app = open("method=mirror&n=8&step=5");
    let recipe = Recipe { topic: MAGIC, n: 4, level: Level::Easy, seed: 7 };
    let order = Some(PendingExercises { recipe, total: 4, retries: 0 });
    let worksheet =
        Printout { order, ..Printout::new(PrintoutKind::Worksheet, MAGIC, PaperSize::A4) };
    let effects = app.state.apply(Action::SetPrintout(Some(worksheet)));
    assert_eq!(effects, [Effect::RunJob(Job::Generate(recipe, None)), Effect::PushHistory]);
    app.apply(Action::Found(run(&Job::Generate(recipe, None))));
    app
}

#[test]
fn a_worksheet_is_finished_after_a_reload() {
    let mut app = begun();
    let mut reloaded = open(&app.fragment());
    assert!(reloaded.printout.as_ref().unwrap().is_being_made());
    app.finish_jobs();
    reloaded.finish_jobs();
    assert_eq!(
        (reloaded.printout.as_ref().unwrap().exercises.len(), reloaded.fragment()),
        (4, app.fragment())
    );
}

#[test]
fn closing_a_worksheet_keeps_it_and_the_step_and_ends_its_job() {
    for close in
        [Action::SetPrintout(None), Action::Open(keys("method=mirror&n=8&step=5"), Origin::History)]
    {
        let mut app = begun();
        let link = app.fragment();
        app.apply(close);
        assert_eq!((app.subject.method, app.step(), &app.running), ("mirror", 5, &None));
        app.apply(Action::SetPrintout(app.last_worksheet.clone()));
        assert!(app.fragment() == link && app.running.is_some());
    }
}

#[test]
fn a_worksheet_with_no_exercises_is_of_the_task_or_says_why_not() {
    let mut app = open("topic=magic&board=3:8g,,,,,7g&print=worksheet");
    app.finish_jobs();
    assert_eq!(pages(&app, app.printout.as_ref().unwrap()).len(), 2);
    let app = open("print=worksheet");
    assert!(
        app.printout.is_none() && english(&[app.notices[0].text.clone()]).contains("no puzzles")
    );
}

#[test]
fn a_strip_keeps_to_the_solution_and_the_steps_on_show() {
    let boards = |link: &str| {
        let app = open(&format!("{link}&print=strip"));
        let panels =
            pages(&app, app.printout.as_ref().unwrap()).into_iter().flat_map(|page| page.panels);
        panels
            .map(|panel| Work::of_picture(app.subject.topic, panel.picture.as_ref().unwrap()))
            .collect::<Vec<_>>()
    };
    let third = "method=backtrack&n=6&solution=3";
    assert_eq!(boards(third).last(), Some(&shown(&open(&format!("{third}&step=end")))));
    assert_ne!(boards(third).last(), boards("method=backtrack&n=6").last());
    let filled = |work: &Work| work.cells.entries().count();
    assert_eq!(
        boards("method=strachey&n=6&from=12&to=30").iter().map(filled).collect::<Vec<_>>(),
        [12, 18, 27, 30]
    );
}
