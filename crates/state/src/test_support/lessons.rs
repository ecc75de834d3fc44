//! Test helpers for walking through lessons.

use crate::SessionAction;
use crate::session::screen::Screen;
use crate::test_support::App;
use crate::test_support::open;
use zongheng_core::lesson::{Control, Link, Panel, Scene};
use zongheng_core::text::{Argument, Message};

/// Calls `check` at every step of the lesson that a link opens.
pub fn scenes_of(link: &str, mut check: impl FnMut(&App, &Scene, &Screen)) {
    let mut state = open(link.trim_start_matches('#'));
    for step in 0..=state.session().last_step() {
        state.apply(SessionAction::Seek(step));
        check(&state, state.session().lesson().unwrap().scene(), &Screen::of(state.session()));
    }
}

/// Everything that can be pressed beside the board, with the first few thumbnails.
pub fn links(screen: &Screen) -> Vec<Link> {
    let of_control = |control: &Control| match control.clone() {
        Control::Button(link) => vec![link],
        Control::Date { .. } | Control::Print { .. } | Control::Report(_) => Vec::new(),
        Control::List { options, .. } => options,
        Control::Stepper { label, less, more, .. } => less
            .into_iter()
            .chain(more)
            .map(|command| Link { label: Message::new(label), command })
            .collect(),
    };
    let of_panel = |panel: &Panel| match panel {
        Panel::Tiles(.., tiles) | Panel::Results(_, _, tiles, _) => {
            tiles.iter().flatten().map(|tile| tile.link.clone()).collect()
        }
        Panel::Gallery(_, gallery) => (0..gallery.places.min(12))
            .filter_map(|place| Some((gallery.thumb)(place)?.link))
            .collect(),
        _ => Vec::new(),
    };
    screen
        .controls
        .iter()
        .flat_map(of_control)
        .chain(screen.panels.iter().flat_map(of_panel))
        .collect()
}

/// Does what the page's runner would, and counts the surveys.
pub fn survey(app: &mut App) -> usize {
    let mut count = 0;
    while let Some(request) = app.subscriptions().survey {
        app.apply(SessionAction::Surveyed(request.clone().run()));
        assert_ne!(app.subscriptions().survey, Some(request));
        count += 1;
    }
    count
}
