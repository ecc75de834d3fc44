//! Assembles the shapes of a whole picture in their stacking order, and combines and titles
//! drawings.

use zongheng_core::Point;
use zongheng_core::board::Layer;
use zongheng_core::picture::{Picture, Shown};
use zongheng_core::text::half_ems;

use crate::board::{self, EmptyBoard, network};
use crate::motion::{self, MotionTime};
use crate::{Brush, Colour, Density, Palette, Placement, Shape, Viewport};

/// The width that a board's lines are made for, in pixels.
const BOARD_PIXELS: i32 = 640;

/// A `Drawing` is a list of shapes with all that is needed to paint them.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// The shapes, from the bottom up.
    pub shapes: Vec<Shape>,
    /// The part of the plane that is shown.
    pub viewport: Viewport,
    /// The density, which selects each brush's style.
    pub density: Density,
    /// The palette that gives the colours their values.
    pub palette: Palette,
    /// The natural width, in pixels. At any other width, the lines grow or shrink with the rest.
    pub pixel_width: i32,
}

impl Drawing {
    /// Draws a picture, with its moving pieces where they are at the time `progress`.
    pub fn new(picture: &Picture, progress: MotionTime, palette: Palette) -> Self {
        let shapes = match &picture.network {
            Some(own) => {
                let pieces = vec![movable_pieces(picture, &picture.pieces, progress)];
                [network::under(picture, own), pieces, network::over(picture, own)].concat()
            }
            None => grid(picture, progress),
        };
        let (viewport, density) = (Viewport::tight(picture), Density::of_picture(picture));
        Self { shapes, viewport, density, palette, pixel_width: BOARD_PIXELS }
    }

    /// Returns the drawing with a title added above it.
    pub fn titled(mut self, title: &str) -> Self {
        let Viewport { left, top, width, height } = self.viewport;
        let size = (width / 22).min(width * 3 / (2 * half_ems(title).max(1)));
        let room = width / 11;
        let at = Point::new(left + width / 2, top - room / 2);
        self.shapes.push(Shape::text(Brush::BoldText, Colour::Ink, at, size, title));
        Self { viewport: Viewport { left, top: top - room, width, height: height + room }, ..self }
    }

    /// Returns the drawing with `other` on its right. The other drawing is scaled to the same
    /// width, and the tops are aligned.
    pub fn beside(mut self, other: Self) -> Self {
        let (own, added) = (self.viewport, other.viewport.rect());
        let (gap, scale) = (own.width / 20, f64::from(own.width) / added.width);
        let corner = Point::new(own.left + own.width + gap, own.top);
        let origin = Point { x: corner.x - added.x * scale, y: corner.y - added.y * scale };
        self.shapes.push(Shape::group(&[], Placement::at(origin).scaled(scale), other.shapes));
        let height = own.height.max((added.height * scale).ceil() as i32);
        Self {
            viewport: Viewport { width: 2 * own.width + gap, height, ..own },
            pixel_width: self.pixel_width + other.pixel_width,
            ..self
        }
    }

    /// Returns the height that the drawing has when it is scaled to `width`.
    pub fn height_at(&self, width: i32) -> i32 {
        let own = self.viewport.rect();
        (f64::from(width) * own.height / own.width).round() as i32
    }

    /// Returns the width of a hairline, in the drawing's coordinates.
    pub(crate) fn hairline(&self) -> f64 {
        self.density.hairline_pixels() * f64::from(self.viewport.width)
            / f64::from(self.pixel_width)
    }

    /// Returns a rectangle in the page's colour to put behind the drawing. A file needs one, while
    /// the screen has its own background.
    pub fn backdrop(&self) -> Shape {
        Shape::rect(Brush::Fill, Colour::Page, self.viewport.rect())
    }
}

/// Returns the shapes of a picture on a grid, from the bottom up.
fn grid(picture: &Picture, progress: MotionTime) -> Vec<Shape> {
    let (n, paper) = (picture.side(), picture.paper);
    let empty = EmptyBoard::of(picture);
    let marks =
        |layer| board::marks(picture.marks.iter().filter(|mark| mark.layer() == layer), n, paper);
    let (resting, movable) = motion::resting_and_movable(picture);

    let mut shapes = empty.background();
    shapes.extend(marks(Layer::Ground));
    shapes.extend(empty.rulings());
    shapes.extend(marks(Layer::Ink));
    shapes.extend(board::resting(&resting, n, paper));
    shapes.push(movable_pieces(picture, &movable, progress));
    shapes.extend(picture.tallies.iter().map(|tally| board::tally(tally, n)));
    shapes.extend(marks(Layer::Top));
    shapes.extend(picture.chosen.map(board::chosen_cell));
    shapes
}

/// Returns a group of pieces, each placed where its motion has brought it at the time `progress`.
fn movable_pieces(picture: &Picture, pieces: &[Shown], progress: MotionTime) -> Shape {
    let under_way = motion::placements(picture, progress);
    let placed = |shown: &Shown| {
        let mut group = match picture.network {
            Some(_) => network::piece(shown),
            None => board::piece(shown, picture.side()),
        };
        if let Some(&(_, placement)) = under_way.iter().find(|(id, _)| *id == shown.id) {
            group.placement = placement;
        }
        Shape::Group(group)
    };
    let pieces = board::in_stacking_order(pieces).map(placed).collect();
    Shape::group(&["pieces"], Placement::default(), pieces)
}
