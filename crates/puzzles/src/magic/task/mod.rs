//! A pupil's square: whether it is right, how to finish it, and what to say of it.

mod properties;
mod report;
mod review;
mod solve;
mod terms;

use std::rc::Rc;

use serde_json::Value;
use zongheng_core::board::Spot;
use zongheng_core::notation::read_number;
use zongheng_core::number::Number;
use zongheng_core::picture::Picture;
use zongheng_core::reasoning::{Depth, Reasoning};
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::task::{Aids, Cells, Completion, Review, Rules, Token, Work};
use zongheng_core::text::{Argument, Message, message};

use super::complete::can_be_filled_freely;
use super::reasons;
use terms::Pool;

pub(super) use terms::MagicRules;

impl Rules for MagicRules {
    fn keys(&self) -> Vec<(&'static str, String)> {
        let keys = [("numbers", self.pool.to_key()), ("sum", self.sum.map(|sum| sum.to_string()))];
        keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    fn with_key(&self, cells: &Cells, key: &str, value: &str) -> Result<Rc<dyn Rules>, Refusal> {
        let mut rules = self.clone();
        match (key, value) {
            ("numbers", _) => rules.pool = Pool::from_key(value, cells.layout().cell_count())?,
            ("sum", "") => rules.sum = None,
            ("sum", _) => rules.sum = Some(read_number(value)?),
            _ => {}
        }
        Ok(Rc::new(rules))
    }

    fn set_a_task(&self) -> bool {
        self.sum.is_some() || !matches!(self.pool, Pool::Unstated | Pool::Any)
    }

    fn check(&self, cells: &Cells) -> Result<(), Refusal> {
        if self.pool == Pool::Consecutive && self.sum.is_none() {
            return Err(Reason::Unreadable(message!("consecutive-needs-sum")).into());
        }
        self.square(cells).map(drop)
    }

    fn is_solved(&self, cells: &Cells) -> bool {
        self.square(cells).is_ok_and(|square| {
            square.verdict().has_equal_lines()
                && square.misfits().is_empty()
                && square.sum.is_none_or(|sum| square.line_totals()[0].sum == sum)
                && self.missed_consecutive_sums(cells.n()).is_none()
        })
    }

    fn complete(&self, cells: &Cells, seed: u64, patience: i64) -> Completion {
        solve::complete(self, cells, seed, patience)
    }

    fn deduce(&self, cells: &Cells, depth: Depth) -> Option<Reasoning> {
        reasons::deduce(&self.square(cells).ok()?, depth)
    }

    fn opening_move(&self, cells: &Cells) -> Option<Reasoning> {
        reasons::opening_move(&self.square(cells).ok()?)
    }

    fn contradiction(&self, cells: &Cells) -> Option<Reasoning> {
        match self.missed_consecutive_sums(cells.n()).zip(self.sum) {
            Some(([below, above], sum)) => {
                Some(Reasoning::new(message!("hint-not-consecutive", below, above, sum), []))
            }
            None => reasons::contradiction(&self.square(cells).ok()?),
        }
    }

    fn mendings(&self, cells: &Cells) -> Vec<Reasoning> {
        self.square(cells).map(|square| reasons::mendings(&square)).unwrap_or_default()
    }

    fn name_entry(&self, cells: &Cells, spot: Spot) -> Argument {
        cells.token_at(spot).and_then(Token::number).unwrap_or_default().into()
    }

    fn instruction(&self, cells: &Cells) -> Vec<Message> {
        review::instruction(self, cells)
    }

    fn review(&self, cells: &Cells, picture: &mut Picture, aids: Aids) -> Review {
        review::review(self, cells, picture, aids)
    }

    fn report(&self, cells: &Cells) -> Result<Value, Refusal> {
        report::report(cells)
    }

    fn report_solution(&self, cells: &Cells) -> Value {
        report::rows(cells)
    }

    fn assumed_last(&self, cells: &Cells) -> Option<i32> {
        (self.pool == Pool::Unstated && self.numbers(cells).is_some()).then(|| cells.n().pow(2))
    }

    fn any_numbers_would_do(&self, cells: &Cells) -> bool {
        let free = Self { pool: Pool::Any, sum: self.sum };
        free.square(cells).is_ok_and(|square| can_be_filled_freely(&square))
    }

    fn scaled(&self, work: &Work, factor: Number, addend: Number) -> Result<Work, Refusal> {
        let fits = |number: &Number| number.fits_a_cell();
        let scale = |number: Number| number.times(factor)?.plus(addend).filter(fits);
        let scale_sum =
            |sum: Number| sum.times(factor)?.plus(addend.times(work.n().into())?).filter(fits);
        let mut rules = self.clone();
        rules.sum = self.sum.map(|sum| scale_sum(sum).ok_or(Reason::Inexact)).transpose()?;
        if let Some(numbers) = self.numbers(&work.cells)
            && work.is_task()
        {
            let scaled = numbers.into_iter().map(scale).collect::<Option<_>>();
            rules.pool = Pool::Listed(scaled.ok_or(Reason::Inexact)?);
        }
        let cells = work.cells.map_numbers(&scale).ok_or(Reason::Inexact)?;
        Ok(Work { topic: work.topic, cells, rules: Rc::new(rules) })
    }

    fn complemented(&self, work: &Work) -> Result<Work, Refusal> {
        let square = self.square(&work.cells)?;
        let values = square.pool.clone().unwrap_or_else(|| square.values());
        let total = values.first().zip(values.last()).map_or(0, |(least, most)| least + most);
        self.scaled(work, (-1).into(), square.number(total))
    }
}
