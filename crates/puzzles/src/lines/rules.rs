//! Implements the core's `Rules` trait for every task in numbers, and defines [`Shape`], the part
//! that each puzzle supplies.

use std::fmt::Debug;
use std::rc::Rc;

use serde_json::Value;
use zongheng_core::Key;
use zongheng_core::board::Spot;
use zongheng_core::expression::Expression;
use zongheng_core::notation::unreadable;
use zongheng_core::number::Number;
use zongheng_core::picture::{Picture, Standing, Tally};
use zongheng_core::reasoning::{Depth, Reasoning};
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::task::{
    Aids, Cells, Completion, Enumeration, Question, Review, Rules, Token, Work,
};
use zongheng_core::text::{Argument, Message, message};

use super::{Operation, Pool, Position, Terms, groups, instruction, reasons, review, solve};

/// A `LineTally` takes the index of a line, and returns the text of its sum and how that sum
/// compares with the goal. It returns `None` for a line that shows no sum.
pub(crate) type LineTally<'a> = &'a dyn Fn(usize) -> Option<(String, Standing)>;

/// A `Shape` says where a puzzle's lines are, and adds the wording and the hints that hold for that
/// puzzle alone.
pub(crate) trait Shape: Debug {
    /// Returns every line that must have its group's common sum, as a list of cell indices.
    fn lines(&self, cells: &Cells, terms: &Terms) -> Result<Vec<Vec<usize>>, Refusal>;

    /// Returns the group, from 0, of the line at this index in [`Shape::lines`].
    fn group_of(&self, _cells: &Cells, _line: usize) -> usize {
        0
    }

    /// Returns the shape that takes this one's place on a grid that is not square.
    fn oblong(&self) -> Option<&'static dyn Shape> {
        None
    }

    /// Returns the word by which a task's sentence selects its name for the lines.
    fn line_kind(&self, terms: &Terms) -> &'static str;

    /// Places the sum that `measure` gives for each line beside that line.
    fn tallies(&self, picture: &Picture, measure: LineTally) -> Vec<Tally>;

    /// Returns the JSON that the script API gives for a checked board.
    fn report(&self, position: &Position) -> Result<Value, Refusal>;

    /// Returns the JSON that the script API gives for a solution.
    fn report_solution(&self, cells: &Cells) -> Value;

    /// Returns the shape's own opening sentence for a task, or `None` to use the general sentence.
    fn instruction(&self, _cells: &Cells, _terms: &Terms) -> Option<Message> {
        None
    }

    /// Rewords a general review for this shape, and adds the shape's own findings and marks.
    fn refine(&self, position: &Position, review: &mut Review, picture: &mut Picture, aids: Aids);

    /// Returns a constructed solution for an empty board that is too large to search. The board
    /// must have further solutions, because the caller reports that there are many.
    fn constructed(&self, _position: &Position) -> Option<Cells> {
        None
    }

    /// Returns the line sum and how it is known, where the general arguments do not give it.
    fn known_sum(&self, _position: &Position) -> Option<(Number, Message)> {
        None
    }

    /// Returns a forced move, particular to this shape, that needs the line sum.
    fn deduce_from_sum(&self, _position: &Position, _sum: Number) -> Option<Reasoning> {
        None
    }

    /// Returns a forced move, particular to this shape, that does not need the line sum.
    fn deduce(&self, _position: &Position) -> Option<Reasoning> {
        None
    }

    /// Returns a move that is not forced but loses nothing, because the other choices are
    /// symmetric.
    fn opening_move(&self, _position: &Position) -> Option<Reasoning> {
        None
    }

    /// Returns a reason, particular to this shape, why the board cannot be finished.
    fn contradiction(&self, _position: &Position, _sum: Option<Number>) -> Option<Reasoning> {
        None
    }

    /// Returns the reason why no numbers at all can fill this board.
    fn impossibility(&self, _position: &Position) -> Option<Message> {
        None
    }

    /// Returns the ways to correct a full board that has a mistake in it.
    fn mendings(&self, position: &Position) -> Vec<Reasoning> {
        reasons::mendings(position)
    }
}

/// `LineRules` are the complete rules of a task in numbers: a puzzle's shape and the task's terms.
#[derive(Clone, Debug)]
pub(crate) struct LineRules {
    shape: &'static dyn Shape,
    pub terms: Terms,
}

impl LineRules {
    /// Returns the rules of a board for which no task has been stated.
    pub fn usual(shape: &'static dyn Shape) -> Rc<Self> {
        Rc::new(Self { shape, terms: Terms::USUAL })
    }

    /// Returns the position of a board under these rules.
    pub fn position(&self, cells: &Cells) -> Result<Position, Refusal> {
        let shape = self.shape_on(cells);
        let lines = shape.lines(cells, &self.terms)?.into_iter().enumerate();
        let lines = lines.map(|(index, line)| (shape.group_of(cells, index), line));
        Position::new(cells, lines.collect(), &self.terms)
    }

    /// Returns the shape of a board under these rules.
    pub fn shape_on(&self, cells: &Cells) -> &'static dyn Shape {
        self.shape.oblong().filter(|_| cells.is_oblong()).unwrap_or(self.shape)
    }
}

impl Rules for LineRules {
    fn keys(&self) -> Vec<(Key, String)> {
        self.terms.keys()
    }

    fn with_key(&self, cells: &Cells, key: Key, value: &str) -> Result<Rc<dyn Rules>, Refusal> {
        let mut rules = self.clone();
        rules.terms.set(cells, key, value)?;
        Ok(Rc::new(rules))
    }

    fn set_a_task(&self) -> bool {
        self.terms.states_a_sum()
            || !matches!(self.terms.pool, Pool::Unstated | Pool::Any)
            || !self.terms.have_usual_rules()
    }

    fn check(&self, cells: &Cells) -> Result<(), Refusal> {
        self.terms.check(cells)?;
        let groups = self.position(cells)?.group_count();
        let count = self.terms.later_sums.len() + 1;
        if count > groups {
            Err(unreadable(message!("group-too-many-sums", count, groups)))
        } else {
            Ok(())
        }
    }

    fn is_solved(&self, cells: &Cells) -> bool {
        cells.is_full() && self.position(cells).is_ok_and(|position| position.is_solved())
    }

    fn complete(&self, cells: &Cells, seed: u64, patience: i64) -> Completion {
        solve::complete(self, cells, seed, patience)
    }

    fn enumerate(&self, cells: &Cells, asked: Option<&Expression>) -> Enumeration {
        solve::enumerate(self, cells, asked)
    }

    fn multiplies(&self) -> bool {
        self.terms.operation == Operation::Product
    }

    fn search_bound(&self, cells: &Cells) -> Option<i64> {
        solve::search_bound(self, cells)
    }

    fn with_trial_sum(&self, sum: i32) -> Option<Rc<dyn Rules>> {
        self.terms.endless().filter(|_| self.terms.sum.is_none())?;
        Some(Rc::new(Self {
            terms: Terms { sum: Some(sum.into()), ..self.terms.clone() },
            ..*self
        }))
    }

    fn first_group(&self, cells: &Cells) -> Option<Message> {
        let position = self.position(cells).ok().filter(Position::has_groups)?;
        Some(groups::name(cells, position.first_group()))
    }

    fn lead(&self, cells: &Cells, question: &Question) -> Option<Reasoning> {
        reasons::lead(self.shape_on(cells), &self.position(cells).ok()?, question)
    }

    fn evident_answer(&self, cells: &Cells, question: &Question) -> Option<Number> {
        reasons::evident_answer(self.shape_on(cells), &self.position(cells).ok()?, question)
    }

    fn insight(&self, cells: &Cells) -> Option<Reasoning> {
        self.position(cells).ok()?.in_any_group(&reasons::insight)
    }

    fn deduce(&self, cells: &Cells, depth: Depth) -> Option<Reasoning> {
        reasons::deduce(self.shape_on(cells), &self.position(cells).ok()?, depth)
    }

    fn opening_move(&self, cells: &Cells) -> Option<Reasoning> {
        self.shape_on(cells).opening_move(&self.position(cells).ok()?)
    }

    fn contradiction(&self, cells: &Cells) -> Option<Reasoning> {
        reasons::contradiction(self.shape_on(cells), &self.position(cells).ok()?)
    }

    fn mendings(&self, cells: &Cells) -> Vec<Reasoning> {
        match self.position(cells) {
            Ok(position) if cells.is_full() && position.adds() => {
                self.shape_on(cells).mendings(&position)
            }
            _ => Vec::new(),
        }
    }

    fn name_entry(&self, cells: &Cells, spot: Spot) -> Argument {
        cells.token_at(spot).and_then(Token::number).unwrap_or_default().into()
    }

    fn instruction(&self, cells: &Cells) -> Vec<Message> {
        instruction::instruction(self, cells)
    }

    fn review(&self, cells: &Cells, picture: &mut Picture, aids: Aids) -> Review {
        review::review(self, cells, picture, aids)
    }

    fn report(&self, cells: &Cells) -> Result<Value, Refusal> {
        self.shape_on(cells).report(&self.position(cells)?)
    }

    fn report_solution(&self, cells: &Cells) -> Value {
        self.shape_on(cells).report_solution(cells)
    }

    fn assumed_last(&self, cells: &Cells) -> Option<i32> {
        self.terms.assumed_last(cells)
    }

    fn any_numbers_would_do(&self, cells: &Cells) -> bool {
        let free =
            Self { terms: Terms { pool: Pool::Any, ..self.terms.clone() }, shape: self.shape };
        free.position(cells).is_ok_and(|position| solve::can_be_filled_freely(&position))
    }

    fn scaled(&self, work: &Work, factor: Number, addend: Number) -> Result<Work, Refusal> {
        let Position { lines, .. } = self.position(&work.cells)?;
        let length = |group| {
            lines.iter().find(|line| line.group == group).map_or(0, |line| line.cells.len())
        };
        let is_uneven = lines.iter().any(|line| line.cells.len() != length(line.group));
        if self.multiplies() || !addend.is_zero() && is_uneven {
            return Err(unreadable(message!("scale-uneven")));
        }
        let scale = |number: Number, cells: usize| {
            let scaled = number.times(factor)?.plus(addend.times((cells as i32).into())?);
            scaled.filter(|number| number.fits_a_cell())
        };
        let mut rules = self.clone();
        let Terms { sum, later_sums, .. } = &mut rules.terms;
        for (group, sum) in [sum].into_iter().chain(later_sums).enumerate() {
            *sum = sum.map(|sum| scale(sum, length(group)).ok_or(Reason::Inexact)).transpose()?;
        }
        if self.terms.endless().is_some() {
            // The changed numbers need not be whole or prime.
            rules.terms.pool = Pool::Any;
        }
        if let Some(numbers) = self.terms.numbers(&work.cells)
            && work.is_task()
        {
            let scaled = numbers.into_iter().map(|number| scale(number, 1)).collect::<Option<_>>();
            rules.terms.pool = Pool::Listed(scaled.ok_or(Reason::Inexact)?);
        }
        let cells = work.cells.scaled(factor, addend).ok_or(Reason::Inexact)?;
        Ok(Work { rules: Rc::new(rules), ..work.with_cells(cells) })
    }

    fn complemented(&self, work: &Work) -> Result<Work, Refusal> {
        let Position { pool, numbers, .. } = self.position(&work.cells)?;
        let all = pool.unwrap_or_else(|| numbers.into_iter().flatten().collect());
        let ends = all.iter().min().into_iter().chain(all.iter().max()).copied();
        self.scaled(work, (-1).into(), Operation::Sum.total(ends).ok_or(Reason::Inexact)?)
    }
}
