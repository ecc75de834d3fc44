//! Puts the theorems about a pupil's rules together, to see whether they cover every size.

use std::rc::Rc;

use super::Setting;
use crate::method::MethodCall;
use crate::survey::Surface;
use crate::text::{Message, message};
use crate::theorem::{SizeClass, SizeSet, Theorem, common_period, in_a_list};

/// A `Union` says which of several proved rules takes each size.
pub struct Union {
    /// The smallest size that is to be covered.
    first: i64,
    surface: Surface,
    /// The letter of each rule that is needed, with the sizes at which no earlier rule works.
    shares: Vec<(char, SizeSet)>,
    /// The smallest size at which none of the proved rules works, if there is one.
    pub first_gap: Option<i64>,
    /// Whether every rule was proved. If not, a rule without a proof may fill the gaps.
    pub is_settled: bool,
}

impl Union {
    /// Combines the proofs of some methods, which are lettered from A, for the sizes from `first`
    /// on. Returns `None` while a proof is awaited, and if the patterns are too long to compare.
    pub fn of(setting: &Setting, methods: &[MethodCall], first: i32) -> Option<Self> {
        let results = methods.iter().map(|&method| setting.proof_of(method));
        let results = results.collect::<Option<Vec<_>>>()?;
        let proved: Vec<(char, Rc<Theorem>)> =
            ('A'..).zip(results).filter_map(|(letter, own)| Some((letter, own.ok()?))).collect();
        let period = common_period(proved.iter().map(|(_, own)| own.sizes.modulus))?;
        let first = i64::from(first);
        let settled = proved.iter().map(|(_, own)| own.sizes.from).fold(first, i64::max);
        let taker = |n: i64| {
            // The sizes that need not be covered follow the pattern, so that they are no exceptions.
            let n = if n < first { n + (settled / period + 1) * period } else { n };
            proved.iter().find(|(_, own)| own.sizes.contains(n)).map(|(letter, _)| *letter)
        };
        let share = |&(letter, _): &(char, _)| {
            (letter, SizeSet::new(period, settled, |n| taker(n) == Some(letter)))
        };
        let is_needed = |(_, sizes): &(char, SizeSet)| {
            !sizes.remainders.is_empty() || sizes.below.iter().any(|&n| n >= first)
        };
        let surface = setting.surface();
        let is_gap = |&n: &i64| taker(n).is_none() && !surface.rules_out(n);
        // The sizes that a torus rules out repeat every 6.
        let end = settled + if surface == Surface::Torus { 6 * period } else { period };
        Some(Self {
            first,
            surface,
            shares: proved.iter().map(share).filter(is_needed).collect(),
            first_gap: (first..end).find(is_gap),
            is_settled: proved.len() == methods.len(),
        })
    }

    /// Returns the sentence that says whether every size is covered.
    pub fn verdict(&self) -> Message {
        match self.first_gap {
            None if self.surface == Surface::Torus => message!("union-proved-torus"),
            None => message!("union-proved", first = self.first),
            Some(n) if self.is_settled => message!("union-gap", n),
            Some(n) => message!("union-unproved", n),
        }
    }

    /// Returns the letter of each rule that is needed, with the sizes that it takes.
    pub fn shares(&self) -> impl Iterator<Item = (char, String)> {
        self.shares.iter().map(|(letter, sizes)| (*letter, self.written(sizes)))
    }

    /// Writes a set of sizes in symbols, such as `n = 4; n = 6k + 2, 6k + 4 (n ≥ 8)`.
    fn written(&self, sizes: &SizeSet) -> String {
        let class = |&remainder: &i64| SizeClass { modulus: sizes.modulus, remainder };
        let classes: Vec<_> = sizes.remainders.iter().map(class).collect();
        let small: Vec<_> = sizes.below.iter().filter(|&&n| n >= self.first).collect();
        let from = sizes.from.max(self.first);
        let pattern = match classes[..] {
            [] => None,
            [SizeClass::ALL] => Some(format!("n ≥ {from}")),
            _ if from == self.first => Some(format!("n = {}", in_a_list(&classes))),
            _ => Some(format!("n = {} (n ≥ {from})", in_a_list(&classes))),
        };
        let small = (!small.is_empty()).then(|| format!("n = {}", in_a_list(&small)));
        small.into_iter().chain(pattern).collect::<Vec<_>>().join("; ")
    }
}
