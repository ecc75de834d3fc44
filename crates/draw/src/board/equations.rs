//! Writes a line's equation beside the line, where no queen hides it.

use zongheng_core::Point;
use zongheng_core::board::{Area, Mark, Spot, Tone};
use zongheng_core::picture::Picture;

use crate::geometry::{CELL, centre_of, lettering};
use crate::{Brush, Colour, Shape};

/// The distance from a queen's centre within which lettering would touch her crown.
const CROWN_REACH: f64 = 34.0;

/// A `Lettering` is the place and the size of an equation.
struct Lettering {
    /// The end of the text that is next to the line.
    at: Point,
    size: i32,
    /// The estimated width, which is negative if the text stands to the left of the line.
    width: f64,
}

impl Lettering {
    /// Puts a text to the right of a cell, or to its left if the board has no room on the right.
    fn new(beside: Spot, text: &str, n: i32) -> Self {
        let size = lettering(n) * 6 / 5;
        let (centre, gap) = (centre_of(beside), f64::from((CELL / 2).max(size)));
        let width = f64::from(text.chars().count() as i32 * size / 2);
        let side = if centre.x + gap + width <= f64::from(n * CELL) { 1.0 } else { -1.0 };
        let at = Point { x: centre.x + side * gap, y: centre.y + side * 20.0 };
        Self { at, size, width: side * width }
    }

    fn touches(&self, queen: Spot) -> bool {
        let Point { x, y } = centre_of(queen);
        (x - self.at.x - self.width / 2.0).abs() < self.width.abs() / 2.0 + CROWN_REACH
            && (y - self.at.y).abs() < f64::from(self.size) / 2.0 + CROWN_REACH
    }
}

/// Returns an equation that stands beside a cell.
pub(super) fn equation(beside: Spot, text: &str, tone: Tone, n: i32) -> Shape {
    let Lettering { at, size, width } = Lettering::new(beside, text, n);
    let brush = if width > 0.0 { Brush::EquationAfter } else { Brush::EquationBefore };
    Shape::text(brush, Colour::of(tone), at, size, text)
}

/// Slides each equation that a queen would hide along its line, to the nearest cell beside which it
/// is clear. An equation belongs to the line that comes before it among the marks.
pub fn uncover_equations(picture: &mut Picture) {
    let Picture { n, pieces, marks, .. } = picture;
    let mut line = None;
    for mark in marks {
        match mark {
            Mark::Line { from, to, .. } => line = Some((*from, *to)),
            Mark::Equation { beside, text, .. } => {
                let is_clear = |spot: &Spot| {
                    let lettering = Lettering::new(*spot, text, *n);
                    !pieces.iter().any(|shown| lettering.touches(shown.piece.at))
                };
                let along = line.into_iter().flat_map(|(from, to)| cells_along(from, to));
                let mut places: Vec<_> =
                    along.filter(|&spot| Area::board(*n).contains(spot)).collect();
                places.sort_by_key(|spot| {
                    spot.row.abs_diff(beside.row) + spot.column.abs_diff(beside.column)
                });
                *beside = [*beside].into_iter().chain(places).find(is_clear).unwrap_or(*beside);
            }
            _ => {}
        }
    }
}

/// Returns one cell of each row or column that a line crosses, whichever are more.
fn cells_along(from: Spot, to: Spot) -> impl Iterator<Item = Spot> {
    let (down, right) = (to.row - from.row, to.column - from.column);
    let length = down.abs().max(right.abs()).max(1);
    (0..=length).map(move |index| from.offset(down * index / length, right * index / length))
}
