//! When any numbers will do, the lines are linear equations, and their solutions form a family.

use fastrand::Rng;
use zongheng_core::expression::Expression;
use zongheng_core::number::Number;
use zongheng_core::search::{Count, shuffle};
use zongheng_core::task::{Analysis, Values, Ways};

use super::plain;
use crate::lines::equations::System;
use crate::lines::{Operation, Position, Scale};

/// Every way to make the lines equal: some blanks are free, and the others follow from them.
pub(super) struct Family<'a> {
    position: &'a Position,
    system: System,
    pub free: Vec<usize>,
    /// The line sum, if it is the same in all.
    pub sum: Option<Number>,
    /// Whether two cells are equal in all.
    has_repeat: bool,
}

/// How many ways there are to finish, and all the cells of one. `effort` goes on making that one plain.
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
    /// Fails with [`Count::None`] if it has no member that is allowed, or [`Count::GaveUp`] on overflow.
    pub fn of(position: &'a Position) -> Result<Self, Count> {
        let system = System::of_lines(position)?;
        let has_repeat = forces_a_repeat(position, &system);
        if !position.misfits().is_empty() || has_repeat && !position.terms.repeats {
            return Err(Count::None);
        }
        let free = position.blanks().filter(|&cell| system.formula(cell).is_none()).collect();
        Ok(Self { position, free, sum: system.fixed(system.sum()), system, has_repeat })
    }

    /// Keeping cells apart rules out too few members to change any of this.
    pub fn analysis(&self, asked: Option<&Expression>) -> Analysis {
        Analysis {
            ways: if self.free.is_empty() { Ways::Exactly(1) } else { Ways::Endless },
            sums: if self.sum.is_some() { Values::of(self.sum) } else { Values::Endless },
            answers: asked.map_or(Values::Unknown, |asked| self.system.values_of(asked, &|_| None)),
        }
    }

    /// Of the cells along the lines, if the line sum is settled.
    pub fn average(&self) -> Option<Number> {
        let lines = &self.position.lines;
        let cells: usize = lines.iter().map(|line| line.cells.len()).sum();
        self.sum?.times(Number::fraction(lines.len() as i128, cells as i128)?)
    }

    /// For each free cell: itself and the cells that follow it, with what each gains as it gains 1.
    pub fn effects(&self) -> Vec<Vec<(usize, Number)>> {
        let mut effects: Vec<_> = self.free.iter().map(|&free| vec![(free, 1.into())]).collect();
        for (cell, formula) in self.system.dependent_cells() {
            for (free, factor) in &formula.terms {
                if let Ok(place) = self.free.binary_search(free) {
                    effects[place].push((cell, *factor));
                }
            }
        }
        effects
    }

    /// All the cells, given the values of the free ones.
    pub fn cells_for(&self, values: &[Number]) -> Option<Vec<Number>> {
        let mut cells = self.position.numbers.clone();
        self.free.iter().zip(values).for_each(|(&cell, &value)| cells[cell] = Some(value));
        for (cell, formula) in self.system.dependent_cells() {
            cells[cell] = formula.value(&|free| cells[free]);
        }
        let is_decimal = self.position.scale.is_decimal;
        cells.into_iter().map(|cell| Some(cell?.written_as_decimal(is_decimal))).collect()
    }

    /// The same, if the cells differ where they must, and are short enough to write and to add.
    fn solution_for(&self, values: &[Number]) -> Option<Vec<Number>> {
        let cells = self.cells_for(values)?;
        Scale::of(cells.iter().copied(), cells.len()).ok()?;
        let mut sorted = cells.clone();
        sorted.sort_unstable();
        let is_allowed = self.position.terms.repeats || sorted.is_sorted_by(Number::lt);
        (is_allowed && cells.iter().all(|cell| cell.fits_a_cell())).then_some(cells)
    }

    /// Almost any values of the free cells keep apart those that can be.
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

/// Whether some blank equals another cell in every solution.
fn forces_a_repeat(position: &Position, system: &System) -> bool {
    let formulas: Vec<_> = system.dependent_cells().map(|(_, formula)| formula).collect();
    formulas.iter().enumerate().any(|(place, formula)| {
        let repeats_a_known = match formula.terms[..] {
            [] => position.numbers.contains(&Some(formula.constant)),
            [(_, factor)] => factor == 1.into() && formula.constant.is_zero(),
            _ => false,
        };
        repeats_a_known || formulas[..place].contains(formula)
    })
}
