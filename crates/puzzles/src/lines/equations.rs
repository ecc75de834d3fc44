//! Turns a board into linear equations, and solves them exactly by Gauss–Jordan elimination.
//!
//! Each line gives one equation, and so does each cell that is labelled with an expression such as
//! `2x + 1`. The unknowns are numbered: first the cells, then the letters, and last the sum of each
//! group of lines. The solver and the hints both use the result.

use zongheng_core::expression::Expression;
use zongheng_core::number::Number;
use zongheng_core::search::Count;
use zongheng_core::task::Values;

use super::Position;

/// An `Equation` says that the sum of `terms[i]` × unknown `i` equals `constant`.
struct Equation {
    terms: Vec<Number>,
    constant: Number,
}

/// A `Formula` gives an unknown as a constant plus multiples of free unknowns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Formula {
    pub constant: Number,
    /// The index of each free unknown, with its factor.
    pub terms: Vec<(usize, Number)>,
}

/// A `System` describes every solution of the equations: some unknowns are free, and the others
/// have formulas. A cell's formula never uses a letter, but only other cells.
#[derive(Clone)]
pub(super) struct System {
    /// The formula of each unknown, or `None` if the unknown is free. A filled cell counts as free,
    /// and appears in no formula.
    formulas: Vec<Option<Formula>>,
    /// The number of cells, which is also the index of the first letter.
    cells: usize,
    letters: String,
}

impl Formula {
    /// Evaluates the formula. Returns `None` if `free` lacks a value that is needed, or on
    /// overflow.
    pub fn value(&self, free: &dyn Fn(usize) -> Option<Number>) -> Option<Number> {
        let mut terms = self.terms.iter();
        terms.try_fold(self.constant, |sum, &(unknown, factor)| {
            sum.plus(factor.times(free(unknown)?)?)
        })
    }
}

impl System {
    /// Solves the equations of the labelled cells alone. Fails with [`Count::None`] if they
    /// contradict each other, or with [`Count::GaveUp`] on overflow.
    pub fn of_labels(position: &Position) -> Result<Self, Count> {
        Self::new(position, false)
    }

    /// Solves the equations of the labelled cells and of the lines, which must be sums. Fails as
    /// [`Self::of_labels`] does.
    pub fn of_lines(position: &Position) -> Result<Self, Count> {
        Self::new(position, true)
    }

    fn new(position: &Position, has_lines: bool) -> Result<Self, Count> {
        let (cells, letters) = (position.numbers.len(), position.cells.letters());
        let formulas = vec![None; cells + letters.len() + position.group_count()];
        let mut system = Self { formulas, cells, letters };
        let mut equations = system.equations(position, has_lines).ok_or(Count::GaveUp)?;
        let pivots = eliminate(&mut equations).ok_or(Count::GaveUp)?;
        if equations[pivots.len()..].iter().any(|equation| !equation.constant.is_zero()) {
            return Err(Count::None);
        }
        for (pivot, Equation { terms, constant }) in pivots.into_iter().zip(equations) {
            let others = terms
                .into_iter()
                .enumerate()
                .filter(|&(unknown, term)| unknown != pivot && !term.is_zero());
            let terms = others.map(|(unknown, term)| (unknown, term.negated())).collect();
            system.formulas[pivot] = Some(Formula { constant, terms });
        }
        Ok(system)
    }

    fn equations(&self, position: &Position, has_lines: bool) -> Option<Vec<Equation>> {
        let equation = |own: &mut dyn Iterator<Item = (usize, Number)>, constant| {
            let mut terms = vec![Number::default(); self.formulas.len()];
            own.for_each(|(unknown, factor)| terms[unknown] = factor);
            Equation { terms, constant }
        };
        let mut all = Vec::new();
        if has_lines {
            for group in 0..position.group_count() {
                let mut sum = [(self.sum(group), 1.into())].into_iter();
                all.extend(position.terms.sum_of(group).map(|stated| equation(&mut sum, stated)));
            }
            for line in &position.lines {
                let blanks = line.blanks.iter().map(|&cell| (cell, (-1).into()));
                all.push(equation(
                    &mut blanks.chain([(self.sum(line.group), 1.into())]),
                    line.total,
                ));
            }
        }
        for (cell, linear) in position.cells.expressions() {
            let letters = linear
                .terms()
                .iter()
                .filter_map(|&(letter, factor)| Some((self.letter(letter)?, factor)));
            let blank = position.numbers[cell].is_none().then_some((cell, (-1).into()));
            let constant = position.numbers[cell].unwrap_or_default().minus(linear.constant)?;
            all.push(equation(&mut letters.chain(blank), constant));
        }
        Some(all)
    }

    /// Returns the index of the unknown that is a group's line sum.
    pub const fn sum(&self, group: usize) -> usize {
        self.cells + self.letters.len() + group
    }

    /// Returns the index of the unknown that is this letter.
    fn letter(&self, letter: char) -> Option<usize> {
        Some(self.cells + self.letters.find(letter)?)
    }

    /// Returns the formula of an unknown, or `None` if the unknown is free.
    pub fn formula(&self, unknown: usize) -> Option<&Formula> {
        self.formulas[unknown].as_ref()
    }

    /// Returns each blank cell that is fixed or follows from other cells, with its formula.
    pub fn dependent_cells(&self) -> impl Iterator<Item = (usize, &Formula)> + Clone {
        (0..self.cells).filter_map(|cell| Some((cell, self.formula(cell)?)))
    }

    /// Returns the value of an unknown, if that value is the same in every solution.
    pub fn fixed(&self, unknown: usize) -> Option<Number> {
        self.formula(unknown)?.value(&|_| None)
    }

    /// Returns the value of a letter, if that value is the same in every solution.
    pub fn fixed_letter(&self, letter: char) -> Option<Number> {
        self.fixed(self.letter(letter)?)
    }

    /// Returns the values that the expression `asked` can take, where `known` supplies some of the
    /// free unknowns. The expression is sampled at several points to see whether it varies.
    pub fn values_of(&self, asked: &Expression, known: &dyn Fn(usize) -> Option<Number>) -> Values {
        let mut open = Vec::new();
        for unknown in asked.letters().chars().filter_map(|letter| self.letter(letter)) {
            match self.formula(unknown) {
                Some(formula) => open.extend(formula.terms.iter().map(|&(free, _)| free)),
                None => open.push(unknown),
            }
        }
        open.retain(|&unknown| known(unknown).is_none());
        // Each open unknown gets a different sample value, and one unknown may be raised.
        let value_with = |raised: Option<usize>| {
            let sample =
                |unknown| (2 + unknown as i32 + 101 * i32::from(raised == Some(unknown))).into();
            let free = |unknown| known(unknown).or(Some(sample(unknown)));
            let value = |letter| {
                let unknown = self.letter(letter)?;
                self.formula(unknown).map_or_else(|| free(unknown), |formula| formula.value(&free))
            };
            asked.evaluate(&value).ok()
        };
        let Some(first) = value_with(None) else { return Values::Unknown };
        let others: Vec<_> = open.iter().map(|&unknown| value_with(Some(unknown))).collect();
        if others.iter().flatten().any(|&other| other != first) {
            // A ratio of polynomials that takes two values takes endlessly many.
            Values::Endless
        } else if open.is_empty() || asked.linear().is_some() && !others.contains(&None) {
            Values::of(Some(first))
        } else {
            Values::Unknown
        }
    }
}

/// Performs Gauss–Jordan elimination. Returns the pivot unknown of each leading equation, or `None`
/// on overflow.
fn eliminate(equations: &mut [Equation]) -> Option<Vec<usize>> {
    let mut pivots = Vec::new();
    // The last unknowns go first, so that the line sum and the letters are expressed in cells
    // wherever possible.
    for unknown in (0..equations.first().map_or(0, |first| first.terms.len())).rev() {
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
            used.map(|(index, term)| Some((index, term.over(divisor)?))).collect::<Option<_>>()?;
        for (row, equation) in equations.iter_mut().enumerate() {
            // The pivot's own row is reduced so that its pivot term becomes 1 instead of 0.
            let factor = equation.terms[unknown].minus(i32::from(row == rank).into())?;
            if !factor.is_zero() {
                equation.constant = equation.constant.minus(factor.times(constant)?)?;
                for &(index, term) in &terms {
                    equation.terms[index] = equation.terms[index].minus(factor.times(term)?)?;
                }
            }
        }
        pivots.push(unknown);
    }
    Some(pivots)
}
