//! Every input becomes an action, and one reducer applies it.

use super::{Choice, Decimal, Keys, State, Subject, Theme, Topic};
use crate::board::Spot;
use crate::text::{Argument, Language, message};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// A whole link, or all of an element's attributes.
    Open(Keys),
    /// One of the keys has changed.
    ChangeKey(&'static str, Keys),
    Show(Subject),
    SetTopic(Topic),
    SetMethod(&'static str),
    /// What was typed into the size box.
    SetSize(String),
    /// The transport's buttons and keys, which also pause.
    Go(Move),
    /// A script's seek, which leaves playback as it is.
    Seek(usize),
    Play,
    Pause,
    TogglePlay,
    Tick,
    SetSpeed(Decimal),
    ToggleLoop,
    ToggleSums,
    SetLanguage(Language),
    /// The page around an element has another language than before.
    SurroundWith(Language),
    SetTheme(Theme),
    /// Chooses a cell, or lets it go if it is the chosen one.
    Choose(Option<Spot>),
    DismissNotices,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    First,
    Back,
    Next,
    NextPhase,
    Last,
    To(usize),
}

impl State {
    pub fn apply(&mut self, action: Action) {
        self.previous_step = self.step();
        match action {
            Action::Open(keys) => self.open(&keys),
            Action::ChangeKey(key, keys) => self.change_key(key, &keys),
            Action::Show(subject) => self.show(subject),
            Action::SetTopic(topic) => self.set_topic(topic),
            Action::SetMethod(method) => self.set_method(method),
            Action::SetSize(text) => match self.subject.resized(&text) {
                Ok(subject) if subject == self.subject => self.notices.clear(),
                Ok(subject) => self.show(subject),
                Err(notice) => self.notices = vec![notice],
            },
            Action::Go(to) => {
                self.pause();
                self.notices.clear();
                self.go_to(self.destination(to));
            }
            Action::Seek(step) => self.go_to(step),
            Action::Play => self.play(),
            Action::Pause => self.pause(),
            Action::TogglePlay if self.playback.is_playing() => self.pause(),
            Action::TogglePlay => {
                self.notices.clear();
                self.play();
            }
            Action::Tick => self.tick(),
            Action::SetSpeed(speed) => self.playback.speed = speed,
            Action::ToggleLoop => self.playback.loops ^= true,
            Action::ToggleSums => self.shows_sums ^= true,
            Action::SetLanguage(language) => self.chosen_language = Some(language),
            Action::SurroundWith(language) => self.surroundings.language = language,
            Action::SetTheme(theme) => self.theme = theme,
            Action::Choose(spot) => {
                self.chosen = spot.filter(|&spot| self.chosen != Some(spot));
                // The next step would take the choice away before it could be read.
                if self.chosen.is_some() {
                    self.pause();
                }
            }
            Action::DismissNotices => self.notices.clear(),
        }
    }

    pub fn destination(&self, to: Move) -> usize {
        let (first, last) = self.range();
        let step = match to {
            Move::First => first,
            Move::Back => self.step().saturating_sub(1),
            Move::Next => self.step() + 1,
            Move::NextPhase => {
                let phases = self.player().map_or(&[][..], |player| player.trace().phases());
                let mut starts = phases.iter().map(|phase| phase.first_step);
                starts.find(|&start| start > self.step().max(1)).unwrap_or(last)
            }
            Move::Last => last,
            Move::To(step) => step,
        };
        step.clamp(first, last)
    }

    /// Starts a subject from its empty board.
    pub(super) fn show(&mut self, subject: Subject) {
        if subject.topic != self.subject.topic {
            self.set_aside = Some(self.subject);
        }
        if subject != self.subject {
            self.subject = subject;
            self.replay = subject.replay();
        }
        (self.playback.from, self.playback.to) = (0, usize::MAX);
        self.pause();
        self.go_to(0);
        self.previous_step = 0;
        self.chosen = None;
        self.notices.clear();
    }

    fn set_topic(&mut self, topic: Topic) {
        if topic != self.subject.topic {
            self.show(self.set_aside.unwrap_or(Subject::default_for(topic)));
        }
    }

    /// Someone who picks a method wants to see it, so the size gives way.
    fn set_method(&mut self, method: &'static str) {
        let wanted = Subject { method, ..self.subject };
        let subject = wanted.fitted();
        self.show(subject);
        if let Some(outline) = subject.outline().filter(|_| subject != wanted) {
            let (method, topic) = (Argument::Name(outline.name), subject.topic.id());
            self.notices.push(
                message!("size-changed", method, topic, was = wanted.n, n = subject.n).into(),
            );
        }
    }
}
