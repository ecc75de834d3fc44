//! The model of every task in numbers: cells, and lines of cells that must all have the same sum or
//! product. The lines may be in groups, each with a sum of its own (`groups`).
//!
//! Magic squares and figures both use this module for their solver (`solve`), their hints
//! (`reasons`) and their verdicts (`review`). A puzzle supplies only a [`Shape`], which says where
//! the lines are. Start with [`LineRules`], which joins a shape to the [`Terms`] of a task, and
//! [`Position`], on which all the algorithms work.

mod endless;
mod equations;
mod faults;
mod groups;
mod instruction;
mod operation;
mod position;
mod reasons;
mod review;
mod rules;
mod scale;
mod solve;
mod symmetry;
mod terms;

pub(crate) use endless::Endless;
pub(crate) use operation::Operation;
pub(crate) use position::Position;
pub(crate) use review::show_sums;
pub(crate) use rules::{LineRules, LineTally, Shape};
pub(crate) use scale::Scale;
pub(crate) use terms::{Pool, Terms};
