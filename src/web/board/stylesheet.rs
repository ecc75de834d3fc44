//! Generates the part of the app's stylesheet that comes from the palettes and brushes of
//! `zongheng_draw`.

use zongheng_draw::{Colour, Palette, css};

/// Returns the generated CSS. It must come before the files in `static/styles`, which adapt it to
/// print and to forced colours.
pub(in crate::web) fn stylesheet() -> String {
    [
        css::palette_rule(".app", Palette::Light, host_property),
        css::palette_rule(".app.dark", Palette::Dark, host_property),
        css::palette_rule(".app.contrast", Palette::Contrast, |_| None),
        css::palette_rule(".paper", Palette::Paper, |_| None),
        css::class_rules(),
    ]
    .concat()
}

/// Returns the CSS custom property with which a host page can override a colour, if there is one.
const fn host_property(colour: Colour) -> Option<&'static str> {
    match colour {
        Colour::Page => Some("--zongheng-background"),
        Colour::Ink => Some("--zongheng-text"),
        Colour::Accent => Some("--zongheng-accent"),
        _ => None,
    }
}
