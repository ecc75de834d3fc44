//! The proofs about squares and figures. These tests take the formulas from the blackboard, and
//! compare their values with what they measure on real boards.

mod blackboards;
mod methods;
mod theorems;

use std::collections::BTreeSet;
use std::thread;

use zongheng_core::lesson::{Blackboard, ProofLine};
use zongheng_core::text::{Argument, Message};
use zongheng_puzzles::magic::{self, Line};

use crate::test_support::open;

/// A finished proof. It fails the test when it is dropped, unless each of its formulas has been
/// compared with a board.
struct Proof {
    link: String,
    blackboard: Blackboard,
    compared: BTreeSet<(usize, &'static str)>,
}

impl Proof {
    fn open(link: &str) -> Self {
        let app = open(&format!("view=why&{link}&step=end"));
        let blackboard = app.session().lesson().unwrap().scene().blackboard.clone().expect(link);
        Self { link: link.into(), blackboard, compared: BTreeSet::new() }
    }

    fn value(&self, formula: &str) -> i32 {
        let value = self.blackboard.variables.on_this_board(formula).and_then(|it| it.whole());
        value.unwrap_or_else(|| panic!("{formula} has no whole value in {}", self.link)) as i32
    }

    /// Returns an argument of the line with this number, and notes that it has been looked at.
    fn argument(&mut self, line: usize, name: &'static str) -> String {
        self.compared.insert((line, name));
        let arguments = &self.blackboard.lines[line - 1].text[0].arguments;
        match arguments.iter().find(|(own, _)| *own == name) {
            Some((_, Argument::Formula(formula))) => formula.clone(),
            Some((_, Argument::Number(number))) => number.to_string(),
            other => panic!("{name} in line {line} of {} is {other:?}", self.link),
        }
    }

    /// Checks that a line's formula, on each side of any equals sign, gives every measured value.
    fn claims(&mut self, line: usize, name: &'static str, measured: impl IntoIterator<Item = i32>) {
        let measured: BTreeSet<_> = measured.into_iter().collect();
        for side in self.argument(line, name).split(" = ") {
            let claimed = BTreeSet::from([self.value(side)]);
            assert_eq!(claimed, measured, "{side} in line {line} of {}", self.link);
        }
    }

    /// Checks that the numbers beside a line include this one, as a number or as a sum's total.
    fn shows(&self, line: usize, measured: i32) {
        let shown = board_arguments(&self.blackboard.lines[line - 1]);
        let is_it = |argument: &Argument| match argument {
            Argument::Number(number) => *number == i64::from(measured),
            Argument::Formula(text) => text.split(" = ").any(|side| side == measured.to_string()),
            _ => false,
        };
        assert!(shown.iter().any(is_it), "{measured} in line {line} of {}: {shown:?}", self.link);
    }

    /// Returns the numbers in a cell of the table, after `rewrite` has been applied to each term.
    fn cell(&self, row: usize, column: usize, rewrite: impl Fn(&str) -> String) -> Vec<i32> {
        let terms = &self.blackboard.table.as_ref().unwrap().rows[row].1[column];
        let value = |index: usize| self.value(&rewrite(&terms[index]));
        let expand = |index: usize| match terms[index].as_str() {
            "…" => value(index - 1) + 1..value(index + 1),
            _ => value(index)..value(index) + 1,
        };
        (0..terms.len()).flat_map(expand).collect()
    }
}

impl Drop for Proof {
    fn drop(&mut self) {
        if thread::panicking() {
            return;
        }
        for (line, number) in self.blackboard.lines.iter().zip(1..) {
            for (name, argument) in line.text.iter().flat_map(|message| &message.arguments) {
                let is_claim = matches!(argument, Argument::Formula(_) | Argument::Number(_));
                let is_compared = self.compared.contains(&(number, *name));
                assert!(!is_claim || is_compared, "{name} in line {number} of {}", self.link);
            }
            // Each calculation beside the line must be right too, unless it is abridged.
            for argument in board_arguments(line) {
                if let Argument::Formula(text) = argument
                    && text.contains(" = ")
                    && !text.contains(|own: char| own == '…' || own.is_ascii_alphabetic())
                {
                    let sides: BTreeSet<_> = text.split(" = ").map(|it| self.value(it)).collect();
                    assert_eq!(sides.len(), 1, "{text} in {}", self.link);
                }
            }
        }
    }
}

/// Returns all the arguments of a line's "On this board", however deeply they are nested.
fn board_arguments(line: &ProofLine) -> Vec<Argument> {
    fn leaves(message: &Message) -> Vec<Argument> {
        let of_argument = |(_, argument): &(_, Argument)| match argument {
            Argument::Message(inner) => leaves(inner),
            leaf => vec![leaf.clone()],
        };
        message.arguments.iter().flat_map(of_argument).collect()
    }
    line.on_this_board.iter().flat_map(leaves).collect()
}

/// The rows of a square of numbers.
#[derive(Clone)]
struct Square(Vec<Vec<i32>>);

impl Square {
    fn built(method: &str, n: i32) -> Self {
        Self(magic::construct(method, n as u32).unwrap().rows().map(Vec::from).collect())
    }

    fn from_fn(n: i32, number: impl Fn(i32, i32) -> i32) -> Self {
        Self((0..n).map(|row| (0..n).map(|column| number(row, column)).collect()).collect())
    }

    fn order(&self) -> i32 {
        self.0.len() as i32
    }

    fn at(&self, row: i32, column: i32) -> i32 {
        self.0[row as usize][column as usize]
    }

    fn map(&self, change: impl Fn(i32) -> i32) -> Self {
        Self::from_fn(self.order(), |row, column| change(self.at(row, column)))
    }

    fn sorted(&self) -> Vec<i32> {
        let mut numbers = self.0.concat();
        numbers.sort_unstable();
        numbers
    }

    /// Returns the largest number, after checking that the numbers are consecutive from `first`.
    fn last_from(&self, first: i32) -> i32 {
        let numbers = self.sorted();
        assert!(numbers.iter().copied().eq(first..first + numbers.len() as i32));
        numbers[numbers.len() - 1]
    }

    fn line(&self, line: Line) -> Vec<i32> {
        cells(line, self.order()).map(|(row, column)| self.at(row, column)).collect()
    }

    fn sum(&self, line: Line) -> i32 {
        self.line(line).iter().sum()
    }

    fn sums(&self, lines: impl IntoIterator<Item = Line>) -> Vec<i32> {
        lines.into_iter().map(|line| self.sum(line)).collect()
    }

    /// Returns the total of each cell and the cell opposite it through the centre.
    fn opposites(&self) -> Vec<i32> {
        let numbers = self.0.concat();
        numbers.iter().zip(numbers.iter().rev()).map(|(one, other)| one + other).collect()
    }
}

const DIAGONALS: [Line; 2] = [Line::FallingDiagonal, Line::RisingDiagonal];

fn rows_and_columns(n: i32) -> impl Iterator<Item = Line> + Clone {
    (0..n).map(Line::Row).chain((0..n).map(Line::Column))
}

fn all_lines(n: i32) -> impl Iterator<Item = Line> + Clone {
    rows_and_columns(n).chain(DIAGONALS)
}

fn cells(line: Line, n: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..n).map(move |index| match line {
        Line::Row(row) => (row, index),
        Line::Column(column) => (index, column),
        Line::FallingDiagonal => (index, index),
        Line::RisingDiagonal => (n - 1 - index, index),
    })
}

fn distinct(numbers: impl IntoIterator<Item = i32>) -> i32 {
    numbers.into_iter().collect::<BTreeSet<_>>().len() as i32
}
