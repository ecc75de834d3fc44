//! Judges a figure that a replay or a lesson shows: its line sums, its verdict, and the lines
//! through a tapped cell. A pupil's own work is judged in `lines::review` instead.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::huge::Construction;
use zongheng_core::judgement::{Judgement, Moment, Mood};
use zongheng_core::picture::Picture;
use zongheng_core::survey::Fault;
use zongheng_core::task::{Cells, Work};
use zongheng_core::text::{Message, id, message, with_minus};

use super::TOPIC;
use super::shape::FigureShape;
use crate::lines::{LineRules, Position, show_sums};

/// A `Filling` is the figure that a construction method has filled.
pub(super) struct Filling {
    /// The number in each cell, in the figure's order of cells.
    pub numbers: Vec<i32>,
    /// The same numbers laid out on the figure, for verifying.
    pub cells: Cells,
}

impl Construction for Filling {
    fn numbers(&self) -> &[i32] {
        &self.numbers
    }

    fn is_valid(&self) -> bool {
        position(&self.cells).is_some_and(|position| is_normal_solution(&position))
    }

    fn fault_kinds(&self) -> Vec<Fault> {
        Vec::from_iter((!self.is_valid()).then_some(Fault { sign: "–", name: id!("fault-lines") }))
    }
}

fn position(cells: &Cells) -> Option<Position> {
    LineRules::usual(&FigureShape).position(cells).ok()
}

/// Returns whether the figure is solved with the numbers 1 to n. Without a task, a full board has a
/// pool only if it holds exactly those numbers.
fn is_normal_solution(position: &Position) -> bool {
    position.pool.is_some() && position.is_solved()
}

/// Adds the running sums to the picture. Returns the goal or, at the last step, the verdict.
pub(super) fn judge(
    picture: &mut Picture,
    Moment { is_at_end, shows_sums, .. }: Moment,
) -> Judgement {
    let position = position(&Work::of_picture(TOPIC, picture).cells);
    if shows_sums && let Some(position) = &position {
        show_sums(&FigureShape, picture, position, is_at_end);
    }
    let is_solution = |position: &Position| {
        let mut due = picture.numbers.terms(position.numbers.len());
        due.sort_unstable();
        position.placed() == due
    };
    match position.filter(is_solution).and_then(|position| position.common_sum()) {
        _ if !is_at_end => Judgement::new(Mood::Calm, message!("task-same-sum", lines = "lines")),
        Some(sum) => {
            Judgement::new(Mood::Good, message!("verdict-lines-agree", operation = "sum", sum))
        }
        None => Judgement::new(Mood::Bad, message!("verdict-lines-differ", operation = "sum")),
    }
}

/// Highlights the lines through the cell at `spot`, and returns a caption with their sums.
pub(super) fn inspect(picture: &mut Picture, spot: Spot) -> Vec<Message> {
    let cells = Work::of_picture(TOPIC, picture).cells;
    let (Some(cell), Some(position)) = (cells.layout().cell_at(spot), position(&cells)) else {
        return vec![message!("chosen-outside")];
    };
    let lines = || position.lines.iter().enumerate().filter(|(_, line)| line.cells.contains(&cell));
    picture.marks.retain(|mark| !matches!(mark, Mark::Band { .. }));
    picture.marks.extend(lines().map(|(line, _)| Mark::Band { line, tone: Tone::Chosen }));
    let sums: Vec<_> = lines().map(|(_, line)| with_minus(line.total)).collect();
    vec![message!("chosen-lines", count = sums.len(), sums = sums.join(", "))]
}
