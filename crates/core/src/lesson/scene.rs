//! Defines a scene, which is one step of a lesson, and the controls and panels in it.
//!
//! Scenes are plain values. Each control holds the [`LessonCommand`] that using it carries out.

use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::{Blackboard, Choices, LessonBoard, Note};
use crate::board::Tone;
use crate::diagram::Diagram;
use crate::puzzle::Topic;
use crate::table::Table;
use crate::task::Work;
use crate::text::{Message, MessageId, message};

/// A `Scene` is everything that one step of a lesson shows.
#[derive(Debug)]
pub struct Scene {
    /// The board, which is shown if the centrepiece is [`Centrepiece::Board`].
    pub lesson_board: LessonBoard,
    /// The main thing on screen.
    pub centrepiece: Centrepiece,
    /// The sentences that explain the step.
    pub caption: Vec<Message>,
    /// The text of the status line. If this is `None`, a fully checked board shows its verdict
    /// there.
    pub finding: Option<Finding>,
    /// Links to follow next, which are shown with the finding.
    pub offers: Vec<Link>,
    /// The buttons, menus and steppers with which the user varies the scene.
    pub controls: Vec<Control>,
    /// The diagrams, tables and galleries that accompany the board.
    pub panels: Vec<Panel>,
    /// The proof so far, if the scene is a line of one.
    pub blackboard: Option<Blackboard>,
    /// What a tap on a cell does.
    pub tap: Tap,
    /// The sizes at which the app should try the method in the background. The results come back in
    /// the [`Notebook`](super::Notebook).
    pub awaited_sizes: Option<RangeInclusive<i32>>,
}

/// A `Centrepiece` is the main thing that a scene shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Centrepiece {
    /// The board in the scene's `lesson_board` field, which is what most scenes show.
    Board,
    /// The tool that counts all the solutions of a size.
    Counter,
    /// The zoomable view of a huge board.
    Huge,
}

/// A `Finding` is a scene's conclusion, which is shown in the status line.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Whether the news is good or bad. `None` is neither.
    pub holds: Option<bool>,
    /// The conclusion in words.
    pub text: Message,
}

/// A `Tap` says what tapping a cell does in a scene. Each string is the name of a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    /// The tap shows the cell's lines, as it does in Watch.
    Inspect,
    /// The tap sets the choice to the cell.
    Set(&'static str),
    /// The tap adds the cell to the choice's list, or removes it.
    Toggle(&'static str),
    /// The tap sets the choice to the cell, and so does a drag or the keyboard's cursor.
    Follow(&'static str),
}

/// A `LessonCommand` is what the app is to do when a lesson's control is used.
#[derive(Clone, Debug, PartialEq)]
pub enum LessonCommand {
    /// Replaces the choices, and goes to the given step, if there is one.
    Choose(Choices, Option<usize>),
    /// Changes the size and the choices together.
    Vary {
        /// The new size.
        n: i32,
        /// The new choices.
        choices: Choices,
        /// The step to go to, or `None` to stay at the same step.
        step: Option<usize>,
    },
    /// Checks what the pupil has typed into the blank of the blackboard's line with this index.
    Fill(usize, String),
    /// Opens a lesson, in whichever view has it.
    Open {
        /// The lesson's id.
        lesson: &'static str,
        /// The id of the method to study.
        method: &'static str,
        /// The size to open the lesson at.
        n: i32,
    },
    /// Opens a lesson of another puzzle.
    Visit {
        /// The other puzzle.
        topic: Topic,
        /// The lesson's id.
        lesson: &'static str,
        /// The size to open the lesson at.
        n: i32,
    },
    /// Does one command after another.
    Sequence(Vec<Self>),
    /// Opens a replay in the Watch view.
    Watch {
        /// The id of the method to replay.
        method: &'static str,
        /// The size of the board.
        n: i32,
        /// The step to show. A number past the end means the last step.
        step: usize,
    },
    /// Opens this board in the Play view.
    Play(Work),
    /// Makes this the pupil's rule, and then does the other command, if there is one.
    UseRule(Rc<str>, Option<Box<Self>>),
    /// Adds a rule to the kept rules, unless it is already among them.
    KeepRule(Rc<str>),
    /// Removes a rule from the kept rules, if it is among them.
    RemoveRule(Rc<str>),
    /// Writes a note in the pupil's notebook.
    Write(Note),
}

/// A `Link` is a labelled command within the app. It is not a URL.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The text of the button or option, or the accessible name of a tile.
    pub label: Message,
    /// What happens when the user activates the link.
    pub command: LessonCommand,
}

/// A `Control` is an input with which the user varies a scene.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// A button that carries out one command.
    Button(Link),
    /// A box for a date, which sets a choice to the year, the month and the day.
    Date {
        /// The box's name as users see it.
        label: MessageId,
        /// The name of the choice.
        name: &'static str,
        /// The date that has been chosen, if any.
        value: Option<[i32; 3]>,
        /// All the present choices.
        choices: Choices,
    },
    /// A button that lays the scene's board out on paper.
    Print {
        /// The puzzle that the board belongs to.
        topic: Topic,
        /// The heading of the page.
        heading: Message,
        /// The words above the board.
        text: Message,
    },
    /// A button that opens the pupil's report on this puzzle.
    Report(Topic),
    /// A menu of commands.
    List {
        /// The menu's name as users see it.
        label: MessageId,
        /// The entries, in the order shown.
        options: Vec<Link>,
        /// The index of the selected entry, if any is selected.
        current: Option<usize>,
    },
    /// A number with buttons that lower and raise it.
    Stepper {
        /// The number's name as users see it.
        label: MessageId,
        /// The number that is shown between the buttons.
        value: i32,
        /// The command that lowers the number, or `None` at the lower limit.
        less: Option<LessonCommand>,
        /// The command that raises the number, or `None` at the upper limit.
        more: Option<LessonCommand>,
        /// Every value with the command that goes straight to it, if there are many.
        jumps: Vec<(i32, LessonCommand)>,
    },
}

/// A `Panel` is a display that accompanies a scene's board. Its first message is its title, which
/// is also its accessible name.
#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    /// A drawing, such as a chart or a number line.
    Diagram(Message, Diagram),
    /// Several small boards, each with its own title.
    Figures(Vec<(Message, LessonBoard)>),
    /// A table, given as the headings of its columns, and then each row's heading and cells.
    Ledger(Message, Vec<Message>, Vec<(Message, Vec<String>)>),
    /// A grid of tiles, with its number of columns. `None` leaves a gap.
    Tiles(Message, i32, Vec<Option<Tile>>),
    /// A grid of tiles that shows a result for each size, with the same results as a table for
    /// reports.
    Results(Message, i32, Vec<Option<Tile>>, Table),
    /// A scrolling grid of thumbnails.
    Gallery(Message, Gallery),
}

/// A `Tile` is a small numbered button in a grid, which stands for a size or a remainder, for
/// example.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// The number that is written on the tile.
    pub number: i32,
    /// A symbol that gives the same information as the tone without relying on colour.
    pub sign: String,
    /// The colour of the tile.
    pub tone: Tone,
    /// Whether the tile is shown as selected.
    pub is_chosen: bool,
    /// The tile's accessible name, and what a tap on the tile does.
    pub link: Link,
}

/// A `Gallery` is a grid of thumbnails, each of which is made only when it scrolls into view.
#[derive(Clone)]
pub struct Gallery {
    /// The number of thumbnails in each row.
    pub columns: usize,
    /// The number of positions in the grid, including any gaps.
    pub places: usize,
    /// The index of the thumbnail that is shown as selected.
    pub chosen: Option<usize>,
    /// The function that makes the thumbnail at an index, or returns `None` for a gap.
    pub thumb: Rc<dyn Fn(usize) -> Option<Thumb>>,
}

/// A `Thumb` is one thumbnail in a [`Gallery`].
pub struct Thumb {
    /// The board that is drawn in miniature.
    pub lesson_board: LessonBoard,
    /// The thumbnail's name, and what a tap on the thumbnail does.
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
    /// Returns a scene with only a board and a caption.
    pub fn new(lesson_board: LessonBoard, caption: Message) -> Self {
        Self {
            lesson_board,
            centrepiece: Centrepiece::Board,
            caption: vec![caption],
            finding: None,
            offers: Vec::new(),
            controls: Vec::new(),
            panels: Vec::new(),
            blackboard: None,
            tap: Tap::Inspect,
            awaited_sizes: None,
        }
    }

    /// Sets a finding that is neither good nor bad news.
    pub fn noting(mut self, text: Message) -> Self {
        self.finding = Some(Finding { holds: None, text });
        self
    }

    /// Sets a finding, which is good news if `holds` is true and bad news otherwise.
    pub fn finding(mut self, holds: bool, text: Message) -> Self {
        self.finding = Some(Finding { holds: Some(holds), text });
        self
    }

    /// Adds a link to follow next.
    pub fn offering(mut self, label: Message, command: LessonCommand) -> Self {
        self.offers.push(Link { label, command });
        self
    }

    /// Adds a link that opens the scene's board in Play.
    pub fn playable(self) -> Self {
        let work = self.lesson_board.to_work();
        self.offering(message!("open-in-play"), LessonCommand::Play(work))
    }

    /// Adds a control after the existing ones.
    pub fn control(mut self, control: Control) -> Self {
        self.controls.push(control);
        self
    }

    /// Adds a panel after the existing ones.
    pub fn panel(mut self, panel: Panel) -> Self {
        self.panels.push(panel);
        self
    }

    /// Sets what a tap on a cell does.
    pub fn tapped(mut self, tap: Tap) -> Self {
        self.tap = tap;
        self
    }
}
