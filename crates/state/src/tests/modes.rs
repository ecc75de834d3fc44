//! Leaving a view, a size, a link or the page loses nothing.

use zongheng_core::Key;
use zongheng_core::task::Level;
use zongheng_core::text::Language;

use super::editing::{act, edit, tap};
use super::english;
use crate::tests::{App, MAGIC, QUEENS, keys, open, status};
use crate::{Action, Edit, Effect, Move, Origin, Recipe, Records, SessionAction, View};

const TASK: &str = "topic=magic&board=3:8g,,,,,7g";

/// The task, with a 1 written in.
fn begun() -> App {
    let mut app = open(TASK);
    edit(&mut app, Edit::Type('1'));
    app
}

fn reloaded(app: &App, link: &str) -> App {
    app.device().open(link)
}

#[test]
fn a_range_moves_past_its_old_end_in_either_order() {
    for order in [["from", "to", "step"], ["step", "to", "from"], ["step", "from", "to"]] {
        let mut app = open("method=siamese&from=5&to=10");
        app.apply(SessionAction::Go(Move::Next));
        let mut attributes = keys("method=siamese&from=5&to=10");
        for key in order.map(|name| name.parse().unwrap()) {
            attributes.0.insert(0, (key, keys("from=12&to=15&step=13").get(key).unwrap().into()));
            app.apply(Action::ChangeKey(key, attributes.clone()));
        }
        assert_eq!(
            (app.session().range(), app.session().step(), &app.session().notices[..]),
            ((12, 15), 13, &[][..]),
            "{order:?}"
        );
    }
}

#[test]
fn another_storage_name_brings_that_storages_work() {
    let mut app = open(&format!("{TASK}&storage=anna"));
    edit(&mut app, Edit::Type('1'));
    let (annas, bens) = (app.records.clone(), keys(&format!("{TASK}&storage=ben")));
    let effects = app.state.apply(Action::ChangeKey(Key::Storage, bens.clone()));
    assert_eq!(effects, [Effect::OpenStorage(bens.clone())]);
    app.state.apply(Action::Restore(Records::default(), bens));
    assert!(
        app.work().cells.own_spots().is_empty()
            && !app.session().history(MAGIC).unwrap().can_undo()
    );
    app.state.apply(Action::Restore(annas, keys(&format!("{TASK}&storage=anna"))));
    assert_eq!(app.work().to_keys(), "board=3:8g,1,,,,7g");
}

#[test]
fn lessons_are_as_they_were_left() {
    for link in [
        "method=double&n=8&view=why&lesson=sweep&choices=fold:6&step=1",
        "n=8&lesson=filter&choices=queens:34",
    ] {
        let mut app = open(link);
        let (before, view) = (app.fragment(), app.session().view());
        [View::Watch, View::Why, View::Explore, view]
            .into_iter()
            .for_each(|view| app.apply(SessionAction::SetView(view)));
        assert_eq!(app.fragment(), before);
    }
}

#[test]
fn after_watching_try_starts_afresh_and_play_takes_the_size() {
    let mut app = open("topic=magic");
    app.apply(SessionAction::SetSize("3".into()));
    app.apply(SessionAction::Go(Move::Last));
    app.apply(SessionAction::SetView(View::Try));
    assert_eq!((app.session().step(), status(&app).as_str()), (0, "Where does 1 go?"));
    app.apply(SessionAction::SetView(View::Play));
    assert_eq!(app.session().size(), 3);
    app.apply(SessionAction::SetView(View::Watch));
    assert_eq!(app.session().step(), 9);
}

#[test]
fn watching_ahead_leaves_a_pupils_own_moves() {
    let mut app = open("view=try&method=siamese&n=3");
    app.apply(tap(0, 1));
    app.apply(SessionAction::SetView(View::Watch));
    assert_eq!(app.session().step(), 1);
    app.apply(SessionAction::Seek(5));
    app.apply(SessionAction::SetView(View::Try));
    assert_eq!(app.session().step(), 1);
}

#[test]
fn another_size_and_back_shows_the_task_again() {
    let mut app = begun();
    let before = app.work().clone();
    app.apply(SessionAction::SetSize("4".into()));
    assert!(app.work().is_blank());
    app.apply(SessionAction::SetSize("3".into()));
    assert_eq!(*app.work(), before);
}

#[test]
fn a_tasks_link_brings_back_the_work_on_it_and_says_so() {
    let mut app = reloaded(&begun(), TASK);
    assert_eq!(app.work().to_keys(), "board=3:8g,1,,,,7g");
    assert!(english(&[app.session().notices[0].text.clone()]).contains("your board is back"));
    app.apply(app.session().notices[0].offer.clone().unwrap().action);
    assert_eq!(app.work().to_keys(), "board=3:8g,,,,,7g");
    assert_eq!(reloaded(&app, TASK).session().notices, []);
}

#[test]
fn a_script_gets_the_task_itself_and_the_work_is_offered() {
    let mut app = begun();
    app.apply(Action::Open(keys(TASK), Origin::Script));
    assert_eq!(app.work().to_keys(), "board=3:8g,,,,,7g");
    app.apply(app.session().notices[0].offer.clone().unwrap().action);
    assert_eq!(app.work().to_keys(), "board=3:8g,1,,,,7g");
}

#[test]
fn back_keeps_the_newest_board_and_the_readers_language() {
    let mut app = open("view=play&n=6");
    let first_entry = app.fragment();
    app.apply(SessionAction::SetLanguage(Language::for_tag("zh").unwrap()));
    act(&mut app, tap(0, 0));
    app.apply(SessionAction::SetView(View::Watch));
    app.apply(Action::Open(keys(&format!("{first_entry}&lang=en")), Origin::History));
    assert_eq!(
        (app.work().to_keys().as_str(), app.session().language().tag()),
        ("board=6:1-6", "zh-Hans")
    );
}

#[test]
fn redo_and_presenting_outlast_a_reload() {
    let mut app = begun();
    edit(&mut app, Edit::Undo);
    app.apply(SessionAction::Present(true));
    let mut app = reloaded(&app, &app.fragment());
    edit(&mut app, Edit::Redo);
    assert_eq!(app.work().to_keys(), "board=3:8g,1,,,,7g");
    assert!(
        app.session().settings.is_presenting && !app.for_sharing().fragment().contains("present")
    );
}

#[test]
fn clear_puts_a_mistake_to_find_back_as_it_was_set() {
    let mut app = open("board=4:1-2,2-4,3-1,4-2&task=mend");
    let set = app.work().clone();
    act(&mut app, tap(2, 3));
    let mut app = open(&app.fragment());
    for _ in 0..2 {
        edit(&mut app, Edit::Clear);
        assert_eq!(*app.work(), set);
    }
}

#[test]
fn a_search_ends_with_its_view() {
    let mut app = open("board=8");
    app.apply(SessionAction::Generate(Recipe { topic: QUEENS, n: 8, level: Level::Easy, seed: 1 }));
    let late = super::solving::run(&app.job().clone().unwrap());
    app.apply(SessionAction::SetView(View::Watch));
    assert_eq!(app.job(), None);
    app.apply(Action::Found(late));
    assert_eq!(app.session().view(), View::Watch);
}
