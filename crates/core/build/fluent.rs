//! Parses Fluent files for the build script.
//!
//! The app uses only a subset of Fluent: variables, and at most one selector in a message, which
//! chooses between whole sentences. Anything else is reported as an error.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::Result;

/// A `Message` is one Fluent message in one language, with all its variants.
#[derive(Default)]
pub struct Message {
    /// The variable that chooses the variant. It is empty if the message has only one variant.
    selector: String,
    /// The key and the text of each variant. In the text, `{name}` stands for a variable. The
    /// default variant comes last and has no key.
    pub variants: Vec<(Option<String>, String)>,
    /// The names of all the variables that the message uses, including the selector.
    pub variables: BTreeSet<String>,
}

/// Adds the messages of one Fluent file to `messages`, and fails if an id is already there.
pub fn parse_into(messages: &mut BTreeMap<String, Message>, source: &str) -> Result<()> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line_of =
            |position| source.bytes().take(position).filter(|&byte| byte == b'\n').count() + 1;
        errors
            .iter()
            .map(|error| format!("line {}: {error}. ", line_of(error.pos.start)))
            .collect::<String>()
    })?;
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            let pattern = message.value.as_ref().ok_or_else(|| format!("{id} has no text"))?;
            let message = Message::new(pattern).map_err(|error| format!("{id}: {error}"))?;
            if messages.insert(id.into(), message).is_some() {
                return Err(format!("{id} stands twice").into());
            }
        }
    }
    Ok(())
}

impl Message {
    fn new(pattern: &Pattern<&str>) -> Result<Self> {
        let mut message = Self::default();
        let [PatternElement::Placeable { expression: Expression::Select { selector, variants } }] =
            &pattern.elements[..]
        else {
            message.add(None, pattern)?;
            return Ok(message);
        };
        message.selector = message.variable(selector)?;
        let mut variants: Vec<_> = variants.iter().collect();
        variants.sort_by_key(|variant| variant.default);
        for variant in variants {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                variant.key;
            message.add((!variant.default).then_some(key), &variant.value)?;
        }
        Ok(message)
    }

    /// Returns the message in the form that `src/text/catalog.rs` reads: `selector␟key␟text␞` for
    /// each keyed variant, and then the text of the default variant.
    pub fn encode(&self) -> String {
        let encode = |(key, text): &(Option<String>, String)| match key {
            Some(key) => format!("{}\u{1f}{key}\u{1f}{text}\u{1e}", self.selector),
            None => text.clone(),
        };
        self.variants.iter().map(encode).collect()
    }

    /// Adds a variant, and records the variables that its text uses.
    fn add(&mut self, key: Option<&str>, pattern: &Pattern<&str>) -> Result<()> {
        let mut text = String::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => text += &value.replace(['\n', '\t'], " "),
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    text += &format!("{{{}}}", self.variable(inline)?);
                }
                PatternElement::Placeable { .. } => {
                    return Err("a selector must choose between whole sentences".into());
                }
            }
        }
        self.variants.push((key.map(String::from), text));
        Ok(())
    }

    /// Records the variable that an expression refers to, and returns its name.
    fn variable(&mut self, expression: &InlineExpression<&str>) -> Result<String> {
        let InlineExpression::VariableReference { id } = expression else {
            return Err("only variables such as { $n } may stand in braces".into());
        };
        self.variables.insert(id.name.into());
        Ok(id.name.into())
    }
}
