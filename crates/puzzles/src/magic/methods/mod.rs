//! The construction methods for magic squares.
//!
//! A method is an outline (id, name, sizes and rules) and a `build` function that makes the moves
//! of `draft::Moves` on a [`Sheet`]. The same function builds a huge square and records a replay:
//! whatever is inside `sheet.narrate` runs only for a replay. `yang_hui.rs` is a short example.
//!
//! A method writes the ranks 1 to n². They may stand for other numbers, so a caption names a number
//! through the recorder (`replay.name(rank)`), and never prints a rank.

mod border;
mod diagonal;
mod draft;
mod lux;
mod own;
pub(crate) mod pair_exchange;
mod siamese;
mod slips;
mod strachey;
mod walk;
mod yang_hui;

use zongheng_core::method::{Catalogue, Method, Sizes};
use zongheng_core::text::id;

pub(super) use draft::Draft;
pub(super) use own::OwnWalk;

/// A `Sheet` is what a method works on: the draft square, and the recorder if there is a replay.
type Sheet = zongheng_core::trace::Sheet<Draft>;

/// The orders 6, 10, 14…, which are even but not multiples of 4.
const SINGLY_EVEN: Sizes = Sizes { least: 6, stride: 4 };

/// The list of methods for magic squares, with the limits that apply to them.
pub(crate) static CATALOGUE: Catalogue<Draft> = Catalogue {
    methods: &[
        &siamese::SIAMESE,
        &yang_hui::YANG_HUI,
        &diagonal::DIAGONAL_SWAP,
        &diagonal::DIAGONAL_KEEP,
        &strachey::STRACHEY,
        &lux::LUX,
        &border::BORDERED,
        &pair_exchange::PAIR_EXCHANGE,
        &border::CONCENTRIC,
    ],
    own: Some(&own::OWN),
    auto,
    diagnose: slips::diagnose,
    blank: Draft::blank,
    // Building and verifying take four bytes and one bit for each cell.
    bytes: |n| 4 * n * n + n * n / 8,
    is_filled: |_| true,
    construct_limit: 5_000,
    step_limit: 50,
    why_impossible: |n| (n == 2).then_some(id!("no-square-of-order-2")),
};

/// Returns the method that `auto` means at order `n`.
fn auto(n: i32) -> &'static Method<Draft> {
    match n % 4 {
        0 => &diagonal::DIAGONAL_SWAP,
        2 => &strachey::STRACHEY,
        _ => &siamese::SIAMESE,
    }
}
