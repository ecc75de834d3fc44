//! Number figures (数阵图), such as magic triangles and stars: cells in any arrangement, joined by
//! lines that must all have the same sum. The size of a figure is its number of cells.
//!
//! This module has the ready-made figures, their construction and their lesson. The solver and the
//! hints come from the crate's `lines` module.

mod argument;
mod exhibits;
mod fill;
mod judge;
mod lesson;
mod methods;
mod narrator;
mod networks;
mod puzzle;
mod questions;
mod shape;

pub use puzzle::TOPIC;
