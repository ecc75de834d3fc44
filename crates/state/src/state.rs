//! What one board holds.

use std::rc::Rc;

use fastrand::Rng;
use zongheng_core::lesson::Notebook;
use zongheng_core::puzzle::Topic;
use zongheng_core::text::Language;

use crate::activity::scorm::Delivery;
use crate::activity::{Run, Studio, StudioView};
use crate::own_rule::LastGood;
use crate::playback::Playback;
use crate::replay::Replay;
use crate::spec::Spec;
use crate::{
    Effect, Import, Job, Keys, LessonState, Mode, Notice, Origin, Play, Printout, Records,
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

    pub records: Records,
    /// Whether the present action has come across a stored record that cannot be read.
    pub(crate) has_found_damage: bool,
    /// Gives each pupil's attempt at an activity its identifier.
    pub(crate) random: Rng,
    /// The activity whose page is on show.
    pub run: Option<Run>,
    /// How the results stand with the course system, if the app runs inside one.
    pub delivery: Option<Delivery>,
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
    /// Offers the work as a link and as a file, for when the browser cannot keep it.
    KeepWork,
    Guide,
}

/// What a state needs from its holder, besides a link.
pub struct Launch {
    pub surroundings: Surroundings,
    pub records: Records,
    pub origin: Origin,
    /// A random number, from which the identifiers of attempts are made.
    pub seed: u64,
    pub is_in_course_system: bool,
}

impl State {
    /// Opens a link by itself, with no storage and no course system.
    pub fn new(surroundings: Surroundings, keys: &Keys) -> Self {
        let (records, origin) = (Records::default(), Origin::Visit);
        Self::launch(
            Launch { surroundings, records, origin, seed: 0, is_in_course_system: false },
            keys,
        )
    }

    /// Opens a link over what is stored. The caller should then call
    /// [`write_changes`](Self::write_changes), and start the state's [`job`](Self::job) and timer.
    pub fn launch(launch: Launch, keys: &Keys) -> Self {
        let Launch { surroundings, records, origin, seed, is_in_course_system } = launch;
        let spec = Spec::parse(&Self::with_preferences(keys, &records), surroundings);
        let mut state = Self {
            subject: spec.subject.clone(),
            mode: Mode::Play(Play::new(spec.subject.clone())),
            parked: Vec::new(),
            parked_subjects: Vec::new(),
            settings: spec.settings,
            surroundings,
            playback: Playback::default(),
            storage_name: keys.storage_name(),
            records,
            has_found_damage: false,
            random: Rng::with_seed(seed),
            run: None,
            delivery: is_in_course_system.then_some(Delivery::Failed),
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
        if let Some(rule) = state.stored_rule(spec.subject.topic) {
            state.subject.rule = rule;
        }
        state.load_own_work();
        state.load_results();
        if spec.activity.is_some() {
            // Leaving the activity then comes to the first screen.
            state.open_spec(Spec::parse(&Keys::default(), surroundings), Origin::Visit);
        }
        state.open_spec(spec, origin);
        state.store_rule(&state.subject.clone(), true);
        state.finish_action(true);
        // Merely opening a link does not store its board, which would disturb the other tabs.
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
        let usual = Subject::default_for(self.subject.topic);
        let is_first = self.view() == View::Watch
            && self.step() == 0
            && (self.subject.method, self.subject.n) == (usual.method, usual.n);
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
}
