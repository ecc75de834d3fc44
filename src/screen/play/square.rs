//! A pupil's square: its sums, its task and its verdict.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::number::Number;
use zongheng_core::picture::Standing;
use zongheng_core::text::{Argument, Message, id, message, with_minus};

use super::properties;
use crate::magic::{Property, Square, Verdict};
use crate::screen::magic::tallies;
use crate::screen::{Mood, Screen, Status};
use crate::state::{Action, Edit, Offer, State};
use crate::task::{Pool, Work};

/// More numbers than this would not be found in a tray anyway.
const MOST_IN_TRAY: usize = 100;

/// What stands beside a square that is being edited.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Kit {
    pub tray: Vec<Number>,
    pub properties: Vec<Property>,
}

pub(super) fn show(screen: &mut Screen, state: &State) {
    let work = state.work();
    let chosen = state.chosen_spots();
    screen.picture.chosen = state.chosen;
    screen.caption = task(work);
    if work.is_task() && work.assumes_numbers() {
        screen.caption.push(message!("numbers-assumed", last = work.n * work.n));
    }
    screen.kit = Some(Kit::default());
    let square = match work.square() {
        Ok(square) => square,
        Err(refusal) => return screen.status = Status::new(Mood::Bad, refusal.message()),
    };

    // Which consecutive numbers they are is the puzzle.
    let unused = square
        .unused_and_foreign()
        .filter(|_| work.pool != Pool::Consecutive)
        .map(|(unused, _)| unused);
    let tray =
        unused.into_iter().flatten().take(MOST_IN_TRAY).map(|value| square.number(value)).collect();
    let properties = square.properties();
    if state.shows_sums {
        show_sums(screen, &square);
    }
    if !work.is_mending {
        let misfits = square.misfits();
        let spots = work
            .area()
            .spots()
            .filter(|&spot| square.at(spot).is_some_and(|value| misfits.contains(&value)));
        screen.picture.marks.extend(spots.map(|at| Mark::Ring { at, tone: Tone::Fault }));
    }
    screen.status = verdict(work, &square);
    if work.is_solved() {
        screen.caption =
            vec![Message::new(if work.is_task() { id!("well-done") } else { id!("play-magic") })];
    }
    if let Some(property) = state.play.property.filter(|property| properties.contains(property)) {
        properties::show(
            screen,
            &square,
            property,
            state.chosen.unwrap_or(Spot::new(0, 1 % work.n)),
        );
    }
    screen.kit = Some(Kit { tray, properties });

    if let [first, .., last] = chosen[..] {
        screen.picture.marks.push(Mark::shade_spots(chosen.clone(), Tone::Chosen));
        screen
            .picture
            .marks
            .extend(chosen.iter().map(|&spot| Mark::Blocks { area: spot.into(), side: 1 }));
        let sum = square.number(square.total(chosen.clone()));
        screen.status =
            Status::new(Mood::Chosen, message!("chosen-sum", count = chosen.len(), sum));
        let swap = Offer { label: message!("swap"), action: Action::Edit(Edit::Swap(first, last)) };
        screen.status.offers.extend((chosen.len() == 2).then_some(swap));
    }
}

pub(super) fn show_sums(screen: &mut Screen, square: &Square) {
    let goal = square.goal();
    screen.picture.tallies = tallies(&screen.picture, &|line| {
        let filled = line.spots(square.area()).filter_map(|spot| square.at(spot)).count() as i32;
        let sum = square.total(line.spots(square.area()));
        let standing = match goal.map(|goal| square.number(sum - goal)) {
            Some(_) if filled < square.n => {
                Standing::Lacks(format!("{}?", square.number(goal? - sum).signed()))
            }
            Some(off) if off.is_zero() => Standing::Right,
            Some(off) => Standing::Off(off.signed()),
            None => Standing::Unfinished,
        };
        (filled > 0).then(|| (with_minus(square.number(sum)), standing))
    });
}

pub(super) fn task(work: &Work) -> Vec<Message> {
    /// A longer list is left to the tray.
    const MOST_LISTED: usize = 9;
    let count = work.n * work.n;
    let numbers = match (&work.pool, work.pool_numbers()) {
        _ if work.is_mending => message!("task-mend-square"),
        (Pool::Consecutive, _) => message!("task-consecutive", count),
        _ if work.is_normal_task() => message!("task-normal", count),
        (Pool::Listed(numbers), _) if numbers.len() <= MOST_LISTED => {
            message!("task-listed", numbers = with_minus(work.pool.to_text(", ")))
        }
        (Pool::Listed(_), _) => message!("task-tray"),
        (_, Some(_)) => message!("task-normal", count),
        (_, None) => message!("task-any"),
    };
    [numbers].into_iter().chain(work.sum.map(|sum| message!("task-sum", sum))).collect()
}

fn verdict(work: &Work, square: &Square) -> Status {
    let sum = Argument::from(square.number(square.line_totals()[0].sum));
    let (mood, id) = match square.verdict() {
        Verdict::Incomplete if work.own_spots().is_empty() => (Mood::Calm, id!("how-to-fill")),
        Verdict::Incomplete => {
            let count = square.cells.iter().filter(|cell| cell.is_none()).count();
            return Status::new(Mood::Calm, message!("cells-left", count));
        }
        _ if work.is_solved() => (Mood::Good, id!("verdict-magic")),
        Verdict::Magic if work.assumes_numbers() => {
            let text = message!("verdict-other-numbers", sum, last = work.n * work.n);
            return Status {
                offers: vec![Offer::any_numbers(work.clone())],
                ..Status::new(Mood::Bad, text)
            };
        }
        Verdict::Magic => (Mood::Bad, id!("verdict-other-task")),
        Verdict::MagicWithRepeats if work.is_task() => (Mood::Bad, id!("verdict-other-task")),
        Verdict::MagicWithRepeats => (Mood::Calm, id!("verdict-repeats")),
        Verdict::SemiMagic => (Mood::Calm, id!("verdict-semi-magic")),
        Verdict::NotMagic => (Mood::Bad, id!("verdict-uneven")),
    };
    Status::new(mood, message!(id, sum))
}
