//! Draws the pieces that are not moving on a dense board, in shapes that are quick to paint.

use zongheng_core::Point;
use zongheng_core::board::Face;
use zongheng_core::picture::{Paper, Shown};

use super::pieces::{face_colour, face_of, in_stacking_order, silhouette, tile};
use crate::css::tone_class;
use crate::geometry::centre_of;
use crate::{Brush, Placement, Shape};

/// Returns the shapes of pieces at rest. All the tiles come first, so that no tile covers a wide
/// number next to it.
pub fn resting(pieces: &[Shown], n: i32, paper: Paper) -> Vec<Shape> {
    let centre = |shown: &Shown| centre_of(shown.piece.area());
    let tiles = pieces.iter().filter_map(|shown| tile(shown, centre(shown), Brush::Tile));
    match paper {
        Paper::Chess => {
            let alike = pieces.chunk_by(|one, next| one.piece.tone == next.piece.tone);
            tiles.chain(alike.filter_map(|queens| crowd(queens, n))).collect()
        }
        Paper::Squared | Paper::Plain => {
            let faces = in_stacking_order(pieces).map(|shown| face_of(shown, centre(shown), n));
            tiles.chain(faces).collect()
        }
    }
}

/// Returns chess pieces of one tone as a single path, because a browser's work grows with the number of
/// elements.
fn crowd(queens: &[Shown], n: i32) -> Option<Shape> {
    let first = queens.first()?.piece;
    let Face::Chess(kind) = first.face else { return None };
    // A single queen has an outline to make it stand out. Outlines are slow to paint, so these
    // queens are enlarged instead.
    let scale = f64::from(130 + n / 2) / 100.0;
    let crown = |shown: &Shown| {
        let Point { x, y } = centre_of(shown.piece.at);
        format!("M{}{}", Point { x: x / scale, y: y / scale }, silhouette(kind))
    };
    let crowns = Shape::path(Brush::Crowd, face_colour(first), queens.iter().map(crown).collect());
    Some(Shape::group(&[tone_class(first.tone)], Placement::default().scaled(scale), vec![crowns]))
}
