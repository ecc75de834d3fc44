//! The workbench, which joins five lessons into one piece of research: try a rule, see where it
//! works, guess the pattern, prove it, and cover the remaining sizes.
//!
//! Each step is an ordinary lesson with its own id, so a link can open any of them. The workbench is
//! what stays on screen between them: the steps, and the rules that the pupil has kept.

use std::rc::Rc;

use super::strip::SizeResult;
use super::{Check, Control, LessonCommand, Link, MOST_KEPT_RULES, Scene, Setting, Sweep, ids};
use crate::method::MethodCall;
use crate::survey::Surface;
use crate::text::{Argument, Message, MessageId, id, message};

/// The lesson of each step of research, with the step's short name.
pub const RESEARCH_STEPS: [(&str, MessageId); 5] = [
    (ids::TRY_RULE, id!("research-try")),
    (ids::SWEEP, id!("research-sweep")),
    (ids::CONJECTURE, id!("research-guess")),
    (ids::PROOF, id!("research-prove")),
    (ids::COVER, id!("research-cover")),
];

/// A `Workbench` is what is shown round each step of research.
#[derive(Clone, Debug, PartialEq)]
pub struct Workbench {
    /// The steps that the puzzle has, in order.
    pub steps: Vec<Link>,
    /// The index of the step on show.
    pub current: usize,
    /// The rules that the pupil has kept.
    pub rules: Vec<RuleCard>,
    /// The button that keeps the rule on show, unless that rule is already kept.
    pub keep: Option<Link>,
    /// Whether the method on show is a rule of the kind that can be kept.
    pub is_own_rule: bool,
    /// Whether the research is on the torus, with the command that switches that, if the puzzle
    /// offers it.
    pub torus: Option<(bool, LessonCommand)>,
}

/// A `RuleCard` stands for one kept rule.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleCard {
    /// The rule's letter and text, and the command that opens the rule.
    pub link: Link,
    /// What the pupil has guessed or proved about the rule.
    pub summary: Option<Message>,
    /// The button that removes the rule. Only the rule on show has one, because that rule then
    /// stays in the editor, and can be kept again.
    pub remove: Option<Link>,
}

impl Workbench {
    /// Returns the workbench round a lesson, or `None` if the lesson is not a step of research.
    pub fn around(lesson: &str, setting: &Setting) -> Option<Self> {
        let has = |id: &str| setting.topic.profile().why_lessons.iter().any(|own| own.id == id);
        let steps: Vec<_> = RESEARCH_STEPS.into_iter().filter(|(id, _)| has(id)).collect();
        let current = steps.iter().position(|(id, _)| *id == lesson).filter(|_| steps.len() > 1)?;
        let step = |(lesson, name): (&'static str, MessageId)| Link {
            label: Message::new(name),
            command: LessonCommand::Open { lesson, method: setting.method, n: setting.n },
        };
        // Before the proof, a card must not give away the pattern that the pupil is to guess.
        let shows_theorems = [ids::PROOF, ids::COVER].contains(&lesson);
        let card = |(letter, method)| RuleCard::of(setting, letter, method, shows_theorems);
        let rules: Vec<_> = ('A'..).zip(setting.kept_calls()).map(card).collect();
        let is_kept = rules.iter().any(|card| card.remove.is_some());
        let can_keep = !is_kept && rules.len() < MOST_KEPT_RULES && setting.rule_slip().is_none();
        let is_own_rule = has(ids::COVER) && setting.is_own_method();
        let keep = (is_own_rule && can_keep).then(|| Link {
            label: message!("research-keep"),
            command: LessonCommand::KeepRule(setting.rule.trim().into()),
        });
        let is_on_torus = setting.surface() == Surface::Torus;
        // A conjecture belongs to one surface, as it does to one rule.
        let other_surface = setting
            .choices
            .without_conjecture()
            .with("torus", if is_on_torus { &[] } else { &[1] });
        let switch = LessonCommand::Vary { n: setting.n, choices: other_surface, step: Some(0) };
        Some(Self {
            torus: setting.offers_torus().then_some((is_on_torus, switch)),
            steps: steps.into_iter().map(step).collect(),
            current,
            rules,
            keep,
            is_own_rule,
        })
    }

    /// Returns whether there is a rule to list or to keep, or a torus to switch off.
    pub const fn has_rules(&self) -> bool {
        matches!(self.torus, Some((true, _))) || self.is_own_rule || !self.rules.is_empty()
    }
}

impl RuleCard {
    fn of(setting: &Setting, letter: char, method: MethodCall, shows_theorem: bool) -> Self {
        let text: Rc<str> = method.rule.into();
        let language = setting.topic.methods().rule_language();
        let rule = language.map_or(Argument::from(method.rule), |own| (own.title)(&text));
        let theorem = shows_theorem.then(|| setting.proof_of(method)?.ok()).flatten();
        let summary = match theorem {
            Some(theorem) => Some(message!("research-proved", sizes = theorem.sizes.summary())),
            None => (setting.conjecture_about(method))
                .map(|own| message!("research-guessed", sizes = own.sizes().summary())),
        };
        let is_on_show = setting.is_own_method() && setting.rule.trim() == &*text;
        Self {
            remove: is_on_show.then(|| Link {
                label: message!("cover-drop", letter),
                command: LessonCommand::RemoveRule(text.clone()),
            }),
            link: Link {
                label: message!("cover-rule", letter, rule),
                command: LessonCommand::UseRule(text, None),
            },
            summary,
        }
    }
}

impl Sweep {
    /// Returns the scene of the first step, which shows the rule's board with the verifier's verdict.
    pub fn try_rule(&self, setting: &Setting) -> Vec<Scene> {
        let (method, n, topic) = (setting.method_id(), setting.n, setting.topic);
        let board = (self.board)(setting.trial(setting.call()), n);
        let caption = match setting.is_own_method() {
            true => message!("research-try-own", topic),
            false => message!("research-try-built-in", method = setting.method_name()),
        };
        let mut scene = match topic.construct(setting.call(), n.unsigned_abs()) {
            Ok(_) if setting.surface() == Surface::Torus => {
                let result = SizeResult::of(setting.trial(setting.call()), n);
                let works = result.cause.is_none();
                let verdict = if works { id!("torus-works") } else { id!("torus-fails") };
                Scene::new(board, caption).finding(works, message!(verdict, cause = result.cause()))
            }
            Ok(_) => Scene::new(board.checked(Check::Full), caption),
            Err(refusal) => Scene::new(board, caption).noting(refusal.message()),
        };
        if let Some(own) = topic.methods().rule_language().filter(|_| !setting.is_own_method()) {
            let command = LessonCommand::Open { lesson: ids::TRY_RULE, method: own.outline.id, n };
            let label = message!("research-own-rule");
            scene = scene.control(Control::Button(Link { label, command }));
        }
        let sweep = LessonCommand::Open { lesson: ids::SWEEP, method, n };
        vec![scene.offering(message!("try-every-size"), sweep)]
    }
}
