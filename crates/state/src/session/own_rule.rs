//! Editing the pupil's own rule, which is a method that she writes as a formula or sets with dials.

use std::rc::Rc;

use zongheng_core::board::Spot;
use zongheng_core::expression::TextError;
use zongheng_core::judgement::ValueTable;
use zongheng_core::lesson::{Blackboard, Control, LessonCommand, Panel, Scope, ids};
use zongheng_core::own_rule::{EditorAids, RuleLanguage};
use zongheng_core::picture::Picture;
use zongheng_core::text::{Message, MessageId, message};

use super::notebook::RuleListChange;
use crate::{Action, Controls, Event, Offer, Screen, Session, SessionAction, Subject, View};

/// What was on show before the rule got an error. It stays on show until the error is corrected.
#[derive(Debug)]
pub(crate) struct LastGood {
    rule: Rc<str>,
    picture: Picture,
    table: Option<ValueTable>,
    controls: Vec<Control>,
    panels: Vec<Panel>,
    blackboard: Option<Blackboard>,
    /// Why the present rule gives nothing to show.
    problem: Message,
}

/// What the rule's editor shows.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleEditor {
    /// The rule as the pupil typed it.
    pub text: Rc<str>,
    /// The text that each of the editor's buttons types. If the list is empty, there is no text
    /// box.
    pub keys: &'static [&'static str],
    /// The rules that the pupil can start from, each with its name.
    pub formulas: Vec<(MessageId, &'static str)>,
    /// Buttons that bring back rules which the pupil was writing when she opened others, newest
    /// first.
    pub set_aside: Vec<Offer>,
    /// The extra controls and hints that the rule's language provides.
    pub aids: EditorAids,
    /// The reason why the rule gives no board, or `None` if it gives one.
    pub problem: Option<Message>,
    /// The line that has an error, in three parts: before the error, the error itself, and after
    /// it.
    pub pointer: Option<[String; 3]>,
}

impl LastGood {
    /// Puts the remembered board on a screen, with a caption that names the rule which made it.
    pub fn show_on(&self, screen: &mut Screen, language: &RuleLanguage) {
        (screen.picture, screen.table) = (self.picture.clone(), self.table.clone());
        (screen.controls, screen.panels) = (self.controls.clone(), self.panels.clone());
        screen.blackboard.clone_from(&self.blackboard);
        screen.caption = vec![message!("own-last-good", rule = (language.title)(&self.rule))];
        (screen.status, screen.phase) = Default::default();
    }
}

impl Session {
    /// Returns what the editor shows, or `None` unless the pupil's own method is on show with all
    /// the controls.
    pub fn rule_editor(&self) -> Option<RuleEditor> {
        let (language, text) = (self.editable_language()?, self.subject.rule.clone());
        let error = (language.check)(&text).err();
        let pointer = |error: &TextError| error.parts(&text).map(String::from);
        let methods = self.subject.topic.methods();
        let named = |&(id, formula)| Some((methods.resolve(id, 1)?.name, formula));
        let mut aids = (language.aids)(&text, self.size());
        if self.view() != View::Watch {
            aids.tap_hint = None;
        }
        Some(RuleEditor {
            keys: language.keys,
            formulas: [(language.example_name, language.example)]
                .into_iter()
                .chain(language.formulas.iter().filter_map(named))
                .collect(),
            set_aside: self.set_aside_offers(language),
            aids,
            problem: (error.as_ref().map(|error| error.refusal.message()))
                .or_else(|| Some(self.last_good.as_ref()?.problem.clone())),
            pointer: if text.trim().is_empty() { None } else { error.as_ref().map(pointer) },
            text,
        })
    }

    /// Returns the built-in method on show as a rule, if it has a formula that the reader could
    /// edit.
    pub fn formula_on_show(&self) -> Option<&'static str> {
        if self.view() != View::Watch || !self.has_all_controls() {
            return None;
        }
        self.subject.topic.methods().rule_language()?.formula_of(self.subject.outline()?.id)
    }

    /// Returns the pupil's rule in words, for a replay that has no editor to show it.
    pub fn rule_to_recite(&self) -> Option<Message> {
        if self.has_all_controls() || self.replay().is_none() {
            return None;
        }
        let language = self.subject.own_language()?;
        Some(message!("working", working = (language.title)(&self.subject.rule)))
    }

    /// Returns the rule whose board is on show, which is an earlier rule while the text has an
    /// error.
    pub fn shown_rule(&self) -> Rc<str> {
        self.last_good.as_ref().map_or(&self.subject.rule, |last| &last.rule).clone()
    }

    /// Returns whether the view on show depends on the chosen method.
    pub(crate) fn uses_method(&self) -> bool {
        self.replay().is_some() || self.lesson().is_some_and(|lesson| lesson.definition.uses_method)
    }

    /// Returns whether the reader can choose the puzzle, the method and the size.
    pub fn has_all_controls(&self) -> bool {
        if let Some(limits) = self.page_limits {
            return limits.has_picker;
        }
        self.settings.controls == Controls::Full && !self.settings.is_presenting
    }

    fn editable_language(&self) -> Option<&'static RuleLanguage> {
        if self.uses_method() && self.has_all_controls() {
            self.subject.own_language()
        } else {
            None
        }
    }

    /// Returns the rule as a tap on a cell changes it, or `None` if a tap does not edit the rule
    /// now.
    pub(crate) fn rule_after_tap(&self, spot: Spot) -> Option<String> {
        let (Some(language), View::Watch) = (self.editable_language(), self.view()) else {
            return None;
        };
        (language.tapped)(&self.subject.rule, self.subject.n, spot)
    }

    /// Opens a whole rule in place of the pupil's. Back returns to hers, and unless hers is kept,
    /// so does a button in the editor.
    pub(crate) fn open_rule(&mut self, rule: Rc<str>) {
        let Some(language) = self.subject.topic.methods().rule_language() else { return };
        let replaced = self.subject.rule.clone();
        let is_untouched = self.subject.own_language().is_none() && *replaced == *language.example;
        let is_built_in = language.formulas.iter().any(|&(_, formula)| *replaced == *formula);
        let is_written =
            language.is_typed() && !is_untouched && !is_built_in && !replaced.trim().is_empty();
        let has_error = (language.check)(&rule).is_err();

        self.set_rule(rule);
        if is_written && self.is_out_of_reach(&replaced) {
            self.change_rules(RuleListChange::SetAside(replaced));
        }
        if has_error {
            // The opened rule is no edit of the last one, so the last one's board does not stay.
            self.last_good = None;
        }
        self.events.push(Event::RuleReplaced);
    }

    /// Returns whether a rule is neither in the editor nor kept.
    fn is_out_of_reach(&self, rule: &str) -> bool {
        let mut reachable = self.notebook.kept_rules.iter().chain([&self.subject.rule]);
        !reachable.any(|other| other.trim() == rule.trim())
    }

    fn set_aside_offers(&self, language: &RuleLanguage) -> Vec<Offer> {
        let offer = |rule: &Rc<str>| Offer {
            label: message!("own-return", rule = (language.title)(rule)),
            action: Action::Session(SessionAction::Lesson(LessonCommand::UseRule(
                rule.clone(),
                None,
            ))),
        };
        let newest_first = self.notebook.set_aside_rules.iter().rev();
        let offered = newest_first.filter(|rule| language.is_typed() && self.is_out_of_reach(rule));
        offered.map(offer).collect()
    }

    /// Turns to the pupil's own method with this rule. Watch shows its finished board.
    pub(crate) fn set_rule(&mut self, rule: Rc<str>) {
        let Some(language) = self.subject.topic.methods().rule_language() else { return };
        // A rule that has come back into the editor, by its button or by Back, is no longer set
        // aside.
        self.change_rules(RuleListChange::BringBack(self.subject.rule.clone()));
        self.events.push(Event::RuleEdited);
        let subject = Subject { method: language.outline.id, rule, ..self.subject.clone() };
        let has_board = self.last_good.is_some() || self.problem_with(&self.subject).is_none();
        let (step, was_own) = (self.step(), self.subject.own_language().is_some());
        let problem = if has_board && was_own { self.problem_with(&subject) } else { None };
        let last_good = problem.map(|problem| {
            let Screen { picture, table, controls, panels, blackboard, .. } = Screen::of(self);
            let picture = Picture { motions: Vec::new(), ..picture };
            Rc::new(LastGood {
                rule: self.shown_rule(),
                picture,
                table,
                controls,
                panels,
                blackboard,
                problem,
            })
        });
        self.show(subject);
        match self.view() {
            View::Watch => self.mode.seek(usize::MAX),
            View::Why | View::Explore if was_own => self.mode.seek(step),
            _ => {}
        }
        (self.previous_step, self.last_good) = (self.step(), last_good);
    }

    /// Returns the reason why a rule gives no board. A sweep and a proof are about every size, and
    /// a huge board is made in the worker, so for those lessons only the rule's text is checked.
    fn problem_with(&self, subject: &Subject) -> Option<Message> {
        let refusal = match self.lesson().map(|own| (own.definition.scope, own.definition.id)) {
            Some((Scope::Sweep(..) | Scope::Huge, _) | (_, ids::PROOF)) => {
                (subject.own_language()?.check)(&subject.rule).err()?.refusal
            }
            None => subject.topic.methods().trace(subject.call(), subject.n).err()?,
            Some(_) => subject.topic.construct(subject.call(), self.size().unsigned_abs()).err()?,
        };
        Some(refusal.message())
    }
}
