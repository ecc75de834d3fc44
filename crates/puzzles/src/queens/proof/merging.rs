//! Chooses the cases that a reader is shown.
//!
//! The prover splits classes in whatever order the arithmetic asks for. It may thus find the
//! multiples of 5 in several small classes, although one argument settles them all.

use zongheng_core::theorem::{CaseOutline, SizeClass};

use super::Case;
use super::Claim;
use super::case::MOST_PROBED_MODULUS;

/// Returns cases that still hold every size, with coarser failing classes in place of finer ones.
/// `period` is a common multiple of the cases' moduli.
pub(super) fn merged(
    claim: &Claim,
    cases: &[CaseOutline],
    period: i64,
    work: &mut u64,
) -> Vec<CaseOutline> {
    let remainders = |class: SizeClass| class.sizes_below(period).map(|own| own as usize);
    let mut works = vec![false; period as usize];
    for case in cases.iter().filter(|case| case.works) {
        remainders(case.class).for_each(|remainder| works[remainder] = true);
    }
    let moduli = (1..=MOST_PROBED_MODULUS).filter(|modulus| period % modulus == 0);
    let coarse = moduli.flat_map(|modulus| SizeClass::ALL.split(modulus));
    let failing = coarse.filter(|&class| remainders(class).all(|remainder| !works[remainder]));
    let mut candidates: Vec<_> = cases.iter().map(|case| (case.class, Some(*case))).collect();
    candidates.extend(failing.map(|class| (class, None)));
    candidates.sort_by_key(|&(class, known)| (class, known.is_none()));

    let (mut is_covered, mut chosen) = (vec![false; period as usize], Vec::new());
    for (class, known) in candidates {
        if remainders(class).all(|remainder| is_covered[remainder]) {
            continue;
        }
        if let Some(case) =
            known.or_else(|| Some(Case::by_any_means(claim, class, work)?.outline()))
        {
            remainders(class).for_each(|remainder| is_covered[remainder] = true);
            chosen.push(case);
        }
    }
    chosen
}
