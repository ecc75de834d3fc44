//! From a rule to its sweep, a conjecture, the argument, and the challenge.

use zongheng_core::lesson::{LessonCommand, Link, Panel, Tile};
use zongheng_core::method::MethodCall;

use crate::test_support::editing::typed;
use crate::test_support::lessons::{links, survey};
use crate::test_support::{App, QUEENS, caption, english, open, shown, status};
use crate::{Action, Effect, Origin, Screen, SessionAction, View};

fn tiles(app: &App) -> Vec<Tile> {
    let results = Screen::of(app.session()).panels.into_iter().find_map(|panel| match panel {
        Panel::Results(_, _, tiles, _) => Some(tiles),
        _ => None,
    });
    results.unwrap().into_iter().flatten().collect()
}

fn take_offer(app: &mut App, words: &str) {
    let offers = Screen::of(app.session()).status.offers.into_iter();
    let mut offers = offers
        .chain(app.session().notices.iter().filter_map(|notice| notice.offer.as_deref().cloned()));
    let offer = offers.find(|offer| english(std::slice::from_ref(&offer.label)).starts_with(words));
    app.apply(offer.unwrap_or_else(|| panic!("no offer {words}")).action);
}

fn control(app: &App, words: &str) -> Option<Action> {
    let is_it = |link: &Link| english(std::slice::from_ref(&link.label)).starts_with(words);
    let bench = app.session().workbench().into_iter().flat_map(|bench| bench.rules);
    links(&Screen::of(app.session()))
        .into_iter()
        .chain(bench.flat_map(|card| [card.link].into_iter().chain(card.remove)))
        .find(is_it)
        .map(|link| Action::Session(SessionAction::Lesson(link.command)))
}

fn press(app: &mut App, words: &str) {
    app.apply(control(app, words).unwrap_or_else(|| panic!("no control {words}")));
}

/// Opens a link with a rule in it, so that the link's conjecture is about that rule.
fn opened(link: &str, rule: &str) -> App {
    open(&format!("{link}{}", typed(link, rule).session().subject.rule_key()))
}

fn reloaded(app: &App) -> App {
    open(&app.fragment()[1..])
}

#[test]
fn every_failure_in_a_sweep_says_what_repeats() {
    for rule in ["y = 3x", "y = 2x + 1", "y = x^3", "y = 2x mod (n + 1)"] {
        for Tile { number: n, sign, .. } in tiles(&typed("view=why&lesson=sweep", rule)) {
            let board = QUEENS.construct(MethodCall { id: "rule", rule }, n as u32).unwrap();
            let repeats = |by: i32| {
                let values: Vec<_> =
                    board.numbers().0.iter().zip(1..).map(|(y, x)| y + by * x).collect();
                (0..values.len()).any(|place| values[..place].contains(&values[place]))
            };
            assert_eq!(
                ['y', '+', '−'].map(|own| sign.contains(own)),
                [0, 1, -1].map(repeats),
                "{rule} at {n}"
            );
        }
    }
}

#[test]
fn a_failure_opens_at_its_clash() {
    let mut app = typed("view=why&lesson=sweep&n=9", "y = 3x");
    assert_eq!(status(&app), "It fails on 9 × 9: y repeats.");
    take_offer(&mut app, "Watch the clash");
    assert_eq!((app.session().view(), app.session().step()), (View::Watch, 4));
}

#[test]
fn the_sweep_stays_while_the_rule_has_a_slip() {
    let mut app = typed("view=why&lesson=sweep&choices=fold:6", "y = 3x");
    let before = tiles(&app);
    app.apply(SessionAction::EditRule("y = 3x +".into()));
    assert_eq!(tiles(&app), before);
}

#[test]
fn the_smallest_counterexample_is_found_on_either_side() {
    for (rule, choices, words) in [
        ("y = 3x", "fold:6;leaves:1", "Smallest counterexample: 5. 5 ÷ 6 leaves 5, yet it works."),
        (
            "y = 3x",
            "fold:2;leaves:1",
            "Smallest counterexample: 9. 9 ÷ 2 leaves 1, yet it does not work.",
        ),
        ("y = x if n = 1999; y = 3x", "fold:6;leaves:1,5", "Smallest counterexample: 1999."),
        ("y = 3x if n < 97", "fold:6;leaves:1,5", "Smallest counterexample: 97."),
        (
            "y = 3x",
            "fold:6;leaves:1,5",
            "No counterexample from 4 to 2,000. That is evidence, not proof.",
        ),
        (
            "y = 3x + 0 * n^9",
            "fold:6;leaves:1,5",
            "No counterexample below 128. There the app reached a limit",
        ),
    ] {
        let mut app = opened(&format!("view=why&lesson=conjecture&choices={choices}"), rule);
        survey(&mut app);
        assert!(status(&app).starts_with(words), "{rule}: {}", status(&app));
    }
}

#[test]
fn her_ticks_outlast_a_look_at_the_sweep() {
    let mut app = opened("view=why&lesson=conjecture&choices=fold:6;leaves:1,5", "y = 3x");
    app.apply(SessionAction::SetLesson("sweep"));
    app.apply(SessionAction::SetLesson("conjecture"));
    assert!(caption(&app).contains("leaves 1 or 5"));
}

#[test]
fn a_conjecture_outlasts_every_other_lesson_and_a_reload_there() {
    for link in ["rule=y=3x", "method=double", "topic=magic&method=siamese"] {
        let start = open(&format!("{link}&lesson=conjecture&choices=fold:12;leaves:1,5"));
        for lesson in start.session().lesson().unwrap().lessons() {
            let mut app = start.clone();
            app.apply(SessionAction::SetLesson(lesson.id));
            app.apply(SessionAction::Choose(Some(Default::default())));
            for mut app in [reloaded(&app), app] {
                app.apply(SessionAction::SetLesson("conjecture"));
                assert!(caption(&app).contains("n ÷ 12 leaves 1 or 5"), "{link} {}", lesson.id);
            }
        }
    }
    let mut app = opened("lesson=conjecture&choices=fold:6;leaves:1,5", "y = 3x");
    survey(&mut app);
    take_offer(&mut app, "See why");
    assert!(app.fragment().contains("lesson=proof&choices=fold:6;leaves:1,5"));
}

#[test]
fn folding_the_sweep_again_does_not_change_her_divisor() {
    for (lesson, choices, divisor) in [
        ("sweep", "leaves:1,5", 6),
        ("sweep", "fold:30;leaves:1,5", 30),
        ("cover", "fold:8;leaves:1,5", 8),
    ] {
        let mut app = opened(&format!("lesson={lesson}&choices={choices}"), "y = 3x");
        (0..2).for_each(|_| press(&mut app, "Sizes in each row"));
        let mut app = reloaded(&app);
        app.apply(SessionAction::SetLesson("conjecture"));
        assert!(caption(&app).contains(&format!("n ÷ {divisor} leaves 1 or 5")), "{choices}");
    }
}

#[test]
fn sizes_that_were_not_finished_are_not_said_to_fail() {
    let said = |rule| caption(&typed("lesson=sweep", rule));
    assert!(said("y = 3x + 0 * 9^99").contains("could not finish them all"));
    assert!(said("y = x").contains("works on none of them"));
}

#[test]
fn three_faults_make_a_list() {
    let app = typed("view=why&lesson=sweep&n=12", "y = 3x");
    let words = "It fails on 12 × 12: y repeats, x + y repeats and x − y repeats.";
    assert_eq!(status(&app), words);
}

#[test]
fn a_large_counterexample_opens_as_a_huge_board() {
    let mut app =
        opened("view=why&lesson=conjecture&choices=fold:6;leaves:1,5", "y = x if n = 307; y = 3x");
    survey(&mut app);
    take_offer(&mut app, "Look at n = 307");
    assert!(
        app.session().lesson().unwrap().is_huge()
            && app.session().size() == 307
            && app.session().subject.method == "rule"
    );
}

#[test]
fn sizes_are_tried_once_for_a_rule_and_anew_for_the_next() {
    let mut app = opened("view=why&lesson=conjecture&choices=fold:6;leaves:1,5", "y = 3x");
    assert!(status(&app).contains("Still looking") && survey(&mut app) == 20);
    app.apply(SessionAction::SetSize("11".into()));
    assert_eq!(survey(&mut app), 0);
    app.apply(SessionAction::EditRule("y = 2x".into()));
    ["Leaves 1", "Leaves 5"].into_iter().for_each(|tile| press(&mut app, tile));
    assert!(app.session().awaited_survey().is_some());
    app.apply(SessionAction::SetView(View::Watch));
    assert_eq!(app.session().awaited_survey(), None);
}

#[test]
fn a_search_that_gives_up_is_no_counterexample() {
    let app = open("view=why&lesson=conjecture&method=backtrack&choices=fold:2;leaves:0,1");
    assert!(status(&app).contains("reached a limit") && app.session().awaited_survey().is_none());
}

#[test]
fn a_walk_gets_the_same_sweep_and_conjecture() {
    let app = open("view=why&topic=magic&method=walk&lesson=sweep&n=4");
    assert!(tiles(&app).iter().all(|tile| (tile.sign == "✓") == (tile.number % 2 == 1)));
    let app = opened(
        "view=why&topic=magic&lesson=conjecture&choices=fold:2;leaves:1",
        "1, 1; 1, 1; 0, 1",
    );
    assert!(status(&app).starts_with("Smallest counterexample: 3."), "{}", status(&app));
}

#[test]
fn kept_rules_cover_sizes_together_until_the_challenge_is_met() {
    let mut app = typed("view=why&lesson=cover", "y = 3x");
    take_offer(&mut app, "Keep this rule (+19)");
    assert_eq!(status(&app), "Still to cover: 38 (4, 6, 8, 9, …, 60).");
    app.apply(SessionAction::EditRule("y = 2x mod (n + 1)".into()));
    assert_eq!(tiles(&app)[..5].iter().map(|tile| &*tile.sign).collect::<String>(), "+A+A✕");
    take_offer(&mut app, "Keep this rule (+20)");
    for method in ["mirror", "corner"] {
        app.apply(SessionAction::SetMethod(method));
        take_offer(&mut app, "Keep");
    }
    assert!(status(&app).starts_with("You have proved the whole theorem"));
    let Panel::Ledger(_, _, rows) = &Screen::of(app.session()).panels[0] else { panic!() };
    let shares: Vec<_> = rows.iter().map(|(_, sizes)| &*sizes[0]).collect();
    assert_eq!(shares, ["n = 6k + 1, 6k + 5", "n = 6k, 6k + 4", "n = 6k + 2", "n = 6k + 3"]);
    app.apply(SessionAction::Lesson(
        app.session().workbench().unwrap().rules[3].link.command.clone(),
    ));
    assert_eq!(status(&open(&app.fragment()[1..])), status(&app));
    press(&mut app, "Remove rule D");
    assert!(status(&app).starts_with("Still to cover: 9 "));
}

#[test]
fn every_size_shows_the_board_of_the_rule_on_its_tile() {
    let (kept, present) = (["y=3x", "y=2x mod (n+1)"], "y = x + 1");
    let mut app =
        typed(&format!("lesson=cover&rules={}", kept.join("~").replace('+', "_2b_")), present);
    let mut signs = std::collections::BTreeSet::new();
    for tile in tiles(&app).into_iter().take(8) {
        app.apply(SessionAction::Lesson(tile.link.command));
        let (rule, name) = match &*tile.sign {
            "A" => (kept[0], "kept rule A"),
            "B" => (kept[1], "kept rule B"),
            _ => (present, "the present rule"),
        };
        let board = shown(&typed(&format!("n={}", tile.number), rule));
        for app in [&app, &reloaded(&app)] {
            assert!(shown(app) == board && caption(app).contains(name), "{}", tile.number);
            assert_eq!(&*app.session().subject.rule, present);
        }
        signs.insert(tile.sign);
    }
    assert_eq!(signs.len(), 3);
}

#[test]
fn a_second_tap_on_keep_or_on_remove_changes_nothing() {
    let mut app = typed("lesson=cover&rules=y=2x", "y = 3x");
    let keep = Screen::of(app.session()).status.offers[0].action.clone();
    (0..2).for_each(|_| app.apply(keep.clone()));
    assert_eq!(app.session().kept_rules(), ["y=2x".into(), "y = 3x".into()]);
    assert_eq!(Screen::of(app.session()).status.offers, []);

    let remove = control(&app, "Remove rule B").unwrap();
    (0..2).for_each(|_| app.apply(remove.clone()));
    assert_eq!(app.session().kept_rules(), ["y=2x".into()]);
}

#[test]
fn the_cover_lesson_passes_no_verdict_on_a_rule_that_cannot_be_read() {
    let mut app = open("lesson=cover&n=6&rules=y=3x~y=3k&rule=y=2x-");
    assert!(
        caption(&app).contains("cannot be read")
            && Screen::of(app.session()).status.offers.is_empty()
    );
    let Some(Panel::Ledger(_, _, rows)) = Screen::of(app.session()).panels.pop() else { panic!() };
    assert!(rows.len() == 1 && rows[0].1 == ["n = 6k + 1, 6k + 5"]);

    press(&mut app, "A: ");
    press(&mut app, "B: y=3k");
    press(&mut app, "Remove rule B");
    assert_eq!(app.session().kept_rules(), ["y=3x".into()]);
}

/// The labels of the editor's buttons that bring a rule back.
fn set_aside(app: &App) -> Vec<String> {
    app.session()
        .rule_editor()
        .unwrap()
        .set_aside
        .into_iter()
        .map(|offer| english(&[offer.label]))
        .collect()
}

#[test]
fn opening_kept_rules_never_loses_a_rule_that_she_is_writing() {
    for draft in ["y = 5x + 1", "y = 5x +"] {
        let mut app = typed("lesson=cover&rules=y=3x~y=2x", draft);
        let (before, open_first) = (app.fragment(), control(&app, "A: ").unwrap());
        assert!(app.state.apply(open_first).contains(&Effect::PushHistory));
        assert_eq!(&*app.session().subject.rule, "y=3x");

        let mut gone_back = app.clone();
        gone_back.apply(Action::Open(crate::test_support::keys(&before[1..]), Origin::History));
        assert_eq!(&*gone_back.session().subject.rule, draft);
        gone_back.apply(SessionAction::EditRule("y = 5x + 2".into()));
        assert_eq!(set_aside(&gone_back), [""; 0]);

        press(&mut app, "B: ");
        press(&mut app, "11: covered");
        app.apply(SessionAction::SetView(View::Watch));
        assert_eq!(set_aside(&app), [format!("Back to my rule: {draft}")]);

        // A second unkept rule changes places with the first.
        app.apply(SessionAction::EditRule("y = 7x".into()));
        app.apply(app.session().rule_editor().unwrap().set_aside[0].action.clone());
        assert_eq!(&*app.session().subject.rule, draft);
        assert_eq!(set_aside(&app), ["Back to my rule: y = 7x"]);
    }
}

#[test]
fn only_a_rule_that_she_wrote_is_set_aside() {
    for (link, count) in [("method=mirror", 0), ("method=mirror&rule=y=5x", 1), ("rule=", 0)] {
        let mut app = open(&format!("lesson=cover&{link}"));
        app.apply(SessionAction::Lesson(LessonCommand::UseRule("y = 3x".into(), None)));
        assert_eq!(set_aside(&app).len(), count, "{link}");
    }
}

#[test]
fn no_link_takes_kept_rules_away() {
    let link = || crate::test_support::keys("view=why&lesson=cover&rules=y=2x");
    let device = crate::test_support::Device::with_items(&serde_json::json!({ "rules": "y=3x" }));
    let mut state = device.open("view=why&lesson=cover&rules=y=2x");
    for origin in [Origin::History, Origin::Visit] {
        state.apply(Action::Open(link(), origin));
        assert!(state.fragment().contains("rules=y_3d_3x~y_3d_2x"), "{}", state.fragment());
    }
}

#[test]
fn a_newcomer_is_led_from_the_first_screen_to_the_sweep() {
    let mut app = open("");
    app.apply(SessionAction::SetSize("7".into()));
    assert_eq!(app.session().notices, []);
    app.apply(SessionAction::SetSize("8".into()));
    assert_eq!(
        english(&[app.session().notices[0].text.clone()]),
        "“The line y = 2x” fails on 8 × 8, so Auto now uses “Mirror”."
    );
    take_offer(&mut app, "See it fail");
    take_offer(&mut app, "Which other sizes fail?");
    assert!(app.fragment().contains("method=double&n=8&view=why&lesson=sweep"));
    // An embed has no way back from another view.
    assert_eq!(
        Screen::of(open("method=double&n=8&step=end&controls=player").session())
            .status
            .offers
            .len(),
        1
    );
}

#[test]
fn a_sweep_folds_at_any_width_up_to_sixty() {
    let app = typed("lesson=sweep&n=7&choices=fold:30", "y = 4x");
    assert!(caption(&app).starts_with("They line up!") && tiles(&app).len() == 116);
    assert!(!caption(&typed("lesson=sweep&n=7&choices=fold:59", "y = 4x")).contains("They line"));
    // One row shows no pattern, however well its columns agree.
    assert!(
        !caption(&open("topic=magic&method=siamese&lesson=sweep&choices=fold:49"))
            .contains("They line")
    );
}

#[test]
fn a_conjecture_about_a_walk_gets_a_first_answer_and_then_more() {
    let mut app = open("topic=magic&method=walk&lesson=conjecture&choices=fold:2;leaves:1");
    survey(&mut app);
    assert!(status(&app).starts_with("No counterexample from 3 to 300."));
    press(&mut app, "Keep looking, up to 600");
    assert!(status(&app).contains("up to 300. Still looking"));
}

#[test]
fn rules_that_cover_the_tiles_but_not_every_size_prove_no_theorem() {
    let others = "y = 2x if x <= n/2; y = 2x - n if n mod 2 = 1; y = 2x - n - 1";
    for (last, words) in
        [("y = x if n = 301", "works is n = 301."), ("y = x if x^2 < 0", "are proved leave out")]
    {
        let mut app = typed("lesson=cover", &format!("{last}; {others}"));
        for method in ["rule", "mirror", "corner"] {
            app.apply(SessionAction::SetMethod(method));
            take_offer(&mut app, "Keep");
        }
        survey(&mut app);
        assert!(status(&app).contains(words), "{}", status(&app));
    }
}
