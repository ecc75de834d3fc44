//! Messages about input that could not be used as it was.

use zongheng_core::Refusal;
use zongheng_core::text::{Message, message};

use crate::{Action, Dialog, Edit, SessionAction};

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: Message,
    pub offer: Option<Box<Offer>>,
}

/// A button that goes with a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: Message,
    pub action: Action,
}

impl Offer {
    /// Returns the offer to take the work away as a link or a file.
    pub fn keep_work() -> Self {
        Self {
            label: message!("keep-elsewhere"),
            action: Action::SetDialog(Some(Dialog::KeepWork)),
        }
    }

    /// Frees a board from the numbers that were assumed for it.
    pub fn any_numbers() -> Self {
        Self {
            label: message!("allow-any"),
            action: Action::Session(SessionAction::Edit(Edit::AllowAnyNumbers)),
        }
    }
}

impl From<Message> for Notice {
    fn from(text: Message) -> Self {
        Self { text, offer: None }
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        refusal.message().into()
    }
}
