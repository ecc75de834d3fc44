//! Decides whether two runs share a row, a sum or a difference.

use num_integer::{Integer, gcd};

use super::term::Threshold;
use super::{Obstacle, Run, Term};
use crate::queens::LineKind;

/// The values that could repeat, in the order in which a proof deals with them.
pub(in crate::queens) const MEASURES: [LineKind; 3] =
    [LineKind::Y, LineKind::Sum, LineKind::Difference];

/// An `Apart` says why two runs share no value of one measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::queens) struct Apart {
    pub measure: LineKind,
    /// The indices of the runs, with the smaller first.
    pub runs: [usize; 2],
    pub reason: Reason,
}

/// A `Reason` is one of the ways in which two arithmetic progressions can miss each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::queens) enum Reason {
    /// Every value of one run is less than every value of the other.
    Ranges,
    /// Each run keeps to one remainder on division by this number, and the remainders differ.
    Remainders(i64),
    /// If both runs were continued upwards they would first meet at this value, but one stops short.
    StopsShort(Term),
}

/// An `Attack` is two queens that share a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::queens) struct Attack {
    pub measure: LineKind,
    /// The x and the y of each queen.
    pub queens: [[Term; 2]; 2],
    /// The value that the two queens share.
    pub value: Term,
    /// The index of each queen's run, or `None` if the argument needs no runs.
    pub runs: Option<[usize; 2]>,
}

/// A `Meeting` is the result of comparing two runs.
pub(super) enum Meeting {
    Never(Reason),
    /// A value, and the x and the y of a queen from each run that has it.
    At(Term, [[Term; 2]; 2]),
}

/// Compares the values of two runs, in neither of which a value repeats. The threshold is raised to
/// where the answer holds.
pub(super) fn compare(
    runs: [&Run; 2],
    measure: LineKind,
    threshold: &mut Threshold,
) -> Result<Meeting, Obstacle> {
    // The run whose values start lower is called early, and the other late.
    let mut by_start = runs.map(|run| (run.range(measure), run.values(measure).step.abs()));
    by_start.sort_unstable();
    let [([early_low, early_high], early_step), ([late_low, late_high], late_step)] = by_start;
    if early_high < late_low {
        threshold.rely_on(early_high + Term::ONE, late_low);
        return Ok(Meeting::Never(Reason::Ranges));
    }
    let (divisor, lead) = (gcd(early_step, late_step).max(1), late_low - early_low);
    if lead.remainder(divisor)? != 0 {
        // A reader is told the two remainders themselves, so they must not depend on k.
        early_low.remainder(divisor)?;
        return Ok(Meeting::Never(Reason::Remainders(divisor)));
    }
    // The first shared value is late_low + late_step × i, for the least i with which that is a whole
    // number of early steps from early_low.
    let index = match early_step / divisor {
        0 | 1 => 0,
        period => {
            let inverse = (late_step / divisor).extended_gcd(&period).x;
            (-lead.quotient(divisor)?.remainder(period)? * inverse).rem_euclid(period)
        }
    };
    let (shared, end) = (late_low + Term::of(late_step * index), early_high.min(late_high));
    if end < shared {
        threshold.rely_on(end + Term::ONE, shared);
        return Ok(Meeting::Never(Reason::StopsShort(shared)));
    }
    threshold.rely_on(early_low, shared);
    [early_high, late_high].into_iter().for_each(|high| threshold.rely_on(shared, high));
    let queen = |run: &Run| {
        let values = run.values(measure);
        let distance = (shared - values.first) * values.step.signum();
        Ok(run.queen(distance.quotient(values.step.abs().max(1))?))
    };
    Ok(Meeting::At(shared, [queen(runs[0])?, queen(runs[1])?]))
}
