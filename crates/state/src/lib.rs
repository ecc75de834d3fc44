//! What one board holds, the reducer that changes it, and what it then shows.
//!
//! A link goes one way: [`Keys`] → `Spec` → [`Mode`] → [`Screen`]. An input goes the other:
//! [`Action`] → [`State::apply`] → [`Effect`]. Nothing here knows the browser, or asks which puzzle
//! it has.

mod action;
pub mod activity;
mod attempt;
mod contribution;
mod effect;
mod export;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
mod import;
mod ladder;
mod lesson;
mod mode;
mod navigation;
mod notebook;
mod notice;
mod open;
mod overlay;
mod own_rule;
mod play;
mod playback;
mod printout;
mod problem;
mod reading;
mod reducer;
mod replay;
mod report;
mod screen;
mod settings;
mod sharing;
mod solving;
mod spec;
mod state;
pub mod storage;
mod subject;
mod task_form;

pub use action::{Action, Move, Origin};
pub use attempt::Reply;
pub use effect::Effect;
pub use export::{Capture, Slideshow, wrap_caption};
pub use import::{Import, Preview, TextFile, clipboard_text};
pub use ladder::Ladder;
pub use lesson::LessonState;
pub use mode::Mode;
pub use notebook::SurveyRequest;
pub use notice::{Notice, Offer};
pub use own_rule::RuleEditor;
pub use play::{Edit, Play, Query, Sketch, SketchEdit, Tool, UndoHistory, numbered};
pub use playback::SPEEDS;
pub use printout::{
    LONGEST_TITLE, MOST_EXERCISES, MOST_VERSIONS, Page, PageFigure, PagePanel, PaperSize,
    PendingExercises, Printout, PrintoutKind, pages,
};
pub use problem::Problem;
pub use reading::{check_size, read_work};
pub use report::{Report, Reportable};
pub use screen::{Screen, Status};
pub use settings::{Controls, Help, Settings, Surroundings, Theme, View};
pub use sharing::LaterEntries;
pub use solving::{Job, JobResult, Recipe, RunningJob, topic_by_id};
use spec::read_link_or_keys;
pub use spec::{Keys, foreign_query, keys_at, read_link};
pub use state::{Dialog, Launch, State};
pub use storage::{Keeping, Records};
pub use subject::{Request, Subject};
pub use task_form::TaskForm;

#[cfg(test)]
mod tests;
