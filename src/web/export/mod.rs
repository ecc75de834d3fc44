//! Making files and saving them.

mod api;
mod download;
mod file;

pub(super) use download::{is_single_file, save_app, save_blob};
pub(super) use file::{png_blob, svg_blob, text_blob};
