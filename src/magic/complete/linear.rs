//! When any distinct numbers will do, the lines are linear equations in the blanks and the sum.

use fastrand::Rng;

use crate::magic::{Square, Tot};
use crate::number::Number;
use crate::search::{Count, shuffle};

/// An unknown, given by the free ones: `unknown + Σ terms[free] · free = constant`.
struct Equation {
    terms: Vec<Number>,
    constant: Number,
}

/// How many ways there are to finish, and all the cells of one.
pub(crate) fn solve_freely(square: &Square, seed: u64) -> (Count, Option<Vec<Number>>) {
    solve(square, &mut Rng::with_seed(seed)).unwrap_or((Count::GaveUp, None))
}

/// `None` if the arithmetic overflows, or no solution with numbers that fit a cell turns up.
fn solve(square: &Square, random: &mut Rng) -> Option<(Count, Option<Vec<Number>>)> {
    let mut equations = equations(square);
    let pivots = eliminate(&mut equations)?;
    let is_contradictory =
        equations[pivots.len()..].iter().any(|equation| !equation.constant.is_zero());
    equations.truncate(pivots.len());
    if is_contradictory
        || !square.misfits().is_empty()
        || forces_a_repeat(square, &equations, &pivots)
    {
        return Some((Count::None, None));
    }
    // No two cells are always equal, so almost any values of the free unknowns keep them apart.
    let cells = square.cells.len();
    let free: Vec<_> =
        (0..cells).filter(|cell| square.cells[*cell].is_none() && !pivots.contains(cell)).collect();
    let givens = square.cells.iter().flatten().count() as i64;
    let middle = square.share(square.cells.iter().flatten().sum(), givens.max(1) as i32)?;
    let middle = Number::fraction((middle.above() / middle.below()).into(), 1)?;
    for attempt in 0..60 {
        let spread = cells as i32 * (1 + attempt * attempt / 8);
        let mut offsets: Vec<_> = (-spread / 2..=spread / 2).collect();
        shuffle(&mut offsets, random);
        let mut values: Vec<_> =
            square.cells.iter().map(|cell| square.number(cell.unwrap_or(0))).collect();
        for (&cell, offset) in free.iter().zip(offsets) {
            values[cell] = middle.plus(offset.into())?;
        }
        for (equation, &pivot) in equations.iter().zip(&pivots).filter(|&(_, &pivot)| pivot < cells)
        {
            let mut terms = free.iter().filter(|&&cell| !equation.terms[cell].is_zero());
            values[pivot] = terms.try_fold(equation.constant, |rest, &cell| {
                rest.minus(equation.terms[cell].times(values[cell])?)
            })?;
        }
        let filled: Vec<_> = values.iter().copied().map(Some).collect();
        if values.iter().all(|value| value.fits_a_cell())
            && Square::new(square.n, &filled, None, None).ok()?.misfits().is_empty()
        {
            return Some((if free.is_empty() { Count::One } else { Count::Many }, Some(values)));
        }
    }
    None
}

/// One for each line. The unknowns are the cells, and last the line sum.
fn equations(square: &Square) -> Vec<Equation> {
    let cells = square.cells.len();
    let equation = |tot: Tot| {
        let mut terms = vec![Number::default(); cells + 1];
        for place in tot.blanks.into_iter().filter_map(|spot| square.area().index_of(spot)) {
            terms[place] = 1.into();
        }
        terms[cells] = if square.sum.is_some() { 0 } else { -1 }.into();
        Equation { terms, constant: square.number(square.sum.unwrap_or(0) - tot.sum) }
    };
    square.tots().into_iter().map(equation).collect()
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
