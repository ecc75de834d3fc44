//! Moves through a trace by applying and undoing its changes.

use std::rc::Rc;

use super::{Change, Frame, Route, Step, Trace};
use crate::board::{Area, PieceId};

#[derive(Clone, Debug)]
pub struct Player {
    trace: Rc<Trace>,
    frame: Frame,
    position: usize,
}

/// How one piece travels when the player moves by one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Motion {
    pub id: PieceId,
    pub route: Route,
    pub to: Area,
    pub is_new: bool,
}

impl Player {
    pub fn new(trace: Trace) -> Self {
        Self { frame: Frame::empty(trace.pieces), trace: Rc::new(trace), position: 0 }
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub const fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The frame with some later steps made out of turn.
    pub fn frame_with(&self, steps: &[usize]) -> Frame {
        let mut frame = self.frame.clone();
        steps
            .iter()
            .flat_map(|&step| &self.trace.step(step).changes)
            .for_each(|&change| frame.apply(change));
        frame
    }

    pub const fn position(&self) -> usize {
        self.position
    }

    pub fn step(&self) -> &Step {
        self.trace.step(self.position)
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.trace.last_step()
    }

    /// Goes to a step, or as near to it as there is.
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

    /// What to animate after coming here from step `previous`. A longer jump just cuts.
    pub fn motions_from(&self, previous: usize) -> Vec<Motion> {
        // Beside a longer replay, the step numbers run on past this one's end.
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
