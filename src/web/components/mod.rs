//! The page around the board.

mod activity;
mod answer;
mod app;
mod arrangement;
mod columns;
mod copyable;
mod details;
mod dialogs;
mod double_tap;
mod drag;
mod header;
mod huge;
mod icons;
mod keypad_target;
mod kit;
mod layout;
mod lessons;
mod narration;
mod page_events;
mod picker;
mod popover;
mod present;
mod printout;
mod refocus;
mod rule_editor;
mod sketch;
mod table;
mod theme;
mod toolbar;
mod transport;
mod widgets;

pub(super) use app::App;
pub(super) use layout::Layout;
