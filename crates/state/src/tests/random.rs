//! Drives the reducer with random actions, and checks that every state can be shown and linked to.

use fastrand::Rng;
use zongheng_core::Key;
use zongheng_core::board::Spot;
use zongheng_core::choice::Choice;
use zongheng_core::notation::read_number;
use zongheng_core::search::Count;
use zongheng_core::task::{Level, Turn};
use zongheng_core::text::{Language, id};
use zongheng_puzzles::TOPICS;

use crate::session::screen::Screen;
use crate::test_support::lessons::links;
use crate::test_support::open;
use crate::test_support::{App, QUEENS};
use crate::{
    Action, Edit, JobResult, Keys, Move, PaperSize, PendingExercises, Printout, PrintoutKind,
    Query, Recipe, Reply, RunningJob, SessionAction, View, read_link,
};

const ACTIONS: usize = 100_000;

pub fn pick<T: Clone>(random: &mut Rng, items: &[T]) -> T {
    items[random.usize(..items.len())].clone()
}

fn any_edit(random: &mut Rng, state: &App, spot: Spot) -> Edit {
    let number = read_number(pick(
        random,
        &["1", "5", "-7", "0", "2/3", "999999999999999", "1/999999999999989"],
    ))
    .unwrap();
    let edits = [
        Edit::AlsoChoose(spot),
        Edit::Type(pick(random, &['0', '1', '9', '9', '-', '/', '.'])),
        Edit::Backspace,
        Edit::Erase,
        Edit::Enter,
        Edit::Undo,
        Edit::Redo,
        Edit::Clear,
        Edit::Turn(pick(random, &[Turn::Clockwise, Turn::LeftRight])),
        Edit::ChangeTask,
        Edit::NewBoard,
        Edit::Type(pick(random, &['x', '+'])),
        Edit::Answer(pick(random, &["2", "5", "1, 4", "x"]).into()),
        Edit::ToggleCapture,
        Edit::ToggleChoosingMany,
        Edit::ShowProperty(pick(random, &[id!("associative"), id!("pandiagonal"), id!("bimagic")])),
        Edit::Ask(pick(random, &[Query::CanFinish, Query::Hint, Query::Finish, Query::ClaimNone])),
        Edit::Take(number),
    ];
    // The last two are offered for squares alone.
    pick(
        random,
        &edits[..edits.len() - if state.session().subject.topic == QUEENS { 2 } else { 0 }],
    )
}

pub fn any_action(random: &mut Rng, state: &App, screen: &Screen) -> Action {
    let mut spot = || {
        Spot::new(random.i32(-1..=state.session().size()), random.i32(-1..=state.session().size()))
    };
    let (one, other) = (spot(), spot());
    let method = pick(random, &state.session().subject.topic.methods().outlines()).id;
    let mut offers = screen
        .status
        .offers
        .iter()
        .chain(state.session().notices.iter().filter_map(|notice| notice.offer.as_deref()));
    let recipe =
        Recipe { topic: pick(random, TOPICS), n: 3, level: pick(random, Level::ALL), seed: 1 };
    let sheet = Printout {
        order: random.bool().then_some(PendingExercises { recipe, total: 2, retries: 0 }),
        ..Printout::new(pick(random, PrintoutKind::ALL), recipe.topic, PaperSize::A4)
    };
    match random.u32(..40) {
        _ if state.printing.shown.is_some() => Action::SetPrintout(None),
        0 => Action::Session(SessionAction::SetTopic(pick(random, TOPICS))),
        1 => Action::Session(SessionAction::SetView(pick(random, View::ALL))),
        2 if random.u32(..4) == 0 => Action::Session(SessionAction::SetNumbers(
            pick(random, &["", "2, 4, …", "9-1", "1/2 1", "1 2 4", "x"]).into(),
        )),
        2 => Action::Session(SessionAction::SetSize(
            pick(random, &["0", "1", "2", "3", "4", "5", "6", "8", "9", "x"]).into(),
        )),
        3 => Action::Session(SessionAction::SetMethod(method)),
        4 => Action::Session(SessionAction::SetBeside(random.bool().then_some(method))),
        5 => Action::ChangeKey(
            pick(random, &[Key::From, Key::To, Key::Step]),
            read_link(&format!("#from={0}&to={0}&step={0}", random.u32(..30))),
        ),
        6 => Action::Session(SessionAction::TogglePlay),
        7 => Action::Session(SessionAction::Tick),
        8 if random.u32(..20) == 0 => Action::SetPrintout(Some(sheet)),
        9..=11 => offers
            .next_back()
            .map_or(Action::Session(SessionAction::ToggleLoop), |offer| offer.action.clone()),
        12..=18 => Action::Session(SessionAction::Choose(Some(one))),
        19 => Action::Session(SessionAction::Drag(one, Some(other))),
        31 if state.session().view() == View::Play => {
            let profile = state.session().subject.topic.profile();
            let exhibits: Vec<_> =
                profile.famous_boards.iter().chain(profile.textbook_tasks).collect();
            let generate = Action::Session(SessionAction::Generate(Recipe {
                n: 4,
                seed: random.u32(..),
                ..recipe
            }));
            if random.bool() {
                generate
            } else {
                Action::Session(SessionAction::OpenExhibit(pick(random, &exhibits)))
            }
        }
        33 if state.session().rule_editor().is_some() => {
            let rules = [
                "y = 3x",
                "y = 3x +",
                "y = x/2",
                "y = n if x = 1; y = x",
                "1, 1; 1, 2; 0, 1",
                "1, 1; 0, 0; 0, 0",
            ];
            Action::Session(SessionAction::EditRule(pick(random, &rules).into()))
        }
        34 if state.session().view() == View::Play => {
            Action::Session(SessionAction::SetTask(state.work().clone()))
        }
        32 if state.session().replay().is_some() => Action::Session(SessionAction::ToggleAsking),
        20 if state.session().lesson().is_some() => Action::Session(SessionAction::SetLesson(
            pick(random, &state.session().lesson().unwrap().lessons().iter().collect::<Vec<_>>())
                .id,
        )),
        21..=30 if !links(screen).is_empty() => {
            Action::Session(SessionAction::Lesson(pick(random, &links(screen)).command))
        }
        _ if state.session().view() == View::Play => {
            Action::Session(SessionAction::Edit(any_edit(random, state, one)))
        }
        20..=24 if state.session().view() == View::Try => Action::Session(SessionAction::Reply(
            pick(random, &[Reply::Hint, Reply::Skip, Reply::Letter('L')]),
        )),
        _ => Action::Session(SessionAction::Go(pick(
            random,
            &[Move::First, Move::Back, Move::Next, Move::Next, Move::NextPhase, Move::Last],
        ))),
    }
}

#[test]
fn no_run_of_actions_breaks_the_state() {
    let mut random = Rng::with_seed(1514);
    let mut state = App::holding(open("").state);
    let mut screen = Screen::of(state.session());
    for count in 0..ACTIONS {
        let action = any_action(&mut random, &state, &screen);
        state.apply(action.clone());
        while let Some(job) = state.job() {
            let mut running = RunningJob::new(job);
            let answer = (0..60)
                .find_map(|_| running.advance())
                .unwrap_or(JobResult::new(Count::GaveUp, None));
            state.apply(Action::Found(answer));
        }
        screen = Screen::of(state.session());

        let (first, last) = state.session().range();
        assert!(
            (first..=last).contains(&state.session().step()) && !screen.caption.is_empty(),
            "{action:?}"
        );
        let panels = state.printed_pages().into_iter().flat_map(|page| page.panels);
        for message in screen
            .caption
            .iter()
            .chain(&screen.status.text)
            .cloned()
            .chain(panels.flat_map(|panel| panel.text))
        {
            assert!(Language::ENGLISH.try_say(&message).is_some(), "{message:?}");
        }
        if count % 10 == 0 {
            let link = state.fragment();
            assert_eq!(open(&link).fragment(), link, "{action:?}");
        }
        if count % 25 == 0 && state.printing.shown.is_none() {
            assert_round_trip_changes_nothing(&mut random, &state);
        }
    }
}

/// All that the user has made: the link, and Play's history.
fn made(state: &App) -> (String, Option<String>) {
    (state.fragment(), state.session().play().map(|play| play.history().to_stored()))
}

fn assert_round_trip_changes_nothing(random: &mut Rng, state: &App) {
    let mut traveller = state.clone();
    traveller.apply(SessionAction::Pause);
    let (before, topic) = (made(&traveller), state.session().subject.topic);
    let recipe = Recipe { topic: pick(random, TOPICS), n: 4, level: Level::Easy, seed: 1 };
    let order = Some(PendingExercises { recipe, total: 1, retries: 0 });
    let worksheet =
        Printout { order, ..Printout::new(PrintoutKind::Worksheet, recipe.topic, PaperSize::A4) };
    let mut way = Vec::new();
    for _ in 0..random.u32(1..4) {
        match random.u32(..5) {
            0 => way.push(Action::Session(SessionAction::SetTopic(pick(random, TOPICS)))),
            1 => way.extend([Some(worksheet.clone()), None].map(Action::SetPrintout)),
            _ => way.push(Action::Session(SessionAction::SetView(pick(random, View::ALL)))),
        }
    }
    way.extend([
        Action::Session(SessionAction::SetTopic(topic)),
        Action::Session(SessionAction::SetView(state.session().view())),
    ]);
    way.iter().for_each(|action| traveller.apply(action.clone()));
    assert_eq!(made(&traveller), before, "{way:?}");
    assert_eq!(traveller.job(), None);
}

/// Some keys, of which a few may be bad.
fn any_keys(random: &mut Rng) -> Keys {
    const VALUES: [(&str, &[&str]); 20] = [
        ("rule", &["y = 3x", "y ="]),
        ("topic", &["queens", "magic"]),
        ("method", &["auto", "siamese", "lux", "mirror", "backtrack"]),
        ("n", &["3", "4", "6", "8", "900", "x"]),
        ("view", &["watch", "try", "play", "why", "explore"]),
        ("lesson", &["sweep", "proof", "walk", "huge"]),
        ("choices", &["fold:6", "cell:2"]),
        ("solution", &["2", "3"]),
        ("beside", &["strachey", "yang-hui", "double"]),
        ("from", &["0", "2", "5", "12"]),
        ("to", &["3", "10", "15", "end"]),
        ("step", &["1", "4", "13", "end"]),
        ("autoplay", &["1", "0"]),
        ("lang", &["zh-TW", "en", "tlh"]),
        ("theme", &["dark", "pink"]),
        ("controls", &["none", "player"]),
        ("speed", &["2", "0"]),
        ("loop", &["1"]),
        ("board", &["4", "3:8g", "6:1-2g"]),
        ("sum", &["15", "30"]),
    ];
    let chosen = VALUES.map(|(key, values)| {
        (random.u32(..3) == 0).then(|| (key.parse().unwrap(), pick(random, values).into()))
    });
    Keys(chosen.into_iter().flatten().collect())
}

#[test]
fn the_order_of_keys_never_matters() {
    let mut random = Rng::with_seed(1275);
    let text = |keys: &Keys| {
        keys.0.iter().map(|(key, value)| format!("{key}={value}&")).collect::<String>()
    };
    for _ in 0..1500 {
        let (mut attributes, mut wanted) = (any_keys(&mut random), any_keys(&mut random));
        let expected = open(&text(&wanted));
        random.shuffle(&mut wanted.0);
        let shuffled = open(&text(&wanted));
        assert_eq!(
            (shuffled.fragment(), &shuffled.session().notices),
            (expected.fragment(), &expected.session().notices)
        );

        // An element that is changed one attribute at a time ends as one that was written that way.
        let start = text(&attributes);
        let mut element = open(&start);
        let mut changed: Vec<_> = Key::ALL
            .iter()
            .copied()
            .filter(|&key| attributes.get(key) != wanted.get(key))
            .collect();
        random.shuffle(&mut changed);
        for &key in &changed {
            attributes.0.retain(|&(own, _)| own != key);
            attributes.0.extend(wanted.get(key).map(|value| (key, value.into())));
            element.apply(Action::ChangeKey(key, attributes.clone()));
        }
        // Keys that give no board leave Play's as it is.
        if expected.session().view() != View::Play || expected.work().is_task() {
            assert_eq!(element.fragment(), expected.fragment(), "{start} by {changed:?}");
        }
    }
}
