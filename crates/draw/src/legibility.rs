//! Says how large a picture's smallest lettering comes out in a box.

use zongheng_core::picture::{Paper, Picture};

use crate::Viewport;
use crate::board::smallest_sum_size;
use crate::geometry::lettering;

/// Returns the font size of the labels or sums round a grid that is fitted into a box, in the units
/// of that box. It is the same at every step. Returns `None` for a picture that is not on a grid.
pub fn smallest_lettering(picture: &Picture, width: f64, height: f64) -> Option<f64> {
    let size = match picture.paper {
        Paper::Chess => lettering(picture.n).into(),
        Paper::Squared => smallest_sum_size(picture.n),
        Paper::Plain => return None,
    };
    Some(size * Viewport::of(picture).fitted(width, height).scale)
}
