//! Why queens stand where they do.

mod diagonals;
mod number_lines;
mod proofs;
mod runs;
mod search;
mod sweep;

pub(super) use diagonals::diagonals;
pub(super) use proofs::{corner_proof, line_proof, mirror_proof};
pub(super) use search::{search_proof, two_and_three};
pub(super) use sweep::{FIRST_SWEPT, LAST_SWEPT, sweep};
