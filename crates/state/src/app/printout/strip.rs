//! A replay on paper: the board at the end of each phase.

use zongheng_core::text::{Argument, Message, message};

use super::{PageFigure, PagePanel};
use crate::app::report::method_title;
use crate::session::replay::screen::watched;
use crate::session::replay::{Replay, Track};
use crate::{Screen, Session};

/// Of more phases than this, a strip shows an even selection.
const MOST_PHASES: usize = 12;

/// Returns a heading and panels for each method on show.
pub(super) fn strips(session: &Session) -> Vec<(Message, Vec<PagePanel>)> {
    let replay = session.replay().cloned().unwrap_or_else(|| Replay::new(session.subject.clone()));
    let strip = |track: &Track| {
        let subject = &track.subject;
        let method = method_title(subject, &subject.rule);
        let heading = message!("strip-heading", topic = subject.topic, method, n = subject.n);
        (heading, phases(session, &replay, track.clone()))
    };
    replay.first().into_iter().chain(replay.second()).map(strip).collect()
}

/// Returns one method's board at the end of each phase, within the steps that the replay is kept to.
fn phases(session: &Session, replay: &Replay, mut track: Track) -> Vec<PagePanel> {
    let (first, last) = replay.range();
    let (first, last) = (first.min(track.last_step()), last.min(track.last_step()));
    let phase_ends = track.player.trace().phases().iter().skip(1).map(|phase| phase.first_step - 1);
    let mut ends: Vec<_> =
        phase_ends.filter(|step| (first..last).contains(step)).chain([last]).collect();
    if first > 0 && ends[0] != first {
        ends.insert(0, first);
    }
    let count = ends.len().min(MOST_PHASES);
    let panel = |number: usize| {
        track.player.seek(ends[(number - 1) * (ends.len() - 1) / (count - 1).max(1)]);
        let Screen { picture, phase, caption, .. } =
            watched(session, replay, &track, None).with_overlay(session);
        let name = phase.map(|phase| message!("strip-phase", name = Argument::from(phase)));
        let text = name.into_iter().chain(caption).collect();
        PagePanel { number, text, figures: vec![PageFigure::board(picture)], ..Default::default() }
    };
    (1..=count).map(panel).collect()
}
