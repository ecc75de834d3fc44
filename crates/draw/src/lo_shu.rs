//! Draws the Lo Shu, the magic square of order 3, as the legend has it: groups of dots on a
//! turtle's back, hollow for odd numbers and solid for even numbers.

use zongheng_core::Point;

use crate::geometry::circle;
use crate::{Brush, Colour, Density, Drawing, Palette, Shape, Viewport};

const ROWS: [[i32; 3]; 3] = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];
/// The distance between the centres of neighbouring groups of dots.
const GROUP: i32 = 130;
/// The distance between neighbouring dots in a group.
const DOT: i32 = 30;

/// Returns the drawing of the turtle with the Lo Shu on its back.
pub fn lo_shu() -> Drawing {
    let oval = |x: i32, y: i32, across: i32, down: i32| {
        format!(
            "M{} {y}a{across} {down} 0 0 0 {} 0a{across} {down} 0 0 0 {} 0z",
            x - across,
            2 * across,
            -2 * across
        )
    };
    let legs = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| oval(215 * x, 205 * y, 62, 52));
    let body = legs.concat() + &oval(0, -305, 58, 72) + "M-26 270L0 350L26 270z";
    let eyes = [-22, 22].map(|x| circle(Point::new(x, -335), 8));
    let mut shapes = vec![
        Shape::path(Brush::Wash, Colour::Third, body),
        Shape::path(Brush::Fill, Colour::Ink, eyes.concat()),
        Shape::path(Brush::Ring, Colour::Third, oval(0, 0, 262, 282)),
        Shape::path(Brush::Fill, Colour::ThirdTint, oval(0, 0, 262, 282)),
    ];
    for (row, down) in ROWS.iter().zip(-1..) {
        for (&count, right) in row.iter().zip(-1..) {
            let dots = pattern(count).map(|(x, y)| {
                circle(Point::new(right * GROUP + x * DOT, down * GROUP + y * DOT), 11)
            });
            shapes.push(Shape::path(
                if count % 2 == 1 { Brush::Ring } else { Brush::Fill },
                Colour::Ink,
                dots.collect(),
            ));
        }
    }
    let viewport = Viewport { left: -320, top: -390, width: 640, height: 750 };
    Drawing {
        shapes,
        viewport,
        density: Density::Sparse,
        palette: Palette::Paper,
        pixel_width: 640,
    }
}

/// Returns the offsets of `count` dots, arranged as on dice and dominoes so that a child can count
/// them at a glance.
fn pattern(count: i32) -> impl Iterator<Item = (i32, i32)> {
    let pairs = [(1, -1), (1, 1), (1, 0), (0, 1)].into_iter().take(count as usize / 2);
    pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((count % 2 == 1).then_some((0, 0)))
}
