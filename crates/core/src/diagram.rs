//! A drawing that is not a board: a number line, a tree, a chart or a thumbnail.

use crate::board::Tone;
use crate::table::Table;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// The top left of the part that is shown.
    pub corner: [i32; 2],
    pub width: i32,
    pub height: i32,
    /// Each with its SVG path data.
    pub paths: Vec<(Pen, Tone, String)>,
    /// They lie over the paths, and no two are in one place.
    pub labels: Vec<DiagramText>,
    /// The numbers that a chart shows.
    pub data: Option<Table>,
}

/// Numbers and signs, which need no translation, centred on a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiagramText {
    pub pen: Pen,
    pub tone: Tone,
    pub at: [i32; 2],
    pub text: String,
}

/// How a shape is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// The pale lines of a grid, in any tone.
    Ruling,
    Thin,
    Thick,
    Dashed,
    Solid,
    Hollow,
    /// A pale fill.
    Tint,
    Small,
    SmallBold,
}

/// Tells dots apart without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    Round,
    Square,
    Triangle,
}

impl Diagram {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { corner: [0, 0], width, height, paths: Vec::new(), labels: Vec::new(), data: None }
    }

    /// Paths that follow each other in one style become one, which keeps the page light.
    pub fn path(&mut self, pen: Pen, tone: Tone, data: String) {
        match self.paths.last_mut() {
            Some((own_pen, own_tone, own)) if (*own_pen, *own_tone) == (pen, tone) => *own += &data,
            _ => self.paths.push((pen, tone, data)),
        }
    }

    pub fn line(&mut self, pen: Pen, tone: Tone, [x, y]: [i32; 2], [to_x, to_y]: [i32; 2]) {
        self.path(pen, tone, format!("M{x} {y}L{to_x} {to_y}"));
    }

    pub fn rectangle(&mut self, pen: Pen, tone: Tone, [x, y]: [i32; 2], [width, height]: [i32; 2]) {
        self.path(pen, tone, format!("M{x} {y}h{width}v{height}H{x}z"));
    }

    pub fn dot(&mut self, pen: Pen, tone: Tone, dot: Dot, [x, y]: [i32; 2], radius: i32) {
        let (left, top, side) = (x - radius, y - radius, 2 * radius);
        let data = match dot {
            Dot::Round => format!(
                "M{left} {y}a{radius} {radius} 0 0 0 {side} 0a{radius} {radius} 0 0 0-{side} 0"
            ),
            Dot::Square => format!("M{left} {top}h{side}v{side}H{left}z"),
            Dot::Triangle => format!("M{x} {top}l{radius} {side}H{left}z"),
        };
        self.path(pen, tone, data);
    }

    /// Its numbers and signs, for a screen reader.
    pub fn words(&self) -> String {
        self.labels.iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn text(&mut self, pen: Pen, tone: Tone, at: [i32; 2], text: String) {
        self.labels.retain(|label| label.at != at);
        self.labels.push(DiagramText { pen, tone, at, text });
    }
}
