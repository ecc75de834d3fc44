//! Finds the one wrong number in a full board from the lines whose sums are off.

use zongheng_core::reasoning::Reasoning;
use zongheng_core::text::message;

use crate::lines::Position;

/// Returns every change of a single number that makes all the lines right. A cell is the culprit if
/// all its lines are off by the same amount and no other line is off.
pub(in crate::lines) fn mendings(position: &Position) -> Vec<Reasoning> {
    let (is_available, misfits) = (position.availability(), position.misfits());
    let mending = |cell: usize| {
        let (own, others): (Vec<_>, Vec<_>) =
            position.lines.iter().partition(|line| line.cells.contains(&cell));
        let goal = position.required_sum().or(others.first().map(|line| line.total))?;
        let (wrong, total) = (position.numbers[cell]?, own.first()?.total);
        let off = total.minus(goal).filter(|off| !off.is_zero())?;
        let number = wrong.minus(off).filter(|&number| is_available(number))?;
        let is_the_slip = own.iter().all(|line| line.total == total)
            && others.iter().all(|line| line.total == goal)
            && misfits.iter().all(|&misfit| misfit == wrong);
        let (way, off) = if off.numerator() > 0 { ("over", off) } else { ("under", off.negated()) };
        let text = message!("hint-mend-cell", way, off, wrong, number);
        let evidence = own.iter().flat_map(|line| position.spots(&line.cells));
        is_the_slip.then(|| Reasoning::new(text, evidence).placing(position.spot(cell), number))
    };
    (0..position.numbers.len()).filter_map(mending).collect()
}
