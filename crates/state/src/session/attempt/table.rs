//! The exercise in Try in which the pupil fills in the table of values for the method's finished
//! board, and rings the repeats. It leaves the replay at its step, so that she can go back to it.

use zongheng_core::board::{Mark, Spot, Tone};
use zongheng_core::fill_in::{Blank, MOST_COLUMNS, TableEdit, TableVerdict, TableWork};
use zongheng_core::judgement::{Moment, Mood, ValueTable};
use zongheng_core::picture::Shown;
use zongheng_core::text::{Argument, Message, message, with_minus};

use super::TryState;
use crate::link::own_table::OwnTable;
use crate::{Action, Help, Mode, Offer, Screen, Session, SessionAction, Status};

/// A `TableAction` is an input to the exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableAction {
    /// Shows the table in place of the method's moves.
    Open,
    /// Goes back to the method's moves. The entries are kept.
    Close,
    /// Changes an entry, a ring or the cursor.
    Edit(TableEdit),
    /// Judges the entries and the rings.
    Check,
    /// Empties the table.
    Clear,
}

/// A `FillIn` is everything that is drawn for a table that a pupil fills in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FillIn {
    /// The right values, of which only the first row is shown.
    pub table: ValueTable,
    /// What the pupil has written.
    pub work: TableWork,
    /// The blanks that a check has found to be wrong.
    pub faults: Vec<Blank>,
}

impl Session {
    /// Returns whether the pupil's own table is on show in place of the method's moves.
    pub fn is_filling_table(&self) -> bool {
        matches!(&self.mode, Mode::Try(attempt) if attempt.table.is_open)
    }

    /// Returns whether to offer the pupil a table of her own beside the one on `screen`. A page of
    /// an activity has one only if the teacher's link asks for it.
    pub fn offers_own_table(&self, screen: &Screen) -> bool {
        let Mode::Try(attempt) = &self.mode else { return false };
        screen.table.as_ref().is_some_and(|table| table.columns.len() <= MOST_COLUMNS)
            && attempt.may_see_finished_board(self.settings.help)
            && !self.is_page_of_activity()
    }
}

impl TryState {
    /// Returns whether showing the finished board gives away no move that `help` would hide.
    fn may_see_finished_board(&self, help: Help) -> bool {
        help == Help::All || self.replay.step() == self.replay.range().1
    }

    /// Returns the first method's board at the last step of the range, both bare and as the
    /// verifier marks it.
    fn finished_board(&self) -> Option<[Screen; 2]> {
        let (mut player, subject) =
            (self.replay.first().ok()?.player.clone(), &self.replay.subject);
        player.seek(self.replay.range().1);
        let bare = || {
            let mut screen = Screen::blank(subject.topic, subject.n);
            let pieces = player.frame().pieces();
            screen.picture.pieces =
                pieces.map(|(id, piece)| Shown { id, piece, is_fresh: false }).collect();
            screen.picture.bounds = screen.picture.reach();
            screen
        };
        let mut judged = bare();
        let (stage, is_at_end) = (player.step().stage, player.is_at_end());
        judged.judge(Moment { stage, is_at_end, shows_sums: false });
        Some([bare(), judged])
    }

    /// Returns the right values, or `None` if the board has no table that could be filled in.
    fn right_values(&self) -> Option<ValueTable> {
        let [_, judged] = self.finished_board()?;
        judged
            .table
            .filter(|table| table.columns.len() <= MOST_COLUMNS && table.blanks().next().is_some())
    }

    /// Replaces the pupil's table. It stays closed and empty if the board has no table.
    pub(crate) fn set_table(&mut self, table: OwnTable) {
        (self.table, self.table_verdict) = (OwnTable::default(), None);
        if table.is_in_use()
            && let Some(values) = self.right_values()
        {
            self.table = table;
            self.table.work.fit(&values);
        }
    }

    /// Applies an input to the exercise.
    pub(crate) fn update_table(&mut self, action: TableAction, help: Help) {
        let Some(values) = self.right_values() else { return };
        match action {
            TableAction::Open if self.may_see_finished_board(help) => {
                self.table.is_open = true;
                self.table.work.fit(&values);
            }
            TableAction::Open => {}
            _ if !self.table.is_open => {}
            TableAction::Close => self.table.is_open = false,
            TableAction::Clear => self.set_table(OwnTable { is_open: true, ..OwnTable::default() }),
            TableAction::Edit(edit) => self.edit_table(edit, &values),
            TableAction::Check => self.check_table(&values),
        }
    }

    /// Applies an edit. A blank that was found wrong stays flagged until that blank changes.
    fn edit_table(&mut self, edit: TableEdit, values: &ValueTable) {
        let before = self.table.work.clone();
        self.table.work.apply(edit, values);
        let (work, cursor) = (&self.table.work, self.table.work.cursor);
        if work.entry(cursor) == before.entry(cursor)
            && work.is_ringed(cursor) == before.is_ringed(cursor)
        {
            return;
        }
        match &mut self.table_verdict {
            Some(TableVerdict::WrongValues(faults) | TableVerdict::WrongRings(faults))
                if faults[..] != [cursor] =>
            {
                faults.retain(|&blank| blank != cursor);
            }
            verdict => *verdict = None,
        }
    }

    /// Judges the table. Once the values are right, the pupil is first asked to look for repeats,
    /// so that the verdict does not tell her whether there are any.
    fn check_table(&mut self, values: &ValueTable) {
        let work = &mut self.table.work;
        let verdict = work.verdict(values);
        let has_looked = work.is_ringing || work.has_rings();
        work.is_ringing =
            !matches!(verdict, TableVerdict::WrongValues(_) | TableVerdict::Unfinished(_));
        match &verdict {
            TableVerdict::WrongValues(faults) | TableVerdict::WrongRings(faults) => {
                work.move_to(faults.first().copied());
            }
            TableVerdict::Unfinished(_) => work.fit(values),
            TableVerdict::MissedRepeat | TableVerdict::Right => {}
        }
        self.table_verdict = (has_looked || !work.is_ringing).then_some(verdict);
    }

    /// Moves the table's cursor to the column of a tapped cell.
    pub(crate) fn choose_column(&mut self, spot: Spot) {
        let Some(values) = self.right_values() else { return };
        let row = self.table.work.cursor.row;
        let is_it = |blank: &Blank| {
            blank.row == row
                && values.columns[blank.column].spot.is_some_and(|own| own.column == spot.column)
        };
        self.table.work.move_to(values.blanks().map(|(blank, _)| blank).find(is_it));
    }
}

/// Returns the screen of the exercise, or `None` if the pupil's table is closed.
pub(crate) fn screen(session: &Session, attempt: &TryState) -> Option<Screen> {
    let [bare, mut judged] = attempt.table.is_open.then(|| attempt.finished_board())??;
    let (table, work, verdict) =
        (judged.table.take()?, &attempt.table.work, &attempt.table_verdict);
    let is_right = *verdict == Some(TableVerdict::Right);
    let mut screen = if is_right { judged } else { bare };
    if !is_right {
        let ringed = table.blanks().filter(|&(blank, _)| work.is_ringed(blank));
        let spots = ringed.filter_map(|(blank, _)| table.columns[blank.column].spot);
        screen.picture.marks.extend(spots.map(|at| Mark::Ring { at, tone: Tone::Focus }));
        screen.picture.chosen =
            table.columns.get(work.cursor.column).and_then(|column| column.spot);
    }

    let offer =
        |label, action| Offer { label, action: Action::Session(SessionAction::Table(action)) };
    let next = if is_right {
        offer(message!("own-table-again"), TableAction::Clear)
    } else {
        offer(message!("answer-check"), TableAction::Check)
    };
    let back = offer(message!("own-table-close"), TableAction::Close);
    let offers =
        (!session.is_page_of_activity()).then_some(back).into_iter().chain([next]).collect();
    let (mood, text) = prompt(&table, work, verdict.as_ref());
    screen.status = Status { mood, text: vec![text], offers };
    let faults = match verdict {
        Some(TableVerdict::WrongValues(faults) | TableVerdict::WrongRings(faults)) => {
            faults.clone()
        }
        _ => Vec::new(),
    };
    screen.fill_in = Some(FillIn { table, work: work.clone(), faults });
    Some(screen)
}

/// Returns what to say to the pupil: the result of her latest check, or else what to do next.
fn prompt(table: &ValueTable, work: &TableWork, verdict: Option<&TableVerdict>) -> (Mood, Message) {
    let formula = |blank: Blank| Argument::Formula(table.headings[blank.row].into());
    match verdict {
        None if work.is_ringing => (Mood::Asking, message!("own-table-ring")),
        None => (Mood::Asking, message!("own-table-fill")),
        Some(TableVerdict::WrongValues(faults)) => {
            let blank =
                faults.iter().copied().find(|&blank| blank == work.cursor).unwrap_or(faults[0]);
            let [x, y] = [0, 1].map(|row| table.columns[blank.column].values[row].value);
            let text = match blank.row {
                1 => message!("own-table-wrong-y", x),
                _ => message!("own-table-wrong", formula = formula(blank), x, y),
            };
            (Mood::Bad, text)
        }
        Some(&TableVerdict::Unfinished(count)) => (Mood::Asking, message!("own-table-left", count)),
        Some(TableVerdict::WrongRings(faults)) => {
            let value = with_minus(work.entry(faults[0]));
            (Mood::Bad, message!("own-table-once", value, formula = formula(faults[0])))
        }
        Some(TableVerdict::MissedRepeat) if work.has_rings() => {
            (Mood::Asking, message!("own-table-more"))
        }
        Some(TableVerdict::MissedRepeat) => (Mood::Bad, message!("own-table-missed")),
        Some(TableVerdict::Right) if work.has_rings() => {
            (Mood::Good, message!("own-table-clashes"))
        }
        Some(TableVerdict::Right) => (Mood::Good, message!("own-table-safe")),
    }
}
