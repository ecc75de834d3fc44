//! What is said of a pupil's square: its task, its sums and its verdict.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::judgement::{Judgement, Mood};
use zongheng_core::number::Number;
use zongheng_core::picture::{Picture, Standing};
use zongheng_core::task::{Aids, Cells, Kit, Review, Rules};
use zongheng_core::text::{Argument, Message, id, message, with_minus};

use super::{MagicRules, Pool, properties};
use crate::magic::judge::tallies;
use crate::magic::{Square, Verdict};

/// More numbers than this would not be found in a tray anyway.
const MOST_IN_TRAY: usize = 100;
/// A longer list is left to the tray.
const MOST_LISTED: usize = 9;

pub(super) fn review(
    rules: &MagicRules,
    cells: &Cells,
    picture: &mut Picture,
    aids: Aids,
) -> Review {
    let is_task = cells.has_givens() || cells.is_mending() || rules.set_a_task();
    let (assumed, mut caption) = (rules.assumed_last(cells), instruction(rules, cells));
    if is_task {
        caption.extend(assumed.map(|last| message!("numbers-assumed", last)));
    }
    let square = match rules.square(cells) {
        Ok(square) => square,
        Err(refusal) => {
            let judgement = Judgement::new(Mood::Bad, refusal.message());
            return Review {
                caption,
                judgement,
                kit: Some(Kit::default()),
                blames_assumption: false,
            };
        }
    };
    if aids.shows_sums {
        show_sums(picture, &square);
    }
    if !cells.is_mending() {
        let misfits = square.misfits();
        let is_misfit =
            |&spot: &Spot| square.at(spot).is_some_and(|value| misfits.contains(&value));
        let spots = cells.spots().filter(is_misfit);
        picture.marks.extend(spots.map(|at| Mark::Ring { at, tone: Tone::Fault }));
    }
    let is_solved = rules.is_solved(cells);
    if is_solved {
        caption = vec![Message::new(if is_task { id!("well-done") } else { id!("play-magic") })];
    }
    let found = square.properties();
    if let Some(&property) = found.iter().find(|&&own| Some(properties::name(own)) == aids.property)
    {
        caption = vec![properties::show(picture, &square, property)];
    }
    let sum = Argument::from(square.number(square.line_totals()[0].sum));
    let (mood, text) = match (square.verdict(), assumed) {
        (Verdict::Incomplete, _) if cells.own_spots().is_empty() => {
            (Mood::Calm, message!("how-to-fill"))
        }
        (Verdict::Incomplete, _) => {
            (Mood::Calm, message!("cells-left", count = cells.blanks().count()))
        }
        _ if is_solved => (Mood::Good, message!("verdict-magic", sum)),
        (Verdict::Magic, Some(last)) => (Mood::Bad, message!("verdict-other-numbers", sum, last)),
        (Verdict::MagicWithRepeats, _) if !is_task => {
            (Mood::Calm, message!("verdict-repeats", sum))
        }
        (Verdict::Magic | Verdict::MagicWithRepeats, _) => {
            (Mood::Bad, message!("verdict-other-task", sum))
        }
        (Verdict::SemiMagic, _) => (Mood::Calm, message!("verdict-semi-magic", sum)),
        (Verdict::NotMagic, _) => (Mood::Bad, message!("verdict-uneven", sum)),
    };
    let properties = found.into_iter().map(properties::name).collect();
    Review {
        caption,
        blames_assumption: text.id == id!("verdict-other-numbers"),
        judgement: Judgement::new(mood, text),
        kit: Some(Kit { tray: tray(rules, &square), properties }),
    }
}

fn tray(rules: &MagicRules, square: &Square) -> Vec<Number> {
    // Which consecutive numbers they are is the puzzle.
    if rules.pool == Pool::Consecutive {
        return Vec::new();
    }
    let (unused, _) = square.unused_and_foreign().unwrap_or_default();
    unused.into_iter().take(MOST_IN_TRAY).map(|value| square.number(value)).collect()
}

pub(super) fn show_sums(picture: &mut Picture, square: &Square) {
    let goal = square.goal();
    picture.tallies = tallies(picture, &|line| {
        let filled = line.spots(square.area()).filter_map(|spot| square.at(spot)).count() as i32;
        let sum = square.total(line.spots(square.area()));
        let standing = match goal {
            None => Standing::Unfinished,
            Some(goal) if filled < square.n => {
                Standing::Lacks(format!("{}?", square.number(goal - sum).signed()))
            }
            Some(goal) if sum == goal => Standing::Right,
            Some(goal) => Standing::Off(square.number(sum - goal).signed()),
        };
        (filled > 0).then(|| (with_minus(square.number(sum)), standing))
    });
}

pub(super) fn instruction(rules: &MagicRules, cells: &Cells) -> Vec<Message> {
    let count = cells.n().pow(2);
    let numbers = match &rules.pool {
        _ if cells.is_mending() => message!("task-mend-square"),
        Pool::Consecutive => message!("task-consecutive", count),
        pool if *pool == Pool::normal(cells.n()) || rules.assumed_last(cells).is_some() => {
            message!("task-normal", count)
        }
        Pool::Listed(numbers) if numbers.len() <= MOST_LISTED => {
            let numbers: Vec<_> = numbers.iter().map(with_minus).collect();
            message!("task-listed", numbers = numbers.join(", "))
        }
        Pool::Listed(_) => message!("task-tray"),
        Pool::Unstated | Pool::Any => message!("task-any"),
    };
    [numbers].into_iter().chain(rules.sum.map(|sum| message!("task-sum", sum))).collect()
}
