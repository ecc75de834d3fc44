//! Judges a square that a replay or a lesson shows: its line sums, its verdict, and the lines
//! through a tapped cell. A pupil's own work is judged in `task` instead.

use std::collections::BTreeMap;

use zongheng_core::board::{Area, Mark, Spot, Tone};
use zongheng_core::judgement::{Judgement, Moment, Mood};
use zongheng_core::number::Number;
use zongheng_core::picture::{Picture, Standing, Tally};
use zongheng_core::sequence::{addition, in_prose, sum_of};
use zongheng_core::text::{Message, id, message, with_minus};

use crate::magic::{Grid, Line};

/// Returns the numbers inside the picture's frame, in the reading order of the whole board.
fn numbers_of(picture: &Picture) -> Vec<Option<Number>> {
    let (board, mut numbers) = (Area::board(picture.n), vec![None; picture.n.pow(2) as usize]);
    for piece in picture.occupants().filter(|piece| picture.stage.contains(piece.at)) {
        if let Some(index) = board.index_of(piece.at) {
            numbers[index] = piece.face.value();
        }
    }
    numbers
}

/// Returns each cell's rank among the numbers that are being written, for the verifier. A cell
/// that holds none of them gets 0.
fn ranks_of(picture: &Picture, numbers: &[Option<Number>]) -> Grid {
    let ranks: BTreeMap<_, _> = picture.numbers.terms(numbers.len()).into_iter().zip(1..).collect();
    let rank = |number: &Option<Number>| ranks.get(&(*number)?).copied();
    Grid { n: picture.n, cells: numbers.iter().map(|number| rank(number).unwrap_or(0)).collect() }
}

/// Returns the sum of the numbers in some cells of a board of order `n`, and how many there are.
fn total(
    numbers: &[Option<Number>],
    n: i32,
    spots: impl Iterator<Item = Spot> + Clone,
) -> (Number, i32) {
    let filled = spots.filter_map(|spot| numbers[Area::board(n).index_of(spot)?]);
    (sum_of(filled.clone()), filled.count() as i32)
}

/// Adds the running sums to the picture. Returns the goal or, at the last step, the verifier's
/// verdict.
pub(super) fn judge(
    picture: &mut Picture,
    Moment { stage, is_at_end, shows_sums }: Moment,
) -> Judgement {
    let (n, order, numbers) = (picture.n, stage.area.rows, numbers_of(picture));
    let ends = [order * order, 1].map(|rank| picture.numbers.term(rank + stage.lift));
    let half_order = Number::fraction(order.into(), 2);
    let goal = half_order.and_then(|half| sum_of(ends).times(half)).unwrap_or_default();
    if shows_sums {
        picture.tallies = tallies(picture, &|line| {
            let (total, filled) = total(&numbers, n, line.spots(stage.area));
            let standing = match sum_of([total, goal.negated()]) {
                _ if filled < order => Standing::Unfinished,
                off if off.is_zero() => Standing::Right,
                off if off.numerator() > 0 => Standing::Off(format!("+{off}")),
                off => Standing::Off(with_minus(off)),
            };
            (filled > 0).then(|| (with_minus(total), standing))
        });
    }

    let sum = in_prose(goal);
    if !is_at_end {
        let id = match order == n {
            _ if !shows_sums => id!("goal-hidden"),
            true => id!("goal-magic"),
            false => id!("goal-core"),
        };
        return Judgement::new(Mood::Calm, message!(id, n = order, ends = addition(&ends), sum));
    }
    match ranks_of(picture, &numbers).verify() {
        Ok(_) => Judgement::new(Mood::Good, message!("verdict-magic", sum)),
        Err(_) => {
            let is_wrong = |line: &Line| total(&numbers, n, line.spots(stage.area)).0 != goal;
            let wrong: Vec<_> = Line::all(order).filter(is_wrong).collect();
            for line in &wrong {
                let (from, to) = (line.spot(stage.area, 0), line.spot(stage.area, order - 1));
                picture.marks.push(Mark::Line { from, to, tone: Tone::Fault });
            }
            Judgement::new(Mood::Bad, message!("verdict-not-magic", lines = wrong.len(), sum))
        }
    }
}

/// Shades the lines through the cell at `spot`, and returns a caption with their sums.
pub(super) fn inspect(picture: &mut Picture, spot: Spot) -> Vec<Message> {
    let (stage, numbers) = (picture.stage, numbers_of(picture));
    let mut text = Vec::new();
    for line in lines_through(spot, stage) {
        picture.marks.push(Mark::shade_spots(line.spots(stage), Tone::Chosen));
        let (sum, _) = total(&numbers, picture.n, line.spots(stage));
        text.push(line.message(id!("chosen-line")).with("sum", in_prose(sum)));
    }
    if text.is_empty() {
        text.push(message!("chosen-outside"));
    }
    text
}

fn lines_through(spot: Spot, stage: Area) -> impl Iterator<Item = Line> {
    let (row, column) = (spot.row - stage.corner.row, spot.column - stage.corner.column);
    let candidates =
        [Line::Row(row), Line::Column(column), Line::FallingDiagonal, Line::RisingDiagonal];
    candidates
        .into_iter()
        .filter(move |line| stage.contains(spot) && line.spots(stage).any(|cell| cell == spot))
}

/// Places a sum at the end of each line for which `measure` returns a sum and a standing.
pub(super) fn tallies(
    picture: &Picture,
    measure: &dyn Fn(Line) -> Option<(String, Standing)>,
) -> Vec<Tally> {
    let (stage, reach) = (picture.stage, picture.reach());
    let chosen: Vec<_> =
        picture.chosen.into_iter().flat_map(|spot| lines_through(spot, stage)).collect();
    let ghost = picture.marks.iter().find_map(Mark::overhang);
    let tally = |line: Line| {
        let (sum, standing) = measure(line)?;
        let end = line.spot(stage, stage.rows);
        // A sum stands at the end of its line, beyond whatever else is outside the frame.
        let (at, slant) = match line {
            Line::Row(_) => (Spot::new(end.row, reach.last().column + 1), 0),
            Line::Column(_) => (Spot::new(reach.last().row + 1, end.column), 0),
            Line::FallingDiagonal => (end, 1),
            Line::RisingDiagonal => (end, -1),
        };
        let at = at.offset(0, i32::from(ghost.is_some_and(|ghost| ghost.contains(at))));
        Some(Tally { at, slant, sum, standing, is_chosen: chosen.contains(&line) })
    };
    Line::all(stage.rows).filter_map(tally).collect()
}
