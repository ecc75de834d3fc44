//! Hints that write the equation of one line, or of two equal lines, as a pupil would, and solve it
//! for one cell.

use zongheng_core::expression::Linear;
use zongheng_core::number::Number;
use zongheng_core::reasoning::Reasoning;
use zongheng_core::text::{Argument, MessageId, id, message, with_minus};

use crate::lines::Position;
use crate::lines::equations::System;
use crate::lines::position::LineState;

/// The most numbers written out on one side of an equation. More are written as their total.
const MOST_TERMS: usize = 4;
const BLANK: &str = "▢";

/// A `Side` is one side of an equation: its known numbers, and the indices of its blank cells.
struct Side {
    numbers: Vec<Number>,
    blanks: Vec<usize>,
}

/// A `Solution` is the cell that an equation settles, with the number for that cell.
struct Solution {
    /// The solved equation as text, such as `x = 3`.
    finding: String,
    cell: usize,
    number: Number,
}

/// Returns a move that follows from one line and the line sum.
pub(super) fn along_a_line(
    position: &Position,
    letters: &System,
    sum: Number,
) -> Option<Reasoning> {
    let mut lines = position.lines.iter().filter(|line| !line.blanks.is_empty());
    if let Some(line) = lines
        .clone()
        .find(|line| line.blanks.len() == 1 && position.label(line.blanks[0]).is_none())
        && position.adds()
    {
        let number = sum.minus(line.total)?;
        let reasoning = Reasoning::new(
            message!("hint-last-cell", has = line.total, number),
            position.spots(&line.cells),
        );
        return Some(reasoning.placing(position.spot(line.blanks[0]), number));
    }
    lines.find_map(|line| {
        let sides =
            [Side::of(position, &line.cells), Side { numbers: vec![sum], blanks: Vec::new() }];
        explain(position, letters, id!("hint-one-line"), &sides, &line.cells)
    })
}

/// Returns a move that follows from comparing two lines. Without their shared cells the two lines
/// are equal, so the line sum need not be known.
pub(super) fn between_two_lines(position: &Position, letters: &System) -> Option<Reasoning> {
    if position.may_vanish() {
        return None;
    }
    let has_few_blanks_besides = |line: &LineState, other: &LineState| {
        let is_own =
            |cell: &&usize| position.label(**cell).is_none() && !other.blanks.contains(cell);
        line.blanks.iter().filter(is_own).nth(1).is_none()
    };
    position.lines.iter().find_map(|one| {
        let others = position.lines.iter().filter(|other| one.blanks.len() <= other.blanks.len());
        let mut others = others.filter(|other| {
            has_few_blanks_besides(other, one) && has_few_blanks_besides(one, other)
        });
        others.find_map(|other| {
            let own = |line: &LineState, other: &LineState| -> Vec<_> {
                line.cells.iter().copied().filter(|cell| !other.cells.contains(cell)).collect()
            };
            let (left, right) = (own(one, other), own(other, one));
            let id = match one.cells.len() - left.len() {
                0 => id!("hint-equal-lines"),
                1 => id!("hint-crossing"),
                _ => id!("hint-overlapping"),
            };
            let sides = [&left, &right].map(|cells| Side::of(position, cells));
            explain(position, letters, id, &sides, &[&one.cells[..], &other.cells].concat())
        })
    })
}

/// Solves the equation between two sides, and returns the hint that writes it out.
fn explain(
    position: &Position,
    letters: &System,
    id: MessageId,
    sides: &[Side; 2],
    evidence: &[usize],
) -> Option<Reasoning> {
    let Solution { finding, cell, number } =
        for_blank(position, sides).or_else(|| for_letter(position, letters, sides))?;
    let equation = format!("{} = {}", sides[0].written(position)?, sides[1].written(position)?);
    let text = message!(id, equation, finding = Argument::Formula(finding));
    Some(Reasoning::new(text, position.spots(evidence)).placing(position.spot(cell), number))
}

/// Solves an equation in which exactly one cell is blank.
fn for_blank(position: &Position, [left, right]: &[Side; 2]) -> Option<Solution> {
    let (cell, own, other) = match (&left.blanks[..], &right.blanks[..]) {
        (&[cell], []) => (cell, left, right),
        ([], &[cell]) => (cell, right, left),
        _ => return None,
    };
    let number = position.terms.operation.missing(other.total(position)?, own.total(position)?)?;
    let name = position.label(cell).map_or(BLANK.into(), Linear::to_string);
    Some(Solution { finding: format!("{name} = {}", with_minus(number)), cell, number })
}

/// Solves an equation in which every blank has an expression, and only one unknown letter is left
/// once like terms are collected.
fn for_letter(position: &Position, letters: &System, sides: &[Side; 2]) -> Option<Solution> {
    if !position.adds() {
        return None;
    }
    let mut difference = Linear::default();
    for (side, sign) in sides.iter().zip([1, -1].map(Number::from)) {
        difference = difference.plus(sign, &side.total(position)?.into())?;
        for &cell in &side.blanks {
            difference = difference.plus(sign, position.label(cell)?)?;
        }
    }
    let difference = difference.substituted(&|letter| letters.fixed_letter(letter))?;
    let [(letter, factor)] = *difference.terms() else { return None };
    let value = difference.constant.negated().over(factor)?;
    let known = |other| if other == letter { Some(value) } else { letters.fixed_letter(other) };
    let settled =
        |&cell: &usize| Some((cell, position.label(cell)?.substituted(&known)?.as_constant()?));
    let (cell, number) = sides.iter().flat_map(|side| &side.blanks).find_map(settled)?;
    Some(Solution { finding: format!("{letter} = {}", with_minus(value)), cell, number })
}

impl Side {
    fn of(position: &Position, cells: &[usize]) -> Self {
        let numbers = cells.iter().filter_map(|&cell| position.numbers[cell]).collect();
        Self {
            numbers,
            blanks: cells
                .iter()
                .copied()
                .filter(|&cell| position.numbers[cell].is_none())
                .collect(),
        }
    }

    fn total(&self, position: &Position) -> Option<Number> {
        position.terms.operation.total(self.numbers.iter().copied())
    }

    /// Writes the side as text, with a box or an expression for each blank.
    fn written(&self, position: &Position) -> Option<String> {
        let is_empty = self.numbers.is_empty() && self.blanks.is_empty();
        let numbers = if is_empty || self.numbers.len() > MOST_TERMS {
            vec![self.total(position)?]
        } else {
            self.numbers.clone()
        };
        let blanks = self
            .blanks
            .iter()
            .map(|&cell| position.label(cell).map_or(BLANK.into(), Linear::to_string));
        let terms: Vec<_> = numbers.into_iter().map(with_minus).chain(blanks).collect();
        let bracketed = |(index, term): (usize, &String)| {
            let needs_brackets =
                index > 0 && term.starts_with('−') || terms.len() > 1 && term.contains(' ');
            if needs_brackets { format!("({term})") } else { term.clone() }
        };
        Some(
            terms
                .iter()
                .enumerate()
                .map(bracketed)
                .collect::<Vec<_>>()
                .join(position.terms.operation.symbol()),
        )
    }
}
