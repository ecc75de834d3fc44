//! Where a huge board lies on its canvas, and the rulers at its left and below it.

use zongheng_core::Point;
use zongheng_core::board::Spot;
use zongheng_core::huge::{Camera, Patch, piece_count, ticks};
use zongheng_core::layout::Occupancy;
use zongheng_core::picture::Paper;
use zongheng_core::text::grouped;

use super::centre;
use crate::geometry::Rect;
use crate::{Brush, Colour, Shape};

/// Pixels above the frame and to its right, for the ends of the rulers.
const MARGIN: f64 = 10.0;
const TICK_LENGTH: f64 = 5.0;

/// The camera, fitted to what the rulers leave of a canvas. `em` is the app's font size.
pub fn framed(camera: Camera, paper: Paper, [width, height]: [f64; 2], em: f64) -> Camera {
    let width = width - label_width(camera.n) * em - MARGIN;
    let reading = if paper == Paper::Chess { 2.6 } else { 0.9 * cell_width(camera.n) };
    camera.in_frame(width, height - MARGIN - 1.6 * em, reading * em)
}

/// The middle of the frame, on a canvas of some width.
pub fn middle(camera: Camera, width: f64) -> Point {
    Point { x: width - MARGIN - camera.width / 2.0, y: MARGIN + camera.height / 2.0 }
}

/// What the longest label needs, in ems.
fn label_width(n: i32) -> f64 {
    0.42 * grouped(n.into()).len() as f64 + 0.7
}

/// What a cell needs for n², in ems of its number.
pub(super) fn cell_width(n: i32) -> f64 {
    0.62 * piece_count(Occupancy::FullGrid, n).to_string().len() as f64 + 0.8
}

pub(super) fn rulers(&Patch { paper, camera, .. }: &Patch, board: Rect, em: f64) -> Vec<Shape> {
    let (left, bottom, size) = (board.x, board.y + board.height, (0.75 * em) as i32);
    let [first, last] = camera.corners();
    let pixel = |number: i32| centre(camera, Spot::new(number - 1, number - 1));
    let tick = |rect| Shape::rect(Brush::Fill, Colour::Muted, rect);
    let mut shapes = Vec::new();

    let gap = label_width(camera.n) * em / camera.scale;
    for column in ticks(first.column + 1, last.column + 1, gap) {
        let (x, label) = (pixel(column).x, grouped(column.into()));
        if x.abs() <= camera.width / 2.0 {
            shapes.push(tick(Rect { x: x - 0.5, y: bottom, width: 1.0, height: TICK_LENGTH }));
            // The last label keeps clear of the canvas's edge.
            let x = x.min(camera.width / 2.0 + MARGIN - 0.21 * em * label.len() as f64);
            let at = Point { x, y: bottom + em };
            shapes.push(Shape::text(Brush::Text, Colour::Muted, at, size, label));
        }
    }

    // A queen's y counts from the bottom.
    let name = |row: i32| if paper == Paper::Chess { camera.n + 1 - row } else { row };
    let (top_name, bottom_name) = (name(first.row + 1), name(last.row + 1));
    let gap = 2.2 * em / camera.scale;
    for row in ticks(top_name.min(bottom_name), top_name.max(bottom_name), gap) {
        let y = pixel(name(row)).y;
        if y.abs() <= camera.height / 2.0 {
            let x = left - TICK_LENGTH;
            shapes.push(tick(Rect { x, y: y - 0.5, width: TICK_LENGTH, height: 1.0 }));
            let at = Point { x: x - 3.0, y };
            shapes.push(Shape::text(Brush::RowLabel, Colour::Muted, at, size, grouped(row.into())));
        }
    }
    shapes
}
