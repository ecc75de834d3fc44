//! The terms of a task, and all that follows from them.

use std::fmt::Debug;
use std::rc::Rc;

use serde_json::Value;

use super::{Cells, Completion, Enumeration, Question, Work};
use crate::Key;
use crate::Refusal;
use crate::board::Spot;
use crate::expression::Expression;
use crate::judgement::Judgement;
use crate::number::Number;
use crate::picture::Picture;
use crate::reasoning::{Depth, Reasoning};
use crate::text::{Argument, Message, MessageId, message};

/// A puzzle's rules, with whatever a task adds to them, such as the numbers to use.
pub trait Rules: Debug {
    /// What the task adds, as the keys of a link.
    fn keys(&self) -> Vec<(Key, String)> {
        Vec::new()
    }

    /// The same rules with one key changed. An empty value takes it away, and a key that the
    /// puzzle has no use for is ignored.
    fn with_key(&self, cells: &Cells, key: Key, value: &str) -> Result<Rc<dyn Rules>, Refusal>;

    /// Whether they add enough to make even an empty board a task.
    fn set_a_task(&self) -> bool {
        false
    }

    /// Refuses a task that cannot be worked on.
    fn check(&self, _cells: &Cells) -> Result<(), Refusal> {
        Ok(())
    }

    /// Any answer that meets the task counts.
    fn is_solved(&self, cells: &Cells) -> bool;

    fn complete(&self, cells: &Cells, seed: u64, patience: i64) -> Completion;

    /// Goes through all the solutions, for their line sums and the values of `asked`.
    fn enumerate(&self, cells: &Cells, asked: Option<&Expression>) -> Enumeration;

    /// Whether its lines are multiplied, and not added.
    fn multiplies(&self) -> bool {
        false
    }

    /// How a question's answer follows from what is on the board, or what to think about for it.
    fn lead(&self, _cells: &Cells, _question: &Question) -> Option<Reasoning> {
        None
    }

    /// Returns the answer to a question if the filled cells settle it, as [`Rules::lead`] explains.
    fn evident_answer(&self, _cells: &Cells, _question: &Question) -> Option<Number> {
        None
    }

    /// What narrows the choice where no move is forced.
    fn insight(&self, _cells: &Cells) -> Option<Reasoning> {
        None
    }

    /// A move that every solution makes.
    fn deduce(&self, cells: &Cells, depth: Depth) -> Option<Reasoning>;

    /// A good move where none is forced.
    fn opening_move(&self, _cells: &Cells) -> Option<Reasoning> {
        None
    }

    /// A visible sign that the board cannot be finished.
    fn contradiction(&self, cells: &Cells) -> Option<Reasoning>;

    /// Ways to put right a full board that has a slip in it.
    fn mendings(&self, cells: &Cells) -> Vec<Reasoning>;

    /// How a hint names what stands on a cell.
    fn name_entry(&self, cells: &Cells, spot: Spot) -> Argument;

    /// What the pupil is asked to do.
    fn instruction(&self, cells: &Cells) -> Vec<Message>;

    /// Adds sums, clashes and the like to a picture of the cells, and says how they stand.
    fn review(&self, cells: &Cells, picture: &mut Picture, aids: Aids) -> Review;

    /// The fields that `Zongheng.check` gives.
    fn report(&self, cells: &Cells) -> Result<Value, Refusal>;

    /// A finished board as `Zongheng.complete` gives it.
    fn report_solution(&self, cells: &Cells) -> Value;

    /// If the board is held to 1…k although nobody has said so, that k.
    fn assumed_last(&self, _cells: &Cells) -> Option<i32> {
        None
    }

    /// Whether the board could be finished if any numbers were allowed.
    fn any_numbers_would_do(&self, _cells: &Cells) -> bool {
        false
    }

    /// Every number times `factor`, plus `addend`, with the task's terms following.
    fn scaled(&self, work: &Work, _factor: Number, _addend: Number) -> Result<Work, Refusal> {
        Ok(work.clone())
    }

    /// The smallest number trades places with the largest, and so on.
    fn complemented(&self, work: &Work) -> Result<Work, Refusal> {
        Ok(work.clone())
    }
}

/// The help that the pupil has switched on.
#[derive(Clone, Copy, Debug)]
pub struct Aids {
    /// Whether someone has set a task, rather than just playing.
    pub is_task: bool,
    pub shows_sums: bool,
    /// Whether a line's sum is shown with how far it is from the goal, which gives that away.
    pub shows_goal: bool,
    /// Whether a line that is not full shows what its blanks must add.
    pub shows_lacks: bool,
    pub shades_attacks: bool,
    /// One of [`Kit::properties`], to be shown on the board.
    pub property: Option<MessageId>,
}

/// What is said of a pupil's board.
#[derive(Debug)]
pub struct Review {
    pub caption: Vec<Message>,
    pub judgement: Judgement,
    pub kit: Option<Kit>,
    /// Whether the board fails only for the numbers that were assumed.
    pub blames_assumption: bool,
}

impl Review {
    /// A board that came whole earns no praise.
    pub fn solved_caption(cells: &Cells) -> Vec<Message> {
        let is_given = cells.own_spots().is_empty();
        vec![if is_given { message!("is-solution") } else { message!("well-done") }]
    }
}

/// What stands beside a board of numbers that is being edited.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kit {
    /// The numbers that are left, if the task says which. It stays, empty, when the last is placed.
    pub tray: Option<Vec<Number>>,
    /// The names of the finer things that the board is.
    pub properties: Vec<MessageId>,
}
