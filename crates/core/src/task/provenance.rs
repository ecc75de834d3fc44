//! Records where a task came from, which decides who may edit it. The link key is `made`.

use super::Level;
use crate::choice::Choice;
use crate::refusal::{Reason, Refusal};

/// A `Provenance` says who made the task on a board. Sharing a link removes the provenance, so a
/// pupil always gets a received task.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Provenance {
    /// The board came from a link or from the app's gallery, or it has no task.
    #[default]
    Received,
    /// The user is still writing the task, so everything on the board can be edited.
    Draft,
    /// The user wrote and set the task.
    Own,
    /// The app generated the task at this level.
    Generated(Level),
}

impl Provenance {
    /// Returns the value of the key `made`, which is empty for a received task.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Received => "",
            Self::Draft => "draft",
            Self::Own => "here",
            Self::Generated(level) => level.id(),
        }
    }

    /// Reads the value of the key `made`.
    pub(crate) fn read(value: &str) -> Result<Self, Refusal> {
        let named = [Self::Received, Self::Draft, Self::Own];
        match named.into_iter().find(|provenance| provenance.id() == value) {
            Some(provenance) => Ok(provenance),
            None => Level::read(value).map(Self::Generated).map_err(|_| {
                Reason::BadValue {
                    key: "made",
                    value: value.into(),
                    allowed: "draft, here, easy, …".into(),
                }
                .into()
            }),
        }
    }
}
