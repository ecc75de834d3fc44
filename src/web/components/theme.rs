//! Resolves the automatic theme to the theme that the user's system asks for.

use gloo::events::EventListener;
use yew::prelude::*;
use zongheng_state::Theme;

use crate::web::dom::media;

/// The media queries that select a theme, in order of priority.
const SYSTEM_THEMES: [(&str, Theme); 2] =
    [("(prefers-color-scheme: dark)", Theme::Dark), ("(prefers-contrast: more)", Theme::Contrast)];

/// Returns the theme to draw in. For the automatic theme it follows the system's setting as that
/// changes.
#[hook]
pub(super) fn use_theme(chosen: Theme) -> Theme {
    let system = use_state_eq(system_theme);
    let setter = system.setter();
    use_effect_with((), move |()| {
        let listeners = SYSTEM_THEMES.map(|(query, _)| {
            let setter = setter.clone();
            media(query).map(|list| {
                EventListener::new(&list, "change", move |_| setter.set(system_theme()))
            })
        });
        move || drop(listeners)
    });
    if chosen == Theme::Auto { *system } else { chosen }
}

fn system_theme() -> Theme {
    let is_asked_for = |query| media(query).is_some_and(|list| list.matches());
    SYSTEM_THEMES
        .iter()
        .find(|(query, _)| is_asked_for(query))
        .map_or(Theme::Light, |&(_, theme)| theme)
}
