//! What a printed page holds, as plain values.

use zongheng_core::judgement::ValueTable;
use zongheng_core::picture::Picture;
use zongheng_core::text::{Language, Message};

use crate::Report;

/// The most text that suits half of a page's width, in Latin letters.
const MOST_TEXT_IN_HALF: usize = 400;
const MOST_LINES_IN_HALF: usize = 10;
/// The most cells across that can be read when a board has a quarter of the page's width.
pub(crate) const SMALL_BOARD: i32 = 8;
/// The most columns of a table of values that fit half of a page's width.
const MOST_COLUMNS_IN_HALF: usize = 10;

/// A part of a printout that begins on a new sheet of paper. If its content is too long for one
/// sheet, the browser continues it on the next.
pub struct Page {
    /// The teacher's title, or the activity's.
    pub title: String,
    /// The sentences that say which part and version this is.
    pub heading: Vec<Message>,
    /// Whether the page has a line for the pupil's name.
    pub has_name_line: bool,
    /// The instruction that all the panels share, if they have the same one.
    pub instruction: Vec<Message>,
    /// The panels, in reading order.
    pub panels: Vec<PagePanel>,
}

/// One numbered question, answer or phase.
#[derive(Default)]
pub struct PagePanel {
    /// The number that is printed on the panel, from 1. A panel that stands alone has 0, and shows none.
    pub number: usize,
    /// The sentences of the question, the answer or the caption.
    pub text: Vec<Message>,
    /// The choices of a question, each of which is printed with a tick box.
    pub choices: Vec<String>,
    /// Whether the panel has a line on which to write an answer.
    pub has_answer_line: bool,
    /// The number of ruled lines for a longer answer, which come after the figures.
    pub writing_lines: usize,
    /// The boards, tables and charts of the panel.
    pub figures: Vec<PageFigure>,
}

/// A picture or a table in a [`PagePanel`].
pub enum PageFigure {
    /// A board, with a label that tells it from the panel's other boards.
    Board(Box<Picture>, Option<Message>),
    /// The Lo Shu on its turtle.
    Turtle,
    /// The table of values that goes with a board.
    Values(ValueTable),
    /// A table or a chart that the screen shows beside the board.
    Report(Box<Report>),
}

impl PageFigure {
    /// Returns a board with no label.
    pub(crate) fn board(picture: Picture) -> Self {
        Self::Board(Box::new(picture), None)
    }
}

impl PagePanel {
    /// Returns whether the panel needs the whole width of the page.
    pub fn is_wide(&self) -> bool {
        let text = Language::ENGLISH.say_all(&self.text);
        let width = text.width() + self.choices.iter().map(String::len).sum::<usize>();
        let boards = self.figures.iter().filter(|own| matches!(own, PageFigure::Board(..)));
        let is_large = |figure: &PageFigure| match figure {
            PageFigure::Board(..) | PageFigure::Turtle => false,
            PageFigure::Values(table) => table.columns.len() > MOST_COLUMNS_IN_HALF,
            PageFigure::Report(_) => true,
        };
        width > MOST_TEXT_IN_HALF
            || text.to_string().lines().count() > MOST_LINES_IN_HALF
            || boards.count() > 1
            || self.figures.iter().any(is_large)
    }
}
