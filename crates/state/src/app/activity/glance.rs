//! The class at a glance: how each page went, and which wrong answers were the commonest.

use std::collections::BTreeSet;

use zongheng_core::text::Language;

use super::{ActivityPage, Grade, MarkedPage, MarkedPupil, Marks, PageOutcome, PageQuestion};

/// The page of a table whose answers the teacher is looking at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spotlight {
    /// The id of the table's activity.
    pub activity: String,
    /// The index of the page.
    pub page: usize,
    /// Whether the answers fill the screen for the class, with no names and no marks.
    pub is_projected: bool,
}

/// A `Glance` sums up one page. Each pupil counts once, with his latest hand-in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Glance {
    /// The number of pupils who were set the page.
    pub pupils: usize,
    /// The number who were right with no help and no wrong answer.
    pub right_at_once: usize,
    /// The number who were right after a hint or a wrong answer.
    pub right_later: usize,
    /// The wrong answers, the commonest first.
    pub slips: Vec<Slip>,
    /// The written answers, in the order of the table.
    pub writings: Vec<Writing>,
}

/// A `Slip` is one wrong answer, with the pupils who gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The answer as it is recorded.
    pub given: String,
    /// The answer as people read it.
    pub words: String,
    /// The name of each pupil who gave it.
    pub names: Vec<String>,
}

/// A `Writing` is one pupil's written answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Writing {
    /// The index of the hand-in in its table.
    pub row: usize,
    /// The pupil's name.
    pub name: String,
    /// The text that he handed in.
    pub text: String,
    /// What he wrote first, if he changed it afterwards.
    pub first_text: Option<String>,
    /// The teacher's mark.
    pub grade: Option<Grade>,
}

impl Marks {
    /// Sums up the page with this index. `page` is that page of the activity.
    pub fn glance(&self, index: usize, page: &ActivityPage, language: Language) -> Glance {
        let (mut glance, question) = (Glance::default(), page.asked());
        for (row, pupil) in self.pupils.iter().enumerate().filter(|(_, pupil)| !pupil.is_replaced) {
            glance.add(row, pupil, index, question.as_ref(), &|given| {
                page.answer_in_words(given, language)
            });
        }
        glance
            .slips
            .sort_by_cached_key(|slip| (std::cmp::Reverse(slip.names.len()), slip.words.clone()));
        glance
    }
}

impl Glance {
    fn add(
        &mut self,
        row: usize,
        pupil: &MarkedPupil,
        page: usize,
        question: Option<&PageQuestion>,
        in_words: &dyn Fn(&str) -> String,
    ) {
        let (Some(&mark), Some(record)) = (pupil.pages.get(page), pupil.record.pages.get(page))
        else {
            return;
        };
        let name = &pupil.record.name;
        self.pupils += usize::from(mark != MarkedPage::NotSet);
        let mut wrong = &record.answers[..];
        match mark {
            MarkedPage::Written(grade) => {
                let first_text = wrong.first().filter(|&first| first != record.answer()).cloned();
                let (name, text) = (name.clone(), record.answer().into());
                return self.writings.push(Writing { row, name, text, first_text, grade });
            }
            MarkedPage::Confirmed(outcome @ (PageOutcome::Alone | PageOutcome::Hinted)) => {
                let is_at_once = outcome == PageOutcome::Alone && record.misses == 0;
                *(if is_at_once { &mut self.right_at_once } else { &mut self.right_later }) += 1;
                wrong = &wrong[..wrong.len().saturating_sub(1)];
            }
            MarkedPage::Unchecked => return,
            _ => {}
        }
        // The last choice left is right, although the page then counts as shown.
        let right = question.map(PageQuestion::right_answer);
        let mut counted = BTreeSet::new();
        for given in wrong.iter().filter(|&given| Some(given) != right.as_ref()) {
            let is_same = |slip: &Slip| {
                slip.given == *given
                    || matches!(question, Some(asked @ (PageQuestion::Number(_) | PageQuestion::Rule(_)))
                        if asked.is_named_by(given, &slip.given) || asked.is_named_by(&slip.given, given))
            };
            let index = self.slips.iter().position(is_same).unwrap_or_else(|| {
                let words = in_words(given);
                self.slips.push(Slip { given: given.clone(), words, names: Vec::new() });
                self.slips.len() - 1
            });
            if counted.insert(index) {
                self.slips[index].names.push(name.clone());
            }
        }
    }
}
