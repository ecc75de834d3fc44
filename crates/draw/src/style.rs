//! Defines the parts of a brush's look: fill, stroke, font and anchor. Lines always have round ends
//! and corners.

use zongheng_core::picture::Picture;

use crate::Colour;

/// `Density` says whether a board has so many rows that it is drawn with finer lines and fewer
/// shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Density {
    /// The board has at most 16 rows, or is a network.
    Sparse,
    /// The board has more than 16 rows.
    Dense,
}

impl Density {
    /// Returns the density of a grid whose longer side is `n`.
    pub const fn of(n: i32) -> Self {
        if n > 16 { Self::Dense } else { Self::Sparse }
    }

    /// Returns the density of a picture. A network is always sparse, because its `n` counts cells
    /// and not rows.
    pub const fn of_picture(picture: &Picture) -> Self {
        if picture.network.is_some() { Self::Sparse } else { Self::of(picture.side()) }
    }

    /// Returns the width of a [`Unit::Hairline`] in pixels, beside text of the usual size.
    pub const fn hairline_pixels(self) -> f64 {
        match self {
            Self::Sparse => 1.0,
            Self::Dense => 0.68,
        }
    }
}

/// A `Style` is the complete look of a brush.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The paint for the inside of the shape, or `None` to leave it empty.
    pub fill: Option<Paint>,
    /// The line along the shape's edge, or `None` for no line.
    pub stroke: Option<Stroke>,
    /// The typeface, which matters only for text.
    pub font: Font,
    /// The horizontal alignment, which matters only for text.
    pub anchor: Anchor,
}

/// A `Paint` is the colour and opacity of a fill or a stroke.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// A fixed colour, or `None` for the shape's own colour.
    pub colour: Option<Colour>,
    /// A factor from 0 to 1 that is applied to the colour's own opacity.
    pub opacity: f64,
}

/// A `Stroke` is the look of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// The line's colour and opacity.
    pub paint: Paint,
    /// The line's thickness, measured in `unit`.
    pub width: f64,
    /// The unit of the width and of the dashes.
    pub unit: Unit,
    /// The lengths of a dash and of a gap, or `None` for a solid line.
    pub dashes: Option<[f64; 2]>,
    /// Whether the line lies under the fill, to set the shape off from whatever is behind it.
    pub is_halo: bool,
}

/// A `Unit` is what a stroke's width and dashes are measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// The unit of the shape's own coordinates.
    User,
    /// A thin line's width on screen. It does not shrink with the cells, so the line shows on any
    /// board.
    Hairline,
    /// The font size of the text that is stroked.
    Em,
}

/// A `Font` is the typeface of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// The surrounding family, upright and at normal weight.
    Regular,
    /// The surrounding family in bold.
    Bold,
    /// The surrounding family in italics.
    Italic,
    /// An italic serif, for mathematics.
    Formula,
}

/// An `Anchor` says which part of a text is at the text's point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// The left end.
    Start,
    /// The centre.
    Middle,
    /// The right end.
    End,
}

impl Paint {
    /// The shape's own colour, at full strength.
    pub(crate) const OWN: Self = Self { colour: None, opacity: 1.0 };

    /// Returns the shape's own colour at this opacity.
    pub(crate) const fn own(opacity: f64) -> Self {
        Self { colour: None, opacity }
    }

    /// Returns a paint that ignores the shape's own colour.
    pub(crate) const fn fixed(colour: Colour) -> Self {
        Self { colour: Some(colour), opacity: 1.0 }
    }
}

impl Stroke {
    /// Returns a solid stroke in the shape's own colour.
    pub(crate) const fn new(width: f64, unit: Unit) -> Self {
        Self { paint: Paint::OWN, width, unit, dashes: None, is_halo: false }
    }

    /// Returns a stroke in a fixed colour that lies under the fill.
    pub(crate) const fn halo(width: f64, unit: Unit, colour: Colour) -> Self {
        Self { paint: Paint::fixed(colour), is_halo: true, ..Self::new(width, unit) }
    }

    /// Returns the stroke with dashes and gaps of these lengths.
    pub(crate) const fn dashed(self, dash: f64, gap: f64) -> Self {
        Self { dashes: Some([dash, gap]), ..self }
    }

    /// Returns the stroke with its opacity replaced.
    pub(crate) const fn faded(self, opacity: f64) -> Self {
        Self { paint: Paint { opacity, ..self.paint }, ..self }
    }

    /// Returns the stroke in a fixed colour, at full strength.
    pub(crate) const fn coloured(self, colour: Colour) -> Self {
        Self { paint: Paint::fixed(colour), ..self }
    }

    /// Returns the same stroke measured in user units, given the sizes of a hairline and of an em
    /// in those units.
    pub fn in_user_units(self, hairline: f64, em: f64) -> Self {
        let factor = match self.unit {
            Unit::User => 1.0,
            Unit::Hairline => hairline,
            Unit::Em => em,
        };
        let dashes = self.dashes.map(|dashes| dashes.map(|length| length * factor));
        Self { width: self.width * factor, unit: Unit::User, dashes, ..self }
    }
}

impl Style {
    /// Returns a style with a fill and no stroke.
    pub(crate) const fn filled(paint: Paint) -> Self {
        Self { fill: Some(paint), stroke: None, font: Font::Regular, anchor: Anchor::Middle }
    }

    /// Returns a style with a stroke and no fill.
    pub(crate) const fn stroked(stroke: Stroke) -> Self {
        Self { fill: None, ..Self::filled(Paint::OWN).with_stroke(stroke) }
    }

    /// Returns the style with its stroke replaced.
    pub(crate) const fn with_stroke(self, stroke: Stroke) -> Self {
        Self { stroke: Some(stroke), ..self }
    }

    /// Returns the style with its font replaced.
    pub(crate) const fn with_font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    /// Returns the style with its text alignment replaced.
    pub(crate) const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }
}

impl Font {
    /// The font family for text in a saved file. On screen, text is in the app's font.
    pub const DEFAULT_FAMILY: &str = "'Segoe UI', Roboto, 'Noto Sans', Arial, sans-serif";

    /// Returns the CSS font family, or `None` to use the family of the surrounding text.
    pub const fn family(self) -> Option<&'static str> {
        match self {
            Self::Formula => Some("Georgia, 'Times New Roman', 'Noto Serif', serif"),
            Self::Regular | Self::Bold | Self::Italic => None,
        }
    }

    /// Returns the font's CSS properties other than its family, as names and values.
    pub const fn properties(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Regular => &[],
            Self::Bold => &[("font-weight", "bold")],
            Self::Italic | Self::Formula => &[("font-style", "italic")],
        }
    }
}

impl Anchor {
    /// Returns the value of SVG's `text-anchor` attribute.
    pub(crate) const fn keyword(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Middle => "middle",
            Self::End => "end",
        }
    }
}
