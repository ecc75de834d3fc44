//! Draws the blackboard of a proof for a slide or a saved picture.

use zongheng_core::Point;
use zongheng_core::board::Tone;
use zongheng_core::lesson::ProofTable;

use crate::diagram::size_to_fit;
use crate::geometry::Rect;
use crate::{Brush, Colour, Density, Drawing, Palette, Shape, Viewport};

/// The side of the square drawing. It is the same at every step, as the frames of a GIF must be.
const SIDE: i32 = 1000;
const MARGIN: i32 = 16;
const ROW: i32 = 50;
/// The width of the column of row headings, and of the line numbers.
const HEADING: i32 = 100;
const NUMBER: i32 = 48;
/// The font sizes that are tried for the lines, until they all fit.
const SIZES: [i32; 6] = [32, 29, 26, 23, 20, 18];

impl Drawing {
    /// Draws a proof's table above its numbered lines, of which the last is lit. `wrap` breaks a
    /// line into rows of at most so many half ems. If the lines cannot all fit, the first ones go.
    pub fn of_blackboard(
        table: Option<&ProofTable>,
        lines: &[String],
        wrap: impl Fn(&str, i32) -> Vec<String>,
    ) -> Self {
        let mut shapes = table.map(table_shapes).unwrap_or_default();
        let mut top =
            MARGIN + table.map_or(0, |table| (table.rows.len() as i32 + 1) * ROW + MARGIN);
        let height = |rows: &Vec<String>, size: i32| rows.len() as i32 * size * 4 / 3 + size / 2;
        let wrapped = |size: i32| -> Vec<_> {
            lines
                .iter()
                .map(|line| wrap(line, (SIDE - NUMBER - 2 * MARGIN) * 19 / (10 * size)))
                .collect()
        };
        let fits = |lines: &[Vec<String>], size| {
            top + lines.iter().map(|rows| height(rows, size)).sum::<i32>() <= SIDE
        };
        let size = SIZES.into_iter().find(|&size| fits(&wrapped(size), size)).unwrap_or(SIZES[5]);
        let wrapped = wrapped(size);
        let first = (0..wrapped.len()).find(|&first| fits(&wrapped[first..], size)).unwrap_or(0);
        for (index, rows) in wrapped.iter().enumerate().skip(first) {
            let is_in_hand = index + 1 == wrapped.len();
            shapes.extend(is_in_hand.then(|| highlight(top, height(rows, size))));
            let colour = if is_in_hand { Colour::Ink } else { Colour::Muted };
            let write = |left, row: i32, text: &str| {
                let at = Point::new(left, top + size * 11 / 12 + row * size * 4 / 3);
                Shape::text(Brush::Prose, colour, at, size, text)
            };
            shapes.push(write(MARGIN, 0, &format!("{}.", index + 1)));
            shapes.extend((0..).zip(rows).map(|(row, text)| write(MARGIN + NUMBER, row, text)));
            top += height(rows, size);
        }
        let viewport = Viewport { left: 0, top: 0, width: SIDE, height: SIDE };
        Self {
            shapes,
            viewport,
            density: Density::Sparse,
            palette: Palette::Paper,
            pixel_width: 640,
        }
    }
}

fn highlight(top: i32, height: i32) -> Shape {
    let rect = Rect { x: 0.0, y: top.into(), width: SIDE.into(), height: height.into() };
    Shape::rect(Brush::Fill, Colour::FocusTint, rect)
}

fn table_shapes(table: &ProofTable) -> Vec<Shape> {
    let width = (SIDE - HEADING) / table.heads.len().max(1) as i32;
    let top = |row: usize| MARGIN + row as i32 * ROW;
    let cell = |row: usize, (column, text): (usize, &str), tone| {
        let at = Point::new(HEADING + column as i32 * width + width / 2, top(row) + ROW / 2);
        Shape::text(Brush::Text, Colour::of(tone), at, size_to_fit(text, width, 28), text)
    };
    let mut shapes = Vec::from_iter(table.lit_row.map(|row| highlight(top(row + 1), ROW)));
    shapes.extend(
        table.heads.iter().enumerate().map(|(column, (text, tone))| cell(0, (column, text), *tone)),
    );
    for (row, (heading, cells)) in (1..).zip(&table.rows) {
        shapes.push(Shape::path(Brush::Rulings, Colour::Ruling, format!("M0 {}H{SIDE}", top(row))));
        let at = Point::new(MARGIN, top(row) + ROW / 2);
        let size = size_to_fit(heading, HEADING - MARGIN, 28);
        shapes.push(Shape::text(Brush::Prose, Colour::Ink, at, size, heading.as_str()));
        let cells = cells.iter().enumerate();
        shapes.extend(
            cells.map(|(column, terms)| cell(row, (column, &terms.join(", ")), Tone::Plain)),
        );
    }
    shapes
}
