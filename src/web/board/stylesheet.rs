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

/// Returns the CSS custom property that overrides a colour, if a host page can change that colour.
/// `static/styles/embed.css` derives each `--themed-` property from those that the host has set.
/// The colours that mean right and wrong stay as they are.
const fn host_property(colour: Colour) -> Option<&'static str> {
    Some(match colour {
        Colour::Page => "--zongheng-background",
        Colour::Ink => "--zongheng-text",
        Colour::Accent => "--zongheng-accent",
        Colour::Focus => "--zongheng-highlight",
        Colour::Card => "--themed-card",
        Colour::Muted => "--themed-muted",
        Colour::Board => "--themed-light-square",
        Colour::DarkSquare => "--themed-dark-square",
        Colour::Ruling => "--themed-ruling",
        Colour::Piece => "--themed-piece",
        Colour::First | Colour::OwnPiece => "--themed-first",
        Colour::Second => "--themed-second",
        Colour::Third => "--themed-third",
        Colour::Fourth => "--themed-fourth",
        Colour::FirstTint => "--themed-first-tint",
        Colour::FocusTint => "--themed-focus-tint",
        Colour::ChosenTint => "--themed-chosen-tint",
        _ => return None,
    })
}
