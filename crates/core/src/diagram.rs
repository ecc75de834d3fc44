//! Describes a drawing that is not a board, such as a number line, a tree, a chart or a thumbnail.
//!
//! Lessons build diagrams, and the `draw` crate turns them into shapes.

use crate::board::Tone;
use crate::table::Table;

/// A `Diagram` is a list of paths and labels in whole-number coordinates, with y growing downwards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// The x and y of the top left corner of the visible part.
    pub corner: [i32; 2],
    /// The width of the visible part, in the diagram's own units.
    pub width: i32,
    /// The height of the visible part, in the diagram's own units.
    pub height: i32,
    /// The paths from the bottom up, each as its pen, its colour and its SVG path data.
    pub paths: Vec<(Pen, Tone, String)>,
    /// The labels, which are drawn over the paths. No two labels have the same position.
    pub labels: Vec<DiagramText>,
    /// The numbers behind a chart, for reports. It is `None` for other diagrams.
    pub data: Option<Table>,
}

/// A `DiagramText` is a label in a diagram. It holds only numbers and symbols, which need no
/// translation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiagramText {
    /// The pen, which sets the size and weight of the lettering.
    pub pen: Pen,
    /// The colour of the lettering.
    pub tone: Tone,
    /// The x and y on which the label is centred.
    pub at: [i32; 2],
    /// The characters, which are shown as they are.
    pub text: String,
}

/// A `Pen` says how a diagram's path or label is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    /// A pale grid line, which ignores the tone.
    Ruling,
    /// A line as fine as a grid line, in the tone's colour.
    Thin,
    /// A heavy line, for emphasis.
    Thick,
    /// A thin, dashed guide line.
    Dashed,
    /// A full fill. A label gets a halo, so that it can be read over a line.
    Solid,
    /// An outline that is filled with the background colour.
    Hollow,
    /// A fill in the pale version of the tone.
    Tint,
    /// Small lettering, for labels.
    Small,
    /// Small, bold lettering, for labels.
    SmallBold,
}

/// A `Dot` is the shape of a marker. Shapes tell markers apart without relying on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dot {
    /// A circle.
    Round,
    /// A square with upright sides.
    Square,
    /// A triangle that points up.
    Triangle,
}

impl Diagram {
    /// Returns an empty diagram whose top left corner is the origin.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { corner: [0, 0], width, height, paths: Vec::new(), labels: Vec::new(), data: None }
    }

    /// Adds SVG path data. Consecutive paths in the same style are joined, which keeps down the
    /// number of elements on the page.
    pub fn path(&mut self, pen: Pen, tone: Tone, data: String) {
        match self.paths.last_mut() {
            Some((own_pen, own_tone, own)) if (*own_pen, *own_tone) == (pen, tone) => *own += &data,
            _ => self.paths.push((pen, tone, data)),
        }
    }

    /// Adds a straight line between two points.
    pub fn line(&mut self, pen: Pen, tone: Tone, [x, y]: [i32; 2], [to_x, to_y]: [i32; 2]) {
        self.path(pen, tone, format!("M{x} {y}L{to_x} {to_y}"));
    }

    /// Adds a rectangle, given its top left corner and its size.
    pub fn rectangle(&mut self, pen: Pen, tone: Tone, [x, y]: [i32; 2], [width, height]: [i32; 2]) {
        self.path(pen, tone, format!("M{x} {y}h{width}v{height}H{x}z"));
    }

    /// Adds a marker that is centred on a point.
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

    /// Returns the text of all the labels, for a screen reader.
    pub fn words(&self) -> String {
        self.labels.iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ")
    }

    /// Adds a label, and removes any earlier label at the same position.
    pub fn text(&mut self, pen: Pen, tone: Tone, at: [i32; 2], text: String) {
        self.labels.retain(|label| label.at != at);
        self.labels.push(DiagramText { pen, tone, at, text });
    }
}
