//! Evaluates a rule on a whole stretch of columns at once, for all the boards of a class.
//!
//! The evaluation follows the rule's syntax tree just as the real one does, but each value is linear
//! in k and in the index of the column. Where the columns would not all be treated alike, it stops
//! with an [`Interruption`] that says how to divide them.

use num_integer::{gcd, lcm};
use zongheng_core::expression::{ArithmeticError, Condition, Expression, Operator, Relation};
use zongheng_core::number::Number;
use zongheng_core::survey::Surface;
use zongheng_core::theorem::{SizeClass, Unproved};

use super::run::Progression;
use super::term::Threshold;
use super::{Claim, Obstacle, Run, Term};
use crate::queens::LineKind;
use crate::queens::methods::Rule;

/// The largest size of any number in a term or a step. The product of two such numbers fits in 64
/// bits with room for a few additions.
pub(super) const LARGEST: i64 = 1_000_000_000;

/// `Columns` are `count` values of x at equal distances. A single column has the step 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Columns {
    pub x: Progression,
    pub count: Term,
}

impl Columns {
    pub fn new(first: Term, step: i64, count: Term) -> Self {
        Self { x: Progression { first, step: if count == Term::ONE { 0 } else { step } }, count }
    }
}

/// A `Gap` is the reason why a rule puts no queen in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::queens) enum Gap {
    /// No piece of the rule applies.
    NoPiece,
    /// The formula gives a fraction.
    NotWhole,
    /// The formula has no value.
    Arithmetic(ArithmeticError),
}

/// An `Interruption` is the reason why some columns do not form one run.
#[derive(Clone, Copy, Debug)]
pub(super) enum Interruption {
    /// The columns from this index on are treated differently from those before it.
    Cut(Term),
    /// The columns are treated differently according to their index's remainder by this number.
    Interleave(i64),
    /// The column at this index gets no queen.
    Gap(i64, Gap),
    Obstacle(Obstacle),
}

impl From<Obstacle> for Interruption {
    fn from(obstacle: Obstacle) -> Self {
        Self::Obstacle(obstacle)
    }
}

impl From<Unproved> for Interruption {
    fn from(reason: Unproved) -> Self {
        Self::Obstacle(Obstacle::Unproved(reason))
    }
}

impl From<ArithmeticError> for Interruption {
    fn from(error: ArithmeticError) -> Self {
        match error {
            ArithmeticError::TooLarge => Unproved::TooLarge.into(),
            _ => Self::Gap(0, Gap::Arithmetic(error)),
        }
    }
}

type Evaluated<T> = Result<T, Interruption>;

/// A `Value` holds the coefficient of the column's index, the coefficient of k, and the constant.
/// Each may be a fraction.
#[derive(Clone, Copy)]
struct Value([Number; 3]);

impl Value {
    fn of(constant: Number) -> Self {
        Self([0.into(), 0.into(), constant])
    }

    fn as_constant(self) -> Option<Number> {
        let [per_column, per_k, constant] = self.0;
        (per_column.is_zero() && per_k.is_zero()).then_some(constant)
    }

    /// Applies an operator to each coefficient and its counterpart in `others`.
    fn combined(self, operator: Operator, others: [Number; 3]) -> Evaluated<Self> {
        let apply = |index: usize| operator.apply(self.0[index], others[index]);
        Ok(Self([apply(0)?, apply(1)?, apply(2)?]))
    }

    /// Returns the value as whole numbers. If some column has a fraction, that column has `gap`.
    fn whole(self, gap: Gap) -> Evaluated<Progression> {
        let [step, per_k, constant] = self.0.map(Number::numerator);
        if self.0.iter().any(|part| part.numerator().abs().max(part.denominator()) > LARGEST) {
            return Err(Unproved::TooLarge.into());
        }
        Obstacle::unless_divisible(per_k, self.0[1].denominator())?;
        match self.0.map(Number::denominator) {
            [1, _, 1] => Ok(Progression { first: Term { per_k, constant }, step }),
            [_, _, 1] => Err(Interruption::Gap(1, gap)),
            _ => Err(Interruption::Gap(0, gap)),
        }
    }

    /// Returns a positive multiple of the value that has no fractions, and so has the same sign.
    fn without_fractions(self) -> Evaluated<Progression> {
        let widen = |common: i64, part: &Number| {
            (common.max(part.denominator()) <= LARGEST).then(|| lcm(common, part.denominator()))
        };
        let common = self.0.iter().try_fold(1, widen).ok_or(Unproved::TooLarge)?;
        self.combined(Operator::Multiply, [number(common)?; 3])?.whole(Gap::NotWhole)
    }

    fn of_progression(Progression { first, step }: Progression) -> Evaluated<Self> {
        Ok(Self([number(step)?, number(first.per_k)?, number(first.constant)?]))
    }
}

fn number(whole: i64) -> Evaluated<Number> {
    Ok(Number::fraction(whole.into(), 1).ok_or(Unproved::TooLarge)?)
}

/// An `Evaluation` is one attempt to place the queens of some columns as a single run.
pub(super) struct Evaluation {
    n: Term,
    columns: Columns,
    /// The k from which the comparisons made so far hold.
    pub threshold: Threshold,
}

impl Evaluation {
    pub fn new(class: SizeClass, columns: Columns) -> Self {
        let (n, mut threshold) = (class.into(), Threshold::default());
        threshold.rely_on(Term::ONE, columns.count);
        threshold.rely_on(Term::ONE, columns.x.first);
        threshold.rely_on(columns.x.term(columns.count - Term::ONE), n);
        Self { n, columns, threshold }
    }

    /// Returns the queens of the columns as one run.
    pub fn run(&mut self, claim: &Claim) -> Evaluated<Run> {
        let Columns { x, count } = self.columns;
        let mut run = Run { x, y: self.rows(&claim.rule)?, count, wraps: [Term::ZERO; 2] };
        if claim.surface == Surface::Torus {
            for (index, measure) in [LineKind::Sum, LineKind::Difference].into_iter().enumerate() {
                let values = run.values(measure);
                run.wraps[index] = self.remainders(values, self.n)?.first - values.first;
            }
        }
        Ok(run)
    }

    /// Returns the rows that a rule gives to the columns, after wrapping.
    fn rows(&mut self, rule: &Rule) -> Evaluated<Progression> {
        for clause in &rule.clauses {
            if clause.condition.as_ref().map_or(Ok(true), |own| self.holds(own))? {
                let y = self.value(&clause.y)?.whole(Gap::NotWhole)?;
                let from_zero = Progression { first: y.first - Term::ONE, ..y };
                let wrapped = self.remainders(from_zero, self.n)?;
                return Ok(Progression { first: wrapped.first + Term::ONE, ..wrapped });
            }
        }
        Err(Interruption::Gap(0, Gap::NoPiece))
    }

    fn holds(&mut self, condition: &Condition) -> Evaluated<bool> {
        match condition {
            Condition::Comparison(first, rest) => {
                let mut left = self.value(first)?;
                for (relation, next) in rest {
                    let right = self.value(next)?;
                    let excess = left.combined(Operator::Subtract, right.0)?.without_fractions()?;
                    if !self.compares_with_zero(excess, *relation)? {
                        return Ok(false);
                    }
                    left = right;
                }
                Ok(true)
            }
            Condition::All(parts) | Condition::Any(parts) => {
                let deciding = matches!(condition, Condition::Any(_));
                for part in parts {
                    if self.holds(part)? == deciding {
                        return Ok(deciding);
                    }
                }
                Ok(!deciding)
            }
        }
    }

    fn compares_with_zero(&mut self, values: Progression, relation: Relation) -> Evaluated<bool> {
        let mut reaches = |bound| self.reaches(values, Term::of(bound));
        Ok(match relation {
            Relation::AtLeast => reaches(0)?,
            Relation::Greater => reaches(1)?,
            Relation::Less => !reaches(0)?,
            Relation::AtMost => !reaches(1)?,
            Relation::Equal => reaches(0)? && !reaches(1)?,
            Relation::Unequal => !reaches(0)? || reaches(1)?,
        })
    }

    /// Returns true if every value is at least `bound`, and false if none is. Otherwise it asks for
    /// a cut where the values cross the bound.
    fn reaches(&mut self, values: Progression, bound: Term) -> Evaluated<bool> {
        let ends = [values.first, values.term(self.columns.count - Term::ONE)];
        let below = bound - Term::ONE;
        let room = match ends.map(|end| end >= bound) {
            [true, true] => {
                ends.into_iter().for_each(|end| self.threshold.rely_on(bound, end));
                return Ok(true);
            }
            [false, false] => {
                ends.into_iter().for_each(|end| self.threshold.rely_on(end, below));
                return Ok(false);
            }
            [true, false] => values.first - bound,
            [false, true] => below - values.first,
        };
        Err(Interruption::Cut(room.quotient(values.step.abs())? + Term::ONE))
    }

    fn value(&mut self, expression: &Expression) -> Evaluated<Value> {
        let (operator, [left, right]) = match expression {
            Expression::Number(number) => return Ok(Value::of(*number)),
            Expression::Letter('x') => return Value::of_progression(self.columns.x),
            Expression::Letter(_) => {
                return Value::of_progression(Progression { first: self.n, step: 0 });
            }
            Expression::Negative(inner) => {
                return Ok(Value(self.value(inner)?.0.map(Number::negated)));
            }
            Expression::Binary(operator, sides) => {
                (*operator, [self.value(&sides[0])?, self.value(&sides[1])?])
            }
        };
        match (operator, left.as_constant(), right.as_constant()) {
            (_, Some(left), Some(right)) => Ok(Value::of(operator.apply(left, right)?)),
            (Operator::Add | Operator::Subtract, ..) => left.combined(operator, right.0),
            (Operator::Multiply | Operator::Divide, _, Some(by)) => {
                left.combined(operator, [by; 3])
            }
            (Operator::Multiply, Some(factor), _) => right.combined(operator, [factor; 3]),
            (Operator::Power, _, Some(exponent)) if exponent == 1.into() => Ok(left),
            (Operator::Modulo, ..) => {
                let fraction = Gap::Arithmetic(ArithmeticError::BadModulo);
                let (values, modulus) = (left.whole(fraction)?, right.whole(fraction)?);
                if modulus.step != 0 {
                    return Err(Unproved::NotLinear.into());
                }
                Value::of_progression(self.remainders(values, modulus.first)?)
            }
            _ => Err(Unproved::NotLinear.into()),
        }
    }

    /// Returns the remainders of some values. A modulus that grows with k is passed a bounded number
    /// of times, and each such wrap is a cut. The remainders by a fixed modulus repeat instead, so
    /// the columns are interleaved.
    fn remainders(&mut self, values: Progression, modulus: Term) -> Evaluated<Progression> {
        if modulus == Term::ZERO {
            return Err(ArithmeticError::DivisionByZero.into());
        } else if !self.reaches(Progression { first: modulus, step: 0 }, Term::ONE)? {
            return Err(ArithmeticError::BadModulo.into());
        } else if modulus.per_k == 0 {
            return match modulus.constant / gcd(values.step, modulus.constant) {
                1 => {
                    let first = Term::of(values.first.remainder(modulus.constant)?);
                    Ok(Progression { first, step: 0 })
                }
                period => Err(Interruption::Interleave(period)),
            };
        }
        let rest = values.first - modulus * values.first.per_k.div_euclid(modulus.per_k);
        let first = if rest < Term::ZERO { rest + modulus } else { rest };
        let wrapped = Progression { first, ..values };
        self.reaches(wrapped, Term::ZERO)?;
        self.reaches(wrapped, modulus)?;
        Ok(wrapped)
    }
}
