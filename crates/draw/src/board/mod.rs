//! Draws the parts of a board. [`crate::Drawing`] stacks all the parts, and the screen redraws each
//! part separately.

mod arrows;
mod equations;
mod marks;
pub mod network;
mod paper;
mod pieces;
mod resting;
mod tallies;

use zongheng_core::board::Spot;

use crate::geometry::outline;
use crate::{Brush, Colour, Shape};

pub use equations::uncover_equations;
pub use marks::marks;
pub use paper::EmptyBoard;
pub(crate) use pieces::CROWN;
pub use pieces::{carried_face, in_stacking_order, piece};
pub use resting::resting;
pub use tallies::{smallest_sum_size, tally};

/// Returns the outline that shows which cell of a grid the user has selected.
pub fn chosen_cell(spot: Spot) -> Shape {
    Shape::path(Brush::ChosenCell, Colour::Accent, outline(spot.into(), 3))
}
