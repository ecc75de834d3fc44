//! Reviews a pupil's board in Play: the instruction, the sum beside each line, the verdict and the
//! tray of unused numbers.

use zongheng_core::board::{Mark, Tone};
use zongheng_core::judgement::{Judgement, Mood};
use zongheng_core::number::Number;
use zongheng_core::picture::{Picture, Standing};
use zongheng_core::search::Count;
use zongheng_core::task::{Aids, Cells, Kit, Review, Rules};
use zongheng_core::text::{id, message, with_minus};

use super::equations::System;
use super::{LineRules, Pool, Position, Shape};

/// The most numbers in the tray. A larger board shows the smallest numbers that are left.
const MOST_IN_TRAY: usize = 100;

/// Returns the review of a board, and adds the sums and fault marks that `aids` allows to the
/// picture.
pub(super) fn review(
    rules: &LineRules,
    cells: &Cells,
    picture: &mut Picture,
    aids: Aids,
) -> Review {
    let assumed = rules.assumed_last(cells);
    let mut caption = super::instruction::beside_tray(rules, cells);
    if aids.is_task {
        caption.extend(assumed.map(|last| message!("numbers-assumed", last)));
    }
    let position = match rules.position(cells) {
        Ok(position) => position,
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
        show_sums(rules.shape, picture, &position, aids.shows_goal);
    }
    let is_lack = |standing: &Standing| matches!(standing, Standing::Lacks(_));
    if !aids.shows_lacks {
        let lacking = picture.tallies.iter_mut().filter(|tally| is_lack(&tally.standing));
        lacking.for_each(|tally| tally.standing = Standing::Unfinished);
    }
    let lack = picture.tallies.iter().find_map(|tally| match &tally.standing {
        Standing::Lacks(lack) => Some(lack.clone()),
        _ => None,
    });
    let misfits = position.misfits();
    if !cells.is_mending() {
        let numbered = cells.spots().zip(&position.numbers);
        let wrong =
            numbered.filter(|(_, number)| number.is_some_and(|number| misfits.contains(&number)));
        picture.marks.extend(wrong.map(|(at, _)| Mark::Ring { at, tone: Tone::Fault }));
    }
    let is_solved = position.is_solved();
    if is_solved {
        caption = Review::solved_caption(cells);
    }
    let has_repeats = position.numbers.iter().enumerate().any(|(cell, number)| {
        number.is_some_and(|own| misfits.contains(&own))
            && position.numbers[..cell].contains(number)
    });
    let letters = System::of_labels(&position).err();
    let (mood, text) = match (position.common_sum(), assumed) {
        _ if letters == Some(Count::None) => (Mood::Bad, message!("letters-clash")),
        _ if letters.is_some() => (Mood::Bad, message!("inexact")),
        _ if !cells.is_full() && cells.own_spots().is_empty() => {
            (Mood::Calm, message!("how-to-fill"))
        }
        _ if !cells.is_full() => {
            let count = cells.blanks().count();
            (
                Mood::Calm,
                lack.map_or(message!("cells-left", count), |lack| {
                    message!("cells-left-lack", count, lack)
                }),
            )
        }
        (None, _) => (Mood::Bad, position.message(id!("verdict-lines-differ"))),
        (Some(sum), _) if is_solved => {
            (Mood::Good, position.message(id!("verdict-lines-agree")).with("sum", sum))
        }
        (Some(sum), Some(last)) if !has_repeats => {
            (Mood::Bad, message!("verdict-other-numbers", sum, last))
        }
        (Some(sum), _) if !aids.is_task => (Mood::Calm, message!("verdict-repeats", sum)),
        (Some(sum), _) => (Mood::Bad, message!("verdict-other-task", sum)),
    };
    let mut review = Review {
        caption,
        blames_assumption: text.id == id!("verdict-other-numbers"),
        judgement: Judgement::new(mood, text),
        kit: Some(Kit { tray: tray(&position), properties: Vec::new() }),
    };
    rules.shape.refine(&position, &mut review, picture, aids);
    review
}

/// Returns the unused numbers to offer, or `None` if the pupil must type numbers.
fn tray(position: &Position) -> Option<Vec<Number>> {
    // Finding which consecutive numbers are meant is the puzzle, so a tray would give it away.
    if position.terms.pool == Pool::Consecutive {
        return None;
    }
    Some(position.unused()?.into_iter().take(MOST_IN_TRAY).collect())
}

/// Writes the total of each started line into the picture. With `shows_goal`, each total also says
/// whether it is right, how far it is off, or what it lacks.
pub(crate) fn show_sums(
    shape: &dyn Shape,
    picture: &mut Picture,
    position: &Position,
    shows_goal: bool,
) {
    let goal = if shows_goal { position.goal() } else { None };
    let operation = position.terms.operation;
    picture.tallies = shape.tallies(picture, &|line| {
        let line = position.lines.get(line)?;
        let gap = goal.and_then(|goal| operation.missing(goal, line.total));
        let standing = match (goal, gap, line.blanks.is_empty(), position.adds()) {
            (Some(goal), _, true, _) if line.total == goal => Standing::Right,
            (_, Some(gap), true, true) => Standing::Off(gap.negated().signed()),
            (Some(goal), _, true, _) => Standing::Off(format!("≠{}", with_minus(goal))),
            (_, Some(gap), false, true) => Standing::Lacks(format!("{}?", gap.signed())),
            (_, Some(gap), false, false) => Standing::Lacks(format!("×{}?", with_minus(gap))),
            _ => Standing::Unfinished,
        };
        (line.blanks.len() < line.cells.len()).then(|| (with_minus(line.total), standing))
    });
}
