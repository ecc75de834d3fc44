//! Hints that add up all the lines and count how often each cell was taken. The argument links the
//! line sum to the cells that lie on the most lines.

use zongheng_core::number::Number;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::text::{Message, message};

use crate::lines::Position;

/// An `Overlap` is the equation: number of lines × line sum = `base` + the sum of extra × number
/// over the `shared` cells.
struct Overlap {
    /// The total of all the numbers, times the least number of lines through any cell.
    base: Number,
    /// Each cell that lies on more lines than that least number, with how many more.
    shared: Vec<(usize, Number)>,
}

impl Overlap {
    fn of(position: &Position) -> Option<Self> {
        let counts = position.adds().then(|| position.line_counts())?;
        // The argument needs every cell, and one group of lines may miss some.
        let least = counts.iter().copied().min().filter(|&least| least > 0)?;
        let shared = counts.iter().enumerate().filter(|&(_, &count)| count > least);
        Some(Self {
            base: position.grand_total()?.times((least as i32).into())?,
            shared: shared.map(|(cell, count)| (cell, ((count - least) as i32).into())).collect(),
        })
    }

    /// Returns the base plus the share of the filled shared cells, and the shared cells that are
    /// still blank.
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

    /// Returns a reasoning with this text that highlights the shared cells.
    fn about(&self, position: &Position, text: Message) -> Reasoning {
        let text = text.with("lines", position.lines.len()).with("base", self.base);
        Reasoning::new(text, self.shared.iter().map(|&(cell, _)| position.spot(cell)))
    }
}

/// Returns the line sum and its explanation, once all the shared cells are filled.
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

/// Returns the move for the only shared cell that is still blank, given the line sum.
pub(super) fn last_shared_cell(position: &Position, sum: Number) -> Option<Reasoning> {
    let overlap = Overlap::of(position)?;
    let (known, blank) = overlap.known_and_blank(position)?;
    let [(cell, extra)] = blank[..] else { return None };
    let total = sum.times((position.lines.len() as i32).into())?;
    let number = total.minus(known)?.over(extra)?;
    let text = message!("hint-overlap-cell", total, surplus = total.minus(overlap.base)?, number);
    Some(overlap.about(position, text).placing(position.spot(cell), number))
}

/// Returns the argument itself as a hint with no move, while shared cells are still to be chosen.
pub(in crate::lines) fn insight(position: &Position) -> Option<Reasoning> {
    let overlap = Overlap::of(position)?;
    let is_open = position.cover().is_none() && !overlap.known_and_blank(position)?.1.is_empty();
    is_open.then(|| overlap.about(position, message!("hint-overlap")))
}
