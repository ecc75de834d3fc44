//! The page around the board.

mod app;
mod details;
mod header;
mod icons;
mod layout;
mod narration;
mod picker;
mod popover;
mod theme;
mod transport;
mod widgets;

pub(super) use app::App;
