//! Drives the reducer with random actions, and checks that every state can be shown and linked to.

use fastrand::Rng;
use zongheng_core::board::Spot;
use zongheng_core::choice::Choice;
use zongheng_core::search::Count;
use zongheng_core::text::Language;

use super::lessons::links;
use super::open;
use crate::magic::Property;
use crate::notation::read_number;
use crate::screen::{Screen, pages};
use crate::state::{
    Action, Edit, Move, Order, PaperSize, Question, Reply, Sheet, SheetKind, State, View, read_link,
};
use crate::task::{Answer, FAMOUS, Level, Recipe, Running, TEXTBOOK, Turn};
use crate::topic::Topic;

const ACTIONS: usize = 100_000;

fn pick<T: Clone>(random: &mut Rng, items: &[T]) -> T {
    items[random.usize(..items.len())].clone()
}

fn any_edit(random: &mut Rng, state: &State, spot: Spot) -> Edit {
    let number = read_number(pick(
        random,
        &["1", "5", "-7", "0", "2/3", "999999999999999", "1/999999999999989"],
    ))
    .unwrap();
    let recipe = Recipe {
        topic: state.subject.topic,
        n: 4,
        level: pick(random, Level::ALL),
        seed: random.u32(..),
    };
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
        Edit::Lock(random.bool()),
        Edit::Exhibit(pick(random, &FAMOUS.iter().chain(&TEXTBOOK).collect::<Vec<_>>())),
        Edit::ToggleCapture,
        Edit::ToggleChoosingMany,
        Edit::ShowProperty(pick(random, &Property::ALL)),
        Edit::Ask(pick(
            random,
            &[Question::CanFinish, Question::Hint, Question::Finish, Question::ClaimNone],
        )),
        Edit::Generate(recipe),
        Edit::Take(number),
        Edit::Complement,
    ];
    // The last two are offered for squares alone.
    pick(random, &edits[..edits.len() - if state.subject.topic == Topic::Queens { 2 } else { 0 }])
}

fn any_action(random: &mut Rng, state: &State, screen: &Screen) -> Action {
    let mut spot = || Spot::new(random.i32(-1..=state.size()), random.i32(-1..=state.size()));
    let (one, other) = (spot(), spot());
    let method = pick(random, &state.subject.topic.methods().outlines()).id;
    let mut offers = screen
        .status
        .offers
        .iter()
        .chain(state.notices.iter().filter_map(|notice| notice.offer.as_deref()));
    let recipe =
        Recipe { topic: pick(random, Topic::ALL), n: 3, level: pick(random, Level::ALL), seed: 1 };
    let sheet = Sheet {
        order: Some(Order { recipe, total: 2, retries: 0 }).filter(|_| random.bool()),
        ..Sheet::new(pick(random, SheetKind::ALL), PaperSize::A4)
    };
    match random.u32(..40) {
        _ if state.sheet.is_some() => Action::SetSheet(None),
        0 => Action::SetTopic(pick(random, Topic::ALL)),
        1 => Action::SetView(pick(random, View::ALL)),
        2 => Action::SetSize(
            pick(random, &["0", "1", "2", "3", "4", "5", "6", "8", "9", "x"]).into(),
        ),
        3 => Action::SetMethod(method),
        4 => Action::SetBeside(Some(method).filter(|_| random.bool())),
        5 => Action::ChangeKey(
            pick(random, &["from", "to", "step"]),
            read_link(&format!("#from={0}&to={0}&step={0}", random.u32(..30))),
        ),
        6 => Action::TogglePlay,
        7 => Action::Tick,
        8 if random.u32(..20) == 0 => Action::SetSheet(Some(sheet)),
        9..=11 => offers.next_back().map_or(Action::ToggleLoop, |offer| offer.action.clone()),
        12..=18 => Action::Choose(Some(one)),
        19 => Action::Drag(one, Some(other)),
        20 if !state.lessons().is_empty() => {
            Action::SetLesson(pick(random, &state.lessons().iter().collect::<Vec<_>>()).id)
        }
        21..=30 if !links(screen).is_empty() => {
            Action::Lesson(pick(random, &links(screen)).command)
        }
        _ if state.view == View::Play => Action::Edit(any_edit(random, state, one)),
        20..=24 if state.view == View::Try => {
            Action::Reply(pick(random, &[Reply::Hint, Reply::Skip, Reply::Letter('L')]))
        }
        _ => Action::Go(pick(
            random,
            &[Move::First, Move::Back, Move::Next, Move::Next, Move::NextPhase, Move::Last],
        )),
    }
}

#[test]
fn no_run_of_actions_breaks_the_state() {
    let mut random = Rng::with_seed(1514);
    let mut state = open("");
    let mut screen = Screen::of(&state);
    for count in 0..ACTIONS {
        let action = any_action(&mut random, &state, &screen);
        state.apply(action.clone());
        while let Some(inquiry) = state.play.inquiry.clone() {
            let mut running = Running::new(inquiry.job.clone());
            let answer =
                (0..60).find_map(|_| running.advance()).unwrap_or(Answer::new(Count::GaveUp, None));
            state.apply(Action::Edit(Edit::Found(answer)));
        }
        screen = Screen::of(&state);

        let (first, last) = state.range();
        assert!((first..=last).contains(&state.step()) && !screen.caption.is_empty(), "{action:?}");
        let panels =
            state.sheet.iter().flat_map(|sheet| pages(&state, sheet)).flat_map(|page| page.panels);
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
    }
}
