//! Writes and reads a list of the pupil's rules as one string, for the key `rules` and for storage.

use std::rc::Rc;

use zongheng_core::lesson::MOST_KEPT_RULES;

use super::escapes::{escape, unescape};

/// The separator between rules, which never occurs in an escaped rule.
const SEPARATOR: &str = "~";

/// Reads the value of the key `rules`, which is also the stored form of the kept rules.
pub(crate) fn read_rule_list(list: &str) -> Vec<Rc<str>> {
    joined(Vec::new(), list.split(SEPARATOR).map(|rule| unescape(rule).trim().into()))
}

/// Writes a list of rules in the form that [`read_rule_list`] reads.
pub(crate) fn write_kept_rules(rules: &[Rc<str>]) -> String {
    rules.iter().map(|rule| escape(rule)).collect::<Vec<_>>().join(SEPARATOR)
}

/// Appends to `own` the rules in `more` that are new and not empty. The limit is twice the usual
/// one, so that a link's full list fits after the reader's own.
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
