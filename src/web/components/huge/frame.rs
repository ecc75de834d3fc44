//! Where the picture lies on its canvas, and the rulers at its left and below it.

use zongheng_core::board::Spot;
use zongheng_core::huge::{Camera, Patch, Point, piece_count, ticks};
use zongheng_core::picture::Paper;
use zongheng_core::text::grouped;

use crate::web::board::{Font, Ink, Pen, Surface};

/// Pixels above the frame and to its right, for the ends of the rulers.
const MARGIN: f64 = 10.0;

/// The camera, fitted to what the rulers leave of a surface.
pub(super) fn framed(camera: Camera, paper: Paper, surface: &Surface) -> Camera {
    let width = surface.width - label_width(camera.n, surface) - MARGIN;
    let reading = if paper == Paper::Chess { 2.6 } else { 0.9 * cell_width(camera.n) };
    camera.in_frame(width, surface.height - MARGIN - 1.6 * surface.em, reading * surface.em)
}

/// The middle of the frame, on a canvas of some width.
pub(super) fn middle(camera: Camera, width: f64) -> Point {
    Point { x: width - MARGIN - camera.width / 2.0, y: MARGIN + camera.height / 2.0 }
}

fn label_width(n: i32, surface: &Surface) -> f64 {
    (0.42 * grouped(n.into()).len() as f64 + 0.7) * surface.em
}

/// What a cell needs for n², in ems of its number.
pub(super) fn cell_width(n: i32) -> f64 {
    0.62 * piece_count(Paper::Squared, n).to_string().len() as f64 + 0.8
}

pub(super) fn rulers(
    pen: &mut Pen,
    surface: &Surface,
    &Patch { paper, camera, .. }: &Patch,
    bottom_left: Point,
) {
    let (font, room) =
        (Font { size: (0.75 * surface.em) as i32, style: "" }, label_width(camera.n, surface));
    let [first, last] = camera.corners();
    let pixel = |index| camera.pixel_of(Point::centre_of(Spot::new(index, index)));
    pen.dip(Ink::of("--muted"));
    for column in ticks(first.column + 1, last.column + 1, room / camera.scale) {
        let (x, label) = (pixel(column - 1).x, grouped(column.into()));
        if x.abs() <= camera.width / 2.0 {
            pen.context.fill_rect(x - 0.5, bottom_left.y, 1.0, 5.0);
            // The last label keeps clear of the canvas's edge.
            let x = x.min(camera.width / 2.0 + MARGIN - 0.21 * surface.em * label.len() as f64);
            pen.write(label, font, x, bottom_left.y + surface.em);
        }
    }
    // A queen's y counts from the bottom.
    let name = |row: i32| if paper == Paper::Chess { camera.n + 1 - row } else { row };
    let (top, bottom) = (name(first.row + 1), name(last.row + 1));
    pen.context.set_text_align("right");
    for row in ticks(top.min(bottom), top.max(bottom), 2.2 * surface.em / camera.scale) {
        let y = pixel(name(row) - 1).y;
        if y.abs() <= camera.height / 2.0 {
            pen.context.fill_rect(bottom_left.x - 5.0, y - 0.5, 5.0, 1.0);
            pen.write(grouped(row.into()), font, bottom_left.x - 8.0, y);
        }
    }
    pen.context.set_text_align("center");
}
