//! A fault in typed text, and where it stands.

use std::ops::Range;

use crate::refusal::{Reason, Refusal};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// In bytes. It is empty where something is missing.
    pub span: Range<usize>,
    pub refusal: Refusal,
}

impl TextError {
    pub fn new(span: Range<usize>, reason: Reason) -> Self {
        Self { span, refusal: reason.into() }
    }

    pub fn syntax(span: Range<usize>, cause: Message) -> Self {
        Self::new(span, Reason::BadSyntax(cause))
    }

    /// The line of `text` that holds the fault: before it, the fault itself, and after it.
    pub fn parts<'a>(&self, text: &'a str) -> [&'a str; 3] {
        let part = |range: Range<usize>| text.get(range).unwrap_or_default();
        let before = part(0..self.span.start).rsplit('\n').next().unwrap_or_default();
        let after = part(self.span.end..text.len()).lines().next().unwrap_or_default();
        [before, part(self.span.clone()), after]
    }
}
