//! Tasks with other pieces, boards and goals: rooks to amazons, rectangles and the torus, and the
//! most pieces that keep apart or the fewest that guard.
//!
//! `moves` says how each piece moves, and everything else follows from that. A [`Problem`] states
//! a task and checks an arrangement. A [`Study`] finds the best number and counts the ways.
//!
//! The solver turns a problem into a `graph` of attacks, bounds it with `cliques`, and goes through
//! it with one backtracking `search`. `finder`, `optimum` and `study` each drive that search for a
//! different question. `rules`, `review` and `reasons` connect all this to Play.

mod cliques;
mod finder;
mod graph;
mod moves;
mod optimum;
mod problem;
mod reasons;
mod review;
mod rules;
mod search;
mod squares;
mod study;
#[cfg(test)]
mod tests;

pub use problem::Problem;
pub(super) use rules::Terms;
pub use study::{Findings, Study};
