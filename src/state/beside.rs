//! A second method, replayed beside the first at the same size and step.

use zongheng_core::method::Outline;
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::trace::Player;

use super::{Attempt, State, Subject, View};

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
        self.beside.as_ref().filter(|_| self.view.has_replay() && self.replay.is_ok())
    }

    /// Whether Try asks about the second method, as it does once the first has ended.
    pub fn asks_beside(&self) -> bool {
        let is_longer = |first: &Player| {
            self.beside()
                .is_some_and(|beside| beside.player.trace().last_step() > first.trace().last_step())
        };
        self.view == View::Try
            && self.player().is_some_and(|first| first.is_at_end() && is_longer(first))
    }

    /// The replay whose next move Try asks for.
    pub fn asked_player(&self) -> Option<&Player> {
        if self.asks_beside() { self.beside().map(|beside| &beside.player) } else { self.player() }
    }

    /// The state as the second method's board sees it.
    pub fn companion(&self) -> Option<Self> {
        let Beside { method, player } = self.beside()?.clone();
        Some(Self {
            subject: Subject { method, ..self.subject },
            replay: Ok(player),
            view: if self.asks_beside() { View::Try } else { View::Watch },
            beside: None,
            chosen: None,
            ..self.clone()
        })
    }

    pub(super) fn set_beside(&mut self, method: Option<&str>) -> Result<(), Refusal> {
        let (step, subject) = (self.step(), self.subject);
        self.beside = None;
        // The steps made ahead may be the other method's.
        self.attempt = Attempt::default();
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
