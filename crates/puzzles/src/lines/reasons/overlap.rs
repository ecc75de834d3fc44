//! Add all the lines, and see how often each cell was taken.

use zongheng_core::number::Number;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::text::{Message, message};

use crate::lines::Position;

/// lines × the line sum = base + Σ extra × each shared cell.
struct Overlap {
    /// The total of all the numbers, as often as every cell is taken.
    base: Number,
    /// Each cell that is taken more often than others, and how much more.
    shared: Vec<(usize, Number)>,
}

impl Overlap {
    fn of(position: &Position) -> Option<Self> {
        let counts = position.adds().then(|| position.line_counts())?;
        let least = *counts.iter().min()?;
        let shared = counts.iter().enumerate().filter(|&(_, &count)| count > least);
        Some(Self {
            base: position.grand_total()?.times((least as i32).into())?,
            shared: shared.map(|(cell, count)| (cell, ((count - least) as i32).into())).collect(),
        })
    }

    /// The base with the shared cells that are filled, and those that are not.
    fn known_and_blank(&self, position: &Position) -> Option<(Number, Vec<(usize, Number)>)> {
        let (mut known, mut blank) = (self.base, Vec::new());
        for &(cell, extra) in &self.shared {
            match position.numbers[cell] {
                Some(number) => known = known.plus(extra.times(number)?)?,
                None => blank.push((cell, extra)),
            }
        }
        Some((known, blank))
    }

    fn about(&self, position: &Position, text: Message) -> Reasoning {
        let text = text.with("lines", position.lines.len()).with("base", self.base);
        Reasoning::new(text, self.shared.iter().map(|&(cell, _)| position.spot(cell)))
    }
}

/// The line sum, once the shared cells are filled.
pub(super) fn sum(position: &Position) -> Option<(Number, Message)> {
    let overlap = Overlap::of(position)?;
    let (total, blank) = overlap.known_and_blank(position)?;
    if !blank.is_empty() {
        return None;
    }
    let (lines, extra) = (position.lines.len(), total.minus(overlap.base)?);
    let sum = total.over((lines as i32).into())?;
    Some((sum, message!("sum-from-overlap", lines, base = overlap.base, extra)))
}

pub(super) fn last_shared_cell(position: &Position, sum: Number) -> Option<Reasoning> {
    let overlap = Overlap::of(position)?;
    let (known, blank) = overlap.known_and_blank(position)?;
    let [(cell, extra)] = blank[..] else { return None };
    let total = sum.times((position.lines.len() as i32).into())?;
    let number = total.minus(known)?.over(extra)?;
    let text = message!("hint-overlap-cell", total, surplus = total.minus(overlap.base)?, number);
    Some(overlap.about(position, text).placing(position.spot(cell), number))
}

/// The argument itself, while the shared cells are still to be chosen.
pub(in crate::lines) fn insight(position: &Position) -> Option<Reasoning> {
    let overlap = Overlap::of(position)?;
    let is_open = position.cover().is_none() && !overlap.known_and_blank(position)?.1.is_empty();
    is_open.then(|| overlap.about(position, message!("hint-overlap")))
}
