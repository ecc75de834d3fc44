//! Tests of the clicker, the pen and the screens at a projector.

use serde_json::json;
use zongheng_core::Point;
use zongheng_core::text::id;

use super::{Click, InkTool, ProjectorAction, ProjectorPanel, Stroke};
use crate::activity::{COURSE, LESSON_PLANS, PageOutcome, RunAction};
use crate::test_support::activities::{IMPOSSIBLE, in_run, link, run, standing};
use crate::test_support::{App, english, open, shown};
use crate::{Action, Move, Screen, SessionAction, View};

fn present(keys: &str) -> App {
    open(&format!("{keys}&present=1"))
}

/// Presses a button, and returns the words for what it did.
fn click(app: &mut App, click: Click) -> String {
    let cue = app.cue(click).unwrap();
    app.apply(Action::Click(click));
    app.finish_jobs();
    english(&[cue.label])
}

fn forward<const N: usize>(app: &mut App) -> [String; N] {
    std::array::from_fn(|_| click(app, Click::Forward))
}

fn sequels(app: &App) -> Vec<String> {
    app.sequels().into_iter().map(|offer| english(&[offer.label])).collect()
}

#[test]
fn forward_alone_carries_every_built_in_activity_and_reveals_each_answer() {
    for (id, _) in LESSON_PLANS.iter().chain(COURSE) {
        let mut app = present(&format!("activity={id}&activity-page=1"));
        let (count, mut visited) = (run(&app).activity.pages.len(), vec![0]);
        for _ in 0..2000 {
            let Some(before) = app.run.clone().filter(|run| run.page < count) else { break };
            click(&mut app, Click::Forward);
            if app.run.as_ref().is_none_or(|run| run.page != before.page) {
                let outcome = before.record.pages[before.page].outcome();
                let keeps_answer = before.session.settings.help != crate::Help::All;
                assert!(
                    keeps_answer || outcome != PageOutcome::Open,
                    "{id}, page {}",
                    before.page + 1
                );
                visited.push(before.page + 1);
            }
        }
        assert_eq!(visited, Vec::from_iter(0..=count), "{id}");
    }
}

#[test]
fn an_answer_comes_after_the_steps_and_before_the_next_page() {
    let pages = json!([
        { "text": "Sum?", "link": "method=siamese&n=3&from=8", "question": { "answer": "15" } },
        { "text": "Can it be done?", "link": IMPOSSIBLE },
        { "text": "Place them.", "link": "board=6" },
    ]);
    let mut app = present(&link(pages));
    assert_eq!(forward(&mut app), ["Next step", "Show the answer", "Next page"]);
    assert_eq!(forward(&mut app), ["Show the answer", "Next page", "Show the answer"]);
    assert!(shown(&app).is_solved());
    assert_eq!(standing(&app).0, PageOutcome::Shown);
    click(&mut app, Click::Back);
    assert_eq!(run(&app).page, 1);
}

#[test]
fn a_page_without_help_keeps_its_answer_and_is_passed() {
    let pages = json!([
        { "text": "Sum?", "link": "method=siamese&n=3&from=9&help=none", "question": { "answer": "15" } },
        { "text": "Place them.", "link": "board=6&help=hints" },
        { "text": "The end." },
    ]);
    assert_eq!(forward(&mut present(&link(pages))), ["Next page"; 2]);
}

#[test]
fn the_next_class_meets_a_plan_with_its_answers_hidden_and_a_reload_does_not() {
    let (id, _) = LESSON_PLANS[0];
    let keys = format!("activity={id}&activity-page=1&present=1");
    let mut app = open(&keys);
    while click(&mut app, Click::Forward) != "Show the answer" {}
    let page = run(&app).page;
    app.reload();
    assert_eq!(standing(&app).0, PageOutcome::Shown);
    let mut next_class = app.device().open(&keys);
    in_run(&mut next_class, RunAction::Turn(page));
    assert_eq!(standing(&next_class).0, PageOutcome::Open);
}

#[test]
fn a_page_that_lets_the_size_change_offers_the_next_size() {
    let keys = "method=double&n=6&step=end&controls=full";
    let mut app =
        present(&link(json!([{ "text": "Where?", "link": keys, "question": { "answer": "8" } }])));
    click(&mut app, Click::Forward);
    assert_eq!(sequels(&app), ["Show the answer", "Next size: 7 × 7"]);
    click(&mut app, Click::Blank);
    click(&mut app, Click::Forward);
    assert_eq!((app.session().size(), app.session().step()), (7, 0));
}

#[test]
fn the_last_step_leads_to_the_next_size_the_proof_or_the_repair() {
    let mut app = present("method=double&n=7&step=end");
    assert_eq!(sequels(&app), ["Next size: 8 × 8", "Why does it work?"]);
    assert_eq!(forward(&mut app), ["What next?", "Next size: 8 × 8"]);
    assert_eq!((app.session().size(), app.session().step()), (8, 0));

    app.apply(SessionAction::Go(Move::Last));
    forward::<2>(&mut app);
    assert_eq!((app.session().subject.method, app.session().step()), ("mirror", 0));

    app.apply(SessionAction::Go(Move::Last));
    for button in [Click::Forward, Click::Blank, Click::Forward] {
        click(&mut app, button);
    }
    assert_eq!((app.session().view(), app.session().size()), (View::Why, 8));
}

#[test]
fn back_or_any_other_action_withdraws_a_panel() {
    let mut app = present("method=siamese&n=3&step=end");
    click(&mut app, Click::Forward);
    assert_eq!(app.projector.panel, Some(ProjectorPanel::Sequels(0)));
    click(&mut app, Click::Back);
    assert_eq!((app.projector.panel, app.session().step()), (None, 9));
    app.apply(ProjectorAction::Show(Some(ProjectorPanel::QrCode)));
    app.apply(SessionAction::Go(Move::First));
    assert_eq!(app.projector.panel, None);
}

#[test]
fn the_blank_button_gives_a_hint_in_play_and_then_its_move() {
    let mut app = present("board=6");
    click(&mut app, Click::Blank);
    assert_eq!(Screen::of(app.session()).picture.pieces.len(), 0);
    click(&mut app, Click::Blank);
    assert_eq!(Screen::of(app.session()).picture.pieces.len(), 1);
}

#[test]
fn a_revealed_move_lights_its_rule_and_a_hidden_one_does_not() {
    let rule = |app: &App| Screen::of(app.session()).current_rule;
    let mut app = present("method=siamese&n=5&step=5");
    click(&mut app, Click::Blank);
    assert_eq!(rule(&app), None);
    click(&mut app, Click::Forward);
    assert_eq!(rule(&app), Some(rule(&open("method=siamese&n=5&step=6")).unwrap()));
}

#[test]
fn strokes_stay_with_their_board_until_they_are_rubbed_out() {
    let mut app = present("method=siamese&n=5");
    app.apply(ProjectorAction::UseTool(Some(InkTool::Pen)));
    for y in [0, 100] {
        app.apply(ProjectorAction::Draw(Stroke([Point::new(0, y), Point::new(400, y)].into())));
    }
    app.apply(SessionAction::Go(Move::Next));
    app.apply(SessionAction::ToggleAsking);
    assert_eq!(app.strokes().len(), 2);
    app.apply(SessionAction::SetSize("7".into()));
    assert_eq!(app.strokes().len(), 0);
    app.apply(SessionAction::SetSize("5".into()));
    for (x, y, left) in [(200, 50, 2), (420, 0, 2), (200, 95, 1)] {
        app.apply(ProjectorAction::RubOut(Point::new(x, y), 10.0));
        assert_eq!(app.strokes().len(), left);
    }
    app.apply(SessionAction::Present(false));
    app.apply(SessionAction::Present(true));
    assert_eq!((app.projector.tool, app.strokes().len()), (None, 1));
}

#[test]
fn one_board_at_a_time_follows_the_method_that_is_still_running() {
    let method = |app: &App| app.projected_screen().method.unwrap().id;
    let mut app = present("method=lux&beside=strachey&n=10&step=3");
    assert_eq!(method(&app), "lux");
    app.apply(SessionAction::Go(Move::Last));
    assert_eq!(method(&app), "strachey");
    app.apply(ProjectorAction::SwapPair);
    assert_eq!(method(&app), "lux");
}

#[test]
fn a_pages_text_replaces_only_a_general_instruction() {
    for (keys, text, is_replaced) in [
        ("view=why&lesson=sweep&method=double&n=8", "Line them up.", true),
        ("board=6", "Place six queens.", true),
        ("board=6", "", false),
        ("topic=magic&numbers=1-9&board=3:8g", "Finish it.", false),
        ("view=why&method=mirror&n=8", "Why?", false),
        ("method=siamese&n=3", "Watch.", false),
    ] {
        let app = present(&link(json!([{ "text": text, "link": keys }])));
        assert_eq!(app.is_caption_replaced(&Screen::of(app.session())), is_replaced, "{keys}");
    }
    let mut app = present(&link(json!([{ "text": "Place six queens.", "link": "board=6" }])));
    assert_eq!(app.cue(Click::Blank).unwrap().label.id, id!("hint"));
    click(&mut app, Click::Blank);
    assert!(!app.is_caption_replaced(&Screen::of(app.session())));
}

#[test]
fn the_class_gets_the_board_without_the_activity() {
    let mut app = present(&link(json!([{ "text": "Watch.", "link": "method=siamese&n=5" }])));
    forward::<2>(&mut app);
    assert_eq!(app.class_fragment(), "#v=1&topic=magic&method=siamese&n=5&step=2");
}
