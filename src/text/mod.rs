//! Messages as values, and their sentences in each language.

mod catalog;
mod language;
mod message;
mod sentence;

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub(crate) use language::Language;
pub(crate) use message::{Argument, Message, message};
pub(crate) use sentence::{Sentence, Style, grouped, signed, with_minus};
