//! Drives a whole proof in short steps: first every class of sizes, and then every size that is too
//! small for its class's argument.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use zongheng_core::method::{MethodCall, Methods};
use zongheng_core::survey::{Outcome, Surface, Trial};
use zongheng_core::theorem::{
    CaseOutline, LATEST_START, LONGEST_PERIOD, MOST_CLASSES, ProofResult, Prover, SizeClass,
    SizeSet, Theorem, Unproved, common_period,
};

use super::merging::merged;
use super::{Case, Claim, Obstacle};
use crate::queens::{CATALOGUE, TOPIC};

/// The work after which the prover gives up. It is enough to check every size up to 17,000.
const MOST_WORK: u64 = 150_000_000;

/// Starts the proof for a method, or for a pupil's rule that can be read.
pub(in crate::queens) fn start(method: MethodCall, surface: Surface) -> Box<dyn Prover> {
    let Some(claim) = Claim::of(Trial { topic: TOPIC, method, surface }) else {
        return Box::new(Unproved::NoFormula);
    };
    Box::new(RuleProver {
        method: [method.id, method.rule].map(String::from),
        claim,
        open_classes: vec![SizeClass::ALL],
        cases: Vec::new(),
        unchecked_sizes: BTreeSet::new(),
        checked_sizes: BTreeMap::new(),
        work: 0,
    })
}

/// A `RuleProver` is the proof of one method, as far as it has got.
struct RuleProver {
    /// The method's id and the text of the pupil's rule, for constructing the small boards.
    method: [String; 2],
    claim: Claim,
    /// The classes that have yet to be settled or split.
    open_classes: Vec<SizeClass>,
    cases: Vec<CaseOutline>,
    unchecked_sizes: BTreeSet<i64>,
    /// Whether the method works, for each size that the verifier has checked.
    checked_sizes: BTreeMap<i64, bool>,
    work: u64,
}

impl Prover for RuleProver {
    fn advance(&mut self) -> Option<ProofResult> {
        let step = if self.work > MOST_WORK {
            Err(Unproved::TooLarge)
        } else if let Some(class) = self.open_classes.pop() {
            self.settle(class)
        } else if let Some(n) = self.unchecked_sizes.pop_first() {
            self.check(n)
        } else {
            return Some(self.theorem());
        };
        step.err().map(Err)
    }

    fn work(&self) -> u64 {
        self.work
    }
}

impl RuleProver {
    fn call(&self) -> MethodCall<'_> {
        MethodCall { id: &self.method[0], rule: &self.method[1] }
    }

    fn period(&self) -> Result<i64, Unproved> {
        let moduli = self.cases.iter().map(|case| case.class.modulus);
        common_period(moduli).ok_or(Unproved::TooManyClasses)
    }

    /// Finds the argument for a class, or replaces the class by finer ones.
    fn settle(&mut self, class: SizeClass) -> Result<(), Unproved> {
        match Case::by_runs(&self.claim, class, &mut self.work) {
            Ok(case) => self.cases.push(case.outline()),
            Err(Obstacle::Split(parts)) => {
                let count = (self.cases.len() + self.open_classes.len()) as i64 + parts;
                if count > MOST_CLASSES as i64 || class.modulus * parts > LONGEST_PERIOD {
                    return Err(Unproved::TooManyClasses);
                }
                self.open_classes.extend(class.split(parts));
            }
            Err(Obstacle::Unproved(reason)) => return Err(reason),
        }
        if self.open_classes.is_empty() {
            self.cases = merged(&self.claim, &self.cases, self.period()?, &mut self.work);
            self.list_small_sizes();
        }
        Ok(())
    }

    /// Lists the sizes that come before their case's argument, and those that a built-in method
    /// refuses although its formula has a value.
    fn list_small_sizes(&mut self) {
        let least = CATALOGUE.resolve(self.call().id, 1).map_or(1, |method| method.sizes.least);
        let early = self.cases.iter().flat_map(|case| case.class.sizes_below(case.first_size));
        self.unchecked_sizes = early.chain(1..least.into()).filter(|&n| n >= 1).collect();
    }

    fn check(&mut self, n: i64) -> Result<(), Unproved> {
        self.work += n.unsigned_abs();
        let size = i32::try_from(n).map_err(|_| Unproved::TooLarge)?;
        let trial = Trial { topic: TOPIC, method: self.call(), surface: self.claim.surface };
        match trial.outcome(size) {
            Outcome::Unsettled => return Err(Unproved::TooLarge),
            outcome => self.checked_sizes.insert(n, outcome == Outcome::Works),
        };
        Ok(())
    }

    fn theorem(&self) -> ProofResult {
        let period = self.period()?;
        let mut pattern = vec![false; period as usize];
        for case in self.cases.iter().filter(|case| case.works) {
            case.class.sizes_below(period).for_each(|remainder| pattern[remainder as usize] = true);
        }
        let settled = self.checked_sizes.last_key_value().map_or(1, |(last, _)| last + 1);
        let works =
            |n| self.checked_sizes.get(&n).copied().unwrap_or(pattern[(n % period) as usize]);
        let sizes = SizeSet::new(period, settled, works);
        if sizes.from > LATEST_START {
            return Err(Unproved::StartsTooLate);
        }
        Ok(Rc::new(Theorem { sizes, cases: self.cases.clone() }))
    }
}
