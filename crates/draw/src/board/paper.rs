//! Draws an empty grid: its squares, lines, frame and axes.

use zongheng_core::Point;
use zongheng_core::board::{Area, Mark, Spot};
use zongheng_core::picture::{Paper, Picture};
use zongheng_core::text::with_minus;

use crate::geometry::{CELL, Rect, inner_lines, lettering, outline};
use crate::{Brush, Colour, Placement, Shape};

/// An `EmptyBoard` is the part of a picture that most steps leave unchanged. The screen compares it
/// to avoid redrawing that part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EmptyBoard {
    whole: Area,
    is_torus: bool,
    paper: Paper,
    stage: Area,
    bounds: Area,
    /// The lowest row that is in use at this step, which is under the board while a queen wraps.
    lowest_row: i32,
}

impl EmptyBoard {
    /// Returns the empty board of a picture.
    pub fn of(picture: &Picture) -> Self {
        let &Picture { is_torus, paper, stage, bounds, ref marks, .. } = picture;
        let overhangs = marks.iter().filter_map(Mark::overhang).filter(|_| paper == Paper::Chess);
        let last_row = picture.rows - 1 + i32::from(is_torus);
        let lowest_row = overhangs.map(|area| area.last().row).fold(last_row, i32::max);
        Self { whole: picture.area(), is_torus, paper, stage, bounds, lowest_row }
    }

    /// Returns the shapes that lie under every mark.
    pub fn background(self) -> Vec<Shape> {
        let Self { whole, is_torus, paper, stage, bounds, .. } = self;
        // Rows that a queen visits above the board are ruled faintly, like graph paper.
        let faint = match paper {
            Paper::Chess => Area { rows: whole.rows - bounds.corner.row, ..bounds },
            Paper::Squared => whole,
            Paper::Plain => return Vec::new(),
        };
        let mut shapes = Vec::new();
        if is_torus {
            let ring = vec![
                Shape::rect(Brush::Fill, Colour::Board, Rect::of(bounds)),
                Shape::path(Brush::DarkSquares, Colour::DarkSquare, dark_squares(bounds)),
            ];
            shapes.push(Shape::group(&["torus"], Placement::default().faded(0.4), ring));
        } else if faint != stage {
            let lines = outline(faint, 0) + &lines_round(faint, stage);
            shapes.push(Shape::path(Brush::Faint, Colour::Ruling, lines));
        }
        shapes.push(Shape::rect(Brush::Fill, Colour::Board, Rect::of(stage)));
        if paper == Paper::Chess {
            shapes.push(Shape::path(Brush::DarkSquares, Colour::DarkSquare, dark_squares(stage)));
            shapes.push(Shape::group(&["axes"], Placement::default(), self.axes()));
        }
        shapes
    }

    /// Returns the x and y labels of a chessboard. A large board labels only some rows and columns,
    /// and the ring round a torus has the labels of the squares that it repeats.
    fn axes(self) -> Vec<Shape> {
        let Self { whole: Area { rows, columns, .. }, bounds, is_torus, .. } = self;
        let (side, ring) = (self.whole.longer_side(), i32::from(is_torus));
        let size = lettering(side);
        let every = match side {
            ..=20 => 1,
            21..=70 => 5,
            71..=120 => 10,
            _ => 20,
        };
        // Where labels are sparse, 0 would collide with 1.
        let is_labelled =
            |&value: &i32| value == 1 || value % every == 0 && (value != 0 || every == 1);
        let label = |value: i32, last: i32, x: i32, y: i32| {
            let brush = if (1..=last).contains(&value) { Brush::Axis } else { Brush::OuterAxis };
            let value = if is_torus { (value - 1).rem_euclid(last) + 1 } else { value };
            Shape::text(brush, Colour::Muted, Point::new(x, y), size, with_minus(value))
        };
        let (left, bottom) = (-ring * CELL - size * 5 / 4, (rows + ring) * CELL + size);
        let xs = (1 - ring..=columns + ring).filter(is_labelled);
        let xs = xs.map(|x| label(x, columns, x * CELL - CELL / 2, bottom));
        let ys = (rows - self.lowest_row..=rows - bounds.corner.row).filter(is_labelled);
        xs.chain(ys.map(|y| label(y, rows, left, (rows - y) * CELL + CELL / 2))).collect()
    }

    /// Returns the grid lines and the frame, which lie over any tints.
    pub fn rulings(self) -> Vec<Shape> {
        let frame = Shape::path(Brush::Frame, Colour::Ink, outline(self.stage, 0));
        match self.paper {
            Paper::Chess if self.is_torus => vec![
                Shape::path(Brush::DashedLine, Colour::Ink, outline(self.stage, 0)),
                Shape::path(Brush::Line, Colour::Ink, seam_arrows(self.stage)),
            ],
            Paper::Chess => vec![frame],
            Paper::Plain => Vec::new(),
            Paper::Squared => {
                vec![Shape::path(Brush::Rulings, Colour::Ruling, inner_lines(self.stage, 1)), frame]
            }
        }
    }
}

/// Returns the path data of the grid lines inside an area, except where the stage would hide them.
/// Dotted lines are very slow to paint.
fn lines_round(area: Area, stage: Area) -> String {
    let rows = |area: Area| area.corner.row..area.corner.row + area.rows;
    let columns = |area: Area| area.corner.column..area.corner.column + area.columns;
    let mut path = String::new();
    for (is_across, lines, hidden, whole, hole) in [
        (true, rows(area), rows(stage), columns(area), columns(stage)),
        (false, columns(area), columns(stage), rows(area), rows(stage)),
    ] {
        for line in lines.skip(1) {
            let (cut, resume) = if hidden.contains(&line) {
                (hole.start, hole.end)
            } else {
                (whole.end, whole.end)
            };
            for (from, to) in [(whole.start, cut), (resume, whole.end)] {
                let (line, from, length) = (line * CELL, from * CELL, (to - from) * CELL);
                if length > 0 {
                    let (x, y, way) = if is_across { (from, line, 'h') } else { (line, from, 'v') };
                    path += &format!("M{x} {y}{way}{length}");
                }
            }
        }
    }
    path
}

/// Returns the path data of alternate rows and alternate columns. The even-odd fill rule turns
/// these stripes into the n² / 2 dark squares.
fn dark_squares(stage: Area) -> String {
    let bottom_left = Spot::new(stage.last().row, stage.corner.column);
    let rows = (0..stage.rows).step_by(2).map(|up| stage.row_through(bottom_left.offset(-up, 0)));
    let columns = (1..stage.columns)
        .step_by(2)
        .map(|right| stage.column_through(bottom_left.offset(0, right)));
    rows.chain(columns).map(|stripe| outline(stripe, 0)).collect()
}

/// Returns the path data of the arrowheads that show which edges are joined: one on the left and on
/// the right edge, and two on the top and on the bottom edge.
fn seam_arrows(Area { rows, columns, .. }: Area) -> String {
    let (width, height) = (columns * CELL, rows * CELL);
    let sides = [0, width].map(|x| format!("M{x} {}m-11 7l11-14 11 14", height / 2));
    let ends =
        [0, height].map(|y| format!("M{} {y}m-14-11l14 11-14 11m14-22l14 11-14 11", width / 2));
    sides.concat() + &ends.concat()
}
