//! Editing the choices of a question, so that its key stays with the choice that the teacher picked.

use zongheng_core::text::Language;

use super::{MOST_CHOICES, PageQuestion, Text};

/// A change to a question's choices. Each index counts from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum ChoiceEdit {
    Reword(usize, String),
    /// Several lines were pasted into a choice. They fill it and the ones below it.
    Paste(usize, String),
    Add,
    Remove(usize),
    SetKey(usize),
}

impl PageQuestion {
    /// Applies an edit. `is_translated` says whether the activity has texts in several languages.
    pub(super) fn edit_choices(
        &mut self,
        edit: ChoiceEdit,
        language: Language,
        is_translated: bool,
    ) {
        let (count, mut key) = (self.choices.len(), self.right_choice());
        match edit {
            _ if count == 0 => return,
            ChoiceEdit::Reword(index, words) if index < count => {
                self.choices[index].set(language, &words, is_translated);
            }
            ChoiceEdit::Paste(first, lines) if first < count => {
                key = self.paste_choices(first, &lines, language, is_translated);
            }
            ChoiceEdit::Add if count < MOST_CHOICES => self.choices.push("".into()),
            ChoiceEdit::Remove(index) if index < count && count > 2 => {
                self.choices.remove(index);
                key = key.filter(|&key| key != index).map(|key| key - usize::from(key > index));
            }
            ChoiceEdit::SetKey(index) if index < count => key = Some(index),
            _ => return,
        }
        self.set_key(key);
    }

    /// Returns where the key now is. A choice that is pasted into another row takes its
    /// translations and the key with it. If the key's choice is overwritten, there is no key.
    fn paste_choices(
        &mut self,
        first: usize,
        lines: &str,
        language: Language,
        is_translated: bool,
    ) -> Option<usize> {
        let (before, key) = (self.choices.clone(), self.right_choice());
        let lines = lines.lines().map(str::trim).filter(|line| !line.is_empty());
        for (index, line) in (first..).zip(lines) {
            let mut fresh = Text::default();
            fresh.set(language, line, is_translated);
            let moved = before.iter().find(|choice| choice.get(language).trim() == line);
            self.choices.resize(self.choices.len().max(index + 1), Text::default());
            self.choices[index] = moved.cloned().unwrap_or(fresh);
        }
        let key = key?;
        let is_key = |choice: &Text| *choice == before[key];
        if is_key(&self.choices[key]) { Some(key) } else { self.choices.iter().position(is_key) }
    }

    /// Makes a choice the right one, or none. The answer names a choice by its words or by its
    /// place, and words win. So a place gets leading zeros until no choice reads the same.
    pub(super) fn set_key(&mut self, key: Option<usize>) {
        self.answer.clear();
        let Some(key) = key.filter(|&key| key < self.choices.len()) else { return };
        let words = self.choices[key].all().find(|words| !words.is_empty()).map(String::from);
        let places = (1..).map(|width| format!("{:0width$}", key + 1));
        for answer in words.into_iter().chain(places) {
            self.answer = answer;
            if self.right_choice() == Some(key) {
                return;
            }
        }
    }

    /// Returns the words of a choice that stands twice, which a pupil could not tell apart.
    pub(super) fn repeated_choice(&self) -> Option<&str> {
        Language::all().find_map(|language| {
            let words: Vec<_> =
                self.choices.iter().map(|choice| choice.get(language).trim()).collect();
            (1..words.len())
                .find(|&index| words[..index].contains(&words[index]))
                .map(|index| words[index])
        })
    }
}
