//! Turns the automatic theme into the one that the system asks for.

use gloo::events::EventListener;
use yew::prelude::*;

use crate::state::Theme;
use crate::web::dom::{media, media_matches};

const SYSTEM_THEMES: [(&str, Theme); 2] =
    [("(prefers-color-scheme: dark)", Theme::Dark), ("(prefers-contrast: more)", Theme::Contrast)];

#[hook]
pub(super) fn use_theme(chosen: Theme) -> Theme {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let listeners = SYSTEM_THEMES.map(|(query, _)| {
            let redraw = redraw.clone();
            media(query)
                .map(|list| EventListener::new(&list, "change", move |_| redraw.force_update()))
        });
        move || drop(listeners)
    });
    match chosen {
        Theme::Auto => SYSTEM_THEMES
            .iter()
            .find(|(query, _)| media_matches(query))
            .map_or(Theme::Light, |&(_, theme)| theme),
        chosen => chosen,
    }
}
