//! Describes a straight run of queens on all the boards of a class at once.

use num_integer::gcd;
use zongheng_core::text::with_minus;

use super::Term;
use crate::queens::{LineKind, Queen};

/// A `Progression` is the list `first`, `first + step`, `first + 2 × step` and so on. Its length is
/// that of the run or the columns that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::queens) struct Progression {
    pub first: Term,
    pub step: i64,
}

impl Progression {
    /// Returns the term at an index, counted from 0.
    pub fn term(self, index: Term) -> Term {
        self.first + index * self.step
    }
}

/// A `Run` is some queens that stand at equal distances along a straight line, from left to right.
/// If it has one queen whatever k is, then both of its steps are 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::queens) struct Run {
    pub x: Progression,
    pub y: Progression,
    /// The number of queens.
    pub count: Term,
    /// The multiples of n that are added to x + y and to x − y, to bring them between 0 and n − 1 on
    /// a torus. On a flat board both are 0.
    pub wraps: [Term; 2],
}

impl Run {
    /// Returns whether the run has one queen on every board.
    pub fn is_single(&self) -> bool {
        self.count == Term::ONE
    }

    /// Returns the queens' values of x, y, x + y or x − y.
    pub fn values(&self, measure: LineKind) -> Progression {
        let Self { x, y, wraps, .. } = *self;
        match measure {
            LineKind::X => x,
            LineKind::Y => y,
            LineKind::Sum => {
                Progression { first: x.first + y.first + wraps[0], step: x.step + y.step }
            }
            LineKind::Difference => {
                Progression { first: x.first - y.first + wraps[1], step: x.step - y.step }
            }
        }
    }

    /// Returns the value of the last queen.
    pub fn last(&self, measure: LineKind) -> Term {
        self.values(measure).term(self.count - Term::ONE)
    }

    /// Returns the least and the greatest of the queens' values.
    pub fn range(&self, measure: LineKind) -> [Term; 2] {
        let (values, last) = (self.values(measure), self.last(measure));
        if values.step < 0 { [last, values.first] } else { [values.first, last] }
    }

    /// Returns the x and the y of the queen at an index.
    pub fn queen(&self, index: Term) -> [Term; 2] {
        [self.x.term(index), self.y.term(index)]
    }

    /// Returns the run's queens on the board for one k.
    pub fn queens(&self, k: i64) -> impl Iterator<Item = Queen> {
        let queen = move |index| self.queen(Term::of(index)).map(|term| term.at(k) as i32);
        (0..self.count.at(k)).map(queen).map(|[x, y]| Queen::new(x, y))
    }

    /// Returns the two runs as one, if `next` carries straight on from this run.
    pub(super) fn joined(&self, next: &Self) -> Option<Self> {
        let Self { x, y, .. } = [self, next].into_iter().find(|run| !run.is_single())?;
        let whole = Self {
            x: Progression { step: x.step, ..self.x },
            y: Progression { step: y.step, ..self.y },
            count: self.count + next.count,
            wraps: self.wraps,
        };
        let has_same_steps = next.is_single() || [next.x.step, next.y.step] == [x.step, y.step];
        let is_in_line = has_same_steps && whole.queen(self.count) == next.queen(Term::ZERO);
        (is_in_line && self.wraps == next.wraps).then_some(whole)
    }

    /// Returns the equation of the run's line, such as `y = 2x − (6k + 5)`, or the coordinates of a
    /// single queen.
    pub fn equation(&self) -> String {
        let Self { x, y, .. } = *self;
        if self.is_single() {
            return format!("({}, {})", x.first, y.first);
        }
        let offset = y.first * x.step - x.first * y.step;
        let common = [y.step, offset.per_k, offset.constant].into_iter().fold(x.step, gcd);
        let offset = Term { per_k: offset.per_k / common, constant: offset.constant / common };
        let numerator = written_sum(y.step / common, offset);
        match x.step / common {
            1 => format!("y = {numerator}"),
            denominator if offset == Term::ZERO => format!("y = {numerator}/{denominator}"),
            denominator => format!("y = ({numerator})/{denominator}"),
        }
    }
}

/// Writes `slope` × x + `offset`, with a positive part first if there is one.
fn written_sum(slope: i64, offset: Term) -> String {
    let multiple = |slope: i64| match slope {
        1 => "x".to_owned(),
        -1 => "−x".to_owned(),
        _ => with_minus(slope) + "x",
    };
    let opposite = offset * -1;
    match (slope, offset.cmp(&Term::ZERO)) {
        (0, _) => offset.to_string(),
        (_, order) if order.is_eq() => multiple(slope),
        (..0, order) if order.is_gt() => format!("{offset} − {}", multiple(-slope)),
        (_, order) if order.is_gt() => format!("{} + {offset}", multiple(slope)),
        _ if opposite.per_k != 0 && opposite.constant != 0 => {
            format!("{} − ({opposite})", multiple(slope))
        }
        _ => format!("{} − {opposite}", multiple(slope)),
    }
}
