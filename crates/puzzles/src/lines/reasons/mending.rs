//! Finds the one wrong number in a full board from the lines whose sums are off.

use zongheng_core::number::Number;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::text::message;

use crate::lines::Position;
use crate::lines::position::LineState;

/// Returns every change of a single number that makes all the lines right. A cell is the culprit if
/// all its lines are off by the same amount and no other line is off.
pub(in crate::lines) fn mendings(position: &Position) -> Vec<Reasoning> {
    let (is_available, misfits) = (position.availability(), position.misfits());
    let required = position.per_group(Position::required_sum);
    let mending = |cell: usize| {
        let (own, others): (Vec<_>, Vec<_>) =
            position.lines.iter().partition(|line| line.cells.contains(&cell));
        let excess = |line: &LineState| {
            let sibling = others.iter().find(|other| other.group == line.group);
            line.total.minus(required[line.group].or(sibling.map(|other| other.total))?)
        };
        let wrong = position.numbers[cell]?;
        let off = excess(own.first()?).filter(|off| !off.is_zero())?;
        let number = wrong.minus(off).filter(|&number| is_available(number))?;
        let is_the_slip = own.iter().all(|line| excess(line) == Some(off))
            && others.iter().all(|line| excess(line).is_some_and(Number::is_zero))
            && misfits.iter().all(|&misfit| misfit == wrong);
        let (way, off) = if off.numerator() > 0 { ("over", off) } else { ("under", off.negated()) };
        let text = message!("hint-mend-cell", way, off, wrong, number);
        let evidence = own.iter().flat_map(|line| position.spots(&line.cells));
        is_the_slip.then(|| Reasoning::new(text, evidence).placing(position.spot(cell), number))
    };
    (0..position.numbers.len()).filter_map(mending).collect()
}
