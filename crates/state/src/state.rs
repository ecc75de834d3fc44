//! What one board holds.

use std::rc::Rc;

use zongheng_core::lesson::Notebook;
use zongheng_core::puzzle::Topic;
use zongheng_core::text::Language;

use crate::Saved;
use crate::activity::{Run, Studio, StudioView};
use crate::own_rule::LastGood;
use crate::playback::Playback;
use crate::replay::Replay;
use crate::spec::Spec;
use crate::{
    Controls, Effect, Import, Job, Keys, LessonState, Mode, Notice, Origin, Play, Printout,
    Reportable, Settings, Subject, Surroundings, UndoHistory, View,
};

#[derive(Clone, Debug)]
pub struct State {
    /// The method and size, which all of a puzzle's views share.
    pub subject: Subject,
    pub mode: Mode,
    /// Every other view that has been visited, as it was left.
    pub(crate) parked: Vec<Rc<Mode>>,
    /// What each other puzzle last showed.
    pub(crate) parked_subjects: Vec<Subject>,

    pub settings: Settings,
    pub surroundings: Surroundings,
    pub playback: Playback,
    /// The name that work is stored under, if a key gave one.
    pub storage_name: Option<String>,

    pub saved: Saved,
    /// The activity whose page is on show.
    pub run: Option<Run>,
    /// Whether a course system takes the results, so that none need be handed in.
    pub is_in_course_system: bool,
    pub studio: Studio,

    /// Shown in place of everything else.
    pub printout: Option<Printout>,
    /// The worksheet that was closed last.
    pub last_worksheet: Option<Printout>,
    pub(crate) notebook: Notebook,
    /// While the pupil's rule has a slip in it.
    pub(crate) last_good: Option<Rc<LastGood>>,
    pub dialog: Option<Dialog>,
    pub notices: Vec<Notice>,

    /// Counts the actions that did more than move to another step.
    pub revision: u32,
    /// The step and the lesson before the latest action, so that pieces can glide.
    pub previous_step: usize,
    pub(crate) previous_lesson: Option<LessonState>,

    /// Whether nothing has been done since the keys were opened, so that opening them again loses nothing.
    pub(crate) is_as_opened: bool,
    /// The step that the key `step` last asked for, which a later key may bring within reach.
    pub(crate) wanted_step: Option<usize>,
    /// Those of the action that is being applied.
    pub(crate) effects: Vec<Effect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Puzzles,
    Task,
    Scale,
    Import(Import),
    Share,
    Worksheet,
    Report(Reportable),
    /// The built-in course.
    Course,
    /// For teachers.
    Studio(StudioView),
    /// Asks before a shared device is cleared.
    NextPupil,
    Guide,
}

impl State {
    /// Whoever holds the new state should then start its [`job`](Self::job) and its timer.
    pub fn new(surroundings: Surroundings, stored: Vec<UndoHistory>, keys: &Keys) -> Self {
        Self::with_saved(surroundings, stored, Saved::default(), keys)
    }

    pub fn with_saved(
        surroundings: Surroundings,
        stored: Vec<UndoHistory>,
        saved: Saved,
        keys: &Keys,
    ) -> Self {
        let spec = Spec::parse(keys, surroundings);
        let mut state = Self {
            subject: spec.subject.clone(),
            mode: Mode::Play(Play::new(spec.subject.clone())),
            parked: Vec::new(),
            parked_subjects: Vec::new(),
            settings: spec.settings,
            surroundings,
            playback: Playback::default(),
            storage_name: keys.storage_name(),
            saved,
            run: None,
            is_in_course_system: false,
            studio: Studio::default(),
            printout: None,
            last_worksheet: None,
            notebook: Notebook::default(),
            last_good: None,
            dialog: None,
            notices: Vec::new(),
            revision: 0,
            previous_step: 0,
            previous_lesson: None,
            is_as_opened: true,
            wanted_step: None,
            effects: Vec::new(),
        };
        state.adopt_stored(stored);
        if spec.activity.is_some() {
            // Leaving the activity then comes to the first screen.
            state.open_spec(Spec::parse(&Keys::default(), surroundings), Origin::Visit);
        }
        state.open_spec(spec, Origin::Visit);
        state.effects.clear();
        state
    }

    pub const fn view(&self) -> View {
        self.mode.view()
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.surroundings.language)
    }

    pub const fn replay(&self) -> Option<&Replay> {
        self.mode.replay()
    }

    pub const fn lesson(&self) -> Option<&LessonState> {
        if let Mode::Lesson(lesson) = &self.mode { Some(lesson) } else { None }
    }

    pub const fn play(&self) -> Option<&Play> {
        if let Mode::Play(play) = &self.mode { Some(play) } else { None }
    }

    /// A puzzle's work in Play, on show or not.
    pub fn history(&self, topic: Topic) -> Option<&UndoHistory> {
        let mut modes = self.parked.iter().map(Rc::as_ref).chain([&self.mode]);
        modes.find_map(|mode| match mode {
            Mode::Play(play) if play.work().topic == topic => Some(play.history()),
            _ => None,
        })
    }

    /// The size of the board on show.
    pub fn size(&self) -> i32 {
        match &self.mode {
            Mode::Lesson(lesson) => lesson.size(),
            Mode::Play(play) => play.work().n(),
            Mode::Watch(_) | Mode::Try(_) => self.subject.n,
        }
    }

    /// The subject whose size the size box changes. In Play no method restricts it.
    pub fn sized_subject(&self) -> Subject {
        match self.play() {
            Some(play) => {
                Subject { n: play.work().n(), ..Subject::default_for(self.subject.topic) }
            }
            None => self.subject.clone(),
        }
    }

    /// Whether this is a puzzle's first screen on the app's own page.
    pub fn is_first_screen(&self) -> bool {
        let is_first = self.view() == View::Watch
            && self.step() == 0
            && self.subject == Subject::default_for(self.subject.topic);
        is_first && self.surroundings.is_page && self.run.is_none() && self.has_all_controls()
    }

    pub fn step(&self) -> usize {
        self.mode.step()
    }

    pub fn last_step(&self) -> usize {
        self.mode.last_step()
    }

    /// The first and the last step that playback keeps to.
    pub fn range(&self) -> (usize, usize) {
        self.mode.range()
    }

    /// The long work whose answer is awaited.
    pub fn job(&self) -> Option<Job> {
        match &self.printout {
            _ if self.studio.job.is_some() => self.studio.job.clone(),
            Some(printout) => printout.job(),
            None => self.play()?.job().cloned(),
        }
    }

    pub(crate) fn has_job(&self) -> bool {
        self.studio.job.is_some()
            || self.printout.as_ref().is_some_and(Printout::is_being_made)
            || self.play().is_some_and(|play| play.job().is_some())
    }

    fn shows_own_method(&self) -> bool {
        let second = self.replay().and_then(Replay::second).map(|track| &track.subject);
        [&self.subject].into_iter().chain(second).any(|subject| subject.own_language().is_some())
    }

    /// As someone else should get it: paused, on the app's own page, and with no storage of ours.
    pub fn for_sharing(&self) -> Self {
        let mut state = Self {
            settings: Settings { controls: Controls::Full, is_presenting: false, ..self.settings },
            surroundings: Surroundings { is_page: true, ..self.surroundings },
            storage_name: None,
            notices: Vec::new(),
            is_as_opened: false,
            ..self.clone()
        };
        state.playback.pause();
        if !state.shows_own_method() {
            state.subject.rule = Subject::default_for(state.subject.topic).rule;
        }
        if let Mode::Play(play) = &mut state.mode
            && play.work().is_task()
        {
            play.replace(play.work().with_stated_numbers(), &mut Vec::new());
        }
        state
    }

    /// The same, with the pupil's entries taken off a task.
    pub fn with_task_alone(&self) -> Self {
        let mut state = self.clone();
        if let Mode::Play(play) = &mut state.mode
            && play.work().is_task()
        {
            play.replace(play.work().as_set(), &mut Vec::new());
        }
        state
    }
}
