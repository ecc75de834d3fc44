//! Compiles the Fluent files into the plain tables that `src/text/catalog.rs` reads.
//!
//! Fluent's own runtime would cost a tenth of the download limit. A table has one line for each
//! sentence, sorted by id: `id ⇥ selector ⇥ key ⇥ text`, with `{name}` for a placeholder.
//! The default variant of a message comes last, and has no key.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=static/locales");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // Stripping the names saves a quarter of the download, but wasm-bindgen reads this section.
        println!("cargo::rustc-cdylib-link-arg=--keep-section=target_features");
    }
    for file in fs::read_dir("static/locales")? {
        let path = file?.path();
        if let Some(name) =
            path.file_name().filter(|_| path.extension().is_some_and(|end| end == "ftl"))
        {
            let table = compile(&fs::read_to_string(&path)?)
                .map_err(|error| format!("{}: {error}", path.display()))?;
            fs::write(Path::new(&env::var("OUT_DIR")?).join(name).with_extension("tsv"), table)?;
        }
    }
    Ok(())
}

fn compile(source: &str) -> Outcome<String> {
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
            messages.push((id, lines(id, pattern).map_err(|error| format!("{id}: {error}"))?));
        }
    }
    messages.sort();
    if let Some(pair) = messages.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(format!("{} stands twice", pair[0].0).into());
    }
    Ok(messages.into_iter().map(|(_, lines)| lines).collect())
}

fn lines(id: &str, pattern: &Pattern<&str>) -> Outcome<String> {
    let [PatternElement::Placeable { expression: Expression::Select { selector, variants } }] =
        &pattern.elements[..]
    else {
        return Ok(format!("{id}\t\t\t{}\n", text(pattern)?));
    };
    let selector = variable(selector)?;
    let mut variants: Vec<_> = variants.iter().collect();
    variants.sort_by_key(|variant| variant.default);
    let line = |variant: &Variant<&str>| {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            variant.key;
        let key = if variant.default { "" } else { key };
        Ok(format!("{id}\t{selector}\t{key}\t{}\n", text(&variant.value)?))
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
