//! Builds the argument for one class of sizes.

use std::collections::BTreeMap;

use zongheng_core::theorem::{CaseOutline, LATEST_START, SizeClass, Unproved};

use super::Claim;
use super::cutting::{Cutting, EVALUATION_WORK, cut};
use super::evaluation::{Columns, Evaluation};
use super::pairs::{Meeting, compare};
use super::term::Threshold;
use super::{Apart, Attack, Gap, MEASURES, Obstacle, Run, Term};

/// The largest size below which sizes are checked one by one. It is past [`LATEST_START`], because
/// an argument may begin to hold later than the pattern that it proves.
const LAST_CHECKED: i64 = 3 * LATEST_START;
/// The largest modulus for which two attacking queens are looked for without runs.
pub(super) const MOST_PROBED_MODULUS: i64 = 60;

/// A `Case` is the whole argument for one class of sizes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::queens) struct Case {
    pub class: SizeClass,
    /// The least k for which the argument holds.
    pub first_k: i64,
    /// The runs, which hold one queen for each column. A failing case may do without them.
    pub runs: Vec<Run>,
    pub verdict: Verdict,
}

/// A `Verdict` is what a case proves, with the facts that prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::queens) enum Verdict {
    /// The rule works. There is a reason for each measure and each pair of runs.
    Works(Vec<Apart>),
    /// The rule fails, because two queens attack each other.
    Attack(Attack),
    /// The rule gives no board, because the column with this x gets no queen.
    NoBoard(Term, Gap),
}

impl Case {
    /// Returns the argument for one of a theorem's cases.
    pub fn of(claim: &Claim, class: SizeClass) -> Option<Self> {
        Self::by_any_means(claim, class, &mut 0)
    }

    /// Returns the argument by runs or, if that would need finer classes, a short one for failure.
    pub(super) fn by_any_means(claim: &Claim, class: SizeClass, work: &mut u64) -> Option<Self> {
        Self::by_runs(claim, class, work).ok().or_else(|| Self::by_probing(claim, class, work))
    }

    /// Cuts the columns into runs, and compares every pair of them.
    pub(super) fn by_runs(
        claim: &Claim,
        class: SizeClass,
        work: &mut u64,
    ) -> Result<Self, Obstacle> {
        let (cutting, mut threshold) = cut(claim, class, work)?;
        // A threshold within reach also keeps the runs' numbers small enough to multiply.
        check_reach(class, threshold)?;
        let (runs, verdict) = match cutting {
            Cutting::Gap(x, gap) => (Vec::new(), Verdict::NoBoard(x, gap)),
            Cutting::Runs(runs) => {
                *work += (runs.len() * runs.len() * MEASURES.len()) as u64;
                let verdict = judge(&runs, &mut threshold)?;
                (runs, verdict)
            }
        };
        check_reach(class, threshold)?;
        Ok(Self { class, first_k: threshold.0, runs, verdict })
    }

    /// Looks for two attacking queens among the columns near the multiples of k.
    fn by_probing(claim: &Claim, class: SizeClass, work: &mut u64) -> Option<Self> {
        let multiples = (class.modulus <= MOST_PROBED_MODULUS).then_some(0..=class.modulus)?;
        let near = |constant| multiples.clone().map(move |per_k| Term { per_k, constant });
        let columns = [1, 0, 2, -1, 3, -2].into_iter().flat_map(near);
        let mut seen = BTreeMap::new();
        for x in columns.filter(|x| (Term::ONE..=class.into()).contains(x)) {
            *work += EVALUATION_WORK;
            let mut evaluation = Evaluation::new(class, Columns::new(x, 0, Term::ONE));
            let Ok(run) = evaluation.run(claim) else { continue };
            let queen = run.queen(Term::ZERO);
            for (index, measure) in MEASURES.into_iter().enumerate() {
                let value = run.values(measure).first;
                let earlier = seen.insert((index, value), (queen, evaluation.threshold));
                let Some((other, threshold)) = earlier else { continue };
                let queens = [other.min(queen), other.max(queen)];
                let mut threshold = threshold.max(evaluation.threshold);
                threshold.rely_on(queens[0][0] + Term::ONE, queens[1][0]);
                check_reach(class, threshold).ok()?;
                let verdict = Verdict::Attack(Attack { measure, queens, value, runs: None });
                return Some(Self { class, first_k: threshold.0, runs: Vec::new(), verdict });
            }
        }
        None
    }

    /// Returns the case's result without its argument.
    pub fn outline(&self) -> CaseOutline {
        let works = matches!(self.verdict, Verdict::Works(_));
        CaseOutline { class: self.class, first_size: self.class.size(self.first_k), works }
    }
}

/// Fails if an argument begins so late that the sizes before it cannot all be checked.
fn check_reach(class: SizeClass, Threshold(first_k): Threshold) -> Result<(), Obstacle> {
    match first_k.saturating_sub(1).saturating_mul(class.modulus) {
        ..=LAST_CHECKED => Ok(()),
        _ => Err(Obstacle::Unproved(Unproved::StartsTooLate)),
    }
}

/// Returns the verdict on some runs. One attack settles the class, so the class is split only if no
/// pair of runs has one.
fn judge(runs: &[Run], threshold: &mut Threshold) -> Result<Verdict, Obstacle> {
    let (mut reasons, mut reasons_threshold, mut split) = (Vec::new(), *threshold, None);
    for measure in MEASURES {
        let is_level = |run: &Run| run.values(measure).step == 0 && !run.is_single();
        if let Some(index) = runs.iter().position(is_level) {
            threshold.rely_on(Term::of(2), runs[index].count);
            let queens = [Term::ZERO, Term::ONE].map(|own| runs[index].queen(own));
            let value = runs[index].values(measure).first;
            return Ok(Verdict::Attack(Attack { measure, queens, value, runs: Some([index; 2]) }));
        }
        for pair in (0..runs.len()).flat_map(|other| (0..other).map(move |one| [one, other])) {
            let mut own_threshold = *threshold;
            match compare(pair.map(|index| &runs[index]), measure, &mut own_threshold) {
                Ok(Meeting::At(value, queens)) => {
                    *threshold = own_threshold;
                    return Ok(Verdict::Attack(Attack {
                        measure,
                        queens,
                        value,
                        runs: Some(pair),
                    }));
                }
                Ok(Meeting::Never(reason)) => {
                    reasons.push(Apart { measure, runs: pair, reason });
                    reasons_threshold = reasons_threshold.max(own_threshold);
                }
                Err(Obstacle::Split(prime)) => split = Some(prime.min(split.unwrap_or(prime))),
                Err(obstacle) => return Err(obstacle),
            }
        }
    }
    *threshold = reasons_threshold;
    split.map_or(Ok(Verdict::Works(reasons)), |prime| Err(Obstacle::Split(prime)))
}
