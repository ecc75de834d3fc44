//! Every solution of a size, computed when it is first asked for.
//!
//! Links name a solution by its place in these lists, so their order must never change.

mod borders;
mod squares;

pub use borders::{BORDER_ORDER, Border, borders};
pub use squares::squares;
