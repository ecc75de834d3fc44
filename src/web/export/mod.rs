//! Making files and saving them.

mod api;
mod browser;
mod download;
mod file;
mod frame_canvas;
mod slides;

pub(super) use browser::{is_single_file, save_blob};
pub(super) use download::Download;
pub(super) use slides::{expected_bytes, slides_blob};
