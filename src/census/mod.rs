//! Every solution of a size, computed when it is first asked for.
//!
//! Links name a solution by its place in these lists, so their order must never change.

mod borders;
mod queens;
mod squares;

pub(crate) use borders::{BORDER_ORDER, Border, borders};
pub(crate) use queens::{Class, MOST_LISTED, classes};
pub(crate) use squares::squares;
