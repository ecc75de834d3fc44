//! Opening a link, and following a change to one of an element's attributes.

use std::rc::Rc;

use zongheng_core::Key;
use zongheng_core::lesson::Notebook;
use zongheng_core::text::message;

use crate::activity::Studio;
use crate::spec::{Position, Spec};
use crate::{
    Effect, Keys, LessonState, Mode, Notice, Origin, Play, Records, Settings, State, Subject, View,
};

impl State {
    pub(crate) fn open(&mut self, keys: &Keys, origin: Origin) {
        if origin == Origin::Script || keys.storage_name() == self.storage_name {
            self.open_spec(Spec::parse(keys, self.surroundings), origin);
        } else {
            self.effects.push(Effect::OpenStorage(keys.clone()));
        }
    }

    /// Work under another name is someone else's, so it goes. Work that had no storage stays.
    pub(crate) fn restore(&mut self, records: Records, keys: &Keys) {
        self.leave_run();
        (self.records, self.studio) = (records, Studio::default());
        let had_storage = self.storage_name.is_some() || self.surroundings.is_page;
        self.storage_name = keys.storage_name();
        if had_storage {
            self.parked.retain(|mode| mode.view() != View::Play);
            if let Mode::Play(play) = &mut self.mode {
                *play = Play::new(self.subject.clone());
            }
            self.notebook = Notebook::default();
        }
        let unstored_rules = self.notebook.kept_rules.clone();
        self.load_own_work();
        self.load_results();
        self.open_kept_rules(unstored_rules, Origin::Visit);
        self.open(keys, Origin::Visit);
    }

    /// A copy of a puzzle's Play, on show or not.
    pub(crate) fn play_of(&self, subject: &Subject) -> Play {
        let mut modes = self.parked.iter().map(Rc::as_ref).chain([&self.mode]);
        match modes.find(|mode| mode.is_of(subject.topic, View::Play)) {
            Some(Mode::Play(play)) => play.clone(),
            _ => Play::new(subject.clone()),
        }
    }

    /// Replaces a puzzle's Play, on show or not.
    pub(crate) fn put_play(&mut self, play: Play) {
        let topic = play.subject.topic;
        if self.mode.is_of(topic, View::Play) {
            self.mode = Mode::Play(play);
        } else {
            self.parked.retain(|mode| !mode.is_of(topic, View::Play));
            self.parked.push(Rc::new(Mode::Play(play)));
        }
    }

    pub(crate) fn open_spec(&mut self, mut spec: Spec, origin: Origin) {
        let mut notices: Vec<_> = spec.notices.drain(..).map(|(_, notice)| notice).collect();
        // An embed with a storage name is there to keep the work on whatever board it starts with.
        let origin = match origin {
            Origin::Visit if self.storage_name.is_some() => Origin::Start,
            origin => origin,
        };
        if let Some(link) = &spec.activity {
            self.set_settings(spec.settings_over(self.settings, origin));
            match self.open_activity(link, origin) {
                Ok(()) => {
                    self.notices.extend(notices);
                    return self.set_printout(spec.printout);
                }
                Err(refusal) => notices.push(refusal.into()),
            }
        }
        if self.turn_within_teachers_run(&spec) {
            return;
        }
        self.leave_run();
        self.close_studio();
        if !spec.states_rule && spec.subject.own_language().is_none() && origin != Origin::Script {
            spec.subject.rule = self.subject_of(spec.subject.topic).rule;
        }
        if origin == Origin::History && spec.view == View::Play {
            // Play's link holds no method or size.
            spec.subject = self.subject_of(spec.subject.topic);
        }
        let mode = self.mode_for(&spec, origin, &mut notices);
        self.install(spec.subject.clone(), mode);
        self.arrive();
        self.open_kept_rules(std::mem::take(&mut spec.kept_rules), origin);
        self.set_settings(spec.settings_over(self.settings, origin));
        (self.playback.speed, self.playback.loops) = (spec.speed, spec.loops);
        (self.notices, self.dialog) = (notices, None);
        self.open_position(&spec.position);
        self.set_printout(spec.printout.take());
        (self.previous_step, self.is_as_opened) = (self.step(), true);
        self.open_teachers_keys(&spec);
    }

    fn mode_for(&mut self, spec: &Spec, origin: Origin, notices: &mut Vec<Notice>) -> Mode {
        if spec.view == View::Play || spec.work.is_some() {
            let mut play = self.play_of(&spec.subject);
            notices.extend(play.open_link(spec, origin, &mut self.effects));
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

    fn set_settings(&mut self, settings: Settings) {
        if settings.is_presenting != self.settings.is_presenting {
            self.effects.push(Effect::Fullscreen(settings.is_presenting));
        }
        self.settings = settings;
    }

    fn open_position(&mut self, position: &Position) {
        self.mode.set_solution(position.solution);
        self.open_beside(position);
        self.open_range(position);
        self.open_step(position);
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

    fn check_step_exists(&mut self, step: usize) {
        let has_steps =
            self.lesson().is_some() || self.replay().is_some_and(|replay| replay.first().is_ok());
        if has_steps && step > self.last_step() && step != usize::MAX {
            self.notices.push(message!("no-such-step", step, last = self.last_step()).into());
        }
    }

    /// Changes as little as it can of what a reader has done, and else opens the keys anew. Either
    /// way the result is the same in whatever order several keys change.
    pub(crate) fn change_key(&mut self, key: Key, keys: &Keys) {
        let spec = Spec::parse(keys, self.surroundings);
        let own = spec.notices.iter().filter(|(about, _)| *about == key).map(|(_, notice)| notice);
        self.notices = own.cloned().collect();
        if self.change_setting(key, &spec) {
            return;
        }
        if (self.is_as_opened && self.view() != View::Play) || !self.change_position(key, &spec) {
            // With a storage name, the host means work to last.
            let is_stored = self.storage_name.is_some() || keys.storage_name().is_some();
            self.open(keys, if is_stored { Origin::Visit } else { Origin::Script });
        }
    }

    /// False if the key is no setting.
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

    /// False if the key is about more than the place within a subject.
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
