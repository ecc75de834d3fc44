//! Defines labels, which are what a task writes on a cell apart from the entry that fills it.

use std::rc::Rc;

use super::Cells;
use crate::board::{Mark, Spot};
use crate::expression::{ALPHABET, Linear, Parser};
use crate::notation::unreadable;
use crate::refusal::{Reason, Refusal, excerpt};
use crate::text::message;

/// The most cells that may have an expression. Each expression adds an equation to be solved.
pub(crate) const MOST_LABELS: usize = 100;

/// A `Label` is a condition that a task attaches to one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    /// The cell's number equals this expression in letters.
    Expression(Rc<Linear>),
    /// Nothing may stand here.
    Blocked,
}

impl Label {
    /// Parses a letter, or a linear expression that contains a letter.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let value = excerpt(text);
        let expression = Parser::read_all(text, ALPHABET).map_err(|error| error.refusal)?;
        match expression.linear() {
            Some(linear) if linear.terms().is_empty() => {
                Err(unreadable(message!("not-a-number", value)))
            }
            Some(linear) if linear.fits_a_cell() => Ok(Self::Expression(linear.into())),
            Some(_) => Err(Reason::Inexact.into()),
            None => Err(Reason::BadSyntax(message!("label-not-linear", value)).into()),
        }
    }

    /// Returns the label's expression, or `None` for a blocked cell.
    pub fn expression(&self) -> Option<&Linear> {
        if let Self::Expression(linear) = self { Some(linear) } else { None }
    }
}

impl Cells {
    /// Returns the letters that the labels use, in alphabetical order.
    pub fn letters(&self) -> String {
        let is_used = |letter: &char| {
            self.expressions().any(|(_, linear)| !linear.coefficient(*letter).is_zero())
        };
        ALPHABET.chars().filter(is_used).collect()
    }

    /// Returns the index and the expression of each cell that has one.
    pub fn expressions(&self) -> impl Iterator<Item = (usize, &Linear)> + Clone {
        self.labels().iter().filter_map(|(&cell, label)| Some((cell, label.expression()?)))
    }

    /// Returns the cells on which nothing may stand.
    pub fn blocked(&self) -> impl Iterator<Item = Spot> + Clone {
        let blocked = self.labels().iter().filter(|(_, label)| **label == Label::Blocked);
        blocked.map(|(&cell, _)| self.layout().place(cell))
    }

    /// Refuses a board that has too many expressions to solve.
    pub fn check_label_count(&self) -> Result<(), Refusal> {
        if self.expressions().count() > MOST_LABELS {
            return Err(Reason::PastLimit(message!("label-too-many", limit = MOST_LABELS)).into());
        }
        Ok(())
    }

    /// Returns the marks that draw the labels.
    pub(super) fn label_marks(&self) -> Vec<Mark> {
        let formula = |(cell, linear): (usize, &Linear)| {
            let at = self.layout().place(cell);
            Mark::Formula { at, text: linear.to_string(), is_small: self.at(at).is_some() }
        };
        let spots: Vec<_> = self.blocked().collect();
        let barred = (!spots.is_empty()).then_some(Mark::Blocked { spots });
        self.expressions().map(formula).chain(barred).collect()
    }
}
