//! What a task writes on a cell, apart from what fills it.

use std::rc::Rc;

use super::Cells;
use crate::board::{Mark, Spot};
use crate::expression::{ALPHABET, Linear, Parser};
use crate::notation::unreadable;
use crate::refusal::{Reason, Refusal, excerpt};
use crate::text::message;

/// Each adds an equation to be solved.
pub const MOST_LABELS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    /// The cell's number, in letters.
    Expression(Rc<Linear>),
    /// Nothing may stand here.
    Blocked,
}

impl Label {
    /// A letter, or a linear expression that has one.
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

    pub fn expression(&self) -> Option<&Linear> {
        if let Self::Expression(linear) = self { Some(linear) } else { None }
    }
}

impl Cells {
    /// The letters in its labels, in the order of the alphabet.
    pub fn letters(&self) -> String {
        let is_used = |letter: &char| {
            self.expressions().any(|(_, linear)| !linear.coefficient(*letter).is_zero())
        };
        ALPHABET.chars().filter(is_used).collect()
    }

    /// Each cell that has an expression, counted from 0.
    pub fn expressions(&self) -> impl Iterator<Item = (usize, &Linear)> + Clone {
        self.labels().iter().filter_map(|(&cell, label)| Some((cell, label.expression()?)))
    }

    pub fn blocked(&self) -> impl Iterator<Item = Spot> + Clone {
        let blocked = self.labels().iter().filter(|(_, label)| **label == Label::Blocked);
        blocked.map(|(&cell, _)| self.layout().place(cell))
    }

    pub fn check_label_count(&self) -> Result<(), Refusal> {
        if self.expressions().count() > MOST_LABELS {
            return Err(Reason::PastLimit(message!("label-too-many", limit = MOST_LABELS)).into());
        }
        Ok(())
    }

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
