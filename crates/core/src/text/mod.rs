//! Translation. Code builds a [`Message`], which is an id with arguments, and a [`Language`] turns
//! the message into a [`Sentence`] when it is shown.
//!
//! The sentences are in the Fluent files of `static/locales`, which the build script compiles.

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
