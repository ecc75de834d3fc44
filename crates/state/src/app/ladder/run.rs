//! The state of a level, or of another puzzle that earns stars, while it is open.

use std::borrow::Cow;

use zongheng_core::Key;
use zongheng_core::board::{Mark, Tone};
use zongheng_core::judgement::Mood;
use zongheng_core::task::Work;
use zongheng_core::text::{Message, message};

use super::Challenge;
use super::drill::Drill;
use crate::activity::open_alone;
use crate::session::PageLimits;
use crate::storage::attempt::PupilEvent;
use crate::storage::level::{HelpUsed, LevelRecord};
use crate::{
    Edit, Event, Job, JobResult, Mode, Play, Query, Records, Screen, Session, SessionAction,
    Status, read_link_or_keys,
};

/// A `LevelRun` is an open [`Challenge`]. It has a session of its own, so the reader's own board
/// stays as it was, and Undo never leads out of the level.
#[derive(Clone, Debug)]
pub struct LevelRun {
    /// The puzzle that is open.
    pub challenge: Challenge,
    /// The board on show. A drill uses only its settings.
    pub(crate) session: Session,
    /// The pupil's record, which is stored after every action that changes it.
    record: LevelRecord,
    drill: Option<Drill>,
    /// The job that is generating the puzzle.
    job: Option<Job>,
    /// Whether there is a puzzle on the board, which there is not until it has been generated.
    has_puzzle: bool,
}

impl LevelRun {
    /// Opens a puzzle where the pupil left it.
    pub(crate) fn open(challenge: Challenge, records: &mut Records) -> Self {
        let keys = format!("topic={}&view=play", challenge.topic().id());
        let mut session = open_alone(&read_link_or_keys(&keys));
        session.page_limits = Some(PageLimits { has_picker: false });
        session.settings.shows_lacks = challenge.data().is_some_and(|level| level.lacks);
        let record = records.load(&challenge.key()).unwrap_or_default();
        let mut run =
            Self { challenge, session, record, drill: None, job: None, has_puzzle: false };
        run.show_record();
        run
    }

    /// Puts the record's board on show, or asks for the puzzle to be generated.
    fn show_record(&mut self) {
        let board = self.challenge.board_in(&self.record);
        self.has_puzzle = board.is_some();
        self.job = if self.has_puzzle { None } else { self.challenge.job() };
        let work = match (board, &self.job) {
            (Some(work), _) => work,
            (None, Some(Job::Generate(recipe, figure))) => {
                figure.clone().unwrap_or_else(|| recipe.topic.blank(recipe.n))
            }
            (None, _) => return,
        };
        let drill = self.challenge.data().and_then(|level| Some((level.drill?, level.arrows)));
        self.drill = drill.map(|(kind, has_arrows)| Drill::new(kind, work.clone(), has_arrows));
        // The page may have been left before the last answer was judged.
        let is_answer_new = !work.answer.is_empty() && !self.record.is_finished;
        self.session.mode = Mode::Play(Play::in_activity(work, is_answer_new));
    }

    /// Returns the job that is generating the puzzle, if it is not ready.
    pub(crate) const fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    /// Takes the generated puzzle.
    pub(crate) fn take_job_result(&mut self, result: &JobResult) {
        self.job = None;
        match &result.work {
            Some(puzzle) => {
                self.record.board = puzzle.as_set().to_keys();
                self.show_record();
            }
            None => self.session.notices.push(message!("puzzle-impossible").into()),
        }
    }

    /// Applies an action to the board or the drill. A finished board stays as it is, and not even a
    /// presenter can put another board in its place.
    pub(crate) fn update(&mut self, action: SessionAction) {
        use SessionAction::{
            Choose, ChooseAgain, Drag, Point, Present, SetLanguage, SetShown, SetTheme,
            SurroundWith, ToggleSums,
        };
        let is_setting = matches!(
            action,
            Present(_) | SetLanguage(_) | SetShown(_) | SetTheme(_) | SurroundWith(_) | ToggleSums
        );
        let is_move = self.takes_moves()
            && matches!(
                action,
                Choose(_) | ChooseAgain(_) | Point(_) | Drag(..) | SessionAction::Edit(_)
            );
        match (&mut self.drill, action) {
            (_, action) if is_setting => self.session.update(action),
            _ if !is_move => {}
            (None, action) => self.session.update(action),
            (Some(drill), Choose(Some(spot)) | ChooseAgain(spot)) => {
                let before = self.record.taps.len();
                drill.tap(spot, &mut self.record.taps);
                self.record.is_hint_counted &= self.record.taps.len() == before;
                if drill.is_finished(&self.record.taps) {
                    self.note(&PupilEvent::Finished);
                }
            }
            (Some(drill), SessionAction::Edit(Edit::Ask(Query::Hint))) => {
                drill.hint(&self.record.taps);
                self.note(&PupilEvent::Hint);
            }
            (Some(_), _) => {}
        }
    }

    /// Puts the board back as it was set. After a finish this begins a new try. Otherwise the try
    /// goes on, so the help that has been used still counts.
    pub(crate) fn restart(&mut self) {
        let LevelRecord { help, is_finished, best, .. } = self.record;
        let task = self.work().filter(|_| self.has_puzzle).map(|work| work.as_set().to_keys());
        let help = if is_finished { HelpUsed::default() } else { help };
        self.record =
            LevelRecord { board: task.unwrap_or_default(), help, best, ..LevelRecord::default() };
        self.show_record();
    }

    /// Takes what the pupil has just done into her record, and stores the record.
    pub(crate) fn record_events(&mut self, events: &[Event], records: &mut Records) {
        for event in events {
            match event {
                Event::PupilDid(event) => self.note(event),
                Event::BoardChanged(_) => {
                    self.record.board = self.work().map(Work::to_keys).unwrap_or_default();
                    self.record.is_hint_counted = false;
                }
                _ => {}
            }
        }
        if self.record != LevelRecord::default() {
            records.set(&self.challenge.key(), Some(&self.record));
        }
    }

    fn note(&mut self, event: &PupilEvent) {
        let record = &mut self.record;
        match event {
            PupilEvent::Hint if !record.is_hint_counted => {
                record.help.hints = record.help.hints.saturating_add(1);
                record.is_hint_counted = true;
            }
            PupilEvent::Shown => record.help.was_shown = true,
            PupilEvent::Finished => {
                record.is_finished = true;
                record.best = Some(record.best.map_or(record.help, |best| best.min(record.help)));
            }
            _ => {}
        }
    }

    /// Follows another tab that has worked on the same puzzle, or has cleared the device.
    pub(crate) fn reread(&mut self, records: &Records, earlier: &Records) {
        let key = self.challenge.key();
        if let (true, Ok(record)) = (records.has_changed(&key, earlier), records.get(&key)) {
            let shown = std::mem::replace(&mut self.record, record.unwrap_or_default());
            if shown.board != self.record.board {
                self.show_record();
            }
        }
    }

    /// Returns the stars that this try has earned, or `None` while it is not finished.
    pub fn stars(&self) -> Option<u8> {
        self.record.is_finished.then(|| self.record.help.stars())
    }

    /// Returns whether the pupil can now make a move or ask for a hint.
    pub const fn takes_moves(&self) -> bool {
        self.has_puzzle && !self.record.is_finished
    }

    /// Returns the board in Play, unless the level is a drill.
    pub fn play(&self) -> Option<&Play> {
        self.session.play().filter(|_| self.drill.is_none())
    }

    /// Returns the sentence about the idea that the level brings in, if it brings one.
    pub fn idea(&self) -> Option<Message> {
        Some(Message::new(self.challenge.data()?.idea?.0))
    }

    fn work(&self) -> Option<&Work> {
        self.session.play().map(Play::work)
    }

    /// Returns what the level shows.
    pub(crate) fn screen(&self) -> Screen {
        if let Some(drill) = &self.drill {
            return drill.screen(&self.record.taps);
        }
        let mut session = Cow::Borrowed(&self.session);
        if self.record.is_finished
            && let Mode::Play(play) = &mut session.to_mut().mode
        {
            // On a finished board every empty square is attacked, so the shading says nothing.
            play.shades_attacks = false;
        }
        let mut screen = Screen::of(&session);
        if !self.takes_moves() {
            (screen.picture.is_editable, screen.picture.chosen) = (false, None);
        }
        if self.job.is_some() {
            (screen.caption, screen.kit) = (Vec::new(), None);
            screen.status = Status::new(Mood::Noting, message!("making-puzzle"));
        }
        if let Some((level, work)) = self.challenge.data().zip(self.work()) {
            let first_id = |text: &[Message]| text.first().map(|sentence| sentence.id);
            let states_task = first_id(&screen.caption) == first_id(&work.instruction());
            if let Some(task) = level.task.filter(|_| states_task) {
                let sum = work.task_key(Key::Sum).unwrap_or_default();
                screen.caption = vec![message!(task.0, sum)];
            }
            if states_task && !level.focus.is_empty() {
                let focus = level.focus.iter().map(|&cell| work.cells.layout().place(cell));
                screen.picture.marks.insert(0, Mark::shade_spots(focus, Tone::Focus));
            }
        }
        screen
    }
}
