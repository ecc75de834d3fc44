//! A view of a huge board, in pixels from the middle of its frame.

mod frame;

use zongheng_core::Point;
use zongheng_core::board::Spot;
use zongheng_core::huge::{Camera, Patch, Window, piece_count};
use zongheng_core::layout::Occupancy;
use zongheng_core::picture::Paper;

use crate::board::CROWN;
use crate::geometry::{Rect, circle};
use crate::{Brush, Colour, Placement, Shape};

pub use frame::{framed, middle};

/// The scale from which single cells are ruled or chequered.
const RULED: f64 = 7.0;

/// Its parts, from the bottom up.
#[derive(Clone, Debug, PartialEq)]
pub struct HugeDrawing {
    /// The rulers and the empty board.
    pub background: Vec<Shape>,
    /// Nothing of the later parts shows outside this.
    pub clip: Rect,
    pub tints: Option<Tints>,
    pub foreground: Vec<Shape>,
}

/// A bitmap in one colour, with a pixel for each sample: the larger the number, the more colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Tints {
    pub colour: Colour,
    /// In reading order.
    pub alphas: Vec<u8>,
    pub columns: u32,
    pub rows: u32,
    /// What it is stretched over.
    pub rect: Rect,
}

impl HugeDrawing {
    /// `em` is the app's font size, in pixels.
    pub fn new(patch: &Patch, em: f64) -> Self {
        let camera = patch.camera;
        let board = part_in_frame(camera);
        let mut background = frame::rulers(patch, board, em);
        background.push(Shape::rect(Brush::Fill, Colour::Board, board));
        background.push(Shape::rect(Brush::Border, Colour::Muted, board.grown(0.5)));

        let (tints, mut foreground) = match patch.paper {
            Paper::Chess => (None, queens(patch)),
            Paper::Squared | Paper::Plain => (Some(tints(patch)), numbers(patch)),
        };
        if camera.shows_cells() {
            let middle = cell(camera, camera.spot_at(Point::ORIGIN));
            foreground.push(Shape::rect(Brush::MiddleCell, Colour::Focus, middle));
        }
        // A dot for a queen on the very edge must not be cut in half.
        let spill = if patch.paper == Paper::Chess && camera.scale < RULED { 3.0 } else { 0.0 };
        Self { background, clip: board.grown(spill), tints, foreground }
    }
}

fn part_in_frame(camera: Camera) -> Rect {
    let [near, far] = [0, camera.n].map(|end| cell(camera, Spot::new(end, end)));
    let (x, y) = (near.x.max(-camera.width / 2.0), near.y.max(-camera.height / 2.0));
    let (right, bottom) = (far.x.min(camera.width / 2.0), far.y.min(camera.height / 2.0));
    Rect { x, y, width: right - x, height: bottom - y }
}

fn centre(camera: Camera, spot: Spot) -> Point {
    let Point { x, y } = camera.pixel_of(Point::centre_of(spot));
    Point { x, y }
}

fn cell(camera: Camera, spot: Spot) -> Rect {
    Rect::square(centre(camera, spot), camera.scale)
}

fn queens(patch @ &Patch { camera, .. }: &Patch) -> Vec<Shape> {
    let [first, last] = camera.corners();
    let mut shapes = Vec::new();
    let (outline, scale) = if camera.scale >= RULED {
        for row in first.row..=last.row {
            // The bottom left square is dark.
            let dark = first.column + (first.column + camera.n - 1 - row) % 2;
            shapes.extend((dark..=last.column).step_by(2).map(|column| {
                Shape::rect(Brush::Fill, Colour::DarkSquare, cell(camera, Spot::new(row, column)))
            }));
        }
        (format!("M0 0{CROWN}"), camera.scale / 85.0)
    } else {
        (circle(Point::ORIGIN, 1), 1.6 + camera.scale / 5.0)
    };
    let queen = Shape::path(Brush::Fill, Colour::Accent, outline);
    for (spot, _) in patch.cells().filter(|(spot, _)| (first.row..=last.row).contains(&spot.row)) {
        let placement = Placement::at(centre(camera, spot)).scaled(scale);
        shapes.push(Shape::group(&[], placement, vec![queen.clone()]));
    }
    shapes
}

/// What the samples cover.
fn sampled_rect(patch: &Patch) -> Rect {
    let Window { top, left, rows, columns, stride } = patch.window();
    let [width, height] =
        [columns, rows].map(|count| f64::from(count * stride) * patch.camera.scale);
    Rect { width, height, ..cell(patch.camera, Spot::new(top * stride, left * stride)) }
}

fn tints(patch: &Patch) -> Tints {
    let Window { rows, columns, .. } = patch.window();
    // Paler under numbers, so that they can be read.
    let strongest = if patch.camera.shows_cells() { 92.0 } else { 255.0 };
    let per_unit = strongest / piece_count(Occupancy::FullGrid, patch.camera.n) as f64;
    Tints {
        colour: Colour::Accent,
        alphas: patch.samples.iter().map(|&number| (per_unit * f64::from(number)) as u8).collect(),
        columns: columns.unsigned_abs(),
        rows: rows.unsigned_abs(),
        rect: sampled_rect(patch),
    }
}

fn numbers(patch @ &Patch { camera, .. }: &Patch) -> Vec<Shape> {
    let (Window { rows, columns, .. }, all) = (patch.window(), sampled_rect(patch));
    let mut shapes = Vec::new();
    if camera.scale >= RULED {
        let offset = |line: i32| f64::from(line) * camera.scale - 0.5;
        let down = (1..columns).map(|line| Rect { x: all.x + offset(line), width: 1.0, ..all });
        let across = (1..rows).map(|line| Rect { y: all.y + offset(line), height: 1.0, ..all });
        shapes.extend(down.chain(across).map(|line| Shape::rect(Brush::Wash, Colour::Muted, line)));
    }
    if camera.shows_cells() {
        let size = (camera.scale / frame::cell_width(camera.n)).round() as i32;
        shapes.extend(patch.cells().map(|(spot, number)| {
            Shape::text(Brush::Text, Colour::Ink, centre(camera, spot), size, number)
        }));
    }
    shapes
}
