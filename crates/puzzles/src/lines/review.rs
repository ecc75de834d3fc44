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
use super::position::LineState;
use super::{LineRules, Pool, Position, Shape, faults, groups};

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
        let goals = position.per_group(Position::goal);
        write_totals(rules.shape_on(cells), picture, &position, &|line| {
            let goal = goals[line.group].filter(|_| aids.shows_goal);
            goal.map_or(Standing::Unfinished, |goal| standing(&position, line, goal, aids))
        });
    }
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
        _ if !cells.is_full() => match faults::point_out(&position, picture, aids) {
            Some(fault) => (Mood::Bad, fault),
            None => (Mood::Calm, message!("cells-left", count = cells.blanks().count())),
        },
        _ if position.has_groups() => match (groups::agreed_sums(&position), assumed) {
            (None, _) => (Mood::Bad, position.message(id!("verdict-groups-differ"))),
            (Some(sums), _) if is_solved => (Mood::Good, message!("verdict-groups-agree", sums)),
            (Some(sums), Some(last)) if !has_repeats => {
                (Mood::Bad, message!("verdict-groups-other-numbers", sums, last))
            }
            (Some(sums), _) => (Mood::Bad, message!("verdict-groups-other-task", sums)),
        },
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
        blames_assumption: [id!("verdict-other-numbers"), id!("verdict-groups-other-numbers")]
            .contains(&text.id),
        judgement: Judgement::new(mood, text),
        kit: Some(Kit { tray: tray(&position), properties: Vec::new() }),
    };
    rules.shape_on(cells).refine(&position, &mut review, picture, aids);
    if cells.is_full() && review.judgement.mood == Mood::Bad {
        review.judgement.remark = faults::point_out(&position, picture, aids);
    }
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

/// Returns what the margin says of a line, in words that a child needs no key for.
fn standing(position: &Position, line: &LineState, goal: Number, aids: Aids) -> Standing {
    let say = |id, amount: String| aids.language.say(&message!(id, amount)).to_string();
    let gap = position.terms.operation.missing(goal, line.total);
    match (gap, line.blanks.is_empty(), position.adds()) {
        (_, true, _) if line.total == goal => Standing::Right,
        (Some(gap), true, true) if line.total > goal => {
            Standing::Off(say(id!("margin-over"), gap.negated().to_string()))
        }
        (Some(gap), true, true) => Standing::Off(say(id!("margin-short"), gap.to_string())),
        (_, true, _) => Standing::Off(format!("≠{}", with_minus(goal))),
        _ if !aids.shows_lacks || faults::is_overfull(position, line, goal) => Standing::Unfinished,
        (Some(gap), false, adds) => {
            let sign = if adds { "" } else { "×" };
            Standing::Lacks(say(id!("margin-needs"), format!("{sign}{}", with_minus(gap))))
        }
        (None, false, _) => Standing::Unfinished,
    }
}

/// Writes the total of each started line of a board that is only shown. With `is_finished`, the
/// totals get ticks if they agree.
pub(crate) fn show_sums(
    shape: &dyn Shape,
    picture: &mut Picture,
    position: &Position,
    is_finished: bool,
) {
    let agree = is_finished && position.common_sum().is_some();
    write_totals(shape, picture, position, &|_| {
        if agree { Standing::Right } else { Standing::Unfinished }
    });
}

/// Writes the total of each started line into the picture, with the standing that `judge` gives it.
fn write_totals(
    shape: &dyn Shape,
    picture: &mut Picture,
    position: &Position,
    judge: &dyn Fn(&LineState) -> Standing,
) {
    picture.tallies = shape.tallies(picture, &|line| {
        let line = position.lines.get(line)?;
        (line.blanks.len() < line.cells.len()).then(|| (with_minus(line.total), judge(line)))
    });
}
