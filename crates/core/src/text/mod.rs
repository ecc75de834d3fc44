//! Messages as values, and their sentences in each language.

mod catalog;
mod id;
mod language;
mod message;
mod sentence;

pub use id::MessageId;
pub use language::Language;
pub use message::{Argument, Message};
pub use sentence::{Sentence, Style, grouped, half_ems, signed, with_minus};

pub use crate::{id, message};
