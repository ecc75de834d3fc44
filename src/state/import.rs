//! A board on its way in: text that was pasted or opened, before it is accepted.

use std::rc::Rc;

use zongheng_core::Refusal;
use zongheng_core::choice::Choice;
use zongheng_core::text::Message;

use super::{Dialog, State};
use crate::notation::{check_length, tables_as_text};
use crate::task::Work;
use crate::topic::Topic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Import {
    /// What the text is read as.
    pub topic: Topic,
    pub text: Rc<str>,
    /// Until the text is edited.
    pub file: Option<TextFile>,
    /// Why the file that was chosen last could not be opened.
    pub file_problem: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextFile {
    pub bytes: Rc<[u8]>,
    pub encoding: &'static str,
}

/// What the text comes to.
pub(crate) struct Preview {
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
        let mut reading = Work::read(self.topic, &self.text);
        let own = reading.as_ref().ok().map(|(work, _)| work);
        let is_rival = |other: &Work| match own {
            _ if other.entries().next().is_none() => false,
            Some(own) if own.is_solved() || own.topic == other.topic => false,
            Some(own) => other.is_solved() || other.n == own.n,
            None => true,
        };
        let others = Topic::ALL.iter().filter(|&&topic| topic != self.topic);
        let mut others = others.filter_map(|&topic| Work::read(topic, &self.text).ok());
        let other_topic = others.find(|(other, _)| is_rival(other)).map(|(other, _)| other.topic);

        let mut as_task = None;
        if let Ok((work, notes)) = &mut reading
            && !work.is_task()
            && !work.is_solved()
        {
            let task = work.clone().locked(true).interpret();
            // A full board is there to be checked, and its verdict says all.
            if work.cells.contains(&None) && work.topic == Topic::Magic {
                notes.extend(task.notes);
                if !task.work.is_normal_task() && !task.work.assumes_numbers() {
                    *work = work.with_any_numbers();
                }
            }
            as_task = Some(task.work);
        }
        Preview { reading, as_task, other_topic }
    }
}

/// The better of the two forms that a clipboard holds.
pub(crate) fn clipboard_text(plain: String, html: &str) -> String {
    let is_board = |text: &str| Topic::ALL.iter().any(|&topic| Work::read(topic, text).is_ok());
    match check_length(html.len()).ok().and_then(|()| tables_as_text(html)) {
        // A table may only lay out a page, or number the lines of a listing.
        Some(table) if is_board(&table) || !is_board(&plain) => table,
        _ => plain,
    }
}

impl State {
    /// Says so in the dialog if that is open, so that its text is not lost.
    pub(super) fn refuse_file(&mut self, problem: Message) {
        match &mut self.dialog {
            Some(Dialog::Import(import)) => import.file_problem = Some(problem),
            _ => (self.dialog, self.notices) = (None, vec![problem.into()]),
        }
    }
}
