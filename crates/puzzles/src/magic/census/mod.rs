//! Complete lists of small magic squares and of borders, which the galleries show. The lists are
//! computed on demand.
//!
//! Links name a solution by its index in these lists, so their order must never change.

mod borders;
mod squares;

pub(crate) use borders::BORDER_ORDER;
pub use borders::{Border, borders};
pub use squares::squares;
