//! Turns a picture, a time and a palette into a list of shapes.
//!
//! The screen, a printed page and a saved file are all made from these shapes. Each shape names a
//! [`Brush`] and a [`Colour`], whose looks are defined here and nowhere else: [`css`] writes them
//! as the screen's stylesheet, and [`svg`] writes them into a file.
//!
//! ```
//! use zongheng_core::picture::{Paper, Picture};
//! use zongheng_draw::{Drawing, Palette, MotionTime, svg};
//!
//! let picture = Picture::blank(Paper::Chess, 8);
//! let drawing = Drawing::new(&picture, MotionTime::END, Palette::Dark);
//! assert!(svg::document(&drawing).starts_with("<svg"));
//! ```

#![warn(missing_docs)]

mod blackboard;
pub mod board;
mod brush;
pub mod css;
pub mod diagram;
mod drawing;
pub mod geometry;
pub mod huge;
mod legibility;
mod lo_shu;
pub mod motion;
mod palette;
mod shape;
pub mod style;
pub mod svg;
mod viewport;

pub use brush::Brush;
pub use drawing::Drawing;
pub use legibility::smallest_lettering;
pub use lo_shu::lo_shu;
pub use motion::MotionTime;
pub use palette::{Colour, Palette, Rgba};
pub use shape::{Content, Form, Group, Placement, Shape, Text};
pub use style::Density;
pub use viewport::Viewport;
