//! Playback, which advances a replay or a lesson on a timer, and the moves between steps.

use crate::link::position::USUAL_SPEED;
use crate::session::replay::Replay;
use crate::{Mode, Move, Session, View};

/// The time for one step at speed 1, which is about the time it takes to read a caption.
const STEP_MILLIS: u32 = 1500;
/// The time for one step of a proof, which also has a picture to take in.
const SCENE_MILLIS: u32 = 9000;
/// The delay before the first step. It is short, so that the play button is seen to work.
const FIRST_STEP_MILLIS: u32 = 300;

/// `Playback` says whether and how fast the steps advance by themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    /// Whether the steps are advancing.
    pub state: PlayState,
    /// The step from which `autoplay` started playback. It is `None` once someone takes over.
    pub(crate) autoplay_start: Option<usize>,
    /// Whether the board is out of sight, in which case playback waits.
    pub is_hidden: bool,
    /// Whether playback starts again after the last step.
    pub loops: bool,
    /// The factor by which playback is faster than usual.
    pub speed: f64,
}

/// The phase that playback is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayState {
    /// The steps do not advance.
    Stopped,
    /// Play has just been pressed, so the next step comes after a short delay.
    Starting,
    /// The steps advance at the chosen speed.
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
    /// Returns whether playback is on, even if it is waiting out of sight.
    pub fn is_playing(&self) -> bool {
        self.state != PlayState::Stopped
    }

    /// Stops playback, and ends any autoplay.
    pub(crate) fn pause(&mut self) {
        (self.state, self.autoplay_start) = (PlayState::Stopped, None);
    }

    /// Returns whether playback was started by the key `autoplay`, and nobody has taken over.
    pub fn autoplays(&self) -> bool {
        self.is_playing() && self.autoplay_start.is_some()
    }

    /// Returns how long a piece may take to move, in milliseconds.
    pub fn glide_millis(&self) -> u32 {
        self.at_speed(STEP_MILLIS * 9 / 20)
    }

    fn at_speed(&self, millis: u32) -> u32 {
        (f64::from(millis) / self.speed) as u32
    }
}

impl Session {
    /// Returns the milliseconds until the next [`Tick`](crate::SessionAction::Tick), or `None`
    /// while playback is stopped or waiting.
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

    /// Returns the index of the step that a move leads to, within the range.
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

    /// Starts playback, from the first step if the last step is on show.
    pub(crate) fn start_playing(&mut self) {
        let (first, last) = self.range();
        if first < last && !self.playback.is_playing() {
            if self.step() == last {
                self.mode.seek(first);
            }
            (self.playback.state, self.playback.autoplay_start) = (PlayState::Starting, None);
        }
    }

    /// Starts playback for the key `autoplay`. The first step gets its full time.
    pub(crate) fn autoplay(&mut self) {
        self.start_playing();
        if self.playback.is_playing() {
            (self.playback.state, self.playback.autoplay_start) =
                (PlayState::Running, Some(self.step()));
        }
    }

    /// Takes an autoplay back to the step at which it started.
    pub(crate) fn restart_autoplay(&mut self) {
        if let Some(start) = self.playback.autoplay_start {
            self.mode.seek(start);
            self.autoplay();
        }
    }

    /// Advances playback by one step. At the end, playback loops or stops.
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
