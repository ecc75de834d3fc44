//! The inputs that a [`Session`](super::Session) takes, and the events that it reports.

use zongheng_core::Key;
use zongheng_core::board::Spot;
use zongheng_core::lesson::{LessonCommand, Note, Overlay};
use zongheng_core::puzzle::Topic;
use zongheng_core::task::{Exhibit, Work};
use zongheng_core::text::Language;

use super::notebook::RuleListChange;
use super::survey::SurveyReply;
use crate::storage::attempt::PupilEvent;
use crate::{Edit, Recipe, Reply, Subject, TableAction, Theme, View};

/// Something that the reader, a timer or a script does to one board.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionAction {
    /// Starts this method and size from the empty board.
    Show(Subject),
    /// Turns to another puzzle, as it was left.
    SetTopic(Topic),
    /// Turns to another view of the same puzzle.
    SetView(View),
    /// Turns to the method with this id. The size changes if the method cannot take it.
    SetMethod(&'static str),
    /// Replaces the text of the pupil's own rule, as she types it or turns a dial.
    EditRule(String),
    /// Opens another rule in place of the pupil's, to which Back then returns.
    OpenRule(&'static str),
    /// Starts the lesson with this id, in Why or Explore.
    SetLesson(&'static str),
    /// Changes the size to the text that was typed into the size box.
    SetSize(String),
    /// Changes the numbers that the method writes to the list that was typed.
    SetNumbers(String),
    /// Shows the method with this id beside the first one, or with `None` removes it.
    SetBeside(Option<&'static str>),
    /// Runs a search on to the solution with this number, counted from 1.
    SeekSolution(usize),
    /// Switches between Watch and Try, staying at the step on show.
    ToggleAsking,
    /// Pauses and goes to another step, as the transport's buttons and keys do.
    Go(Move),
    /// Goes to a step for a script, and leaves playback as it is.
    Seek(usize),
    /// Starts playback, even if the board is out of sight.
    Play,
    /// Stops playback at the step on show.
    Pause,
    /// Starts playback if it is stopped, and otherwise stops it.
    TogglePlay,
    /// Starts an autoplay again from its first step, unless someone has taken over.
    RestartAutoplay,
    /// Reports that the playback timer has run out.
    Tick,
    /// Sets the speed of playback, where 1 is the usual speed.
    SetSpeed(f64),
    /// Switches whether playback starts again at the end.
    ToggleLoop,
    /// Reports whether anyone can see the board. Playback waits while nobody can.
    SetShown(bool),
    /// Shows or hides the line sums in the margins.
    ToggleSums,
    /// Chooses what is drawn over a square: its path, its heat map, both or neither.
    SetOverlay(Overlay),
    /// Sets the reader's language, which is then remembered.
    SetLanguage(Language),
    /// Reports the language of the page around an element.
    SurroundWith(Language),
    /// Sets the reader's colours, which are then remembered.
    SetTheme(Theme),
    /// Starts or stops presenting at a projector.
    Present(bool),
    /// Reports a tap on a cell, or with `None` beside the board. Each view has its own use for it.
    Choose(Option<Spot>),
    /// Reports a tap that follows one on the same cell so soon that the two may be a double tap.
    ChooseAgain(Spot),
    /// Reports that the keyboard's cursor has come to a cell.
    Point(Spot),
    /// Reports a drag from one cell to another, or with `None` off the board.
    Drag(Spot, Option<Spot>),
    /// Presses one of the buttons in Try.
    Reply(Reply),
    /// Works on the table of values that the pupil fills in for herself in Try.
    Table(TableAction),
    /// Changes the board in Play, or asks something about it.
    Edit(Edit),
    /// Does what a lesson's control asks for.
    Lesson(LessonCommand),
    /// Puts a board in Play, and goes there.
    OpenWork(Work),
    /// Puts a task that has just been set in Play. Its numbers are then settled and tried.
    SetTask(Work),
    /// Puts a board from the gallery in Play.
    OpenExhibit(&'static Exhibit),
    /// Starts making a new puzzle, which is put in Play when it is ready.
    Generate(Recipe),
    /// Delivers the outcomes or the proof that a lesson was waiting for.
    Surveyed(SurveyReply),
}

/// A step to go to, named relative to the step on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The first step of the range.
    First,
    /// The step before the one on show.
    Back,
    /// The step after the one on show.
    Next,
    /// The first step of the method's next phase, or else the last step.
    NextPhase,
    /// The last step of the range.
    Last,
    /// The step with this index, or the nearest one in the range.
    To(usize),
}

/// Something that has happened in a session, and that the app around it may have to act on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    /// This topic's board in Play has changed.
    BoardChanged(Topic),
    /// A board has been put in Play, so the dialog that chose it has done its job.
    BoardOpened,
    /// The pupil has taken a hint, given an answer, or done something else that homework records.
    PupilDid(PupilEvent),
    /// The pupil has finished a task, mostly unaided.
    Solved,
    /// The pupil has changed the text of her rule.
    RuleEdited,
    /// A whole rule has taken the place of the pupil's, so Back should return to hers.
    RuleReplaced,
    /// The list of kept rules or of set-aside rules has changed in this way.
    RuleListChanged(RuleListChange),
    /// The pupil has written this in her notebook.
    Noted(Note),
    /// The reader has chosen this value for `lang` or `theme`.
    PreferenceChanged(Key, &'static str),
    /// Presenting has started or stopped.
    Presenting(bool),
}
