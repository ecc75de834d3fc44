//! Tests of the lessons in Why and Explore.

mod census;
mod choices;
mod lessons;
mod proofs;
mod research;
mod workbench;
