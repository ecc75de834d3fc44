//! Why a request cannot be met.

use std::{error, fmt};

use crate::text::{Argument, Language, Message, MessageId, message};

/// A request that cannot be met. It displays as an English sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(#[doc(hidden)] pub Reason);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A value that `key` does not take, and what it does.
    BadValue {
        key: &'static str,
        value: String,
        allowed: String,
    },
    /// Text that is not an expression or a rule.
    BadSyntax(Message),
    UnknownMethod(String),
    BadSize(String),
    TooLarge {
        limit: i32,
    },
    WrongSize {
        method: MessageId,
        sizes: String,
        n: i32,
    },
    /// A pupil's rule gives no board at this size.
    NoBoard(Message),
    /// No board of that size exists, for this reason.
    Impossible(MessageId),
    /// A search was cut off before it found a solution.
    GaveUp {
        n: i32,
    },
    /// The device has no room for the board.
    NoMemory,
    /// Numbers that cannot be added exactly.
    Inexact,
    /// Text that is not a board or a number.
    Unreadable(Message),
    /// Text that is past a limit.
    PastLimit(Message),
    /// A link with a key that cannot be used.
    BadLink(Message),
    /// What is on show is not a board that a file can hold.
    NotExportable(Message),
}

impl Refusal {
    /// A stable name for the cause, such as `"unknown-method"`.
    pub fn code(&self) -> &'static str {
        match self.0 {
            Reason::BadValue { .. } | Reason::BadSyntax(_) => "bad-value",
            Reason::UnknownMethod(_) => "unknown-method",
            Reason::BadSize(_) => "bad-size",
            Reason::TooLarge { .. } | Reason::PastLimit(_) | Reason::Inexact => "too-large",
            Reason::WrongSize { .. } | Reason::NoBoard(_) => "wrong-size",
            Reason::GaveUp { .. } => "gave-up",
            Reason::NoMemory => "out-of-memory",
            Reason::Unreadable(_) => "unreadable",
            Reason::Impossible(_) => "no-solution",
            Reason::BadLink(_) => "bad-link",
            Reason::NotExportable(_) => "not-exportable",
        }
    }

    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match &self.0 {
            Reason::BadValue { key, value, allowed } => {
                message!(
                    "bad-value",
                    key = *key,
                    value = excerpt(value),
                    allowed = allowed.as_str()
                )
            }
            Reason::UnknownMethod(value) => message!("unknown-method", value = excerpt(value)),
            Reason::BadSize(value) => message!("bad-size", value = excerpt(value)),
            Reason::TooLarge { limit } => message!("too-large", limit = *limit),
            Reason::WrongSize { method, sizes, n } => message!(
                "wrong-size",
                method = Argument::Name(*method),
                n = *n,
                sizes = Argument::Formula(sizes.clone()),
            ),
            Reason::GaveUp { n } => message!("search-too-long", n = *n),
            Reason::NoMemory => message!("huge-no-memory"),
            Reason::Inexact => message!("inexact"),
            Reason::Unreadable(cause)
            | Reason::BadSyntax(cause)
            | Reason::NoBoard(cause)
            | Reason::PastLimit(cause)
            | Reason::BadLink(cause)
            | Reason::NotExportable(cause) => cause.clone(),
            Reason::Impossible(why) => Message::new(*why),
        }
    }
}

/// Enough of a user's text to recognise it by.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 24;
    let mut start: String = text.chars().take(MOST).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    start
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self(reason)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Language::ENGLISH.say(&self.message()).fmt(formatter)
    }
}

impl error::Error for Refusal {}
