//! How a replay plays by itself.

use std::ops::RangeInclusive;

use super::{Attempt, Contribution, Move, State, View};

/// The speeds in the menu. A link may give any speed between the first and the last.
pub(crate) const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
pub(super) const SPEED_RANGE: RangeInclusive<f64> = SPEEDS[0]..=SPEEDS[SPEEDS.len() - 1];

/// At speed 1: about the time it takes to read a caption.
const STEP_MILLIS: u32 = 1500;
/// A step of a proof has a picture to take in as well.
const SCENE_MILLIS: u32 = 9000;
/// Short, so that the play button is seen to work.
const FIRST_STEP_MILLIS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Playback {
    pub state: PlayState,
    /// The step from which `autoplay` started it, until someone takes over.
    pub autoplay_start: Option<usize>,
    /// Out of sight, a replay waits.
    pub is_hidden: bool,
    pub loops: bool,
    pub speed: f64,
    pub from: usize,
    /// `usize::MAX` is the end.
    pub to: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayState {
    Stopped,
    Starting,
    Running,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            state: PlayState::Stopped,
            autoplay_start: None,
            is_hidden: false,
            loops: false,
            speed: 1.0,
            from: 0,
            to: usize::MAX,
        }
    }
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.state != PlayState::Stopped
    }

    pub fn autoplays(&self) -> bool {
        self.is_playing() && self.autoplay_start.is_some()
    }

    /// How long a piece may take to move, in milliseconds.
    pub fn glide_millis(&self) -> u32 {
        self.at_speed(STEP_MILLIS * 9 / 20)
    }

    fn at_speed(&self, millis: u32) -> u32 {
        (f64::from(millis) / self.speed) as u32
    }
}

impl State {
    /// Milliseconds until the next [`Action::Tick`](super::Action::Tick), while playing.
    pub fn tick_delay(&self) -> Option<u32> {
        // A step that only explains needs longer, and so does the finished board in a loop.
        let lingers = self.player().is_some_and(|player| player.step().changes.is_empty())
            || self.step() == self.range().1;
        let millis = match self.playback.state {
            PlayState::Stopped => return None,
            _ if self.playback.is_hidden => return None,
            PlayState::Starting => FIRST_STEP_MILLIS,
            PlayState::Running if self.view == View::Why => SCENE_MILLIS,
            PlayState::Running if lingers => 2 * STEP_MILLIS,
            PlayState::Running => STEP_MILLIS,
        };
        Some(self.playback.at_speed(millis))
    }

    /// The first step of each phase, of both methods if there are two.
    pub fn phase_starts(&self) -> impl Iterator<Item = usize> {
        self.players().flat_map(|player| player.trace().phases()).map(|phase| phase.first_step)
    }

    pub fn destination(&self, to: Move) -> usize {
        let (first, last) = self.range();
        let step = match to {
            Move::First => first,
            Move::Back => self.step().saturating_sub(1),
            Move::Next => self.step() + 1,
            Move::NextPhase => self
                .phase_starts()
                .filter(|&start| start > self.step().max(1))
                .min()
                .unwrap_or(last),
            Move::Last => last,
            Move::To(step) => step,
        };
        step.clamp(first, last)
    }

    pub(super) fn play(&mut self) {
        let (first, last) = self.range();
        if first < last && !self.playback.is_playing() {
            if self.step() == last {
                self.go_to(first);
            }
            (self.playback.state, self.playback.autoplay_start) = (PlayState::Starting, None);
        }
    }

    pub(super) fn pause(&mut self) {
        self.playback.state = PlayState::Stopped;
        self.playback.autoplay_start = None;
    }

    pub(super) fn autoplay(&mut self) {
        self.play();
        if self.playback.is_playing() {
            (self.playback.state, self.playback.autoplay_start) =
                (PlayState::Running, Some(self.step()));
        }
    }

    pub(super) fn restart_autoplay(&mut self) {
        if let Some(start) = self.playback.autoplay_start {
            self.go_to(start);
            self.autoplay();
        }
    }

    pub(super) fn tick(&mut self) {
        if !self.playback.is_playing() {
            return;
        }
        let (first, last) = self.range();
        self.playback.state = PlayState::Running;
        if self.step() < last {
            self.go_to(self.step() + 1);
        } else if self.playback.loops {
            self.go_to(first);
        }
        if self.step() == last && !self.playback.loops {
            self.playback.state = PlayState::Stopped;
        }
    }

    /// Goes to a step, or as near as the range allows.
    pub(super) fn go_to(&mut self, step: usize) {
        let (first, last) = self.range();
        let before = self.step();
        if let (Ok(player), true) = (&mut self.replay, self.view.has_replay()) {
            let players =
                [player].into_iter().chain(self.beside.as_mut().map(|beside| &mut beside.player));
            players.for_each(|player| player.seek(step.clamp(first, last)));
        }
        if let Some(course) = &mut self.course {
            course.position = step.clamp(first, last);
        }
        if self.step() != before {
            self.chosen = None;
            self.attempt = Attempt::default();
            if self.step() == first {
                self.contribution = Contribution::default();
            }
        }
    }
}
