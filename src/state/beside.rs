//! A second method, replayed beside the first at the same size and step.

use super::{State, Subject, View};
use crate::method::Outline;
use crate::refusal::{Reason, Refusal};
use crate::trace::Player;

#[derive(Clone, Debug)]
pub(crate) struct Beside {
    pub method: &'static str,
    pub(super) player: Player,
}

impl State {
    /// The other methods that run on this size.
    pub fn comparable(&self) -> Vec<&'static Outline> {
        let mut outlines = self.subject.topic.methods().outlines();
        outlines.retain(|&outline| {
            outline.sizes.contains(self.subject.n) && Some(outline) != self.subject.outline()
        });
        outlines
    }

    /// The second method, where it is on show.
    pub fn beside(&self) -> Option<&Beside> {
        self.beside.as_ref().filter(|_| self.view == View::Watch && self.replay.is_ok())
    }

    /// The state as the second method's board sees it.
    pub fn companion(&self) -> Option<Self> {
        let Beside { method, player } = self.beside()?.clone();
        Some(Self {
            subject: Subject { method, ..self.subject },
            replay: Ok(player),
            beside: None,
            chosen: None,
            ..self.clone()
        })
    }

    pub(super) fn set_beside(&mut self, method: Option<&str>) -> Result<(), Refusal> {
        let (step, subject) = (self.step(), self.subject);
        self.beside = None;
        if let Some(method) = method {
            let outline = subject
                .topic
                .methods()
                .resolve(method, subject.n)
                .ok_or_else(|| Reason::UnknownMethod(method.into()))?;
            self.beside = Some(Beside {
                method: outline.id,
                player: Subject { method: outline.id, ..subject }.replay(1)?,
            });
        }
        self.go_to(step);
        Ok(())
    }
}
