//! Defines every colour of a drawing, and its value in each theme.

use std::fmt;

use zongheng_core::board::Tone;

/// A `Palette` gives a value to each [`Colour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// Dark ink on an off-white page.
    Light,
    /// Light ink on a dark page.
    Dark,
    /// Strong colours on white, for a washed-out projector as much as for weak eyes.
    Contrast,
    /// The light palette on a pure white page, for whatever is saved or printed.
    Paper,
}

/// An `Rgba` is a colour's value, as `0xRRGGBBAA`. It displays as a CSS colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgba(pub u32);

/// Declares [`Colour`] from rows that each give a variant, its CSS name and its three values.
macro_rules! colours {
    ($($variant:ident $name:literal $light:literal $dark:literal $contrast:literal,)+) => {
        /// A `Colour` is named by its purpose. A [`Palette`] gives it a value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Colour {
            $(#[doc = concat!("The colour in the CSS property `--", $name, "`.")] $variant),+
        }

        impl Colour {
            /// Every colour, in the order of the discriminants.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Returns the name of the CSS custom property that holds this colour on screen.
            pub const fn property(self) -> &'static str {
                match self { $(Self::$variant => concat!("--", $name)),+ }
            }

            /// Returns the CSS class of a shape in this colour.
            pub const fn class(self) -> &'static str {
                match self { $(Self::$variant => concat!("in-", $name)),+ }
            }

            const fn values(self) -> [u32; 3] {
                match self { $(Self::$variant => [$light, $dark, $contrast]),+ }
            }
        }
    };
}

colours! {
    //                         Light      Dark       Contrast
    Page       "page"          0xfaf8f1ff 0x191c22ff 0xffffffff,
    Card       "card"          0xffffffff 0x23272fff 0xffffffff,
    Ink        "ink"           0x1f232bff 0xeceef2ff 0x000000ff,
    Muted      "muted"         0x585e6bff 0xaeb5c2ff 0x000000ff,
    Accent     "accent"        0x1f5fc0ff 0x82b2ffff 0x0033a0ff,
    Board      "sheet"         0xfffdf8ff 0x2c313bff 0xffffffff,
    DarkSquare "dark-square"   0xe8e1d0ff 0x20242cff 0xc8c8c8ff,
    Piece      "piece"         0x1f232bff 0xeceef2ff 0x000000ff,
    OwnPiece   "own-piece"     0x1f5fc0ff 0x82b2ffff 0x0033a0ff,
    Ruling     "ruling"        0xd3ccbbff 0x4b5261ff 0x000000ff,
    First      "first"         0x1f5fc0ff 0x82b2ffff 0x0033a0ff,
    Second     "second"        0xb04e08ff 0xffb066ff 0x7a2e00ff,
    Third      "third"         0x17774aff 0x6fd9a0ff 0x00502aff,
    Fourth     "fourth"        0x7a3fb3ff 0xcfa6ffff 0x55168fff,
    Focus      "focus"         0xb04e08ff 0xffb066ff 0x7a2e00ff,
    Good       "good"          0x17774aff 0x6fd9a0ff 0x00502aff,
    Fault      "fault"         0xbb1f27ff 0xff9494ff 0x94000aff,
    Heat       "heat"          0xf5820aff 0xf5820aff 0xf5820aff,
    FirstTint  "first-tint"    0x3c82f02b 0x5a9bff38 0x1e6eff4d,
    SecondTint "second-tint"   0xd9b20f30 0xe8c43a30 0xd9b20f55,
    ThirdTint  "third-tint"    0x27ae6028 0x3fd08a30 0x00b4504d,
    FourthTint "fourth-tint"   0x9b59e028 0xb47cff38 0x963cf047,
    FocusTint  "focus-tint"    0xffdfaeff 0x6b4715ff 0xffd34dff,
    FaultTint  "fault-tint"    0xf0323c2e 0xff5a5a38 0xff1e2840,
    ChosenTint "chosen-tint"   0x1f5fc024 0x82b2ff30 0x0033a033,
    GivenTint  "given-tint"    0x88888844 0x88888844 0x88888844,
}

impl Colour {
    /// Returns the colour of a tone's lines and lettering.
    pub const fn of(tone: Tone) -> Self {
        match tone {
            Tone::Plain => Self::Muted,
            Tone::First => Self::First,
            Tone::Second => Self::Second,
            Tone::Third => Self::Third,
            Tone::Fourth => Self::Fourth,
            Tone::Focus => Self::Focus,
            Tone::Chosen | Tone::Own => Self::Accent,
            Tone::Fault => Self::Fault,
            Tone::Given => Self::Ink,
        }
    }

    /// Returns the pale colour that a tone lays over cells, if the tone has one.
    pub(crate) const fn tint_of(tone: Tone) -> Option<Self> {
        match tone {
            Tone::Plain | Tone::Own => None,
            Tone::First => Some(Self::FirstTint),
            Tone::Second => Some(Self::SecondTint),
            Tone::Third => Some(Self::ThirdTint),
            Tone::Fourth => Some(Self::FourthTint),
            Tone::Focus => Some(Self::FocusTint),
            Tone::Chosen => Some(Self::ChosenTint),
            Tone::Fault => Some(Self::FaultTint),
            Tone::Given => Some(Self::GivenTint),
        }
    }
}

impl Palette {
    /// Returns the value that a colour has in this palette.
    pub const fn value(self, colour: Colour) -> Rgba {
        let [light, dark, contrast] = colour.values();
        Rgba(match (self, colour) {
            (Self::Paper, Colour::Page) => 0xffffffff,
            (Self::Light | Self::Paper, _) => light,
            (Self::Dark, _) => dark,
            (Self::Contrast, _) => contrast,
        })
    }
}

impl Rgba {
    /// Returns the same colour, fully opaque.
    pub(crate) const fn without_alpha(self) -> Self {
        Self(self.0 | 0xff)
    }

    /// Returns the alpha channel, from 0 for transparent to 1 for opaque.
    pub(crate) fn opacity(self) -> f64 {
        f64::from(self.0 & 0xff) / 255.0
    }
}

impl fmt::Display for Rgba {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == self.without_alpha() {
            write!(formatter, "#{:06x}", self.0 >> 8)
        } else {
            write!(formatter, "#{:08x}", self.0)
        }
    }
}
