//! Compiles the Fluent files into the one table that `src/text/catalog.rs` reads.
//!
//! A bad file then fails the build, and nothing is parsed before the first board. The table has
//! a line of all ids in order, then a line for each language, with its tag and its message
//! for each id. Tabs part these fields. A message is one text, or variants `selector␟key␟text`
//! parted by `␞`, of which the default is last and has no key. `{name}` is a placeholder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use super::Outcome;

/// One language's messages, by id.
type Messages = BTreeMap<String, String>;

pub fn table() -> Outcome<String> {
    let mut languages = BTreeMap::new();
    for file in fs::read_dir("static/locales")? {
        let path = file?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            let messages = compile(&fs::read_to_string(&path)?)
                .map_err(|error| format!("{}: {error}", path.display()))?;
            languages.insert(tag.to_owned(), messages);
        }
    }
    let ids: BTreeSet<_> =
        languages.values().flat_map(Messages::keys).map(String::as_str).collect();
    let mut table = Vec::from_iter(ids.iter().copied()).join("\t");
    for (tag, messages) in &languages {
        let fields = ids.iter().map(|&id| messages.get(id).map_or("", String::as_str));
        table += &format!("\n{tag}\t{}", Vec::from_iter(fields).join("\t"));
    }
    Ok(table)
}

fn compile(source: &str) -> Outcome<Messages> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line_of =
            |position| source.bytes().take(position).filter(|&byte| byte == b'\n').count() + 1;
        errors
            .iter()
            .map(|error| format!("line {}: {error}. ", line_of(error.pos.start)))
            .collect::<String>()
    })?;
    let mut messages = Messages::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            let pattern = message.value.as_ref().ok_or_else(|| format!("{id} has no text"))?;
            let variants = variants(pattern).map_err(|error| format!("{id}: {error}"))?;
            if messages.insert(id.into(), variants).is_some() {
                return Err(format!("{id} stands twice").into());
            }
        }
    }
    Ok(messages)
}

fn variants(pattern: &Pattern<&str>) -> Outcome<String> {
    let [PatternElement::Placeable { expression: Expression::Select { selector, variants } }] =
        &pattern.elements[..]
    else {
        return text(pattern);
    };
    let selector = variable(selector)?;
    let mut variants: Vec<_> = variants.iter().collect();
    variants.sort_by_key(|variant| variant.default);
    let write = |variant: &Variant<&str>| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        let key = if variant.default { "" } else { key };
        Ok(format!("{selector}\u{1f}{key}\u{1f}{}", text(&variant.value)?))
    };
    Ok(variants.into_iter().map(write).collect::<Outcome<Vec<_>>>()?.join("\u{1e}"))
}

fn text(pattern: &Pattern<&str>) -> Outcome<String> {
    let element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(value.replace(['\n', '\t'], " ")),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            Ok(format!("{{{}}}", variable(inline)?))
        }
        PatternElement::Placeable { .. } => {
            Err("a selector must choose between whole sentences".into())
        }
    };
    pattern.elements.iter().map(element).collect()
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Outcome<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Ok(id.name),
        _ => Err("only variables such as { $n } may stand in braces".into()),
    }
}
