//! The sizes that a pupil's kept rules cover together, and the challenge to cover them all.

use std::rc::Rc;

use super::ids;
use super::strip::{Strip, folded, written_sizes};
use super::sweep::FOLDS;
use super::{Control, LessonCommand, Link, Panel, Scene, Setting, Sweep, Tile, listed};
use crate::board::Tone;
use crate::method::MethodCall;
use crate::own_rule::RuleLanguage;
use crate::survey::Outcome;
use crate::table::{Table, TableCell};
use crate::text::{Argument, Message, id, message};

pub const MOST_KEPT_RULES: usize = 12;

struct KeptRule {
    letter: char,
    text: Rc<str>,
    strip: Strip,
}

struct Cover<'a> {
    setting: &'a Setting,
    language: &'static RuleLanguage,
    kept: Vec<KeptRule>,
    /// The results of the method on show.
    present: Strip,
    /// That method as a rule, if it can be written as one.
    formula: Option<Rc<str>>,
}

impl Sweep {
    pub fn cover(&self, setting: &Setting) -> Vec<Scene> {
        let Some(language) = setting.topic.methods().rule_language() else { return Vec::new() };
        let kept = ('A'..).zip(&setting.notebook.kept_rules).map(|(letter, text)| {
            let strip = self.strip(setting, MethodCall { id: language.outline.id, rule: text });
            KeptRule { letter, text: text.clone(), strip }
        });
        let formula = match language.formula_of(setting.method_id()) {
            _ if setting.is_own_method() => Some(setting.rule.trim().into()),
            formula => formula.map(Into::into),
        };
        let formula = formula.filter(|text: &Rc<str>| (language.check)(text).is_ok());
        let present = self.strip(setting, setting.call());
        let cover = Cover { setting, language, kept: kept.collect(), present, formula };

        let (stepper, width) = setting.stepper("fold", id!("fold-width"), FOLDS);
        let (first, last) = (*self.sizes.start(), *self.sizes.end());
        let missing: Vec<_> = self.sizes.clone().filter(|&n| cover.letters(n).is_empty()).collect();
        let mut scene = self.scene(setting, message!("cover-intro", first, last)).control(stepper);
        scene = match (missing.len(), cover.kept.len()) {
            (0, count) => scene.finding(true, message!("cover-done", first, last, count)),
            (_, 0) => scene.noting(message!("cover-none-kept")),
            (count, _) => scene.noting(message!("cover-missing", count, sizes = listed(&missing))),
        };
        scene.offers.extend(cover.keep_or_drop(&missing));
        scene.controls.extend(cover.list());
        scene.panels.extend([Some(cover.tiles(width)), cover.ledger()].into_iter().flatten());
        vec![scene]
    }
}

impl Cover<'_> {
    /// Of the kept rules that work at a size.
    fn letters(&self, n: i32) -> Vec<char> {
        let working = self.kept.iter().filter(|rule| rule.strip.at(n) == Outcome::Works);
        working.map(|rule| rule.letter).collect()
    }

    fn would_cover(&self, n: i32) -> bool {
        self.formula.is_some() && self.present.at(n) == Outcome::Works
    }

    fn place_of_present(&self) -> Option<usize> {
        self.kept.iter().position(|rule| Some(&rule.text) == self.formula.as_ref())
    }

    fn keep_or_drop(&self, missing: &[i32]) -> Option<Link> {
        let mut rules = self.setting.notebook.kept_rules.clone();
        let label = match self.place_of_present() {
            Some(place) => {
                rules.remove(place);
                message!("cover-drop", letter = self.kept[place].letter)
            }
            None if rules.len() < MOST_KEPT_RULES => {
                rules.push(self.formula.clone()?);
                message!(
                    "cover-keep",
                    count = missing.iter().filter(|&&n| self.would_cover(n)).count()
                )
            }
            None => return None,
        };
        Some(Link { label, command: LessonCommand::KeepRules(rules) })
    }

    fn name(&self, rule: &KeptRule) -> Message {
        message!("cover-rule", letter = rule.letter, rule = (self.language.title)(&rule.text))
    }

    fn list(&self) -> Option<Control> {
        let link = |rule: &KeptRule| Link {
            label: self.name(rule),
            command: LessonCommand::UseRule(rule.text.clone(), None),
        };
        let (options, current) = (self.kept.iter().map(link).collect(), self.place_of_present());
        (!self.kept.is_empty()).then_some(Control::List {
            label: id!("cover-open"),
            options,
            current,
        })
    }

    fn tiles(&self, width: i32) -> Panel {
        let (sizes, method) = (&self.present.sizes, self.setting.method_id());
        let tile = |n: i32| {
            let (outcome, sign, tone) = match self.letters(n).first() {
                Some(letter) => ("covered", letter.to_string(), Tone::Third),
                None if self.would_cover(n) => ("new", "+".into(), Tone::Second),
                None => ("missing", "✕".into(), Tone::Fault),
            };
            let link = Link {
                label: message!("cover-tile", n, outcome, letter = sign.as_str()),
                command: LessonCommand::Open { lesson: ids::COVER, method, n },
            };
            Tile { number: n, sign, tone, is_chosen: n == self.setting.n, link }
        };
        let row = |n: i32| {
            let letters = self.letters(n);
            let tick = |rule: &KeptRule| {
                TableCell::new(if letters.contains(&rule.letter) { "✓" } else { "" })
            };
            let size = TableCell::new(n).marked_if(letters.is_empty());
            [size].into_iter().chain(self.kept.iter().map(tick)).collect()
        };
        let names = self.kept.iter().map(|rule| self.name(rule).into());
        let table = Table {
            title: message!("cover-table", sizes = written_sizes(sizes)),
            heads: [Argument::from("n")].into_iter().chain(names).collect(),
            rows: sizes.clone().map(row).collect(),
        };
        Panel::Results(message!("cover-key"), width, folded(sizes, width, tile), table)
    }

    fn ledger(&self) -> Option<Panel> {
        let row =
            |rule: &KeptRule| (self.name(rule), vec![rule.strip.count(Outcome::Works).to_string()]);
        let rows: Vec<_> = self.kept.iter().map(row).collect();
        (!rows.is_empty())
            .then(|| Panel::Ledger(message!("cover-kept"), vec![message!("cover-count")], rows))
    }
}
