//! How a replay plays by itself.

use crate::link::position::USUAL_SPEED;
use crate::session::replay::Replay;
use crate::{Mode, Move, Session, View};

/// At speed 1: about the time it takes to read a caption.
const STEP_MILLIS: u32 = 1500;
/// A step of a proof has a picture to take in as well.
const SCENE_MILLIS: u32 = 9000;
/// Short, so that the play button is seen to work.
const FIRST_STEP_MILLIS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    pub state: PlayState,
    /// The step from which `autoplay` started it, until someone takes over.
    pub autoplay_start: Option<usize>,
    /// Out of sight, a replay waits.
    pub is_hidden: bool,
    pub loops: bool,
    pub speed: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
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
            speed: USUAL_SPEED,
        }
    }
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.state != PlayState::Stopped
    }

    pub(crate) fn pause(&mut self) {
        (self.state, self.autoplay_start) = (PlayState::Stopped, None);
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

impl Session {
    /// Milliseconds until the next [`Action::Tick`](crate::Action::Tick), while playing.
    pub fn tick_delay(&self) -> Option<u32> {
        // A step that only explains needs longer, and so does the finished board in a loop.
        let track = self.replay().and_then(|replay| replay.first().ok());
        let lingers = track.is_some_and(|track| track.player.step().changes.is_empty())
            || self.step() == self.range().1;
        let millis = match self.playback.state {
            PlayState::Stopped => return None,
            _ if self.playback.is_hidden => return None,
            PlayState::Starting => FIRST_STEP_MILLIS,
            PlayState::Running if self.view() == View::Why => SCENE_MILLIS,
            PlayState::Running if lingers => 2 * STEP_MILLIS,
            PlayState::Running => STEP_MILLIS,
        };
        Some(self.playback.at_speed(millis))
    }

    pub fn destination(&self, to: Move) -> usize {
        let (first, last) = self.range();
        let step = match to {
            Move::First => first,
            Move::Back => self.step().saturating_sub(1),
            Move::Next => self.step() + 1,
            Move::NextPhase => self
                .replay()
                .into_iter()
                .flat_map(Replay::phase_starts)
                .filter(|&start| start > self.step().max(1))
                .min()
                .unwrap_or(last),
            Move::Last => last,
            Move::To(step) => step,
        };
        step.clamp(first, last)
    }

    /// Goes to a step. On a page of an activity, the moves of Try that this passes over count as
    /// made by the app, unless the pupil has made them already.
    pub(crate) fn go_to_step(&mut self, step: usize) {
        match &mut self.mode {
            Mode::Try(attempt) if self.page_limits.is_some() => {
                attempt.skip_to(step, &mut self.events)
            }
            mode => mode.seek(step),
        }
    }

    pub(crate) fn start_playing(&mut self) {
        let (first, last) = self.range();
        if first < last && !self.playback.is_playing() {
            if self.step() == last {
                self.mode.seek(first);
            }
            (self.playback.state, self.playback.autoplay_start) = (PlayState::Starting, None);
        }
    }

    pub(crate) fn autoplay(&mut self) {
        self.start_playing();
        if self.playback.is_playing() {
            (self.playback.state, self.playback.autoplay_start) =
                (PlayState::Running, Some(self.step()));
        }
    }

    pub(crate) fn restart_autoplay(&mut self) {
        if let Some(start) = self.playback.autoplay_start {
            self.mode.seek(start);
            self.autoplay();
        }
    }

    pub(crate) fn tick(&mut self) {
        if !self.playback.is_playing() {
            return;
        }
        let (first, last) = self.range();
        self.playback.state = PlayState::Running;
        if self.step() < last {
            self.go_to_step(self.step() + 1);
        } else if self.playback.loops {
            self.mode.seek(first);
        }
        if self.step() == last && !self.playback.loops {
            self.playback.state = PlayState::Stopped;
        }
    }
}
