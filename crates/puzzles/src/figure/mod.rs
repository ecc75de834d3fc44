//! Figures (数阵图): cells in any places, joined by lines that must all have one sum.

mod argument;
mod exhibits;
mod fill;
mod judge;
mod lesson;
mod methods;
mod networks;
mod puzzle;
mod shape;

pub use puzzle::TOPIC;
