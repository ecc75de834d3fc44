//! Defines [`Refusal`], the error type for any request that cannot be met. Every refusal can be
//! shown to the user in any of the app's languages.

use std::{error, fmt};

use crate::text::{Argument, Language, Message, MessageId, message};

/// A `Refusal` is the error for a request that cannot be met. It displays as an English sentence
/// that names the cause, and [`Refusal::code`] identifies the cause for programs.
///
/// ```
/// use zongheng_core::Refusal;
/// use zongheng_core::choice::Choice;
/// use zongheng_core::task::Level;
///
/// let refusal: Refusal = Level::read("fiendish").unwrap_err();
/// assert_eq!(refusal.code(), "bad-value");
/// assert!(refusal.to_string().contains("fiendish"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(#[doc(hidden)] pub Reason);

/// A `Reason` is the cause of a [`Refusal`], with the values that its sentence needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A key was given a value that it does not accept.
    BadValue {
        /// The name of the key, as in a link.
        key: &'static str,
        /// The rejected value, in full.
        value: String,
        /// A list or an example of the accepted values.
        allowed: String,
    },
    /// The text is not a valid expression or rule.
    BadSyntax(Message),
    /// No method has this id.
    UnknownMethod(String),
    /// This text is not a positive whole number, so it cannot be a size.
    BadSize(String),
    /// The size is above the puzzle's limit.
    TooLarge {
        /// The largest size that is accepted.
        limit: i32,
    },
    /// The method does not run on the size.
    WrongSize {
        /// The method's name as users see it.
        method: MessageId,
        /// The first few sizes that the method does run on.
        sizes: String,
        /// The size that was asked for.
        n: i32,
    },
    /// A pupil's rule gives no board at this size.
    NoBoard(Message),
    /// No solution of the size exists, for the reason that the message gives.
    Impossible(MessageId),
    /// A search was cut off before it found a solution.
    GaveUp {
        /// The size of the board that was searched.
        n: i32,
    },
    /// The device does not have enough memory for the board.
    NoMemory,
    /// The numbers are too large for exact arithmetic.
    Inexact,
    /// The text cannot be read as a board or a number.
    Unreadable(Message),
    /// The input exceeds a limit, such as a length or a number of cells.
    PastLimit(Message),
    /// A link has a key that cannot be used.
    BadLink(Message),
    /// The current view has no board that a file can hold.
    NotExportable(Message),
}

impl Refusal {
    /// Returns a stable name for the cause, such as `"unknown-method"`.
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

    /// Returns the cause as a message, which can be translated into any language.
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

/// Returns the first 24 characters of a user's text, for quoting in a message. An ellipsis marks
/// any cut.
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
