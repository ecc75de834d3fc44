//! Recognises a pupil's rule that is one straight line wrapped round the board. Such a rule gets a
//! short proof, and can be edited with dials for its start and its step.

use std::fmt;

use zongheng_core::board::Spot;
use zongheng_core::expression::{Expression, Operator};
use zongheng_core::number::Number;
use zongheng_core::own_rule::{Dial, EditorAids};
use zongheng_core::text::{id, message, with_minus};

use super::rule::{Clause, Rule};
use crate::queens::Queen;

/// The largest slope or offset of a line. The limit keeps sums of these numbers from overflowing.
const LARGEST: i64 = 1_000_000;

/// A `StraightLine` is the rule y = `slope` × x + `offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::queens) struct StraightLine {
    pub slope: i32,
    pub offset: i32,
}

impl StraightLine {
    /// Returns the line that gives the same rows as a rule at every size, if there is one.
    /// Multiples of n and `mod n` are ignored, since they change no row.
    pub fn read(text: &str) -> Option<Self> {
        let is_n = |divisor: &Expression| *divisor == Expression::Letter('n');
        let linear = without_modulo(&only_formula(text)?, &is_n).linear()?;
        if linear.is_whole() { Self::new(linear.coefficient('x'), linear.constant) } else { None }
    }

    /// Returns the line only if the rule is written as a plain line, so that dials can rewrite the
    /// rule without losing anything.
    pub(super) fn plain(text: &str) -> Option<Self> {
        let linear = only_formula(text)?.linear()?;
        let has_n = !linear.coefficient('n').is_zero();
        if has_n { None } else { Self::new(linear.coefficient('x'), linear.constant) }
    }

    fn new(slope: Number, offset: Number) -> Option<Self> {
        Some(Self { slope: small(slope)?, offset: small(offset)? })
    }

    const fn from_start(start: i32, slope: i32) -> Self {
        Self { slope, offset: start - slope }
    }

    /// Returns how much y, x + y and x − y change from one column to the next, apart from wraps.
    pub const fn steps(self) -> [i32; 3] {
        [self.slope, self.slope + 1, 1 - self.slope]
    }

    /// Returns the row in column 1, before any wrapping.
    const fn start(self) -> i32 {
        self.slope + self.offset
    }

    /// Returns the rule after a tap on `spot`. A square of column 1 sets the start, a square of
    /// column 2 sets the step, and any other tap gives `None`.
    pub(super) fn through(self, spot: Spot, n: i32) -> Option<String> {
        let first_row = (self.start() - 1).rem_euclid(n) + 1;
        let line = match Queen::on(spot, n) {
            Queen { x: 1, y } => Self::from_start(y, self.slope),
            Queen { x: 2, y } => Self::from_start(first_row, y - first_row),
            _ => return None,
        };
        (0..n).contains(&spot.row).then(|| line.to_string())
    }

    /// Returns the editor's dials for the start and the step.
    pub(super) fn aids(self, n: i32) -> EditorAids {
        let (start, slope) = (self.start(), self.slope);
        let rule = |start, slope| Self::from_start(start, slope).to_string();
        let dials = vec![
            Dial::new(id!("own-start"), [1, start, n], |start| rule(start, slope)),
            Dial::new(id!("own-step"), [1 - n, slope, n - 1], |slope| rule(start, slope)),
        ];
        EditorAids { dials, tap_hint: Some(message!("own-tap")), ..EditorAids::default() }
    }
}

impl fmt::Display for StraightLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = match self.slope {
            0 => return write!(formatter, "y = {}", with_minus(self.offset)),
            1 => "x".into(),
            -1 => "−x".into(),
            slope => with_minus(slope) + "x",
        };
        match self.offset {
            0 => write!(formatter, "y = {term}"),
            1.. => write!(formatter, "y = {term} + {}", self.offset),
            _ => write!(formatter, "y = {term} − {}", -self.offset),
        }
    }
}

/// Returns how much a formula rises from one column to the next, apart from the jumps that a `mod`
/// makes. Returns `None` if the rise is not a constant whole number.
pub(super) fn slope_of(formula: &Expression) -> Option<i32> {
    small(without_modulo(formula, &|_| true).linear()?.coefficient('x'))
}

fn small(number: Number) -> Option<i32> {
    number.whole().filter(|whole| whole.abs() <= LARGEST).map(|whole| whole as i32)
}

/// Returns the formula of a rule that has one clause and no condition.
fn only_formula(text: &str) -> Option<Expression> {
    match &Rule::read(text).ok()?.clauses[..] {
        [Clause { y, condition: None }] => Some(y.clone()),
        _ => None,
    }
}

/// Removes each `mod` whose divisor passes `is_divisor` and that is enclosed only by additions,
/// subtractions and negations, since those operations preserve remainders.
fn without_modulo(formula: &Expression, is_divisor: &dyn Fn(&Expression) -> bool) -> Expression {
    let inner = |part| without_modulo(part, is_divisor);
    match formula {
        Expression::Binary(Operator::Modulo, sides) if is_divisor(&sides[1]) => inner(&sides[0]),
        Expression::Binary(operator @ (Operator::Add | Operator::Subtract), sides) => {
            Expression::binary(*operator, inner(&sides[0]), inner(&sides[1]))
        }
        Expression::Negative(part) => Expression::Negative(inner(part).into()),
        _ => formula.clone(),
    }
}
