//! Solves a task of sums in which any numbers may be used. The lines are then linear equations, so
//! no search is needed: the solutions form a family with some free cells.

use fastrand::Rng;
use zongheng_core::expression::Expression;
use zongheng_core::number::Number;
use zongheng_core::search::{Count, shuffle};
use zongheng_core::task::{Analysis, Values, Ways};

use super::plain;
use crate::lines::equations::System;
use crate::lines::{Operation, Position, Scale};

/// A `Family` is the set of all ways to make the lines equal. Some blanks are free, and the other
/// blanks follow from them.
pub(super) struct Family<'a> {
    position: &'a Position,
    pub system: System,
    /// The indices of the free cells, in ascending order.
    pub free: Vec<usize>,
    /// The line sum of the first group, if it is the same in every solution.
    pub sum: Option<Number>,
    /// Whether some blank equals another cell in every solution.
    has_repeat: bool,
}

/// Returns how many solutions there are, and the numbers of all the cells in one solution. `effort`
/// limits the search for a solution with plain numbers.
pub(super) fn solve(position: &Position, seed: u64, effort: i64) -> (Count, Option<Vec<Number>>) {
    let family = match Family::of(position) {
        Ok(family) => family,
        Err(count) => return (count, None),
    };
    let mut random = Rng::with_seed(seed);
    if family.free.is_empty() {
        let cells = family.solution_for(&[]);
        return (if cells.is_some() { Count::One } else { Count::GaveUp }, cells);
    }
    let plain =
        if family.has_repeat { None } else { plain::free_values(&family, &mut random, effort) };
    let cells = plain.and_then(|values| family.solution_for(&values));
    let cells = cells.or_else(|| family.any_solution(&mut random));
    (if cells.is_some() { Count::Many } else { Count::GaveUp }, cells)
}

impl<'a> Family<'a> {
    /// Solves the position's equations. Fails with [`Count::None`] if no solution is allowed, or
    /// with [`Count::GaveUp`] on overflow.
    pub fn of(position: &'a Position) -> Result<Self, Count> {
        let system = System::of_lines(position)?;
        let has_repeat = forces_a_repeat(position, &system);
        if !position.misfits().is_empty() || has_repeat && !position.terms.repeats {
            return Err(Count::None);
        }
        let free = position.blanks().filter(|&cell| system.formula(cell).is_none()).collect();
        Ok(Self {
            position,
            free,
            sum: system.fixed(system.sum(position.first_group())),
            system,
            has_repeat,
        })
    }

    /// Returns the number of solutions, the possible line sums and the possible values of `asked`.
    /// The rule that cells must differ removes too few solutions to change these results.
    pub fn analysis(&self, asked: Option<&Expression>) -> Analysis {
        Analysis {
            ways: if self.free.is_empty() { Ways::Exactly(1) } else { Ways::Endless },
            unique: self.free.is_empty().then_some(1),
            sums: if self.sum.is_some() { Values::of(self.sum) } else { Values::Endless },
            answers: asked.map_or(Values::Unknown, |asked| self.system.values_of(asked, &|_| None)),
        }
    }

    /// Returns the mean of the cells along the lines, if the line sum is settled.
    pub fn average(&self) -> Option<Number> {
        let first = self.position.first_group();
        let lines = self.position.lines.iter().filter(|line| line.group == first);
        let cells: usize = lines.clone().map(|line| line.cells.len()).sum();
        self.sum?.times(Number::fraction(lines.count() as i128, cells as i128)?)
    }

    /// Returns, for each free cell, the cells that change when it rises by 1, and by how much. The
    /// free cell itself comes first.
    pub fn effects(&self) -> Vec<Vec<(usize, Number)>> {
        let mut effects: Vec<_> = self.free.iter().map(|&free| vec![(free, 1.into())]).collect();
        for (cell, formula) in self.system.dependent_cells() {
            for (free, factor) in &formula.terms {
                if let Ok(index) = self.free.binary_search(free) {
                    effects[index].push((cell, *factor));
                }
            }
        }
        effects
    }

    /// Returns the numbers of all the cells, given the values of the free cells.
    pub fn cells_for(&self, values: &[Number]) -> Option<Vec<Number>> {
        let mut cells = self.position.numbers.clone();
        self.free.iter().zip(values).for_each(|(&cell, &value)| cells[cell] = Some(value));
        for (cell, formula) in self.system.dependent_cells() {
            cells[cell] = formula.value(&|free| cells[free]);
        }
        let is_decimal = self.position.scale.is_decimal;
        cells.into_iter().map(|cell| Some(cell?.written_as_decimal(is_decimal))).collect()
    }

    /// Returns the result of [`Self::cells_for`] if the cells differ where they must, and are short
    /// enough to write and to add.
    pub fn solution_for(&self, values: &[Number]) -> Option<Vec<Number>> {
        let cells = self.cells_for(values)?;
        Scale::of(cells.iter().copied(), cells.len()).ok()?;
        let mut sorted = cells.clone();
        sorted.sort_unstable();
        let is_allowed = self.position.terms.repeats || sorted.is_sorted_by(Number::lt);
        (is_allowed && cells.iter().all(|cell| cell.fits_a_cell())).then_some(cells)
    }

    /// Tries random values for the free cells, from ever wider ranges. Almost any values keep apart
    /// the cells that can differ.
    fn any_solution(&self, random: &mut Rng) -> Option<Vec<Number>> {
        let givens = self.position.numbers.iter().flatten().copied();
        let of_givens =
            || Operation::Sum.share(Operation::Sum.total(givens.clone())?, givens.count().max(1));
        let middle = self.average().or_else(of_givens)?;
        let middle = Number::fraction((middle.numerator() / middle.denominator()).into(), 1)?;
        (0..60).find_map(|attempt| {
            let spread = self.position.numbers.len() as i32 * (1 + attempt * attempt / 8);
            let mut offsets: Vec<_> = (-spread / 2..=spread / 2).collect();
            shuffle(&mut offsets, random);
            let values = offsets.into_iter().take(self.free.len());
            let values: Option<Vec<_>> = values.map(|offset| middle.plus(offset.into())).collect();
            self.solution_for(&values?)
        })
    }
}

/// Returns whether some blank equals another cell in every solution.
fn forces_a_repeat(position: &Position, system: &System) -> bool {
    let formulas: Vec<_> = system.dependent_cells().map(|(_, formula)| formula).collect();
    formulas.iter().enumerate().any(|(index, formula)| {
        let repeats_a_known = match formula.terms[..] {
            [] => position.numbers.contains(&Some(formula.constant)),
            [(_, factor)] => factor == 1.into() && formula.constant.is_zero(),
            _ => false,
        };
        repeats_a_known || formulas[..index].contains(formula)
    })
}
