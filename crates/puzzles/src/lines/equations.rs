//! Sums and letters as linear equations, solved exactly.
//!
//! The unknowns are counted: the cells, then the letters, and last the line sum.

use zongheng_core::expression::Expression;
use zongheng_core::number::Number;
use zongheng_core::search::Count;
use zongheng_core::task::Values;

use super::Position;

/// Σ terms[unknown] · unknown = constant.
struct Equation {
    terms: Vec<Number>,
    constant: Number,
}

/// A constant, plus a multiple of each of some free unknowns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Formula {
    pub constant: Number,
    pub terms: Vec<(usize, Number)>,
}

/// Every solution: some unknowns are free, and the others follow from them.
/// A cell never follows from a letter, but only from other cells.
#[derive(Clone)]
pub(super) struct System {
    /// For each unknown, unless it is free. A filled cell counts as free, and stands in no formula.
    formulas: Vec<Option<Formula>>,
    cells: usize,
    letters: String,
}

impl Formula {
    pub fn value(&self, free: &dyn Fn(usize) -> Option<Number>) -> Option<Number> {
        let mut terms = self.terms.iter();
        terms.try_fold(self.constant, |sum, &(unknown, factor)| {
            sum.plus(factor.times(free(unknown)?)?)
        })
    }
}

impl System {
    /// From the letters alone. It fails with [`Count::None`], or with [`Count::GaveUp`] on overflow.
    pub fn of_labels(position: &Position) -> Result<Self, Count> {
        Self::new(position, false)
    }

    /// From the letters and the lines, which must be sums.
    pub fn of_lines(position: &Position) -> Result<Self, Count> {
        Self::new(position, true)
    }

    fn new(position: &Position, has_lines: bool) -> Result<Self, Count> {
        let (cells, letters) = (position.numbers.len(), position.cells.letters());
        let mut system = Self { formulas: vec![None; cells + letters.len() + 1], cells, letters };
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
            all.extend(
                position
                    .terms
                    .sum
                    .map(|sum| equation(&mut [(self.sum(), 1.into())].into_iter(), sum)),
            );
            for line in &position.lines {
                let blanks = line.blanks.iter().map(|&cell| (cell, (-1).into()));
                all.push(equation(&mut blanks.chain([(self.sum(), 1.into())]), line.total));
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

    /// The unknown that is the line sum.
    pub const fn sum(&self) -> usize {
        self.formulas.len() - 1
    }

    fn letter(&self, letter: char) -> Option<usize> {
        Some(self.cells + self.letters.find(letter)?)
    }

    pub fn formula(&self, unknown: usize) -> Option<&Formula> {
        self.formulas[unknown].as_ref()
    }

    /// Each blank that follows from others, or is fixed.
    pub fn dependent_cells(&self) -> impl Iterator<Item = (usize, &Formula)> + Clone {
        (0..self.cells).filter_map(|cell| Some((cell, self.formula(cell)?)))
    }

    /// Its value, if that is the same in every solution.
    pub fn fixed(&self, unknown: usize) -> Option<Number> {
        self.formula(unknown)?.value(&|_| None)
    }

    pub fn fixed_letter(&self, letter: char) -> Option<Number> {
        self.fixed(self.letter(letter)?)
    }

    /// What an expression can come to, where `known` gives some of the free unknowns.
    pub fn values_of(&self, asked: &Expression, known: &dyn Fn(usize) -> Option<Number>) -> Values {
        let mut open = Vec::new();
        for unknown in asked.letters().chars().filter_map(|letter| self.letter(letter)) {
            match self.formula(unknown) {
                Some(formula) => open.extend(formula.terms.iter().map(|&(free, _)| free)),
                None => open.push(unknown),
            }
        }
        open.retain(|&unknown| known(unknown).is_none());
        // The open unknowns differ from each other, and one of them may be raised.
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

/// Gauss–Jordan elimination. Returns the unknown that each of the first equations then gives.
fn eliminate(equations: &mut [Equation]) -> Option<Vec<usize>> {
    let mut pivots = Vec::new();
    // From the end, so that the line sum and the letters are given by the cells where they can be.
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
    Some(pivots)
}
