//! Making files and saving them.

mod api;
mod download;
mod file;
mod frame_canvas;
mod slides;

pub(super) use download::{app_blob, is_single_file, save_blob, scorm_blob};
pub(super) use file::{png_blob, svg_blob, text_blob};
pub(super) use slides::{SlideFormat, expected_bytes, slides_blob};
