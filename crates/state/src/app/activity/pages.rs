//! Turns the pages of a [`Run`]. Each page gets a new [`Session`], made from its link and its record.

use zongheng_core::Key;

use super::goal::with_entries;
use super::run::open_alone;
use super::{ActivityPage, PageOutcome, PageRecord, Run};
use crate::session::PageLimits;
use crate::{Controls, Mode, Play, Session, View, read_link};

impl Run {
    /// Shows a page as the pupil left it.
    pub(super) fn turn_to(&mut self, page: usize) {
        (self.page, self.query) = (page.min(self.activity.pages.len()), None);
        let (page, record) =
            self.current().map(|(page, record)| (page.clone(), record.clone())).unwrap_or_default();
        let fresh = page.resumed(&PageRecord::default());
        self.opening_view = fresh.board_fragment();
        self.show(if record == PageRecord::default() { fresh } else { page.resumed(&record) });
    }

    /// Shows the page as `record` has it. In Play, Undo returns to the board that was on show.
    pub(super) fn refresh_page(&mut self, record: &PageRecord) {
        let Some((page, _)) = self.current() else { return };
        let board = page.resumed(record);
        let is_replaced = board.play().is_some_and(|play| self.session.replace_work(play.work()));
        if !is_replaced {
            self.show(board);
        }
    }

    /// Puts a page's board on show, with the reader's own settings.
    fn show(&mut self, mut board: Session) {
        board.page_limits =
            Some(PageLimits { has_picker: board.settings.controls == Controls::Full });
        board.take_place_of(&mut self.session);
        self.session = board;
    }
}

impl ActivityPage {
    /// Returns the page's board as a record has it.
    fn resumed(&self, record: &PageRecord) -> Session {
        let mut board = self.opened();
        // A record from this release holds its view whenever that differs from the opening one.
        let holds_only_board = record.revision == 0;
        let mut work = self.task();
        if !record.view.is_empty() {
            let controls = board.settings.controls;
            board = open_alone(&read_link(&record.view));
            board.settings.controls = controls;
            work = board.play().map(|play| play.work().clone());
        } else if holds_only_board && let Some(task) = &work {
            let mut recorded = with_entries(task, record);
            if let (Some(recorded), Some(_)) = (&mut recorded, &self.question) {
                recorded.answer.clear();
            }
            work = recorded.or(work);
        } else if holds_only_board && let Ok(step) = record.board.parse() {
            board.mode.seek(step);
            if board.view() == View::Try && record.outcome() == PageOutcome::Open {
                board.mode.rewind_finished_try();
            }
        }
        if let Some(work) = work {
            let is_unjudged = |answer| self.question.is_none() && !record.answers.contains(&answer);
            let is_answer_new = work.task_key(Key::Answer).is_some_and(is_unjudged);
            board.mode = Mode::Play(Play::in_activity(work, is_answer_new));
        } else if let Mode::Try(attempt) = &mut board.mode {
            attempt.contribution = record.moves.clone();
        }
        board
    }
}
