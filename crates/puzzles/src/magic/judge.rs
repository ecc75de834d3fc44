//! Judges a square that a replay or a lesson shows: its line sums, its verdict, and the lines
//! through a tapped cell. A pupil's own work is judged in `task` instead.

use zongheng_core::board::{Area, Mark, Spot, Tone};
use zongheng_core::judgement::{Judgement, Moment, Mood};
use zongheng_core::picture::{Picture, Standing, Tally};
use zongheng_core::text::{Message, id, message, signed};

use crate::magic::{Grid, Line, line_sum};

/// Returns the numbers inside the picture's frame, with 0 for an empty cell.
fn grid_of(picture: &Picture) -> Grid {
    let mut grid = Grid::blank(picture.n);
    for piece in picture.occupants().filter(|piece| picture.stage.contains(piece.at)) {
        grid[piece.at] = piece.number().unwrap_or(0);
    }
    grid
}

/// Returns a line's sum, and how many of its cells are filled.
fn total(grid: &Grid, line: Line, stage: Area) -> (i64, i32) {
    let numbers = line.spots(stage).map(|spot| grid[spot]).filter(|&number| number != 0);
    numbers.fold((0, 0), |(sum, filled), number| (sum + i64::from(number), filled + 1))
}

/// Adds the running sums to the picture. Returns the goal or, at the last step, the verifier's
/// verdict.
pub(super) fn judge(
    picture: &mut Picture,
    Moment { stage, is_at_end, shows_sums }: Moment,
) -> Judgement {
    let order = stage.area.rows;
    let sum = line_sum(order) + i64::from(order) * i64::from(stage.lift);
    let grid = grid_of(picture);
    if shows_sums {
        picture.tallies = tallies(picture, &|line| {
            let (total, filled) = total(&grid, line, stage.area);
            let standing = match total - sum {
                _ if filled < order => Standing::Unfinished,
                0 => Standing::Right,
                off => Standing::Off(signed(off)),
            };
            (filled > 0).then(|| (total.to_string(), standing))
        });
    }

    if !is_at_end {
        let goal = match order == picture.n {
            _ if !shows_sums => id!("goal-hidden"),
            true => id!("goal-magic"),
            false => id!("goal-core"),
        };
        return Judgement::new(Mood::Calm, message!(goal, n = order, last = order * order, sum));
    }
    match grid.verify() {
        Ok(_) => Judgement::new(Mood::Good, message!("verdict-magic", sum)),
        Err(faults) => {
            for &(line, _) in &faults.lines {
                let (from, to) = (line.spot(stage.area, 0), line.spot(stage.area, order - 1));
                picture.marks.push(Mark::Line { from, to, tone: Tone::Fault });
            }
            Judgement::new(
                Mood::Bad,
                message!("verdict-not-magic", lines = faults.lines.len(), sum),
            )
        }
    }
}

/// Shades the lines through the cell at `spot`, and returns a caption with their sums.
pub(super) fn inspect(picture: &mut Picture, spot: Spot) -> Vec<Message> {
    let (stage, grid) = (picture.stage, grid_of(picture));
    let mut text = Vec::new();
    for line in lines_through(spot, stage) {
        picture.marks.push(Mark::shade_spots(line.spots(stage), Tone::Chosen));
        text.push(line.message(id!("chosen-line")).with("sum", total(&grid, line, stage).0));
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
