//! Every input becomes an action.

use zongheng_core::Key;
use zongheng_core::board::Spot;
use zongheng_core::lesson::{LessonCommand, Overlay};
use zongheng_core::puzzle::Topic;
use zongheng_core::survey::Outcome;
use zongheng_core::task::{Exhibit, Work};
use zongheng_core::text::{Language, Message};

use crate::activity::{RunAction, StudioAction};
use crate::{
    Dialog, Edit, JobResult, Keys, Printout, Recipe, Records, Reply, Subject, Theme, View,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A whole link.
    Open(Keys, Origin),
    /// One of an element's attributes has changed. The keys are all of them.
    ChangeKey(Key, Keys),
    /// Turns to the records under another storage name, and opens the keys that named it.
    Restore(Records, Keys),
    /// Storage as it now is, after another tab has changed it.
    Reread(Records),
    Show(Subject),
    SetTopic(Topic),
    SetView(View),
    SetMethod(&'static str),
    /// The pupil's own rule, as she types it or turns a dial.
    EditRule(String),
    /// Another rule in place of hers, to which Back then returns.
    OpenRule(&'static str),
    SetLesson(&'static str),
    /// What was typed into the size box.
    SetSize(String),
    SetBeside(Option<&'static str>),
    /// Runs a search on to this solution.
    SeekSolution(usize),
    /// Hides the next move and asks for it, or stops asking.
    ToggleAsking,

    /// The transport's buttons and keys, which also pause.
    Go(Move),
    /// A script's seek, which leaves playback as it is.
    Seek(usize),
    Play,
    Pause,
    TogglePlay,
    RestartAutoplay,
    Tick,
    SetSpeed(f64),
    ToggleLoop,
    SetShown(bool),

    ToggleSums,
    SetOverlay(Overlay),
    SetLanguage(Language),
    /// The page around an element has another language than before.
    SurroundWith(Language),
    SetTheme(Theme),
    Present(bool),

    /// A tap on a cell, or on nothing. Each view has its own use for it.
    Choose(Option<Spot>),
    /// A tap that follows one on the same cell so soon that the two may be a double tap.
    ChooseAgain(Spot),
    /// The keyboard's cursor has come to a cell.
    Point(Spot),
    /// From a cell to another, or off the board.
    Drag(Spot, Option<Spot>),
    Reply(Reply),
    Edit(Edit),
    /// What a lesson's control asks for.
    Lesson(LessonCommand),

    /// Puts a board in Play, and goes there.
    OpenWork(Work),
    /// The same for a task that has just been set, whose numbers are then settled and tried.
    SetTask(Work),
    OpenExhibit(&'static Exhibit),
    Generate(Recipe),
    /// One a little harder than the last.
    NextPuzzle,
    Run(RunAction),
    Studio(StudioAction),
    /// Clears a shared device for the next child.
    ForgetPupil,
    /// The answer to the job under way.
    Found(JobResult),

    /// The outcomes of the sizes that were awaited.
    Surveyed(Vec<Outcome>),
    SetDialog(Option<Dialog>),
    SetPrintout(Option<Printout>),
    /// A file that was dropped or chosen cannot be read as text.
    RefuseFile(Message),
    /// Something outside the state went wrong.
    Notify(Message),
    DismissNotices,
}

/// How a link comes to be opened, which decides what it may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Someone follows it. Earlier work on its task goes on.
    Visit,
    /// An embed or a saved file starts with it. Earlier work on its board goes on, task or not.
    Start,
    /// A host's script asks for it, and gets exactly that board.
    Script,
    /// Back or Forward within one visit. Play's board and the reader's settings stay as they are.
    History,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    First,
    Back,
    Next,
    NextPhase,
    Last,
    To(usize),
}
