//! Defines the marks that explain a board, such as shading, arrows and rings. They are what a
//! teacher would draw on it. The `draw` crate decides how each mark looks.

use super::{Area, Face, Spot, Tone};
use crate::text::{Argument, id};

/// A `Mark` is an annotation on a board. Unlike a piece, a mark has no identity and never moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Tinted areas.
    Shade {
        /// The rectangles to tint.
        areas: Vec<Area>,
        /// The colour, whose pale version is used. A tone with no tint draws nothing.
        tone: Tone,
    },
    /// Heavy lines that cut `area` into square blocks.
    Blocks {
        /// The region to divide, which is also outlined.
        area: Area,
        /// The side of each block, in cells.
        side: i32,
    },
    /// A large faint name behind an area.
    Title {
        /// The region on which the name is centred. Its height sets the size of the lettering.
        area: Area,
        /// The name, which is not translated.
        text: String,
        /// The colour of the lettering.
        tone: Tone,
    },
    /// A small name in the top left of an area.
    Tag {
        /// The region that is named.
        area: Area,
        /// The one letter of the name.
        text: char,
        /// The colour of the disc behind the letter.
        tone: Tone,
    },
    /// A straight line through the centres of two cells and a little beyond.
    Line {
        /// The cell at one end.
        from: Spot,
        /// The cell at the other end.
        to: Spot,
        /// The colour, which also decides whether the line is solid, faded or dashed.
        tone: Tone,
    },
    /// The equation of a line, to the right of one of its cells or, at the edge, to the left.
    Equation {
        /// The cell that the equation stands next to.
        beside: Spot,
        /// The equation, which is not translated.
        text: String,
        /// The colour of the lettering, which should match the line.
        tone: Tone,
    },
    /// A pen stroke from cell to cell, with its direction.
    Stroke {
        /// The cells in the order in which the pen visits them.
        through: Vec<Spot>,
        /// The colour of the arrows.
        tone: Tone,
    },
    /// A line that joins two cells.
    Link {
        /// The cell at whose centre the line starts.
        from: Spot,
        /// The cell at whose centre the line ends.
        to: Spot,
        /// The colour. [`Tone::Chosen`] also makes the line dashed.
        tone: Tone,
    },
    /// A red line between two pieces that attack each other over the joined edges of a torus.
    WrappedAttack {
        /// The cells that the attack passes through, from one piece to the other.
        through: Vec<Spot>,
        /// The rows down and the columns to the right that lead from each cell to the next.
        step: (i32, i32),
    },
    /// A faint copy of a piece in the ring round a torus, where the far side of the board repeats.
    Copy {
        /// The cell of the ring.
        at: Spot,
        /// The piece to show.
        face: Face,
    },
    /// Outlines round the cells that are picked out for the next move.
    Pick {
        /// The cells, each of which gets its own outline.
        spots: Vec<Spot>,
        /// The colour of the outlines and symbols.
        tone: Tone,
        /// The symbol in the corner of each cell.
        sign: Sign,
    },
    /// A dot in each of these cells.
    Dots {
        /// The positions at whose centres the dots are drawn.
        spots: Vec<Spot>,
        /// The colour of the dots on a grid. On a network they are always grey.
        tone: Tone,
    },
    /// A cross in each of these cells.
    Crosses {
        /// The cells that are crossed out.
        spots: Vec<Spot>,
    },
    /// Empty squares that a piece attacks, which are greyed and crossed out.
    Attacked {
        /// The squares, in reading order.
        spots: Vec<Spot>,
    },
    /// One level of a heat map, which is a wash of colour over some cells.
    Heat {
        /// The cells that are at this level.
        spots: Vec<Spot>,
        /// The strength of the wash, from 1 for the palest to 8 for the hottest.
        level: usize,
    },
    /// A continuous line from cell to cell.
    Trail {
        /// The cells in the order in which the line visits them.
        through: Vec<Spot>,
    },
    /// A few characters in a cell that has no piece.
    Label {
        /// The cell on which the text is centred.
        at: Spot,
        /// The characters, which shrink to fit the cell.
        text: String,
        /// The colour. Any tone but [`Tone::Plain`] also makes the text bold.
        tone: Tone,
    },
    /// An expression, such as `2x + 1`, that stands for a cell's number.
    Formula {
        /// The cell that the expression describes.
        at: Spot,
        /// The expression, formatted for display.
        text: String,
        /// Whether the expression shrinks to the cell's edge, to make room for a number.
        is_small: bool,
    },
    /// Cells on which nothing may stand.
    Blocked {
        /// The cells, which are drawn hatched.
        spots: Vec<Spot>,
    },
    /// A small number on the rim of a network's cell.
    Count {
        /// The cell whose rim carries the number.
        at: Spot,
        /// The number to show.
        count: usize,
        /// The emphasis. [`Tone::Focus`] is coloured, and any other tone is grey.
        tone: Tone,
    },
    /// A band along one of a network's lines.
    Band {
        /// The index of the line in the network.
        line: usize,
        /// The colour of the band.
        tone: Tone,
    },
    /// A dot at the centre of an area, about which something turns.
    Pivot {
        /// The region whose centre is marked.
        area: Area,
    },
    /// An arrow between the centres of two areas.
    Arrow {
        /// The area at the tail.
        from: Area,
        /// The area at the head.
        to: Area,
        /// The meaning of the arrow, which decides its look.
        kind: ArrowKind,
    },
    /// Half a circle from a cell to its opposite.
    HalfTurn {
        /// The cell where the turn starts.
        from: Spot,
        /// The cell where the turn ends, opposite the first.
        to: Spot,
    },
    /// A faint copy of a piece at the position outside the frame where it would have landed.
    Ghost {
        /// The position outside the frame.
        area: Area,
        /// The queen or number to show.
        face: Face,
    },
    /// A warning that a move's target is already occupied.
    Taken {
        /// The occupied cells, which get an outline and a cross.
        area: Area,
    },
    /// A circle round a piece.
    Ring {
        /// The cell in which the piece stands.
        at: Spot,
        /// The colour. [`Tone::Focus`] also makes the circle dashed.
        tone: Tone,
    },
}

/// An `ArrowKind` is the meaning of a [`Mark::Arrow`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    /// An ordinary move from one position to the next.
    Move,
    /// A move that could not be made.
    Refused,
    /// A move from outside the frame back in on the far side.
    Wrap,
    /// Two things trade places, or belong together.
    Pair,
}

/// A `Sign` is a small symbol that tells picked cells apart without relying on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// No symbol, because the outline is enough.
    None,
    /// A cross, for a cell that is paired through the centre.
    Centre,
    /// A vertical double arrow.
    UpDown,
    /// A horizontal double arrow.
    LeftRight,
}

/// A `Layer` is the height at which a mark is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Under the grid lines.
    Ground,
    /// Over the grid lines, but under the pieces.
    Ink,
    /// Over the pieces.
    Top,
}

impl Mark {
    /// The level of the strongest wash in a heat map.
    pub(crate) const HOTTEST: usize = 8;

    /// Returns the marks of a heat map. Each cell comes with a value from `least`, which is palest,
    /// to `most`, which is hottest.
    pub fn heat(cells: &[(Spot, usize)], least: usize, most: usize) -> Vec<Self> {
        let level_of =
            |value: usize| 1 + (value - least) * (Self::HOTTEST - 1) / (most - least).max(1);
        let mark = |level| {
            let spots = cells.iter().filter(|&&(_, value)| level_of(value) == level);
            Self::Heat { spots: spots.map(|&(spot, _)| spot).collect(), level }
        };
        (1..=Self::HOTTEST).map(mark).collect()
    }

    /// Returns a mark that crosses out cells. Above size 30 a cross would be a speck, so the cells
    /// are shaded instead.
    pub fn crosses(spots: impl Iterator<Item = Spot>, n: i32) -> Self {
        if n <= 30 {
            Self::Crosses { spots: spots.collect() }
        } else {
            Self::shade_spots(spots, Tone::Given)
        }
    }

    /// Returns a mark that shows these squares to be under attack.
    pub fn attacked(spots: impl Iterator<Item = Spot>) -> Self {
        let mut spots: Vec<_> = spots.collect();
        spots.sort_unstable();
        Self::Attacked { spots }
    }

    /// Returns a mark that tints one cell or one area.
    pub fn shade(area: impl Into<Area>, tone: Tone) -> Self {
        Self::Shade { areas: vec![area.into()], tone }
    }

    /// Returns a mark that tints any set of cells.
    pub fn shade_spots(spots: impl IntoIterator<Item = Spot>, tone: Tone) -> Self {
        // Neighbours in a row make one area, which keeps a large board's path short.
        let mut areas: Vec<Area> = Vec::new();
        for spot in spots {
            match areas.last_mut() {
                Some(last) if last.last().offset(0, 1) == spot => last.columns += 1,
                _ => areas.push(spot.into()),
            }
        }
        Self::Shade { areas, tone }
    }

    /// Returns an arrow between two cells or areas.
    pub fn arrow(from: impl Into<Area>, to: impl Into<Area>, kind: ArrowKind) -> Self {
        Self::Arrow { from: from.into(), to: to.into(), kind }
    }

    /// Returns the layer in which the mark is drawn.
    pub const fn layer(&self) -> Layer {
        match self {
            Self::Shade { .. } | Self::Title { .. } | Self::Heat { .. } | Self::Band { .. } => {
                Layer::Ground
            }
            Self::Arrow { .. }
            | Self::Tag { .. }
            | Self::Count { .. }
            | Self::Formula { .. }
            | Self::Stroke { .. }
            | Self::HalfTurn { .. }
            | Self::Ghost { .. }
            | Self::Taken { .. } => Layer::Top,
            _ => Layer::Ink,
        }
    }

    /// Returns the words that this mark adds to the name which a screen reader gives a cell.
    pub fn describe(&self, spot: Spot) -> Option<Argument> {
        match self {
            Self::Label { at, text, .. } | Self::Formula { at, text, .. } if *at == spot => {
                Some(text.as_str().into())
            }
            Self::Count { at, count, .. } if *at == spot => Some((*count).into()),
            Self::Blocked { spots } if spots.contains(&spot) => Some(id!("cell-blocked").into()),
            Self::Attacked { spots } if spots.binary_search(&spot).is_ok() => {
                Some(id!("cell-attacked").into())
            }
            _ => None,
        }
    }

    /// Returns the area that the mark covers, if the mark is of a kind that can lie outside the
    /// frame.
    pub const fn overhang(&self) -> Option<Area> {
        match self {
            Self::Ghost { area, .. } => Some(*area),
            _ => None,
        }
    }
}
