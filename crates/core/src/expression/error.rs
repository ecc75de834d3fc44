//! Defines the error for an expression or a rule that cannot be read. The error carries its
//! position, so that an editor can underline the fault.

use std::ops::Range;

use crate::refusal::{Reason, Refusal};
use crate::text::Message;

/// A `TextError` is a fault in typed text, together with its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// The byte range of the fault. The range is empty where something is missing.
    pub span: Range<usize>,
    /// The explanation for the user.
    pub refusal: Refusal,
}

impl TextError {
    /// Returns an error with any reason, at a byte range.
    pub fn new(span: Range<usize>, reason: Reason) -> Self {
        Self { span, refusal: reason.into() }
    }

    /// Returns a syntax error at a byte range.
    pub fn syntax(span: Range<usize>, cause: Message) -> Self {
        Self::new(span, Reason::BadSyntax(cause))
    }

    /// Splits the line of `text` that holds the fault into three parts: the text before the fault,
    /// the fault itself, and the text after it.
    pub fn parts<'a>(&self, text: &'a str) -> [&'a str; 3] {
        let part = |range: Range<usize>| text.get(range).unwrap_or_default();
        let before = part(0..self.span.start).rsplit('\n').next().unwrap_or_default();
        let after = part(self.span.end..text.len()).lines().next().unwrap_or_default();
        [before, part(self.span.clone()), after]
    }
}
