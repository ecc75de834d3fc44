//! Offers the choice of a second method to show beside the first.

use yew::prelude::*;
use zongheng_core::method::Outline;
use zongheng_core::text::id;
use zongheng_state::{Action, Session, SessionAction};

use crate::web::components::widgets::{Item, select};
use crate::web::ui::Ui;

/// A `Comparison` is the choice of a second method to show beside the first.
#[derive(PartialEq)]
pub(in crate::web::components) struct Comparison {
    others: Vec<&'static Outline>,
    current: Option<&'static str>,
}

impl Comparison {
    /// Returns the methods that can be compared with the current method, or `None` if there are
    /// none.
    pub fn of(session: &Session) -> Option<Self> {
        let replay = session.replay()?;
        let (others, current) =
            (replay.comparable(), replay.second().map(|track| track.subject.method));
        (!others.is_empty()).then_some(Self { others, current })
    }

    /// Returns the drop-down list that chooses the second method.
    pub fn list(&self, ui: &Ui) -> Html {
        let item = |other: &&Outline| {
            Item::new(
                other.id,
                ui.word(other.name),
                Action::Session(SessionAction::SetBeside(Some(other.id))),
            )
        };
        let none = Item::new(
            "",
            ui.word(id!("beside-none")),
            Action::Session(SessionAction::SetBeside(None)),
        );
        let items = [none].into_iter().chain(self.others.iter().map(item));
        select(ui, id!("beside"), items.collect(), self.current.unwrap_or_default())
    }
}
