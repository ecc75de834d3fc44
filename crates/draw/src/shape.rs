//! What a drawing is a list of.

use std::fmt;

use zongheng_core::Point;
use zongheng_core::board::PieceId;

use crate::geometry::Rect;
use crate::{Brush, Colour};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Painted { brush: Brush, colour: Colour, form: Form },
    Group(Group),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// SVG path data. It starts with an absolute move, so two paths can be joined end to end.
    Path(String),
    Rect(Rect),
    Text(Text),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// Half way up the text. The brush says where along it.
    pub at: Point,
    pub size: i32,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// Kept apart because a browser takes a number much faster than a string.
    Number(i32),
    Words(String),
}

/// Shapes that are placed as one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    /// CSS classes that say what it is. They do not affect its look.
    pub classes: Vec<&'static str>,
    /// The piece that it draws, by which the screen finds it to move it.
    pub piece: Option<PieceId>,
    pub placement: Placement,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Where the group's origin is.
    pub at: Point,
    pub scale: f64,
    pub opacity: f64,
}

impl Shape {
    pub const fn path(brush: Brush, colour: Colour, data: String) -> Self {
        Self::Painted { brush, colour, form: Form::Path(data) }
    }

    pub const fn rect(brush: Brush, colour: Colour, rect: Rect) -> Self {
        Self::Painted { brush, colour, form: Form::Rect(rect) }
    }

    pub fn text(
        brush: Brush,
        colour: Colour,
        at: Point,
        size: i32,
        content: impl Into<Content>,
    ) -> Self {
        Self::Painted {
            brush,
            colour,
            form: Form::Text(Text { at, size, content: content.into() }),
        }
    }

    pub fn group(classes: &[&'static str], placement: Placement, shapes: Vec<Self>) -> Self {
        Self::Group(Group { classes: classes.into(), piece: None, placement, shapes })
    }
}

impl Text {
    /// The y at which digits stand, so as to be centred on its point.
    pub fn baseline(&self) -> f64 {
        self.at.y + 0.36 * f64::from(self.size)
    }
}

impl Form {
    /// The font size of a text. Other forms have none.
    pub fn em(&self) -> f64 {
        match self {
            Self::Text(text) => text.size.into(),
            Self::Path(_) | Self::Rect(_) => 0.0,
        }
    }
}

impl Placement {
    pub const fn at(at: Point) -> Self {
        Self { at, scale: 1.0, opacity: 1.0 }
    }

    pub const fn scaled(self, scale: f64) -> Self {
        Self { scale, ..self }
    }

    pub const fn faded(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// Where it comes to, inside a group that is placed at `outer`.
    pub fn within(self, outer: Self) -> Self {
        let (x, y) = (outer.at.x + outer.scale * self.at.x, outer.at.y + outer.scale * self.at.y);
        Self {
            at: Point { x, y },
            scale: outer.scale * self.scale,
            opacity: outer.opacity * self.opacity,
        }
    }

    /// As SVG's `transform` attribute, unless it moves nothing.
    pub fn transform(self) -> Option<String> {
        let Self { at, scale, .. } = self;
        match (at == Point::ORIGIN, scale == 1.0) {
            (true, true) => None,
            (false, true) => Some(format!("translate({at})")),
            (_, false) => Some(format!("translate({at}) scale({scale})")),
        }
    }
}

impl Default for Placement {
    fn default() -> Self {
        Self::at(Point::ORIGIN)
    }
}

impl From<i32> for Content {
    fn from(number: i32) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Content {
    fn from(words: String) -> Self {
        Self::Words(words)
    }
}

impl From<&str> for Content {
    fn from(words: &str) -> Self {
        Self::Words(words.into())
    }
}

impl From<char> for Content {
    fn from(letter: char) -> Self {
        Self::Words(letter.into())
    }
}

impl fmt::Display for Content {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Words(words) => words.fmt(formatter),
        }
    }
}
