//! A list of rules as one value, which is how the key `rules` and storage both hold it.

use std::rc::Rc;

use zongheng_core::lesson::MOST_KEPT_RULES;

use super::escapes::{escape, unescape};

/// No escaped rule holds it.
const SEPARATOR: &str = "~";

/// Reads the value of the key `rules`, which is also the stored form of the kept rules.
pub(crate) fn read_rule_list(list: &str) -> Vec<Rc<str>> {
    joined(Vec::new(), list.split(SEPARATOR).map(|rule| unescape(rule).trim().into()))
}

pub(crate) fn write_kept_rules(rules: &[Rc<str>]) -> String {
    rules.iter().map(|rule| escape(rule)).collect::<Vec<_>>().join(SEPARATOR)
}

/// There is room for a link's full list after the reader's own.
pub(crate) fn joined(
    mut own: Vec<Rc<str>>,
    more: impl IntoIterator<Item = Rc<str>>,
) -> Vec<Rc<str>> {
    for rule in more {
        if !rule.is_empty() && !own.contains(&rule) && own.len() < 2 * MOST_KEPT_RULES {
            own.push(rule);
        }
    }
    own
}
