//! The lesson in which a pupil keeps several rules, and tries to cover every size with a rule that
//! works there.

use std::rc::Rc;

use super::conjecture::fold_stepper;
use super::ids;
use super::strip::{Strip, folded, written_sizes};
use super::{LessonCommand, Link, Panel, Scene, Setting, Sweep, Tile, Union, listed};
use crate::board::Tone;
use crate::method::MethodCall;
use crate::own_rule::RuleLanguage;
use crate::survey::{Outcome, Surface};
use crate::table::{Table, TableCell};
use crate::text::{Argument, Message, message};

/// The largest number of rules that a pupil can keep.
pub const MOST_KEPT_RULES: usize = 12;
/// What the tables show in place of a result, for a kept rule that cannot be read.
const UNTRIED: &str = "?";

/// A `KeptRule` is a rule that the pupil has kept, with its letter and its result at each size.
struct KeptRule {
    letter: char,
    text: Rc<str>,
    strip: Strip,
    /// Whether the text can be read. A link may bring a rule with a slip in it.
    is_readable: bool,
}

/// A `Cover` holds the results from which the parts of the lesson's scene are built.
struct Cover<'a> {
    setting: &'a Setting,
    language: &'static RuleLanguage,
    kept: Vec<KeptRule>,
    /// The results of the method on show.
    present: Strip,
    /// The method on show written as a rule, if it can be. The rule may have a slip in it.
    formula: Option<Rc<str>>,
}

impl Sweep {
    /// Returns the scene of the cover lesson, or no scene if the puzzle has no rule language.
    pub fn cover(&self, setting: &Setting) -> Vec<Scene> {
        let Some(language) = setting.topic.methods().rule_language() else { return Vec::new() };
        let (stepper, width) = fold_stepper(setting);
        let kept = ('A'..).zip(&setting.notebook.kept_rules).map(|(letter, text)| {
            let strip =
                self.strip(setting, MethodCall { id: language.outline.id, rule: text }, width);
            KeptRule {
                letter,
                text: text.clone(),
                strip,
                is_readable: (language.check)(text).is_ok(),
            }
        });
        let formula = match language.formula_of(setting.method_id()) {
            _ if setting.is_own_method() => Some(setting.rule.trim().into()),
            formula => formula.map(Into::into),
        };
        let present = self.strip(setting, setting.call(), width);
        let cover = Cover { setting, language, kept: kept.collect(), present, formula };

        let sizes = cover.present.sizes.clone();
        let (first, last) = (*sizes.start(), *sizes.end());
        let missing: Vec<_> = sizes
            .filter(|&n| cover.letters(n).is_empty() && !setting.surface().rules_out(n.into()))
            .collect();
        let union = Union::of(setting, &setting.kept_calls(), first);
        let (method, whose_board) = cover.board_source();
        let board = (self.board)(setting.trial(method), setting.n);
        let mut scene = Scene::new(board, message!("cover-intro", first)).control(stepper);
        scene.caption.push(whose_board);
        scene = match (missing.len(), cover.kept.len()) {
            (0, _) => match &union {
                Some(union) if union.first_gap.is_none() => scene.finding(true, union.verdict()),
                Some(union) => scene.noting(message!("cover-so-far", last, rest = union.verdict())),
                None => {
                    scene.noting(message!("cover-so-far", last, rest = message!("cover-unknown")))
                }
            },
            (_, 0) => scene.noting(message!("cover-none-kept")),
            (count, _) => scene.noting(message!("cover-missing", count, sizes = listed(&missing))),
        };
        if setting.surface() == Surface::Torus {
            scene.caption[0] = message!("cover-intro-torus");
        }
        scene.offers.extend(cover.keep_offer(&missing));
        let (tiles, shares) = (Some(cover.tiles(width)), union.and_then(|own| cover.shares(&own)));
        // Once no tile is missing, the theorem is the news.
        let panels = if missing.is_empty() { [shares, tiles] } else { [tiles, shares] };
        scene.panels.extend(panels.into_iter().flatten());
        vec![scene]
    }
}

impl Cover<'_> {
    /// Returns the kept rules that work at a size. The first of them gives the size's tile its
    /// letter.
    fn covering(&self, n: i32) -> impl Iterator<Item = &KeptRule> {
        self.kept.iter().filter(move |rule| rule.strip.at(n) == Outcome::Works)
    }

    /// Returns the letters of the kept rules that work at a size.
    fn letters(&self, n: i32) -> Vec<char> {
        self.covering(n).map(|rule| rule.letter).collect()
    }

    /// Returns the method whose board is shown, and a sentence that names it. A covered size shows
    /// the rule on its tile, and leaves the rule in the editor as it is.
    fn board_source(&self) -> (MethodCall<'_>, Message) {
        let (setting, n) = (self.setting, self.setting.n);
        match self.covering(n).next() {
            Some(rule) => (
                MethodCall { id: self.language.outline.id, rule: &rule.text },
                message!("cover-board-kept", n, letter = rule.letter),
            ),
            None if setting.rule_slip().is_some() => (setting.call(), message!("own-unreadable")),
            None => (setting.call(), message!("cover-board-present", n)),
        }
    }

    /// Returns whether keeping the method on show would cover a size.
    fn would_cover(&self, n: i32) -> bool {
        self.formula.is_some() && self.present.at(n) == Outcome::Works
    }

    /// Returns the index of the method on show among the kept rules.
    fn index_of_present(&self) -> Option<usize> {
        self.kept.iter().position(|rule| Some(&rule.text) == self.formula.as_ref())
    }

    /// Returns the link that keeps the method on show, if the method can be kept.
    fn keep_offer(&self, missing: &[i32]) -> Option<Link> {
        let can_keep = self.index_of_present().is_none()
            && self.kept.len() < MOST_KEPT_RULES
            && self.setting.rule_slip().is_none();
        let rule = self.formula.clone().filter(|_| can_keep)?;
        let count = missing.iter().filter(|&&n| self.would_cover(n)).count();
        Some(Link { label: message!("cover-keep", count), command: LessonCommand::KeepRule(rule) })
    }

    fn name(&self, rule: &KeptRule) -> Message {
        message!("cover-rule", letter = rule.letter, rule = (self.language.title)(&rule.text))
    }

    /// Returns the panel that shows which rule covers each size, in rows of `width` tiles.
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
        // The present rule has a column of its own, unless it is one of the kept rules.
        let present = self.formula.as_ref().filter(|_| self.index_of_present().is_none());
        let row = |n: i32| {
            let letters = self.letters(n);
            let tick = |rule: &KeptRule| {
                let result = if letters.contains(&rule.letter) { "✓" } else { "" };
                TableCell::new(if rule.is_readable { result } else { UNTRIED })
            };
            let size = TableCell::new(n).marked_if(letters.is_empty());
            let result = if self.would_cover(n) { "✓" } else { "" };
            let result = if self.setting.rule_slip().is_some() { UNTRIED } else { result };
            let last = present.map(|_| TableCell::new(result));
            [size].into_iter().chain(self.kept.iter().map(tick)).chain(last).collect()
        };
        let names = self.kept.iter().map(|rule| self.name(rule).into());
        let name =
            |rule: &Rc<str>| message!("report-present-rule", rule = (self.language.title)(rule));
        let names = names.chain(present.map(|rule| name(rule).into()));
        let table = Table {
            title: message!("cover-table", sizes = written_sizes(sizes)),
            heads: [Argument::from("n")].into_iter().chain(names).collect(),
            rows: sizes.clone().map(row).collect(),
        };
        Panel::Results(message!("cover-key"), width, folded(sizes, width, tile), table)
    }

    /// Returns the table of which rule takes which sizes, or `None` if no kept rule is proved.
    fn shares(&self, union: &Union) -> Option<Panel> {
        let row = |(letter, sizes)| (message!("cover-letter", letter), vec![sizes]);
        let rows: Vec<_> = union.shares().map(row).collect();
        let heads = vec![message!("cover-count")];
        (!rows.is_empty()).then(|| Panel::Ledger(message!("cover-shares"), heads, rows))
    }
}
