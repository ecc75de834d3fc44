//! The levels, their stars, and the puzzles that are generated beside them.

use serde_json::json;
use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::judgement::Mood;
use zongheng_core::puzzle::Topic;
use zongheng_core::task::Level;
use zongheng_core::text::{Language, with_minus};
use zongheng_puzzles::{TOPICS, figure};

use super::levels::{FILES, Ladder};
use super::{Challenge, Date, LadderMap};
use crate::test_support::{App, Device, MAGIC, QUEENS, TODAY, data, english, open};
use crate::{Action, Edit, Home, Query, Recipe, SessionAction};

const HINT: SessionAction = SessionAction::Edit(Edit::Ask(Query::Hint));

fn act(app: &mut App, action: impl Into<Action>) {
    app.apply(action);
    app.finish_jobs();
}

fn tap(app: &mut App, row: i32, column: i32) {
    act(app, SessionAction::Choose(Some(Spot::new(row, column))));
}

fn stars(app: &App) -> Option<u8> {
    app.level.as_ref().unwrap().stars()
}

fn map(device: &Device, topic: Topic) -> LadderMap {
    LadderMap::of(topic, &device.open("").records)
}

fn levels() -> impl Iterator<Item = Challenge> {
    let numbers = |topic| 1..=Ladder::of(topic).levels().count();
    TOPICS.iter().flat_map(move |&topic| numbers(topic).map(move |n| Challenge::Level(topic, n)))
}

/// Does only what the hints say, until the open puzzle is finished, and returns what they said.
fn follow_hints(app: &mut App) -> Vec<String> {
    let mut said = Vec::new();
    app.finish_jobs();
    while stars(app).is_none() {
        act(app, HINT);
        let screen = app.screen();
        let mut sentences = screen.caption.iter().chain(&screen.status.text);
        assert!(sentences.all(|text| Language::all().all(|own| own.try_say(text).is_some())));
        said.push(english(&screen.caption));
        assert!(said.len() < 60, "{} {said:?}", app.fragment());
        let ringed = screen.picture.marks.iter().find_map(|mark| match mark {
            Mark::Ring { at, tone: Tone::Focus } => Some(*at),
            _ => None,
        });
        match (screen.status.offers.first(), ringed) {
            (Some(offer), _) => act(app, offer.action.clone()),
            (None, Some(spot)) => tap(app, spot.row, spot.column),
            (None, None) => {
                let work = app.work();
                let question = work.question.as_ref().unwrap_or_else(|| panic!("{said:?}"));
                let answer = work.rules.evident_answer(&work.cells, question).unwrap();
                assert!(said.last().unwrap().contains(&with_minus(answer)), "{said:?}");
                act(app, SessionAction::Edit(Edit::Answer(answer.to_string())));
            }
        }
    }
    said
}

#[test]
fn every_topic_has_a_file_in_which_each_level_has_its_own_id() {
    assert!(FILES.iter().map(|&(id, _)| id).eq(TOPICS.iter().map(|topic| topic.id())));
    for ((_, file), count) in FILES.into_iter().zip([35, 24, 24]) {
        let mut ids: Vec<_> = serde_json::from_str::<Ladder>(file).unwrap().ids().collect();
        ids.sort_unstable();
        assert_eq!(ids, Vec::from_iter(1..=count));
    }
}

#[test]
fn stars_stay_with_a_level_that_later_levels_were_put_before() {
    let mut app = open("level=5");
    tap(&mut app, 1, 3);
    assert!(app.device().item("pupil/level/queens/5").is_some());
    let starred = *map(app.device(), QUEENS).levels().find(|level| level.stars.is_some()).unwrap();
    assert_eq!((starred.id, starred.number), (5, 8));
    assert_eq!(Challenge::Level(QUEENS, 4).next_level(), Some(Challenge::Level(QUEENS, 25)));
    assert_eq!(Challenge::Level(QUEENS, 27).next_level(), Some(Challenge::Level(QUEENS, 5)));
}

#[test]
fn every_level_is_solved_by_its_hints_alone() {
    for level in levels() {
        let mut app = open(&level.link());
        assert!(app.session().notices.is_empty() && stars(&app).is_none(), "{level:?}");
        let idea = app.level.as_ref().unwrap().idea();
        for text in app.screen().caption.iter().chain(&idea) {
            assert!(Language::all().all(|own| own.try_say(text).is_some()), "{text:?}");
        }
        let said = follow_hints(&mut app);
        assert_eq!(stars(&app), Some(if said.len() <= 2 { 2 } else { 1 }), "{level:?}");
        assert_eq!(app.screen().status.mood, Mood::Good, "{level:?}");
    }
}

#[test]
fn every_level_but_a_drill_or_one_of_other_pieces_has_another_like_it() {
    for level in levels() {
        let mut app = open(&level.link());
        let is_drill = app.level.as_ref().unwrap().play().is_none();
        let Some(another) = level.another(&app.records) else {
            assert!(
                is_drill || !app.work().is_plain_queens() && level.topic() == QUEENS,
                "{level:?}"
            );
            continue;
        };
        let original = app.work().clone();
        act(&mut app, Action::Follow(another.link()));
        let work = app.work();
        assert!(app.level.as_ref().unwrap().takes_moves() && !work.is_solved(), "{level:?}");
        assert_eq!((work.n(), work.cells.network()), (original.n(), original.cells.network()));
        assert_eq!(work.rules.multiplies(), original.rules.multiplies(), "{level:?}");
        assert_eq!(work.question.is_some(), original.question.is_some(), "{level:?}");
    }
}

#[test]
fn another_like_this_goes_on_with_new_puzzles() {
    let mut app = open("topic=magic&level=15");
    let mut tasks = Vec::new();
    for number in 1..=4 {
        let another = app.level.as_ref().unwrap().challenge.another(&app.records).unwrap();
        assert_eq!(another, Challenge::Another(MAGIC, 15, number));
        act(&mut app, Action::Follow(another.link()));
        assert!(!tasks.contains(app.work()));
        tasks.push(app.work().clone());
        follow_hints(&mut app);
    }
    assert_eq!(Challenge::Level(MAGIC, 24).next_level(), None);
}

#[test]
fn the_drills_take_right_taps_and_explain_wrong_ones() {
    let mut app = open("level=1");
    tap(&mut app, 0, 1);
    assert_eq!(app.screen().status.mood, Mood::Bad);
    for (row, column) in [(0, 0), (1, 0), (1, 0), (2, 0), (0, 2), (1, 1), (2, 1)] {
        tap(&mut app, row, column);
    }
    app.reload();
    assert_eq!((english(&app.screen().status.text).as_str(), stars(&app)), ("5 of 6", None));
    tap(&mut app, 2, 2);
    assert_eq!(stars(&app), Some(3));

    let mut app = open("level=3");
    tap(&mut app, 0, 3);
    assert_eq!(english(&app.screen().status.text), "A queen attacks that square.");
    tap(&mut app, 0, 0);
    assert_eq!((stars(&app), app.screen().picture.pieces.len()), (Some(3), 2));
}

#[test]
fn help_is_remembered_through_a_reload_an_undo_and_a_restart() {
    let ways: [fn(&mut App); 3] = [
        App::reload,
        |app| act(app, SessionAction::Edit(Edit::Undo)),
        |app| act(app, Action::RestartLevel),
    ];
    for wipe in ways {
        let mut app = open("level=5");
        // Asking again for the same hint costs nothing more.
        (0..4).for_each(|_| act(&mut app, HINT));
        wipe(&mut app);
        tap(&mut app, 1, 3);
        assert_eq!(stars(&app), Some(2));
    }
}

#[test]
fn the_best_try_stands_and_a_finished_board_stays_as_it_is() {
    let mut app = open("level=5");
    let best = |app: &App| map(app.device(), QUEENS).stars();
    act(&mut app, SessionAction::Edit(Edit::Ask(Query::Finish)));
    tap(&mut app, 1, 3);
    assert!(app.work().is_solved());
    assert_eq!(best(&app), 1);
    act(&mut app, Action::RestartLevel);
    tap(&mut app, 1, 3);
    assert_eq!(best(&app), 3);
    act(&mut app, Action::RestartLevel);
    follow_hints(&mut app);
    assert_eq!((stars(&app), best(&app)), (Some(2), 3));
}

#[test]
fn two_tabs_lose_neither_a_hint_nor_a_star_nor_a_move() {
    let device = Device::default();
    let (mut first, mut second) = (device.open("level=5"), device.open("level=5"));
    let mut third = device.open("level=3");
    act(&mut first, HINT);
    tap(&mut second, 1, 3);
    tap(&mut third, 0, 0);
    tap(&mut first, 0, 0);
    assert_eq!((stars(&first), stars(&second)), (Some(2), Some(2)));
    assert_eq!(map(&device, QUEENS).stars(), 5);

    let (mut first, mut second) = (device.open("level=9"), device.open("level=9"));
    tap(&mut first, 0, 0);
    tap(&mut second, 1, 2);
    first.wake();
    assert_eq!(first.work().cells.entries().count(), 2);
    device.open("").apply(Action::ForgetPupil);
    first.wake();
    assert!(first.work().cells.is_empty() && map(&device, QUEENS).stars() == 0);
}

#[test]
fn an_answer_that_a_reload_interrupts_still_counts() {
    let mut app = open("topic=magic&level=13");
    app.apply(SessionAction::Edit(Edit::Answer("39".into())));
    app.reload();
    assert_eq!(stars(&app), Some(3));
}

#[test]
fn a_level_leaves_the_readers_own_board_alone() {
    let mut app = open("board=6");
    tap(&mut app, 0, 0);
    let (own, stored) = (app.work().clone(), app.device().item("queens"));
    act(&mut app, Action::Follow("level=9".into()));
    tap(&mut app, 2, 2);
    (0..3).for_each(|_| act(&mut app, SessionAction::Edit(Edit::Undo)));
    assert_eq!((app.work().n(), app.device().item("queens")), (5, stored));
    act(&mut app, Action::Follow("view=play".into()));
    assert_eq!(*app.work(), own);
}

#[test]
fn a_presenter_cannot_swap_a_level_for_an_easier_board() {
    let mut app = open("level=20&present=1");
    let task = app.work().clone();
    act(&mut app, SessionAction::SetSize("4".into()));
    act(
        &mut app,
        SessionAction::Generate(Recipe { topic: QUEENS, n: 4, level: Level::Easy, seed: 1 }),
    );
    assert_eq!(*app.work(), task);
}

#[test]
fn a_damaged_record_is_set_aside() {
    let device = Device::with_items(&json!({ "pupil/level/queens/5": "{\"later\":1}" }));
    let mut app = device.open("level=5");
    tap(&mut app, 1, 3);
    assert_eq!(stars(&app), Some(3));
    assert_eq!(device.item("pupil/level/queens/5:unread").unwrap(), "{\"later\":1}");
}

#[test]
fn a_stored_rung_carries_over_as_the_same_share_of_the_levels() {
    let released = Device::with_items(&data("homework-1")["player"]);
    assert_eq!(map(&released, MAGIC).suggested(), Some(3));
    for (topic, stored, suggested) in [
        (QUEENS, "0 0", Some(1)),
        (QUEENS, "7 9", Some(9)),
        (MAGIC, "6 6", Some(13)),
        (MAGIC, "4000000000 40", None),
        (figure::TOPIC, "1 1", Some(2)),
        (figure::TOPIC, "damaged", Some(1)),
    ] {
        let device =
            Device::with_items(&json!({ format!("pupil/puzzles/{}", topic.id()): stored }));
        let map = map(&device, topic);
        assert_eq!((map.suggested(), map.stars()), (suggested, 0), "{stored}");
    }
    let device = Device::with_items(&json!({ "pupil/puzzles/queens": "7 9" }));
    tap(&mut device.open("level=5"), 1, 3);
    let map = map(&device, QUEENS);
    assert_eq!((map.suggested(), map.stars(), map.solved_before), (Some(9), 3, 9));
}

#[test]
fn the_puzzle_of_the_day_depends_on_the_date_alone() {
    let mut tasks = Vec::new();
    for day in 1..=14 {
        let link = Challenge::Day(Date { day, ..TODAY }).link();
        let (mut one, mut other) =
            (open(&link), open(&format!("{link}&topic=figure&lang=zh-Hans")));
        one.finish_jobs();
        other.finish_jobs();
        assert!(one.work() == other.work() && !tasks.contains(one.work()), "{link}");
        tasks.push(one.work().clone());
        follow_hints(&mut one);
    }
    let mut app = open(Challenge::TODAY);
    assert_eq!(app.fragment(), "#v=1&day=2027-03-14");
    app.apply(Action::SetToday(Date { day: 15, ..TODAY }));
    app.apply(Action::Follow(Challenge::TODAY.into()));
    assert_eq!(app.fragment(), "#v=1&day=2027-03-15");
}

#[test]
fn a_bad_level_or_date_is_named() {
    for link in ["level=0", "level=36", "level=5&another=0", "day=2027-02-29", "day=2027-13-01"] {
        let app = open(link);
        let value = link.rsplit('=').next().unwrap();
        assert!(english(&[app.session().notices[0].text.clone()]).contains(&format!("“{value}”")));
    }
    assert!(open("day=2028-02-29").level.is_some());
}

#[test]
fn continue_leads_to_the_open_level_and_then_to_the_next() {
    let device = Device { has_home: true, ..Device::default() };
    let link =
        || Home::new(&device.open("").records, Language::ENGLISH, None).bookmark.unwrap().link;
    let mut app = device.open("level=5");
    assert_eq!(link(), "topic=queens&level=5");
    tap(&mut app, 1, 3);
    assert_eq!(link(), "topic=queens&level=6");
}
