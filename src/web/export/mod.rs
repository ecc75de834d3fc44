//! Makes the files that users and scripts can save, and starts their downloads. `zongheng_state`
//! decides what a file shows, and this module does the parts that need a browser.

mod api;
mod browser;
mod download;
mod file;
mod frame_canvas;
mod slides;

pub(super) use browser::{is_single_file, save_blob};
pub(super) use download::Download;
pub(super) use slides::{expected_bytes, slides_blob};
