//! Converts cells to a drawing's coordinates, and builds the SVG path data of simple figures.

use zongheng_core::Point;
use zongheng_core::board::{Area, Spot};

/// The side of a cell in a drawing's units. It is large enough for whole numbers to position
/// anything.
pub const CELL: i32 = 100;

/// Returns the centre of a cell or an area, in the units of the drawing.
pub fn centre_of(area: impl Into<Area>) -> Point {
    let Area { corner, rows, columns } = area.into();
    Point::new((2 * corner.column + columns) * CELL / 2, (2 * corner.row + rows) * CELL / 2)
}

/// A `Rect` is an upright rectangle, in the units of a drawing or in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f64,
    /// The top edge.
    pub y: f64,
    /// The distance from the left edge to the right edge.
    pub width: f64,
    /// The distance from the top edge to the bottom edge.
    pub height: f64,
}

impl Rect {
    /// Returns the rectangle that an area of cells covers.
    pub fn of(area: Area) -> Self {
        let Point { x, y } = Point::new(area.corner.column * CELL, area.corner.row * CELL);
        Self { x, y, width: (area.columns * CELL).into(), height: (area.rows * CELL).into() }
    }

    /// Returns the square with this centre and side.
    pub(crate) fn square(centre: Point, side: f64) -> Self {
        Self { x: centre.x - side / 2.0, y: centre.y - side / 2.0, width: side, height: side }
    }

    /// Returns the rectangle enlarged by `margin` at every edge.
    pub fn grown(self, margin: f64) -> Self {
        Self {
            x: self.x - margin,
            y: self.y - margin,
            width: self.width + 2.0 * margin,
            height: self.height + 2.0 * margin,
        }
    }
}

/// Returns the path data of an area's outline, drawn `inset` inside its edge.
pub fn outline(area: Area, inset: i32) -> String {
    let (x, y) = (area.corner.column * CELL + inset, area.corner.row * CELL + inset);
    let (width, height) = (area.columns * CELL - 2 * inset, area.rows * CELL - 2 * inset);
    format!("M{x} {y}h{width}v{height}h{}z", -width)
}

/// Returns the path data of the grid lines inside an area, one every `step` cells.
pub(crate) fn inner_lines(area: Area, step: i32) -> String {
    let (x, y) = (area.corner.column * CELL, area.corner.row * CELL);
    let offsets = |count| (step..count).step_by(step.max(1) as usize).map(|line| line * CELL);
    let across =
        offsets(area.rows).map(|down| format!("M{x} {}h{}", y + down, area.columns * CELL));
    let down =
        offsets(area.columns).map(|right| format!("M{} {y}v{}", x + right, area.rows * CELL));
    across.chain(down).collect()
}

/// Returns the font size for lettering that does not belong to one cell, and so must not shrink
/// with the cells.
pub(crate) fn lettering(n: i32) -> i32 {
    14 + n * 5 / 2
}

/// Returns the largest font size at which a text fits across a cell.
pub(crate) fn size_to_fit_cell(text: &str) -> i32 {
    155 / text.chars().count().max(1) as i32
}

/// Returns the path data of a circle.
pub(crate) fn circle(centre: Point, radius: i32) -> String {
    let (half, width) = (format!("a{radius} {radius} 0 0 0"), 2 * radius);
    format!("M{centre}m-{radius} 0{half} {width} 0{half}-{width} 0z")
}

/// Returns the path data of a rectangle whose corners have this radius.
pub(crate) fn rounded_rectangle(top_left: Point, width: i32, height: i32, radius: i32) -> String {
    let (across, down) = (width - 2 * radius, height - 2 * radius);
    let (r, arc) = (radius, format!("a{radius} {radius} 0 0 1"));
    format!(
        "M{top_left}m{r} 0h{across}{arc} {r} {r}v{down}{arc}-{r} {r}\
         h-{across}{arc}-{r}-{r}v-{down}{arc} {r}-{r}z"
    )
}

/// Returns path data that repeats a relative path from the centre of each cell.
pub(crate) fn stamp(spots: &[Spot], path: &str) -> String {
    spots.iter().map(|&spot| format!("M{}{path}", centre_of(spot))).collect()
}
