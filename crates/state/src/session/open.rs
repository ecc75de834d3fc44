//! Opening a link, and following a change to one of an element's attributes.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::lesson::Notebook;
use zongheng_core::task::Work;
use zongheng_core::text::message;

use crate::link::Spec;
use crate::link::position::Position;
use crate::{Event, LessonState, Mode, Notice, Origin, Play, Session, Settings, Subject, View};

impl Session {
    /// Removes the boards in Play and the notebook, because they belong to another storage name.
    pub(crate) fn forget_stored_work(&mut self) {
        self.parked.retain(|mode| mode.view() != View::Play);
        if let Mode::Play(play) = &mut self.mode {
            *play = Play::new(self.subject.clone());
        }
        self.notebook = Notebook::default();
    }

    /// Puts another board in Play, one undo from the last. Returns false, and does nothing, unless
    /// Play is on show for that board's puzzle.
    pub(crate) fn replace_work(&mut self, work: &Work) -> bool {
        match &mut self.mode {
            Mode::Play(play) if play.work().topic == work.topic => {
                play.replace(work.clone(), &mut self.events);
                true
            }
            _ => false,
        }
    }

    /// Returns a copy of a puzzle's Play, whether or not that view is on show.
    pub(crate) fn play_of(&self, subject: &Subject) -> Play {
        let mut modes = self.parked.iter().map(Rc::as_ref).chain([&self.mode]);
        match modes.find(|mode| mode.is_of(subject.topic, View::Play)) {
            Some(Mode::Play(play)) => play.clone(),
            _ => Play::new(subject.clone()),
        }
    }

    /// Replaces a puzzle's Play, whether or not that view is on show.
    pub(crate) fn put_play(&mut self, play: Play) {
        let topic = play.subject.topic;
        if self.mode.is_of(topic, View::Play) {
            self.mode = Mode::Play(play);
        } else {
            self.parked.retain(|mode| !mode.is_of(topic, View::Play));
            self.parked.push(Rc::new(Mode::Play(play)));
        }
    }

    /// Shows the board that a link describes. `origin` decides what earlier work it may replace.
    pub(crate) fn open(&mut self, mut spec: Spec, origin: Origin) {
        let mut notices = spec.take_notices();
        if !spec.states_rule && spec.subject.own_language().is_none() && origin != Origin::Script {
            spec.subject.rule = self.subject_of(spec.subject.topic).rule;
        }
        if origin == Origin::History && spec.view == View::Play {
            // Play's link holds no method or size.
            spec.subject = self.subject_of(spec.subject.topic);
        }
        if let Some(lesson) = self.lesson().filter(|_| origin == Origin::History) {
            // No link holds the private choices, and Back from a printout must not lose them.
            spec.choices = spec.choices.with_private_of(&lesson.setting.choices);
        }
        let mode = self.mode_for(&spec, origin, &mut notices);
        self.install(spec.subject.clone(), mode);
        self.arrive();
        self.open_kept_rules(std::mem::take(&mut spec.kept_rules), origin);
        self.set_settings(spec.settings_over(self.settings, origin));
        (self.playback.speed, self.playback.loops) = (spec.speed, spec.loops);
        self.notices = notices;
        self.open_position(&spec.position);
        (self.previous_step, self.is_as_opened) = (self.step(), true);
    }

    /// Returns the mode that a link opens. A board in the link goes to Play even if the link opens
    /// another view.
    fn mode_for(&mut self, spec: &Spec, origin: Origin, notices: &mut Vec<Notice>) -> Mode {
        if spec.view == View::Play || spec.work.is_some() {
            let mut play = self.play_of(&spec.subject);
            notices.extend(play.open_link(spec, origin, &mut self.events));
            if spec.view == View::Play {
                return Mode::Play(play);
            }
            self.put_play(play);
        }
        match LessonState::open(spec) {
            Some(lesson) => {
                notices.extend(spec.size.and_then(|n| lesson.resized_notice(n)));
                Mode::Lesson(lesson)
            }
            None => Mode::new(spec.subject.clone(), spec.view, ""),
        }
    }

    /// Replaces the settings, and reports it if that starts or stops presenting.
    pub(crate) fn set_settings(&mut self, settings: Settings) {
        if settings.is_presenting != self.settings.is_presenting {
            self.events.push(Event::Presenting(settings.is_presenting));
        }
        self.settings = settings;
    }

    fn open_position(&mut self, position: &Position) {
        self.mode.set_solution(position.solution);
        self.open_beside(position);
        self.open_range(position);
        self.open_step(position);
        self.mode.set_own_table(&position.table);
        if position.autoplays {
            self.autoplay();
        }
    }

    fn open_beside(&mut self, position: &Position) {
        let refusal = self.mode.set_beside(position.beside.as_deref()).err();
        self.notices.extend(refusal.map(Notice::from));
    }

    fn open_range(&mut self, Position { range, .. }: &Position) {
        self.mode.set_range(*range);
        self.check_step_exists(range.from);
        self.check_step_exists(range.to);
    }

    fn open_step(&mut self, position: &Position) {
        self.mode.seek(position.step);
        self.check_step_exists(position.step);
        if let Mode::Try(attempt) = &mut self.mode {
            attempt.make_ahead(&position.ahead);
        }
    }

    /// Adds a notice if a link asks for a step past the last.
    fn check_step_exists(&mut self, step: usize) {
        let has_steps = self.lesson().is_some_and(|lesson| !lesson.awaits_proof())
            || self.replay().is_some_and(|replay| replay.first().is_ok());
        if has_steps && step > self.last_step() && step != usize::MAX {
            self.notices.push(message!("no-such-step", step, last = self.last_step()).into());
        }
    }

    /// Follows a change to one key, and disturbs as little as it can of what the reader has done.
    /// Returns false if the keys must be opened anew instead. Either way, the result is the same in
    /// whatever order several keys change.
    pub(crate) fn change_key(&mut self, key: Key, spec: &Spec) -> bool {
        let own = spec.notices.iter().filter(|(about, _)| *about == key).map(|(_, notice)| notice);
        self.notices = own.cloned().collect();
        let is_untouched = self.is_as_opened && self.view() != View::Play;
        self.change_setting(key, spec) || !is_untouched && self.change_position(key, spec)
    }

    /// Applies a key that is a setting. Returns false for any other key.
    fn change_setting(&mut self, key: Key, spec: &Spec) -> bool {
        let (mut settings, wanted) = (self.settings, spec.settings);
        match key {
            Key::Version => {}
            Key::Language => settings.language = wanted.language,
            Key::Theme => settings.theme = wanted.theme,
            Key::Present => settings.is_presenting = wanted.is_presenting,
            Key::Controls => settings.controls = wanted.controls,
            Key::Sums => settings.shows_sums = wanted.shows_sums,
            Key::Lacks => settings.shows_lacks = wanted.shows_lacks,
            Key::Help => settings.help = wanted.help,
            Key::Path => settings.overlay.path = wanted.overlay.path,
            Key::Heat => settings.overlay.heat = wanted.overlay.heat,
            Key::Speed => self.playback.speed = spec.speed,
            Key::Loop => self.playback.loops = spec.loops,
            _ => return false,
        }
        self.set_settings(settings);
        true
    }

    /// Applies a key that moves within the same subject. Returns false if the key changes more than
    /// that.
    fn change_position(&mut self, key: Key, spec: &Spec) -> bool {
        let position = &spec.position;
        match key {
            Key::View if self.is_as_opened || spec.names_lesson() => return false,
            Key::View => {
                let notices = std::mem::take(&mut self.notices);
                self.enter(self.subject.clone(), spec.view);
                self.notices = notices;
            }
            Key::Choices => {
                if let Mode::Lesson(lesson) = &mut self.mode {
                    lesson.set_choices(&spec.choices);
                }
            }
            Key::Solution => self.mode.set_solution(position.solution),
            Key::Beside => self.open_beside(position),
            Key::From | Key::To => self.open_range(position),
            Key::Step | Key::Ahead => {
                self.open_step(position);
                self.wanted_step = Some(position.step);
            }
            Key::Table => self.mode.set_own_table(&position.table),
            Key::Autoplay if position.autoplays => self.autoplay(),
            Key::Autoplay => self.playback.pause(),
            _ => return false,
        }
        if let Some(step) = self.wanted_step
            && key != Key::Autoplay
        {
            self.mode.seek(step);
        }
        true
    }
}
