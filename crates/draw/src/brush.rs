//! Defines the look of each kind of shape: its line widths, dashes and font. The stylesheet, the
//! canvas and saved files all take their looks from this table.

use crate::Colour;
use crate::style::Unit::{Em, Hairline, User};
use crate::style::{Anchor, Density, Font, Paint, Stroke, Style};

/// Declares [`Brush`] from rows that each give a variant, its CSS classes and its style.
macro_rules! brushes {
    ($($variant:ident $class:literal $style:expr,)+) => {
        /// A `Brush` is a way to paint a shape. It settles everything but the shape's own colour.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Brush {
            $(#[doc = concat!("The brush whose CSS classes are `", $class, "`.")] $variant),+
        }

        impl Brush {
            /// Every brush, in the order of declaration.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Returns the CSS classes of a shape that this brush paints.
            pub const fn class(self) -> &'static str {
                match self { $(Self::$variant => $class),+ }
            }

            const fn sparse_style(self) -> &'static Style {
                match self { $(Self::$variant => &const { $style }),+ }
            }
        }
    };
}

const SOLID: Style = Style::filled(Paint::OWN);
const QUEEN_HALO: Stroke = Stroke::halo(5.0, User, Colour::Board);
const AXIS_HALO: Stroke = Stroke::halo(0.3, Em, Colour::Page);
const EQUATION: Style =
    SOLID.with_font(Font::Formula).with_stroke(Stroke::halo(0.16, Em, Colour::Board));
const RING: Style = Style::filled(Paint::fixed(Colour::Card));

/// Returns the style of a plain line whose width is measured in hairlines.
const fn line(hairlines: f64) -> Style {
    Style::stroked(Stroke::new(hairlines, Hairline))
}

const fn dashed_line(hairlines: f64) -> Style {
    Style::stroked(Stroke::new(hairlines, Hairline).dashed(5.0, 6.0))
}

const fn faded_line(hairlines: f64, opacity: f64) -> Style {
    Style::stroked(Stroke::new(hairlines, Hairline).faded(opacity))
}

/// Returns a stroke whose width is in the shape's own units, and so shrinks with the cells.
const fn pen(width: f64) -> Stroke {
    Stroke::new(width, User)
}

/// Returns the style of a translucent fill.
const fn faded(opacity: f64) -> Style {
    Style::filled(Paint::own(opacity))
}

brushes! {
    Fill           "fill"            SOLID,
    Wash           "wash"            faded(0.35),
    Text           "lettering"       SOLID,
    BoldText       "bold-lettering"  SOLID.with_font(Font::Bold),
    Prose          "prose"           SOLID.anchored(Anchor::Start),

    // The empty board.
    DarkSquares    "dark-squares"    SOLID,
    Faint          "faint"           Style::stroked(Stroke::new(1.0, Hairline).dashed(1.5, 4.0)),
    Rulings        "rulings"         line(1.0),
    Frame          "frame"           line(2.0),
    Axis           "axis"            SOLID.with_stroke(AXIS_HALO),
    OuterAxis      "outer-axis"      faded(0.6).with_stroke(AXIS_HALO),

    // Pieces and sums.
    Queen          "queen"           SOLID.with_stroke(QUEEN_HALO),
    Crowd          "crowd"           SOLID,
    Tile           "tile"            SOLID,
    FreshTile      "fresh-tile"      faded(0.88).with_stroke(pen(1.5).coloured(Colour::Focus)),
    Check          "check"           Style::stroked(pen(4.5)),
    Pointer        "pointer"         Style::stroked(pen(2.5)),
    ChosenCell     "chosen-cell"     line(3.5),

    // Marks.
    Shade          "shade"           SOLID,
    Blocks         "blocks"          line(1.4),
    Watermark      "watermark"       faded(0.45).with_font(Font::Bold),
    Line           "line"            line(2.0),
    FadedLine      "faded-line"      faded_line(2.0, 0.28),
    DashedLine     "dashed-line"     dashed_line(2.0),
    EquationAfter  "equation after"  EQUATION.anchored(Anchor::Start),
    EquationBefore "equation before" EQUATION.anchored(Anchor::End),
    Stroke         "stroke"          Style::stroked(pen(4.0)),
    Link           "link"            line(3.5),
    DashedLink     "dashed-link"     dashed_line(3.5),
    Pick           "pick"            line(1.6),
    Sign           "sign"            Style::stroked(pen(2.6)),
    Dots           "dots"            Style::stroked(pen(15.0).faded(0.65)),
    Crosses        "crosses"         Style::stroked(pen(4.0).faded(0.7)),
    Trail          "trail"           faded_line(1.8, 0.6),
    Pivot          "pivot"           SOLID.with_stroke(pen(3.0).coloured(Colour::Board)),
    Ring           "ring"            RING.with_stroke(Stroke::new(2.5, Hairline)),
    DashedRing     "ring dashed"     RING.with_stroke(Stroke::new(2.5, Hairline).dashed(5.0, 5.0)),
    Arrow          "arrow"           line(2.6),
    DashedArrow    "dashed-arrow"    dashed_line(2.6),
    FadedArrow     "faded-arrow"     faded_line(2.0, 0.55),
    Arrowhead      "arrowhead"       SOLID.with_stroke(pen(2.0)),
    GhostCell      "ghost-cell"      Style::filled(Paint::fixed(Colour::Page))
                                         .with_stroke(pen(2.5).dashed(7.0, 6.0)),
    Taken          "taken"           line(2.4),

    Formula        "formula-text"    SOLID.with_font(Font::Formula),

    // Networks, whose cells are about 2,000 units across.
    Disc           "disc"            Style::filled(Paint::fixed(Colour::Board)).with_stroke(pen(55.0)),
    Strand         "strand"          Style::stroked(pen(90.0)),
    DashedStrand   "dashed-strand"   Style::stroked(pen(90.0).dashed(160.0, 190.0)),
    Band           "band"            Style::stroked(pen(650.0).faded(0.25)),
    Leader         "leader"          Style::stroked(pen(50.0).dashed(20.0, 110.0)),
    SumBox         "sum-box"         RING.with_stroke(pen(45.0)),
    Pegs           "pegs"            Style::stroked(pen(220.0).faded(0.6)),

    // Huge boards, which are measured in pixels, and diagrams.
    RowLabel       "row-label"       SOLID.anchored(Anchor::End),
    Border         "border"          Style::stroked(pen(1.0)),
    MiddleCell     "middle-cell"     Style::stroked(pen(2.5)),
    Guide          "guide-line"      dashed_line(1.0),
    Hollow         "hollow"          RING.with_stroke(Stroke::new(1.6, Hairline)),
    Callout        "callout"         SOLID.with_stroke(Stroke::halo(0.3, Em, Colour::Card)),
}

impl Brush {
    /// Returns the brush's style on a board of this density. Dense boards get finer, simpler
    /// strokes.
    pub fn style(self, density: Density) -> Style {
        let style = *self.sparse_style();
        if density == Density::Sparse {
            return style;
        }
        let narrowed = |width| style.stroke.map(|stroke| Stroke { width, ..stroke });
        let stroke = match self {
            Self::Pick | Self::Blocks => narrowed(1.25),
            Self::Link | Self::DashedLink | Self::Ring | Self::DashedRing => narrowed(2.0),
            // Hundreds of dots and outlines are slow to paint, and too small to be seen.
            Self::Faint => Some(Stroke::new(1.0, Hairline).faded(0.4)),
            Self::Arrowhead => None,
            // An outline in the queen's own colour keeps a tiny queen visible.
            Self::Queen => Some(Stroke::new(2.0, Hairline)),
            _ => style.stroke,
        };
        Style { stroke, ..style }
    }

    /// Returns whether the brush uses the even-odd fill rule, which leaves empty any region that a
    /// path covers twice.
    pub const fn is_even_odd(self) -> bool {
        matches!(self, Self::DarkSquares)
    }
}
