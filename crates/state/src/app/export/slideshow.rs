//! A run of steps, each with its caption, for an animation or a deck of slides.

use std::ops::RangeInclusive;

use zongheng_core::Refusal;
use zongheng_core::refusal::Reason;
use zongheng_core::text::{Language, message};

use super::captions::plain_caption;
use super::{Capture, open_strictly};
use crate::session::replay::Watch;
use crate::{Mode, Screen, Session, SessionAction, View};

const MOST_STEPS: usize = 500;

#[derive(Clone, Debug)]
pub struct Slideshow {
    session: Session,
    steps: RangeInclusive<usize>,
    /// A file's name, without its extension.
    pub name: String,
}

impl Slideshow {
    /// `from` and `to` are among the session's own steps.
    pub fn of(session: &Session, from: usize, to: usize) -> Result<Self, Refusal> {
        let mut session = session.for_sharing();
        if session.view() == View::Play {
            return Err(Reason::NotExportable(message!("slides-no-steps")).into());
        }
        // The slides are of the replay on screen. Changing the view would bring back the Watch
        // view as it was left, perhaps with another method beside it.
        if let Some(replay) = session.replay().cloned() {
            session.mode = Mode::Watch(Watch::new(replay));
        }
        let (first, last) = session.range();
        if !(first <= from && from <= to && to <= last) {
            return Err(Reason::BadLink(message!("slides-bad-range", first, last)).into());
        } else if to - from >= MOST_STEPS {
            return Err(Reason::PastLimit(message!("slides-too-many", limit = MOST_STEPS)).into());
        }
        session.apply(SessionAction::Seek(from));
        let name = format!("{}-to-{to}", Capture::of(&session)?.name);
        Ok(Self { session, steps: from..=to, name })
    }

    /// The link's steps `from` to `to`.
    pub fn of_link(link: &str, language: Language) -> Result<Self, Refusal> {
        let session = open_strictly(link, language)?;
        let (from, to) = session.range();
        Self::of(&session, from, to)
    }

    pub fn language(&self) -> Language {
        self.session.language()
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
        self.session.apply(SessionAction::Seek(step));
        let caption = |Screen { mut caption, status, .. }| {
            // The verdict belongs to the last step.
            if step == self.session.last_step() {
                caption.extend(status.text);
            }
            plain_caption(&self.language().say_all(&caption))
        };
        let screens = [Screen::of(&self.session)].into_iter().chain(Screen::beside(&self.session));
        Some(Capture::of(&self.session).map(|capture| (capture, screens.map(caption).collect())))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.steps.size_hint()
    }
}

impl ExactSizeIterator for Slideshow {}
