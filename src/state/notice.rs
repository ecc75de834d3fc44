//! Messages about input that could not be used as it was.

use super::Action;
use crate::Refusal;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: Message,
    pub offer: Option<Box<Offer>>,
}

/// A button that goes with a message.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Offer {
    pub label: Message,
    pub action: Action,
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
