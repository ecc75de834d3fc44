//! Why the lines of a square come out equal.

mod border;
mod layers;
mod ledger;
mod lux;
mod orders;
mod theorems;

pub(super) use border::border_proof;
pub(super) use layers::layers;
pub(super) use ledger::{diagonal_proof, exchange_proof, strachey_proof};
pub(super) use lux::lux_proof;
pub(super) use orders::every_order;
pub(super) use theorems::{centre, line_sum, order_two};

use zongheng_core::board::Spot;

use crate::lesson::{Figure, Setting};
use crate::magic::construct;

fn square_of(method: &str, n: i32) -> Option<Figure> {
    Some(Figure::of_grid(&construct(method, n.unsigned_abs()).ok()?))
}

/// The finished square, with the cell that the reader has tapped.
fn square_and_cell(setting: &Setting, usual: Spot) -> Option<(Figure, Spot)> {
    let at = setting.choices.cell(setting.n).unwrap_or(usual);
    Some((Figure { chosen: Some(at), ..square_of(setting.method, setting.n)? }, at))
}
