//! Cuts the columns of a class of boards into straight runs.

use zongheng_core::theorem::{SizeClass, Unproved};

use super::Claim;
use super::evaluation::{Columns, Evaluation, Interruption, LARGEST};
use super::term::Threshold;
use super::{Gap, Obstacle, Run, Term};

/// The most stretches of columns that one class may be cut into.
const MOST_STRETCHES: usize = 600;
/// The work of evaluating a rule on one stretch, in the units of a prover's work.
pub(super) const EVALUATION_WORK: u64 = 20;

/// A `Cutting` is what a rule makes of the boards of a class.
pub(super) enum Cutting {
    /// Every column has a queen, which is on exactly one of these runs.
    Runs(Vec<Run>),
    /// The column with this x has no queen.
    Gap(Term, Gap),
}

/// Returns the runs in the order of their first columns, with the k from which they are right. The
/// work that this takes is added to `work`.
pub(super) fn cut(
    claim: &Claim,
    class: SizeClass,
    work: &mut u64,
) -> Result<(Cutting, Threshold), Obstacle> {
    let too_large = Obstacle::Unproved(Unproved::TooLarge);
    let (mut runs, mut threshold) = (Vec::new(), Threshold::default());
    let mut pending = vec![Columns::new(Term::ONE, 1, class.into())];
    while let Some(columns @ Columns { x, count }) = pending.pop() {
        *work += EVALUATION_WORK;
        if runs.len() + pending.len() >= MOST_STRETCHES {
            return Err(too_large);
        }
        let mut evaluation = Evaluation::new(class, columns);
        match evaluation.run(claim) {
            Ok(run) => {
                runs.push(run);
                threshold = threshold.max(evaluation.threshold);
            }
            Err(Interruption::Gap(index, gap)) => {
                evaluation.threshold.rely_on(Term::of(index + 1), count);
                return Ok((Cutting::Gap(x.term(Term::of(index)), gap), evaluation.threshold));
            }
            Err(Interruption::Cut(index)) if index.constant.abs() > LARGEST / 2 => {
                return Err(too_large);
            }
            Err(Interruption::Cut(index)) => pending.extend([
                Columns::new(x.term(index), x.step, count - index),
                Columns::new(x.first, x.step, index),
            ]),
            Err(Interruption::Interleave(period)) => {
                let starts = (0..period).map(Term::of).take_while(|&start| start < count);
                for start in starts.take(MOST_STRETCHES + 1) {
                    let count = (count - start + Term::of(period - 1)).quotient(period)?;
                    pending.push(Columns::new(x.term(start), x.step * period, count));
                }
            }
            Err(Interruption::Obstacle(obstacle)) => return Err(obstacle),
        }
    }
    Ok((Cutting::Runs(joined(runs)), threshold))
}

/// Sorts runs from the left, and joins those that a condition has cut although they lie in line.
fn joined(mut runs: Vec<Run>) -> Vec<Run> {
    runs.sort_by_key(|run| run.x.first);
    runs.dedup_by(|next, run| run.joined(next).map(|whole| *run = whole).is_some());
    runs
}
