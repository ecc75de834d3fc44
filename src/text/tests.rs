//! The three languages say the same things, and the code says all of them.

use std::collections::{BTreeMap, BTreeSet};

use super::Language;
use super::catalog::Variant;
use crate::choice::Choice;
use crate::notation::Format;
use crate::state::{Controls, PaperSize, SheetKind, Theme, View};
use crate::task::Level;
use crate::tests::sources;
use crate::topic::Topic;

/// For each message: its selector, its placeholders, and the keys that are not plural forms.
fn shapes(language: Language) -> BTreeMap<&'static str, BTreeSet<String>> {
    let mut shapes: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for Variant { id, selector, key, text } in language.variants() {
        let shape = shapes.entry(id).or_default();
        let placeholders =
            text.split('{').filter_map(|part| part.split_once('}')).map(|(name, _)| name);
        shape.extend(
            placeholders.chain([selector]).filter(|name| !name.is_empty()).map(String::from),
        );
        if !matches!(key, "" | "one" | "1") {
            shape.insert(format!("[{key}]"));
        }
    }
    shapes
}

#[test]
fn every_language_has_the_same_messages_and_placeholders() {
    let english = shapes(Language::ENGLISH);
    for language in Language::all() {
        let own = shapes(language);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

#[test]
fn tags_are_closed() {
    for Variant { id, text, .. } in Language::all().flat_map(Language::variants) {
        for (open, close) in [("<b>", "</b>"), ("<m>", "</m>")] {
            assert_eq!(text.matches(open).count(), text.matches(close).count(), "{id}");
        }
    }
}

/// 行 and 列 mean opposite things in the two regions, so each keeps its direction word.
#[test]
fn rows_and_columns_are_named_for_the_region() {
    for (tag, row, column, foreign) in [
        ("zh-Hans", "横行", "竖列", ["横列", "直行"]),
        ("zh-Hant", "橫列", "直行", ["橫行", "豎列"]),
    ] {
        let variants = Language::for_tag(tag).unwrap().variants();
        let cell = variants.iter().find(|variant| variant.id == "cell-empty").unwrap().text;
        assert!(
            cell.contains(&format!("{{row}} {row}"))
                && cell.contains(&format!("{{column}} {column}"))
        );
        for Variant { id, text, .. } in variants {
            assert!(!foreign.iter().any(|word| text.contains(word)), "{id} in {tag}");
        }
    }
}

#[test]
fn the_code_and_the_files_name_the_same_messages() {
    let code = sources(".");
    let english = shapes(Language::ENGLISH);
    fn labels<C: Choice>() -> Vec<&'static str> {
        C::ALL.iter().map(|choice| choice.label()).collect()
    }
    let labels = [
        labels::<Topic>(),
        labels::<Theme>(),
        labels::<View>(),
        labels::<Level>(),
        labels::<Controls>(),
        labels::<Format>(),
        labels::<PaperSize>(),
        labels::<SheetKind>(),
    ]
    .concat();
    for id in english
        .keys()
        .filter(|id| !id.starts_with("loader-") && !id.starts_with("tab-") && !labels.contains(id))
    {
        assert!(code.contains(&format!("\"{id}\"")), "{id} is never said");
    }
    let calls = code.split("message!(").skip(1).chain(code.split(".word(").skip(1));
    let said = calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    for id in said.chain(labels).filter(|&id| id != "id") {
        assert!(english.contains_key(id), "{id} has no sentence");
    }
}

#[test]
fn long_numbers_are_grouped_in_threes() {
    assert_eq!([7, 1000, 62_500_002_500].map(super::grouped), ["7", "1,000", "62,500,002,500"]);
}
