//! Helpers with which the proofs about squares write their lines on the blackboard.
//!
//! A formula that a line claims is an argument of its sentence, and is not written into the Fluent
//! files. Every language then shows the same formula, and the tests can evaluate it on real boards.

use std::ops::RangeInclusive;

use zongheng_core::lesson::{
    CaseTab, Check, LessonBoard, LessonCommand, Link, ProofStep, Scene, Setting, Variables,
    written_sum,
};
use zongheng_core::text::{Argument, Message, id, message};

use crate::magic::Line;

/// The formula for the sum of each line of a magic square.
pub(super) const LINE_SUM: &str = "n(n² + 1)/2";
/// The formula for the sum of a number and its partner, such as 1 and n².
pub(super) const PAIR: &str = "n² + 1";

/// Returns a formula as the argument of a sentence.
pub(super) fn formula(text: impl Into<String>) -> Argument {
    Argument::Formula(text.into())
}

/// Returns a line of a proof, with a clause that gives the numbers of the board on show.
pub(super) fn step(scene: Scene, clause: Message) -> ProofStep {
    ProofStep::from(scene).on_this_board(message!("full-stop", clause))
}

/// Returns a clause that consists of a calculation.
pub(super) fn working(text: String) -> Message {
    message!("working", working = formula(text))
}

/// Joins two clauses into one.
pub(super) fn both([one, other]: [Message; 2]) -> Message {
    message!("two-clauses", one, other)
}

/// Returns the name of a line for use within a clause, such as "row 2".
pub(super) fn named(line: Line) -> Message {
    line.message(id!("line-in-clause"))
}

/// Returns the clause that adds up some numbers of a line.
pub(super) fn line_makes(line: Line, numbers: &[i32]) -> Message {
    message!("line-makes", line = named(line), working = written_sum(numbers))
}

/// Returns the scene that ends the proof of a method, with the verifier's verdict on its square.
pub(super) fn conclusion(square: &LessonBoard, orders: Orders) -> Scene {
    let caption = message!("proof-magic", orders = formula(orders.name));
    Scene::new(square.checked(Check::Full), caption)
}

/// `Orders` are the orders of the form `stride × k + remainder`, which one argument covers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Orders {
    /// The formula for the order, in terms of k.
    pub name: &'static str,
    stride: i32,
    remainder: i32,
}

impl Orders {
    pub const ODD: Self = Self { name: "2k + 1", stride: 2, remainder: 1 };
    pub const EVEN: Self = Self { name: "2k", stride: 2, remainder: 0 };
    pub const DOUBLY_EVEN: Self = Self { name: "4k", stride: 4, remainder: 0 };
    pub const SINGLY_EVEN: Self = Self { name: "4k + 2", stride: 4, remainder: 2 };

    /// Returns whether `n` is one of these orders.
    pub const fn contains(self, n: i32) -> bool {
        n % self.stride == self.remainder
    }

    /// Returns the letters k and n, with their values at order `n`.
    pub fn variables(self, n: i32) -> Variables {
        Variables::new('k', n / self.stride).with('n', self.name)
    }

    /// Returns a clause with the value of k at order `n` put before it.
    pub fn with_k(self, n: i32, clause: Message) -> Message {
        both([working(format!("k = {}", n / self.stride)), clause])
    }

    /// Returns the tab for these orders, which opens the nearest of them within `sizes`.
    pub fn tab(self, setting: &Setting, works: bool, sizes: RangeInclusive<i32>) -> CaseTab {
        case_tab(setting, self.name, works, sizes.filter(|&n| self.contains(n)))
    }
}

/// Returns the tab for the case `n = name`. It opens whichever of the case's `orders` is nearest to
/// the order on show, at the first line.
pub(super) fn case_tab(
    setting: &Setting,
    name: &str,
    works: bool,
    orders: impl DoubleEndedIterator<Item = i32>,
) -> CaseTab {
    let n = orders.rev().min_by_key(|n| n.abs_diff(setting.n)).unwrap_or(setting.n);
    let is_chosen = n == setting.n;
    let (choices, step) = match is_chosen {
        true => (setting.choices.clone(), None),
        false => (setting.choices.lasting(), Some(0)),
    };
    let command = LessonCommand::Vary { n, choices, step };
    CaseTab { works, is_chosen, link: Link { label: working(format!("n = {name}")), command } }
}

/// Returns the cells of one row of a proof's table, each of which is a list of terms.
pub(super) fn table_row(heading: &str, cells: &[&str]) -> (String, Vec<Vec<String>>) {
    let terms = |cell: &&str| cell.split(", ").map(String::from).collect();
    (heading.into(), cells.iter().map(terms).collect())
}
