//! What a teacher would draw on the board to explain it.

use super::{Area, Face, Spot, Tone};
use crate::text::{Argument, id};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Tinted areas.
    Shade {
        areas: Vec<Area>,
        tone: Tone,
    },
    /// Heavy lines that cut `area` into square blocks.
    Blocks {
        area: Area,
        side: i32,
    },
    /// A large faint name behind an area.
    Title {
        area: Area,
        text: String,
        tone: Tone,
    },
    /// A small name in the top left of an area.
    Tag {
        area: Area,
        text: char,
        tone: Tone,
    },
    /// A straight line through the centres of two cells and a little beyond.
    Line {
        from: Spot,
        to: Spot,
        tone: Tone,
    },
    /// The equation of a line, to the right of one of its cells or, at the edge, to the left.
    Equation {
        beside: Spot,
        text: String,
        tone: Tone,
    },
    /// A pen stroke from cell to cell, with its direction.
    Stroke {
        through: Vec<Spot>,
        tone: Tone,
    },
    /// A line that joins two cells.
    Link {
        from: Spot,
        to: Spot,
        tone: Tone,
    },
    /// Cells picked out for what comes next.
    Pick {
        spots: Vec<Spot>,
        tone: Tone,
        sign: Sign,
    },
    /// A dot in each of these cells.
    Dots {
        spots: Vec<Spot>,
        tone: Tone,
    },
    /// A cross in each of these cells.
    Crosses {
        spots: Vec<Spot>,
    },
    /// A wash over cells, from 1 for the palest to [`Mark::HOTTEST`].
    Heat {
        spots: Vec<Spot>,
        level: usize,
    },
    /// A line from cell to cell.
    Trail {
        through: Vec<Spot>,
    },
    /// A few characters in a cell that has no piece.
    Label {
        at: Spot,
        text: String,
        tone: Tone,
    },
    /// What a task says that a cell holds. It shrinks to make room for the number.
    Formula {
        at: Spot,
        text: String,
        is_small: bool,
    },
    /// Cells on which nothing may stand.
    Blocked {
        spots: Vec<Spot>,
    },
    /// A small number on the rim of a network's cell.
    Count {
        at: Spot,
        count: usize,
        tone: Tone,
    },
    /// A band along one of a network's lines.
    Band {
        line: usize,
        tone: Tone,
    },
    /// The centre of an area.
    Pivot {
        area: Area,
    },
    Arrow {
        from: Area,
        to: Area,
        kind: ArrowKind,
    },
    /// Half a circle from a cell to its opposite.
    HalfTurn {
        from: Spot,
        to: Spot,
    },
    /// Where a piece would have landed, outside the frame.
    Ghost {
        area: Area,
        face: Face,
    },
    /// A place that is already taken.
    Taken {
        area: Area,
    },
    /// A circle round a piece.
    Ring {
        at: Spot,
        tone: Tone,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    Move,
    /// A move that could not be made.
    Refused,
    /// From outside the frame back in on the far side.
    Wrap,
    /// Two things trade places, or belong together.
    Pair,
}

/// The small symbol that tells picked cells apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The outline is enough.
    None,
    Centre,
    UpDown,
    LeftRight,
}

/// `Ground` lies under the rulings, `Ink` under the pieces, and `Top` over them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Ground,
    Ink,
    Top,
}

impl Mark {
    pub const HOTTEST: usize = 8;

    /// A heat map of cells with their values, from the palest at `least` to the hottest at `most`.
    pub fn heat(cells: &[(Spot, usize)], least: usize, most: usize) -> Vec<Self> {
        let level_of =
            |value: usize| 1 + (value - least) * (Self::HOTTEST - 1) / (most - least).max(1);
        let mark = |level| {
            let spots = cells.iter().filter(|&&(_, value)| level_of(value) == level);
            Self::Heat { spots: spots.map(|&(spot, _)| spot).collect(), level }
        };
        (1..=Self::HOTTEST).map(mark).collect()
    }

    /// On a large board, where a cross would be a speck, a wash.
    pub fn crosses(spots: impl Iterator<Item = Spot>, n: i32) -> Self {
        if n <= 30 {
            Self::Crosses { spots: spots.collect() }
        } else {
            Self::shade_spots(spots, Tone::Given)
        }
    }

    pub fn shade(area: impl Into<Area>, tone: Tone) -> Self {
        Self::Shade { areas: vec![area.into()], tone }
    }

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

    pub fn arrow(from: impl Into<Area>, to: impl Into<Area>, kind: ArrowKind) -> Self {
        Self::Arrow { from: from.into(), to: to.into(), kind }
    }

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

    /// What it adds to the accessible name of a cell.
    pub fn describe(&self, spot: Spot) -> Option<Argument> {
        match self {
            Self::Label { at, text, .. } | Self::Formula { at, text, .. } if *at == spot => {
                Some(text.as_str().into())
            }
            Self::Count { at, count, .. } if *at == spot => Some((*count).into()),
            Self::Blocked { spots } if spots.contains(&spot) => Some(id!("cell-blocked").into()),
            _ => None,
        }
    }

    /// The room that the mark needs, where that may lie outside the frame.
    pub const fn overhang(&self) -> Option<Area> {
        match self {
            Self::Ghost { area, .. } => Some(*area),
            _ => None,
        }
    }
}
