//! A multiple-choice question, and the edits to it. The key, which names the right choice, follows
//! that choice through every edit.

use zongheng_core::text::{Language, Message, message};

use super::Text;
use crate::LONGEST_TITLE;

/// The number of choices that a question may have.
pub const MOST_CHOICES: usize = 8;

/// The choices of a question, and which of them is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MultipleChoice {
    /// The choices, in the order in which the pupil sees them.
    pub choices: Vec<Text>,
    /// The key as the activity's file has it: the right choice's words, or its position from 1.
    pub(super) answer: String,
}

/// A change to a question's choices. Each index counts from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum ChoiceEdit {
    /// Replaces the words of a choice.
    Reword(usize, String),
    /// Pastes several lines, which fill this choice and the choices below it.
    Paste(usize, String),
    /// Adds an empty choice at the end.
    Add,
    /// Removes a choice, unless only two are left.
    Remove(usize),
    /// Makes a choice the right one.
    SetKey(usize),
}

impl MultipleChoice {
    /// Returns the index of the right choice, or `None` if the key names none.
    pub fn right_choice(&self) -> Option<usize> {
        self.index_of(&self.answer)
    }

    /// Returns the index of the choice that some words or a position from 1 name.
    pub fn index_of(&self, name: &str) -> Option<usize> {
        let answer = Some(name.trim()).filter(|answer| !answer.is_empty())?;
        let named =
            self.choices.iter().position(|choice| choice.all().any(|words| words == answer));
        named.or_else(|| {
            answer.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < self.choices.len())
        })
    }

    /// Returns the reason why the choices cannot be given out, or `None` if they can be.
    pub(super) fn flaw(&self) -> Option<Message> {
        let is_unfit = |choice: &Text| !(1..=LONGEST_TITLE).contains(&choice.length());
        if !(2..=MOST_CHOICES).contains(&self.choices.len()) || self.choices.iter().any(is_unfit) {
            return Some(message!("activity-choices", most = MOST_CHOICES, limit = LONGEST_TITLE));
        }
        self.right_choice().is_none().then(|| message!("activity-no-such-choice"))
    }

    /// Applies an edit. `is_translated` says whether the activity has texts in several languages.
    pub(super) fn edit_choices(
        &mut self,
        edit: ChoiceEdit,
        language: Language,
        is_translated: bool,
    ) {
        let (count, mut key) = (self.choices.len(), self.right_choice());
        match edit {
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

    /// Pastes lines over the choices from `first` on, and returns the right choice's new index. A
    /// choice that is pasted into another row takes its translations and the key with it. If the
    /// right choice is overwritten, there is no key.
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

    /// Makes a choice the right one, or with `None` leaves no key.
    pub(super) fn set_key(&mut self, key: Option<usize>) {
        self.answer = key.map(|key| self.name_of(key)).unwrap_or_default();
    }

    /// Returns the text by which a file names a choice, which is its words or its position. Words
    /// take priority, so a position gets leading zeros until no choice reads the same.
    pub fn name_of(&self, index: usize) -> String {
        let Some(choice) = self.choices.get(index) else { return String::new() };
        let words = choice.all().find(|words| !words.is_empty()).map(String::from);
        let positions = (1..).map(|width| format!("{:0width$}", index + 1));
        let mut names = words.into_iter().chain(positions);
        names.find(|name| self.index_of(name) == Some(index)).unwrap_or_default()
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
