//! The Yew components that make up the page round the board. `app` is the root. It alone sees the
//! whole state, and it passes each part the values that the part shows.
//!
//! A part is a plain function that returns `Html`, unless it needs hooks or should be skipped while
//! its inputs are unchanged. It is then a `#[component]`, whose inputs are the struct of the same
//! name ending in `Props`. Parts never change the state: they dispatch an `Action` through their
//! `Ui`.

mod activity;
mod answer;
mod app;
mod columns;
mod copyable;
mod details;
mod dialogs;
mod document;
mod double_tap;
mod drag;
mod embed;
mod fill_in;
mod header;
mod huge;
mod icons;
mod keypad_target;
mod kit;
mod layout;
mod lessons;
mod level;
mod link;
mod menus;
mod narration;
mod numbers_field;
mod picker;
mod plan;
mod popover;
mod present;
mod printout;
mod refocus;
mod rule_editor;
mod sketch;
mod skip_link;
mod stars;
mod table;
mod theme;
mod toolbar;
mod transport;
mod widgets;

pub(super) use app::App;
pub(super) use layout::Layout;
