//! What a brush's look is made of. Lines always have round ends and corners.

use zongheng_core::picture::Picture;

use crate::Colour;

/// A board of many rows has finer lines, and fewer shapes to paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Density {
    Sparse,
    Dense,
}

impl Density {
    pub const fn of(n: i32) -> Self {
        if n > 16 { Self::Dense } else { Self::Sparse }
    }

    /// A network has few cells, however many it is counted as.
    pub const fn of_picture(picture: &Picture) -> Self {
        if picture.network.is_some() { Self::Sparse } else { Self::of(picture.n) }
    }

    /// The width of a [`Unit::Hairline`], in pixels, beside text of the usual size.
    pub const fn hairline_pixels(self) -> f64 {
        match self {
            Self::Sparse => 1.0,
            Self::Dense => 0.68,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub fill: Option<Paint>,
    pub stroke: Option<Stroke>,
    pub font: Font,
    pub anchor: Anchor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    /// `None` is the shape's own colour.
    pub colour: Option<Colour>,
    pub opacity: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub paint: Paint,
    pub width: f64,
    /// Of the width and the dashes.
    pub unit: Unit,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f64; 2]>,
    /// Whether it lies under the fill, to set the shape off from what is behind.
    pub is_halo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// That of the shape's coordinates.
    User,
    /// It does not shrink with the cells, so the line shows on any board.
    Hairline,
    /// The size of the text.
    Em,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Regular,
    Bold,
    Italic,
    Formula,
}

/// The part of a text that is at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Paint {
    pub(crate) const OWN: Self = Self { colour: None, opacity: 1.0 };

    pub(crate) const fn own(opacity: f64) -> Self {
        Self { colour: None, opacity }
    }

    pub(crate) const fn fixed(colour: Colour) -> Self {
        Self { colour: Some(colour), opacity: 1.0 }
    }
}

impl Stroke {
    pub(crate) const fn new(width: f64, unit: Unit) -> Self {
        Self { paint: Paint::OWN, width, unit, dashes: None, is_halo: false }
    }

    pub(crate) const fn halo(width: f64, unit: Unit, colour: Colour) -> Self {
        Self { paint: Paint::fixed(colour), is_halo: true, ..Self::new(width, unit) }
    }

    pub(crate) const fn dashed(self, dash: f64, gap: f64) -> Self {
        Self { dashes: Some([dash, gap]), ..self }
    }

    pub(crate) const fn faded(self, opacity: f64) -> Self {
        Self { paint: Paint { opacity, ..self.paint }, ..self }
    }

    pub(crate) const fn coloured(self, colour: Colour) -> Self {
        Self { paint: Paint::fixed(colour), ..self }
    }

    /// The same in user units, given the size of a hairline and of an em in those.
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
    pub(crate) const fn filled(paint: Paint) -> Self {
        Self { fill: Some(paint), stroke: None, font: Font::Regular, anchor: Anchor::Middle }
    }

    pub(crate) const fn stroked(stroke: Stroke) -> Self {
        Self { fill: None, ..Self::filled(Paint::OWN).with_stroke(stroke) }
    }

    pub(crate) const fn with_stroke(self, stroke: Stroke) -> Self {
        Self { stroke: Some(stroke), ..self }
    }

    pub(crate) const fn with_font(self, font: Font) -> Self {
        Self { font, ..self }
    }

    pub(crate) const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }
}

impl Font {
    /// For a file. On screen, text is in the app's font.
    pub const DEFAULT_FAMILY: &str = "'Segoe UI', Roboto, 'Noto Sans', Arial, sans-serif";

    /// `None` is the family of the text round it.
    pub const fn family(self) -> Option<&'static str> {
        match self {
            Self::Formula => Some("Georgia, 'Times New Roman', 'Noto Serif', serif"),
            Self::Regular | Self::Bold | Self::Italic => None,
        }
    }

    /// Its CSS properties, other than the family.
    pub const fn properties(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Regular => &[],
            Self::Bold => &[("font-weight", "bold")],
            Self::Italic | Self::Formula => &[("font-style", "italic")],
        }
    }
}

impl Anchor {
    /// As SVG's `text-anchor`.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Middle => "middle",
            Self::End => "end",
        }
    }
}
