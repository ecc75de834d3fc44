//! A board on its way in: text that was pasted or opened, before it is accepted.

use std::rc::Rc;

use zongheng_core::Refusal;
use zongheng_core::notation::{CopiedPage, check_length, stated_size};
use zongheng_core::puzzle::Topic;
use zongheng_core::task::{Letters, Work, WorkReading};
use zongheng_core::text::Message;
use zongheng_puzzles::TOPICS;

use crate::link::reading::read_work_with;

/// Each line of a copied page costs a reading of the board, so only the first are tried.
const MOST_LINES_TRIED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// What the text is read as.
    pub topic: Topic,
    pub text: Rc<str>,
    /// Until the text is edited.
    pub file: Option<TextFile>,
    /// Why the file that was chosen last could not be opened.
    pub file_problem: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextFile {
    pub bytes: Rc<[u8]>,
    pub encoding: &'static str,
}

/// What the text comes to.
pub struct Preview {
    /// The board, and each guess that was made.
    pub reading: Result<(Work, Vec<Message>), Refusal>,
    /// What "use it as a task" would set, unless it is a task already or is finished.
    pub as_task: Option<Work>,
    /// A topic that the text suits at least as well.
    pub other_topic: Option<Topic>,
}

impl Import {
    pub fn of_text(topic: Topic, text: &str) -> Self {
        Self { topic, text: text.into(), file: None, file_problem: None }
    }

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

/// The task that a board would set. The board takes on its terms, and notes what was guessed.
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

/// The better of the two forms that a clipboard holds.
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
