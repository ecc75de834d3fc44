//! Replays a trace, by applying its changes to go forwards and undoing them to go back.

use std::rc::Rc;

use super::{Change, Frame, Route, Step, Trace};
use crate::board::{Area, PieceId};

/// A `Player` is a position in a trace, together with the board at that position. Clones share the
/// trace.
#[derive(Clone, Debug)]
pub struct Player {
    trace: Rc<Trace>,
    frame: Frame,
    position: usize,
}

/// A `Motion` describes how one piece travels when the player moves by one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Motion {
    /// The piece that travels.
    pub id: PieceId,
    /// The way that the piece takes.
    pub route: Route,
    /// The cells that the piece covers when it arrives.
    pub to: Area,
    /// Whether the piece was not on the board before.
    pub is_new: bool,
}

impl Player {
    /// Returns a player at step 0.
    pub fn new(trace: Trace) -> Self {
        Self { frame: Frame::empty(trace.pieces), trace: Rc::new(trace), position: 0 }
    }

    /// Returns the construction that is being replayed.
    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    /// Returns the pieces on the board at the current step.
    pub const fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Returns the current board with some later steps applied out of turn, as a pupil may make
    /// them.
    pub fn frame_with(&self, steps: &[usize]) -> Frame {
        let mut frame = self.frame.clone();
        steps
            .iter()
            .flat_map(|&step| &self.trace.step(step).changes)
            .for_each(|&change| frame.apply(change));
        frame
    }

    /// Returns the number of the current step.
    pub const fn position(&self) -> usize {
        self.position
    }

    /// Returns the step that was made last, whose caption is on show.
    pub fn step(&self) -> &Step {
        self.trace.step(self.position)
    }

    /// Returns whether the current step is the last.
    pub fn is_at_end(&self) -> bool {
        self.position == self.trace.last_step()
    }

    /// Goes to step `target`, or to the last step if `target` is past the end.
    pub fn seek(&mut self, target: usize) {
        let target = target.min(self.trace.last_step());
        while self.position < target {
            self.position += 1;
            for change in &self.trace.step(self.position).changes {
                self.frame.apply(*change);
            }
        }
        while self.position > target {
            for change in self.trace.step(self.position).changes.iter().rev() {
                self.frame.apply(change.reversed());
            }
            self.position -= 1;
        }
    }

    /// Returns the motions to animate after arriving from step `previous`. A jump of more than one
    /// step has none.
    pub fn motions_from(&self, previous: usize) -> Vec<Motion> {
        // Beside a longer replay, the step numbers run on past this trace's end.
        let previous = previous.min(self.trace.last_step());
        if previous.abs_diff(self.position) != 1 {
            return Vec::new();
        }
        let step = self.trace.step(previous.max(self.position));
        let forward = previous < self.position;
        let motion = |change: Change| {
            let to = change.after?.area();
            let route = match change.before {
                None => step.entrance.clone(),
                Some(before) if before.at == to.corner => Route::InPlace,
                Some(before) => Route::Along(vec![before.at]),
            };
            Some(Motion { id: change.id, route, to, is_new: change.before.is_none() })
        };
        let changes = step.changes.iter();
        changes
            .filter_map(|&change| motion(if forward { change } else { change.reversed() }))
            .collect()
    }
}
