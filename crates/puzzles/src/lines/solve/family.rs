//! When any distinct numbers will do, the lines are linear equations in the blanks and the sum.

use fastrand::Rng;
use zongheng_core::number::Number;
use zongheng_core::search::{Count, shuffle};

use super::plain;
use crate::magic::{LineTotal, Square};

/// An unknown, given by the free ones: `unknown + Σ terms[free] · free = constant`.
struct Equation {
    terms: Vec<Number>,
    constant: Number,
}

/// Every way to make a square's lines equal: some blanks are free, and the others follow from them.
pub(super) struct Family<'a> {
    square: &'a Square,
    /// Each cell that follows, with its equation.
    dependent: Vec<(usize, Equation)>,
    pub free: Vec<usize>,
    /// The line sum, if it is the same in all.
    pub sum: Option<Number>,
}

/// How many ways there are to finish, and all the cells of one. `effort` goes on making that one plain.
pub(crate) fn solve_freely(
    square: &Square,
    seed: u64,
    effort: i64,
) -> (Count, Option<Vec<Number>>) {
    let family = match Family::of(square) {
        Ok(family) => family,
        Err(count) => return (count, None),
    };
    let mut random = Rng::with_seed(seed);
    if family.free.is_empty() {
        let cells = family.solution_for(&[]);
        return (if cells.is_some() { Count::One } else { Count::GaveUp }, cells);
    }
    let plain = plain::free_values(&family, &mut random, effort);
    let cells = plain.and_then(|values| family.solution_for(&values));
    let cells = cells.or_else(|| family.any_solution(&mut random));
    (if cells.is_some() { Count::Many } else { Count::GaveUp }, cells)
}

pub(crate) fn can_be_filled_freely(square: &Square) -> bool {
    Family::of(square).is_ok()
}

impl<'a> Family<'a> {
    /// Fails with [`Count::None`] if no member has distinct cells, or [`Count::GaveUp`] on overflow.
    fn of(square: &'a Square) -> Result<Self, Count> {
        let mut equations = equations(square);
        let pivots = eliminate(&mut equations).ok_or(Count::GaveUp)?;
        let is_contradictory =
            equations[pivots.len()..].iter().any(|equation| !equation.constant.is_zero());
        equations.truncate(pivots.len());
        if is_contradictory
            || !square.misfits().is_empty()
            || forces_a_repeat(square, &equations, &pivots)
        {
            return Err(Count::None);
        }
        let cells = square.cells.len();
        let is_free = |cell: &usize| square.cells[*cell].is_none() && !pivots.contains(cell);
        let free = (0..cells).filter(is_free).collect();
        let (dependent, sum): (Vec<_>, Vec<_>) =
            pivots.into_iter().zip(equations).partition(|&(pivot, _)| pivot < cells);
        let is_fixed = |equation: &&Equation| equation.terms.iter().all(|term| term.is_zero());
        let found = sum.iter().map(|(_, equation)| equation).find(is_fixed);
        let sum = square.sum.map(|sum| square.number(sum)).or(found.map(|sum| sum.constant));
        Ok(Self { square, dependent, free, sum })
    }

    /// Of all cells, if the line sum is settled.
    pub fn average(&self) -> Option<Number> {
        self.sum?.over(self.square.n.into())
    }

    /// For each free cell: itself and the cells that follow it, with what each gains as it gains 1.
    pub fn effects(&self) -> Vec<Vec<(usize, Number)>> {
        let effect = |&free: &usize| {
            let follows = self.dependent.iter().filter(|(_, own)| !own.terms[free].is_zero());
            let gains = follows
                .filter_map(|(cell, own)| Some((*cell, Number::default().minus(own.terms[free])?)));
            [(free, 1.into())].into_iter().chain(gains).collect()
        };
        self.free.iter().map(effect).collect()
    }

    /// All the cells, given the values of the free ones.
    pub fn cells_for(&self, values: &[Number]) -> Option<Vec<Number>> {
        let known = |cell: &Option<i64>| self.square.number(cell.unwrap_or(0));
        let mut cells: Vec<_> = self.square.cells.iter().map(known).collect();
        for (&cell, &value) in self.free.iter().zip(values) {
            // The sum keeps the square's way of writing fractions.
            cells[cell] = cells[cell].plus(value)?;
        }
        for (cell, equation) in &self.dependent {
            let mut used = self.free.iter().filter(|&&free| !equation.terms[free].is_zero());
            cells[*cell] = used.try_fold(equation.constant, |rest, &free| {
                rest.minus(equation.terms[free].times(cells[free])?)
            })?;
        }
        Some(cells)
    }

    /// The same, if the cells all differ and are short enough to write.
    fn solution_for(&self, values: &[Number]) -> Option<Vec<Number>> {
        let cells = self.cells_for(values)?;
        let filled: Vec<_> = cells.iter().copied().map(Some).collect();
        let are_distinct =
            Square::new(self.square.n, &filled, None, None).ok()?.misfits().is_empty();
        (are_distinct && cells.iter().all(|cell| cell.fits_a_cell())).then_some(cells)
    }

    /// No two cells are always equal, so almost any values of the free ones keep them apart.
    fn any_solution(&self, random: &mut Rng) -> Option<Vec<Number>> {
        let givens = self.square.cells.iter().flatten();
        let of_givens = || self.square.share(givens.clone().sum(), givens.count().max(1) as i32);
        let middle = self.average().or_else(of_givens)?;
        let middle = Number::fraction((middle.above() / middle.below()).into(), 1)?;
        (0..60).find_map(|attempt| {
            let spread = self.square.cells.len() as i32 * (1 + attempt * attempt / 8);
            let mut offsets: Vec<_> = (-spread / 2..=spread / 2).collect();
            shuffle(&mut offsets, random);
            let values = offsets.into_iter().take(self.free.len());
            let values: Option<Vec<_>> = values.map(|offset| middle.plus(offset.into())).collect();
            self.solution_for(&values?)
        })
    }
}

/// One for each line. The unknowns are the cells, and last the line sum.
fn equations(square: &Square) -> Vec<Equation> {
    let cells = square.cells.len();
    let equation = |total: LineTotal| {
        let mut terms = vec![Number::default(); cells + 1];
        for place in total.blanks.into_iter().filter_map(|spot| square.area().index_of(spot)) {
            terms[place] = 1.into();
        }
        terms[cells] = if square.sum.is_some() { 0 } else { -1 }.into();
        Equation { terms, constant: square.number(square.sum.unwrap_or(0) - total.sum) }
    };
    square.line_totals().into_iter().map(equation).collect()
}

/// Gauss–Jordan elimination. Returns the unknown that each of the first equations then gives.
fn eliminate(equations: &mut [Equation]) -> Option<Vec<usize>> {
    let mut pivots = Vec::new();
    // From the end, so that the line sum is never left free.
    for unknown in (0..equations[0].terms.len()).rev() {
        let rank = pivots.len();
        let Some(found) =
            (rank..equations.len()).find(|&row| !equations[row].terms[unknown].is_zero())
        else {
            continue;
        };
        equations.swap(rank, found);
        let divisor = equations[rank].terms[unknown];
        let constant = equations[rank].constant.over(divisor)?;
        let used = equations[rank].terms.iter().enumerate().filter(|(_, term)| !term.is_zero());
        let terms: Vec<_> =
            used.map(|(place, term)| Some((place, term.over(divisor)?))).collect::<Option<_>>()?;
        for (row, equation) in equations.iter_mut().enumerate() {
            // The pivot's own equation loses all but one of itself.
            let factor = equation.terms[unknown].minus(i32::from(row == rank).into())?;
            if !factor.is_zero() {
                equation.constant = equation.constant.minus(factor.times(constant)?)?;
                for &(place, term) in &terms {
                    equation.terms[place] = equation.terms[place].minus(factor.times(term)?)?;
                }
            }
        }
        pivots.push(unknown);
    }
    for (equation, &pivot) in equations.iter_mut().zip(&pivots) {
        equation.terms[pivot] = Number::default();
    }
    Some(pivots)
}

/// Whether some cell equals another in every solution.
fn forces_a_repeat(square: &Square, equations: &[Equation], pivots: &[usize]) -> bool {
    let of_cells: Vec<_> = equations
        .iter()
        .zip(pivots)
        .filter(|&(_, &pivot)| pivot < square.cells.len())
        .map(|(equation, _)| equation)
        .collect();
    of_cells.iter().enumerate().any(|(place, equation)| {
        let mut terms = equation.terms.iter().filter(|term| !term.is_zero());
        let repeats_a_known = match (terms.next(), terms.next()) {
            (None, _) => square
                .cells
                .iter()
                .flatten()
                .any(|&given| square.number(given) == equation.constant),
            (Some(&term), None) => term == Number::from(-1) && equation.constant.is_zero(),
            _ => false,
        };
        repeats_a_known
            || of_cells[..place]
                .iter()
                .any(|other| other.constant == equation.constant && other.terms == equation.terms)
    })
}
