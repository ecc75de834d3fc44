//! Cells and lines with a rule: the one model of every task in numbers.
//!
//! It has the solver, the hints and the verdicts. A puzzle adds only its [`Shape`].

mod equations;
mod instruction;
mod operation;
mod position;
mod reasons;
mod review;
mod rules;
mod scale;
mod solve;
mod terms;

pub(crate) use operation::Operation;
pub(crate) use position::Position;
pub(crate) use review::show_sums;
pub(crate) use rules::{LineRules, LineTally, Shape};
pub(crate) use scale::Scale;
pub(crate) use terms::{Pool, Terms};
