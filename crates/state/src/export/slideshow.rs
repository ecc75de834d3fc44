//! A run of steps, each with its caption, for an animation or a deck of slides.

use std::ops::RangeInclusive;

use zongheng_core::Refusal;
use zongheng_core::refusal::Reason;
use zongheng_core::text::{Language, message};

use super::captions::plain_caption;
use super::{Capture, open_strictly};
use crate::replay::Watch;
use crate::{Action, Mode, Screen, State, View};

const MOST_STEPS: usize = 500;

#[derive(Clone, Debug)]
pub struct Slideshow {
    state: State,
    steps: RangeInclusive<usize>,
    /// A file's name, without its extension.
    pub name: String,
}

impl Slideshow {
    /// `from` and `to` are among the state's own steps.
    pub fn of(state: &State, from: usize, to: usize) -> Result<Self, Refusal> {
        let mut state = state.for_sharing();
        if state.view() == View::Play {
            return Err(Reason::NotExportable(message!("slides-no-steps")).into());
        }
        // The slides are of the replay on screen. Changing the view would bring back the Watch
        // view as it was left, perhaps with another method beside it.
        if let Some(replay) = state.replay().cloned() {
            state.mode = Mode::Watch(Watch::new(replay));
        }
        let (first, last) = state.range();
        if !(first <= from && from <= to && to <= last) {
            return Err(Reason::BadLink(message!("slides-bad-range", first, last)).into());
        } else if to - from >= MOST_STEPS {
            return Err(Reason::PastLimit(message!("slides-too-many", limit = MOST_STEPS)).into());
        }
        state.apply(Action::Seek(from));
        let name = format!("{}-to-{to}", Capture::of(&state)?.name);
        Ok(Self { state, steps: from..=to, name })
    }

    /// The link's steps `from` to `to`.
    pub fn of_link(link: &str, language: Language) -> Result<Self, Refusal> {
        let state = open_strictly(link, language)?;
        let (from, to) = state.range();
        Self::of(&state, from, to)
    }

    pub fn language(&self) -> Language {
        self.state.language()
    }

    /// Returns up to `most` evenly spread excerpts, from which a file's size can be estimated.
    /// Each is a step with the one before it, unless the slideshow has only one step.
    pub fn samples(&self, most: usize) -> Vec<Self> {
        let (first, moves) = (*self.steps.start(), self.len().saturating_sub(1));
        let count = moves.min(most).max(1);
        let sample = |index: usize| {
            let start = first + moves * (2 * index + 1) / (2 * count);
            Self { steps: start..=start + moves.min(1), ..self.clone() }
        };
        (0..count).map(sample).collect()
    }
}

/// Each is made only when it is asked for, so that a long replay needs no more memory than a short one.
impl Iterator for Slideshow {
    /// The boards, and a caption for each.
    type Item = Result<(Capture, Vec<String>), Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let step = self.steps.next()?;
        self.state.apply(Action::Seek(step));
        let caption = |Screen { mut caption, status, .. }| {
            // The verdict belongs to the last step.
            if step == self.state.last_step() {
                caption.extend(status.text);
            }
            plain_caption(&self.language().say_all(&caption))
        };
        let screens = [Screen::of(&self.state)].into_iter().chain(Screen::beside(&self.state));
        Some(Capture::of(&self.state).map(|capture| (capture, screens.map(caption).collect())))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.steps.size_hint()
    }
}

impl ExactSizeIterator for Slideshow {}
