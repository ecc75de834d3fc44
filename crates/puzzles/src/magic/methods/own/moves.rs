//! Reads, writes and follows the rule of a pupil's own walk.
//!
//! A rule is three pairs: the start's row and column, the step right and up, and the break move
//! right and down. The walk makes the break move when the step leads to a filled cell. Each part
//! may use the order n and the middle m, as in `1, m; 1, 1; 0, 1`.

use std::iter::successors;

use zongheng_core::board::Spot;
use zongheng_core::expression::{Expression, Parser, TextError, Token};
use zongheng_core::number::Number;
use zongheng_core::own_rule::{Dial, EditorAids};
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::text::{Argument, Message, id, message};

use crate::magic::Grid;

/// An `OwnWalk` is a pupil's rule worked out for one order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::magic) struct OwnWalk {
    pub n: i32,
    pub start: Spot,
    /// The usual move, as rows down and columns right.
    pub step: Spot,
    /// The break move, as rows down and columns right.
    pub jump: Spot,
}

/// A `Stride` is one move of the walk. The first stride has no `from`.
#[derive(Clone, Copy)]
pub(in crate::magic) struct Stride {
    pub from: Option<Spot>,
    pub to: Spot,
    /// The cell that the step would have led to, if that was taken.
    pub blocked: Option<Spot>,
}

/// Returns the middle row or column, counted from 1. At an even order it is the later of the two.
const fn middle(n: i32) -> i32 {
    n / 2 + 1
}

impl OwnWalk {
    /// Reads a rule, and works it out for order `n`.
    pub fn read(text: &str, n: i32) -> Result<Self, Refusal> {
        let formulas = formulas(text).map_err(|error| error.refusal)?;
        let [row, column, right, up, break_right, break_down] = values(&formulas, n)?;
        let start = Spot::new((row - 1).rem_euclid(n), (column - 1).rem_euclid(n));
        Ok(Self { n, start, step: Spot::new(-up, right), jump: Spot::new(break_down, break_right) })
    }

    /// Returns a rule that gives this walk at its own order. At other orders the start keeps its
    /// distance from the nearest edge or from the middle.
    pub fn to_rule(self) -> String {
        let Self { n, start, step, jump } = self;
        let [row, column] = [start.row, start.column].map(|index| anchored(index + 1, n));
        format!("{row}, {column}; {}, {}; {}, {}", step.column, -step.row, jump.column, jump.row)
    }

    /// Returns the square as far as the walk gets and, if the walk is stuck, the number that finds
    /// no free cell.
    pub fn follow(self) -> (Grid, Option<i32>) {
        let (mut grid, mut last) = (Grid::blank(self.n), 0);
        for stride in self.strides() {
            last += 1;
            grid[stride.to] = last;
        }
        (grid, (last < self.n * self.n).then_some(last + 1))
    }

    /// Returns the cell that a move leads to, wrapping round the edges.
    pub(super) const fn moved(self, at: Spot, way: Spot) -> Spot {
        Spot::new(
            (at.row + way.row).rem_euclid(self.n),
            (at.column + way.column).rem_euclid(self.n),
        )
    }

    /// Returns the moves of the walk. They end early if both the step and the break move are
    /// blocked.
    pub fn strides(self) -> impl Iterator<Item = Stride> {
        let n = self.n;

        let mut taken = vec![false; (n * n) as usize];
        let index = move |at: Spot| (at.row * n + at.column) as usize;
        successors(Some(Stride { from: None, to: self.start, blocked: None }), move |last| {
            taken[index(last.to)] = true;
            let aim = self.moved(last.to, self.step);
            let blocked = taken[index(aim)].then_some(aim);
            let to = if blocked.is_some() { self.moved(last.to, self.jump) } else { aim };
            (!taken[index(to)]).then_some(Stride { from: Some(last.to), to, blocked })
        })
    }
}

/// Writes a row or column number relative to the nearest of 1, m and n.
fn anchored(coordinate: i32, n: i32) -> String {
    let landmarks = [("m", middle(n)), ("", 1), ("n", n)].into_iter();
    let (name, at) = landmarks.min_by_key(|&(_, at)| at.abs_diff(coordinate)).unwrap_or_default();
    match coordinate - at {
        _ if name.is_empty() => coordinate.to_string(),
        0 => name.into(),
        offset @ 1.. => format!("{name} + {offset}"),
        offset => format!("{name} − {}", -offset),
    }
}

/// Parses a rule into its six formulas.
fn formulas(text: &str) -> Result<Vec<Expression>, TextError> {
    let mut parser = Parser::new(text, "nm")?;
    let mut formulas = vec![parser.expression()?];
    for joint in [Token::Comma, Token::Break].into_iter().cycle().take(5) {
        if !parser.eat(joint) {
            return Err(TextError::syntax(parser.span(), message!("own-walk-form")));
        }
        formulas.push(parser.expression()?);
    }
    parser.peek().map_or(Ok(formulas), |_| Err(parser.unexpected()))
}

/// Evaluates the six formulas. Whole laps round the square are dropped, so no value is further from
/// 0 than the order.
fn values(formulas: &[Expression], n: i32) -> Result<[i32; 6], Refusal> {
    let letters = |letter| Some(Number::from(if letter == 'n' { n } else { middle(n) }));
    let mut values = [0; 6];
    for (value, formula) in values.iter_mut().zip(formulas) {
        let whole = formula.evaluate(&letters).ok().and_then(Number::whole);
        let cause = || message!("own-walk-not-whole", n, formula = formula.to_string());
        let whole = whole.ok_or_else(|| Reason::NoBoard(cause()))?;
        *value = if whole.abs() <= n.into() { whole } else { whole % i64::from(n) } as i32;
    }
    Ok(values)
}

/// Joins six formulas into the text of a rule.
fn written(parts: &[String]) -> String {
    parts.chunks(2).map(|pair| pair.join(", ")).collect::<Vec<_>>().join("; ")
}

/// Returns the syntax error in a rule, if there is one.
pub(super) fn check(text: &str) -> Result<(), TextError> {
    formulas(text).map(drop)
}

/// Returns a rule in words, for use as the method's title.
pub(super) fn title(text: &str) -> Argument {
    let Ok(formulas) = formulas(text) else { return text.into() };
    let names = ["row", "column", "right", "up", "across", "down"].into_iter().zip(formulas);
    let with =
        |title: Message, (name, formula): (_, Expression)| title.with(name, formula.to_string());
    names.fold(message!("own-walk-title"), with).into()
}

/// Returns the dials and remarks that the rule editor shows for a rule at order `n`.
pub(super) fn aids(text: &str, n: i32) -> EditorAids {
    let Ok(formulas) = formulas(text) else { return EditorAids::default() };
    let Ok(values) = values(&formulas, n) else { return EditorAids::default() };
    let parts: Vec<_> = formulas.iter().map(Expression::to_string).collect();
    let labels = [
        id!("own-walk-row"),
        id!("own-walk-column"),
        id!("walk-right"),
        id!("walk-up"),
        id!("walk-break-right"),
        id!("walk-break-down"),
    ];
    let dial = |(index, label)| {
        let is_start = index < 2;
        let range = if is_start { [1, values[index], n] } else { [1 - n, values[index], n - 1] };
        Dial::new(label, range, |value| {
            let mut parts = parts.clone();
            parts[index] = if is_start { anchored(value, n) } else { value.to_string() };
            written(&parts)
        })
    };
    let [row, column] = [0, 1].map(|index| Argument::Formula(parts[index].clone()));
    let [_, _, right, up, ..] = values;
    let stands_still = n > 1 && right % n == 0 && up % n == 0;
    EditorAids {
        remarks: stands_still.then(|| message!("own-walk-step-unused", n)).into_iter().collect(),
        dials: labels.into_iter().enumerate().map(dial).collect(),
        note: Some(message!("own-walk-any-order", row, column)),
        tap_hint: None,
    }
}
