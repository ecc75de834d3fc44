//! Compiles the Fluent files into the one table that `src/text/catalog.rs` reads.
//!
//! Fluent's own runtime would cost a tenth of the download limit. The table has a line for each
//! sentence: `id ⇥ language ⇥ selector ⇥ key ⇥ text`, with `{name}` for a placeholder. It is sorted
//! by id, so translations stand together and compress well. A default variant is last, with no key.

use std::fs;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

use super::Outcome;

pub fn table() -> Outcome<String> {
    let mut messages = Vec::new();
    for file in fs::read_dir("static/locales")? {
        let path = file?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            let compiled = compile(tag, &fs::read_to_string(&path)?);
            messages.extend(compiled.map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    messages.sort();
    if let Some(pair) = messages.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(format!("{} stands twice", pair[0].0).into());
    }
    Ok(messages.into_iter().map(|(_, lines)| lines).collect())
}

/// Each message's id and language, and its lines of the table.
fn compile(tag: &str, source: &str) -> Outcome<Vec<(String, String)>> {
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line_of =
            |position| source.bytes().take(position).filter(|&byte| byte == b'\n').count() + 1;
        errors
            .iter()
            .map(|error| format!("line {}: {error}. ", line_of(error.pos.start)))
            .collect::<String>()
    })?;
    let mut messages = Vec::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            let pattern = message.value.as_ref().ok_or_else(|| format!("{id} has no text"))?;
            let head = format!("{id}\t{tag}");
            let lines = lines(&head, pattern).map_err(|error| format!("{id}: {error}"))?;
            messages.push((head, lines));
        }
    }
    Ok(messages)
}

fn lines(head: &str, pattern: &Pattern<&str>) -> Outcome<String> {
    let [PatternElement::Placeable { expression: Expression::Select { selector, variants } }] =
        &pattern.elements[..]
    else {
        return Ok(format!("{head}\t\t\t{}\n", text(pattern)?));
    };
    let selector = variable(selector)?;
    let mut variants: Vec<_> = variants.iter().collect();
    variants.sort_by_key(|variant| variant.default);
    let line = |variant: &Variant<&str>| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        let key = if variant.default { "" } else { key };
        Ok(format!("{head}\t{selector}\t{key}\t{}\n", text(&variant.value)?))
    };
    variants.into_iter().map(line).collect()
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
