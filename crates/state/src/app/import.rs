//! The import dialog's state: text that was pasted or opened, and a preview of how it is read.

use std::rc::Rc;

use zongheng_core::Refusal;
use zongheng_core::notation::{CopiedPage, check_length, stated_size};
use zongheng_core::puzzle::Topic;
use zongheng_core::task::{Letters, Work, WorkReading};
use zongheng_core::text::Message;
use zongheng_puzzles::TOPICS;

use crate::link::reading::read_work_with;

/// The most lines of a copied page that are tried as instructions. Each costs a reading of the
/// board.
const MOST_LINES_TRIED: usize = 40;

/// An `Import` is text that may hold a board, and that the reader has not accepted yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// The puzzle that the text is read as.
    pub topic: Topic,
    /// The text in the dialog's box.
    pub text: Rc<str>,
    /// The file that the text came from, until the text is edited.
    pub file: Option<TextFile>,
    /// Why the file that was chosen last could not be opened.
    pub file_problem: Option<Message>,
}

/// A `TextFile` is an opened file, kept so that it can be decoded in another encoding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextFile {
    /// The file's contents.
    pub bytes: Rc<[u8]>,
    /// The name of the encoding in which the bytes were decoded.
    pub encoding: &'static str,
}

/// A `Preview` is the result of reading an [`Import`].
pub struct Preview {
    /// The board with a note for each guess that was made, or the reason why the text is refused.
    pub reading: Result<(Work, Vec<Message>), Refusal>,
    /// The task that "use it as a task" would set. It is `None` if the board is a task already or
    /// is finished.
    pub as_task: Option<Work>,
    /// A topic that the text suits at least as well.
    pub other_topic: Option<Topic>,
}

impl Import {
    /// Starts an import of pasted text.
    pub fn of_text(topic: Topic, text: &str) -> Self {
        Self { topic, text: text.into(), file: None, file_problem: None }
    }

    /// Reads the text, and checks whether another puzzle would suit it.
    pub fn preview(&self) -> Preview {
        let mut reading = read_pasted(self.topic, &self.text);
        let own = reading.as_ref().ok().map(|reading| &reading.work);
        let is_rival = |other: &Work| match own {
            _ if other.cells.is_empty() => false,
            Some(own) if own.is_solved() || own.topic == other.topic => false,
            Some(own) => other.is_solved() || other.n() == own.n(),
            None => true,
        };
        let others = TOPICS.iter().filter(|&&topic| topic != self.topic);
        let mut others =
            others.filter_map(|&topic| Some(read_pasted(topic, &self.text).ok()?.work));
        let other_topic = others.find(is_rival).map(|other| other.topic);
        let as_task = reading.as_mut().ok().and_then(as_task);
        Preview {
            reading: reading.map(|reading| (reading.work, reading.notes)),
            as_task,
            other_topic,
        }
    }
}

fn read_pasted(topic: Topic, text: &str) -> Result<WorkReading, Refusal> {
    read_work_with(topic, text, None, Letters::Guessed)
}

/// Returns the task that a board would set. The board also takes on the terms that the text stated,
/// and the guesses are added to its notes.
fn as_task(WorkReading { work, notes, stated }: &mut WorkReading) -> Option<Work> {
    let is_set = work.cells.has_givens()
        || work.cells.is_mending()
        || work.rules.set_a_task()
        || work.question.is_some();
    if is_set || work.is_solved() {
        return None;
    }
    for (key, value, note) in stated.drain(..) {
        if work.set_task_key(key, &value).is_ok() {
            notes.push(note);
        }
    }
    let task = work.locked(true).interpret();
    // A full board is there to be checked, and its verdict says all.
    if work.topic.takes_numbers() && !work.cells.is_full() {
        notes.extend(task.notes);
        if task.work == task.work.with_any_numbers() {
            *work = work.with_any_numbers();
        }
    }
    Some(task.work)
}

/// Returns the text to import from a clipboard. Tables and formulas come from the HTML form where
/// that is better than the plain form.
pub fn clipboard_text(plain: String, html: &str) -> String {
    let is_board = |text: &str| TOPICS.iter().any(|&topic| read_pasted(topic, text).is_ok());
    if check_length(html.len()).is_err() {
        return plain;
    }
    let CopiedPage { tables, lines, has_formulas } = CopiedPage::read(html);
    match tables {
        Some(tables) if is_board(&tables) => with_instructions(tables, &lines),
        Some(tables) if has_formulas => tables,
        None if has_formulas => lines.join("\n"),
        // A table may only lay out a page, or number the lines of a listing.
        Some(tables) if !is_board(&plain) => tables,
        _ => plain,
    }
}

/// Puts in front of a copied table those lines of its page that state the task or the size.
///
/// The page's other lines, such as its menus, could be mistaken for rows of the board.
fn with_instructions(tables: String, lines: &[String]) -> String {
    let readings = |text: &str| -> Vec<_> {
        TOPICS.iter().map(|&topic| read_pasted(topic, text).ok()).collect()
    };
    let (mut instructions, mut before) = (String::new(), readings(&tables));
    for line in lines.iter().take(MOST_LINES_TRIED) {
        let after = readings(&format!("{instructions}{line}\n{tables}"));
        let is_instruction = before.iter().zip(&after).any(|pair| {
            let (Some(old), Some(new)) = pair else { return false };
            let (old_cells, new_cells) = (&old.work.cells, &new.work.cells);
            let gives_size = new.work.n() != old.work.n()
                && stated_size(line) == usize::try_from(new.work.n()).ok()
                && new_cells.entries().count() == old_cells.entries().count();
            gives_size || new_cells == old_cells && new.stated != old.stated
        });
        if is_instruction {
            (instructions, before) = (format!("{instructions}{line}\n"), after);
        }
    }
    instructions + &tables
}
