//! Connects the lessons of the workbench with the pupil's notebook. Each conjecture belongs to one
//! rule, and comes back when she returns to that rule.

use zongheng_core::lesson::{
    Choices, Conjecture, Lesson, Note, RESEARCH_STEPS, Setting, Workbench, ids,
};
use zongheng_core::text::MessageId;

use super::LessonState;
use crate::{Session, Subject};

fn is_research(lesson: &Lesson) -> bool {
    lesson.uses_method && RESEARCH_STEPS.iter().any(|(id, _)| *id == lesson.id)
}

/// Ticks the remainders of the notebook's conjecture, unless the choices hold one of their own.
pub(super) fn recall_conjecture(setting: &mut Setting, lesson: &Lesson) {
    if is_research(lesson)
        && setting.choices.all("leaves").is_empty()
        && let Some(conjecture) = setting.conjecture_about(setting.call())
    {
        setting.choices = conjecture.added_to(&setting.choices);
    }
}

impl LessonState {
    /// Returns whether the lesson is one of the steps of research.
    pub(super) fn is_research(&self) -> bool {
        is_research(self.definition)
    }

    /// Returns whether the lesson is a proof whose lines are still to come from the worker.
    pub(crate) fn awaits_proof(&self) -> bool {
        let setting = &self.setting;
        self.definition.id == ids::PROOF && setting.proof_of(setting.chosen_call()).is_none()
    }

    /// Returns the id and the name of each entry in the menu of lessons, and the id of the current
    /// entry. The first step of research stands for all the steps but the proof.
    pub fn menu(&self) -> (Vec<(&'static str, MessageId)>, &'static str) {
        let entry = |own: &Lesson| match is_research(own) && own.id != ids::PROOF {
            true => ids::TRY_RULE,
            false => own.id,
        };
        let listed = self.lessons().iter().filter(|own| entry(own) == own.id);
        (listed.map(|own| (own.id, own.name)).collect(), entry(self.definition))
    }

    /// Returns the choices that go on to another lesson, size or method.
    pub(super) fn choices_for(&self, subject: &Subject) -> Choices {
        let (old, lasting) = (&self.setting, self.setting.choices.lasting());
        let new = Setting {
            method: subject.method,
            rule: subject.rule.clone(),
            n: subject.n,
            ..old.clone()
        };
        let [old, new] = [old, &new].map(|setting| setting.trial(setting.call()).key());
        if old == new { lasting } else { lasting.without_conjecture() }
    }

    /// Returns the note that records the conjecture in some new choices, if it differs from the
    /// conjecture on show.
    pub(super) fn note_for(&self, choices: &Choices) -> Option<Note> {
        let [old, new] = [&self.setting.choices, choices].map(Conjecture::in_choices);
        let key = self.setting.trial(self.setting.call()).key();
        (self.is_research() && old != new).then_some(Note::Conjecture(key, new))
    }
}

impl Session {
    /// Returns the workbench, if a step of research is on show and the reader may choose her way.
    pub fn workbench(&self) -> Option<Workbench> {
        let lesson = self.lesson().filter(|own| own.is_research() && self.has_all_controls())?;
        Workbench::around(lesson.definition.id, &lesson.setting)
            .filter(|_| !self.is_page_of_activity())
    }

    /// Returns the method, the size and the notebook, from which a proof or a report is written.
    pub(crate) fn research_setting(&self) -> Setting {
        let Subject { topic, method, rule, n, .. } = self.subject.clone();
        let choices = self.lesson().map(|own| own.setting.choices.clone()).unwrap_or_default();
        Setting { topic, method, rule, n, choices, notebook: self.notebook.clone() }
    }

    /// Returns the name and the title that the pupil has put on her report.
    pub fn report_heading(&self) -> [&str; 2] {
        [&self.notebook.author, &self.notebook.title]
    }
}
