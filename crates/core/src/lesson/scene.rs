//! One step of a lesson, as plain values.

use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{Choices, LessonBoard};
use crate::board::Tone;
use crate::diagram::Diagram;
use crate::table::Table;
use crate::task::Work;
use crate::text::{Message, MessageId, message};

#[derive(Debug)]
pub struct Scene {
    pub figure: LessonBoard,
    pub centrepiece: Centrepiece,
    pub caption: Vec<Message>,
    /// Without one, a fully checked figure gives its verdict.
    pub finding: Option<Finding>,
    pub offers: Vec<Link>,
    pub controls: Vec<Control>,
    pub panels: Vec<Panel>,
    pub tap: Tap,
    /// Sizes to try away from the page. The results come back in [`Notebook`](super::Notebook).
    pub awaited_sizes: Option<RangeInclusive<i32>>,
}

/// What stands in the board's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Centrepiece {
    Board,
    Counter,
    Huge,
}

#[derive(Clone, Debug)]
pub struct Finding {
    /// `None` is neither good nor bad news.
    pub holds: Option<bool>,
    pub text: Message,
}

/// What a tap on a cell does. The names are those of choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// Shows the cell's lines, as in Watch.
    Inspect,
    Set(&'static str),
    Toggle(&'static str),
    /// Sets it also from a drag, or from the keyboard's cursor.
    Follow(&'static str),
}

/// What a control asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonCommand {
    /// Other choices, and perhaps another step.
    Choose(Choices, Option<usize>),
    /// A lesson, in the view that has it.
    Open {
        lesson: &'static str,
        method: &'static str,
        n: i32,
    },
    Watch {
        method: &'static str,
        n: i32,
        step: usize,
    },
    Play(Work),
    /// Makes this the pupil's rule, and then does the other command, if there is one.
    UseRule(Rc<str>, Option<Box<Self>>),
    /// Adds a rule to the kept rules, unless it is already among them.
    KeepRule(Rc<str>),
    /// Removes a rule from the kept rules, if it is among them.
    RemoveRule(Rc<str>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub label: Message,
    pub command: LessonCommand,
}

/// Labels are message ids.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Button(Link),
    List {
        label: MessageId,
        options: Vec<Link>,
        current: Option<usize>,
    },
    Stepper {
        label: MessageId,
        value: i32,
        less: Option<LessonCommand>,
        more: Option<LessonCommand>,
    },
}

/// Each has a title, which is also its accessible name.
#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Diagram(Message, Diagram),
    Figures(Vec<(Message, LessonBoard)>),
    /// The headings of the columns, and each row's heading and cells.
    Ledger(Message, Vec<Message>, Vec<(Message, Vec<String>)>),
    /// With the number of columns.
    Tiles(Message, i32, Vec<Option<Tile>>),
    /// Tiles of results by size, with the same as a table.
    Results(Message, i32, Vec<Option<Tile>>, Table),
    Gallery(Message, Gallery),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub number: i32,
    /// Says without colour what the tone says.
    pub sign: String,
    pub tone: Tone,
    pub is_chosen: bool,
    pub link: Link,
}

/// Thumbnails that are made only when they scroll into view.
#[derive(Clone)]
pub struct Gallery {
    pub columns: usize,
    pub places: usize,
    pub chosen: Option<usize>,
    pub thumb: Rc<dyn Fn(usize) -> Option<Thumb>>,
}

pub struct Thumb {
    pub figure: LessonBoard,
    pub link: Link,
}

impl PartialEq for Gallery {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.thumb, &other.thumb) && self.chosen == other.chosen
    }
}

impl fmt::Debug for Gallery {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "a gallery of {}", self.places)
    }
}

impl Scene {
    pub fn new(figure: LessonBoard, caption: Message) -> Self {
        Self {
            figure,
            centrepiece: Centrepiece::Board,
            caption: vec![caption],
            finding: None,
            offers: Vec::new(),
            controls: Vec::new(),
            panels: Vec::new(),
            tap: Tap::Inspect,
            awaited_sizes: None,
        }
    }

    pub fn noting(mut self, text: Message) -> Self {
        self.finding = Some(Finding { holds: None, text });
        self
    }

    pub fn finding(mut self, holds: bool, text: Message) -> Self {
        self.finding = Some(Finding { holds: Some(holds), text });
        self
    }

    pub fn offering(mut self, label: Message, command: LessonCommand) -> Self {
        self.offers.push(Link { label, command });
        self
    }

    pub fn playable(self) -> Self {
        let work = self.figure.to_work();
        self.offering(message!("open-in-play"), LessonCommand::Play(work))
    }

    pub fn control(mut self, control: Control) -> Self {
        self.controls.push(control);
        self
    }

    pub fn panel(mut self, panel: Panel) -> Self {
        self.panels.push(panel);
        self
    }

    pub fn tapped(mut self, tap: Tap) -> Self {
        self.tap = tap;
        self
    }
}
