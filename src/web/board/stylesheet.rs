//! The part of the app's stylesheet that comes from the palettes and the brushes.

use zongheng_draw::{Colour, Palette, css};

/// It goes before the files in `static/styles`, which adapt it to print and to forced colours.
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

/// The custom property by which a host page sets a colour.
const fn host_property(colour: Colour) -> Option<&'static str> {
    match colour {
        Colour::Page => Some("--zongheng-background"),
        Colour::Ink => Some("--zongheng-text"),
        Colour::Accent => Some("--zongheng-accent"),
        _ => None,
    }
}
