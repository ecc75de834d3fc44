//! Adapts rectangles of numbers to the shared solver and hints of the `lines` module. The rows
//! share one sum and the columns share another, and there are no diagonals.

use serde_json::{Value, json};
use zongheng_core::Refusal;
use zongheng_core::board::{Area, Spot};
use zongheng_core::picture::{Picture, Tally};
use zongheng_core::task::{Aids, Cells, Review};

use super::report;
use crate::lines::{LineTally, Position, Shape, Terms};

/// `RectangleShape` is the [`Shape`] whose first group of lines is the rows, and whose second is
/// the columns.
#[derive(Debug)]
pub(super) struct RectangleShape;

/// Returns the rows of an area, and then its columns.
fn rows_and_columns(area: Area) -> impl Iterator<Item = Area> {
    let rows = (0..area.rows).map(move |row| area.row_through(Spot::new(row, 0)));
    rows.chain((0..area.columns).map(move |column| area.column_through(Spot::new(0, column))))
}

impl Shape for RectangleShape {
    fn lines(&self, cells: &Cells, _terms: &Terms) -> Result<Vec<Vec<usize>>, Refusal> {
        let area = cells.area();
        let indices = |line: Area| line.spots().filter_map(|spot| area.index_of(spot)).collect();
        Ok(rows_and_columns(area).map(indices).collect())
    }

    fn group_of(&self, cells: &Cells, line: usize) -> usize {
        usize::from(line >= cells.rows() as usize)
    }

    fn line_kind(&self, _terms: &Terms) -> &'static str {
        "rows"
    }

    fn tallies(&self, picture: &Picture, measure: LineTally) -> Vec<Tally> {
        let tally = |(index, line): (usize, Area)| {
            let (sum, standing) = measure(index)?;
            let is_row = index < picture.rows as usize;
            let at = line.last().offset(i32::from(!is_row), i32::from(is_row));
            let is_chosen = picture.chosen.is_some_and(|spot| line.contains(spot));
            Some(Tally { at, slant: 0, sum, standing, is_chosen })
        };
        rows_and_columns(picture.area()).enumerate().filter_map(tally).collect()
    }

    fn report(&self, position: &Position) -> Result<Value, Refusal> {
        let rows = report::rows(&position.cells);
        Ok(json!({ "rows": rows, "verdict": position.verdict(), "constant": null }))
    }

    fn report_solution(&self, cells: &Cells) -> Value {
        report::rows(cells)
    }

    fn refine(&self, _: &Position, _: &mut Review, _: &mut Picture, _: Aids) {}
}
