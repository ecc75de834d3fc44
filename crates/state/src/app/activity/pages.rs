//! Turns the pages of a [`Run`]. Each page gets a new [`Session`], made from its link and its
//! record.

use zongheng_core::Key;
use zongheng_core::fill_in::TableWork;

use super::goal::with_entries;
use super::run::open_alone;
use super::{
    Activity, ActivityPage, AttemptRecord, PageOutcome, PageQuestion, PageRecord, Purpose, Run,
};
use crate::session::PageLimits;
use crate::{Controls, Mode, Play, Session, View, read_link};

impl Run {
    /// Returns a run of one page as a pupil first sees it, for the editor to draw.
    pub fn of_page(page: &ActivityPage) -> Self {
        let activity = Activity { pages: vec![page.clone()], ..Activity::default() };
        let mut run = Self::new(activity.into(), "", Purpose::Preview, AttemptRecord::default());
        run.turn_to(0);
        run
    }

    /// Shows a page as the pupil left it.
    pub(super) fn turn_to(&mut self, page: usize) {
        (self.page, self.query) = (page.min(self.activity.pages.len()), None);
        (self.wants_hand_in, self.table_work) = (false, TableWork::default());
        let (page, record) =
            self.current().map(|(page, record)| (page.clone(), record.clone())).unwrap_or_default();
        let fresh = page.resumed(&PageRecord::default());
        self.opening_view = fresh.board_fragment();
        self.show(if record == PageRecord::default() { fresh } else { page.resumed(&record) });
        // A hand-in does not hold what was on show, so the pupil's last rule is put back.
        if let (Purpose::Review, Some(PageQuestion::Rule(question))) =
            (self.purpose, &page.question)
        {
            self.show_rule(question, record.answer());
        }
        self.update_page_view();
    }

    /// Shows the page as `record` has it. In Play, Undo returns to the board that was on show.
    pub(super) fn refresh_page(&mut self, record: &PageRecord) {
        let Some((page, _)) = self.current() else { return };
        let board = page.resumed(record);
        let is_replaced = board.play().is_some_and(|play| self.session.replace_work(play.work()));
        if !is_replaced {
            self.show(board);
        }
        self.update_page_view();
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
