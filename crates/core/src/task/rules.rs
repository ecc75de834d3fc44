//! Defines [`Rules`], the trait through which the app checks, solves and gives hints for a pupil's
//! board, and the values that its review of a board uses.

use std::fmt::Debug;
use std::rc::Rc;

use serde_json::Value;

use super::{Cells, Completion, Enumeration, Goal, Question, Work};
use crate::Key;
use crate::Refusal;
use crate::board::{PieceKind, Spot};
use crate::expression::Expression;
use crate::judgement::Judgement;
use crate::number::Number;
use crate::picture::Picture;
use crate::reasoning::{Depth, Reasoning};
use crate::search::Count;
use crate::text::{Argument, Language, Message, MessageId, message};

/// `Rules` are a puzzle's rules together with whatever a task adds to them, such as the numbers to
/// use.
pub trait Rules: Debug {
    /// Returns the terms that the task adds, as link keys with their values.
    fn keys(&self) -> Vec<(Key, String)> {
        Vec::new()
    }

    /// Returns the same rules with one key changed. An empty value removes the key, and a key that
    /// the puzzle does not use is ignored.
    fn with_key(&self, cells: &Cells, key: Key, value: &str) -> Result<Rc<dyn Rules>, Refusal>;

    /// Returns whether the rules add enough to make even an empty board a task.
    fn set_a_task(&self) -> bool {
        false
    }

    /// Refuses a task that cannot be worked on.
    fn check(&self, _cells: &Cells) -> Result<(), Refusal> {
        Ok(())
    }

    /// Returns whether the board is finished correctly. Any solution that meets the task counts.
    fn is_solved(&self, cells: &Cells) -> bool;

    /// Returns the way to finish the board: either a result, or a search that gives up after the
    /// effort `patience`.
    fn complete(&self, cells: &Cells, seed: u64, patience: i64) -> Completion;

    /// Returns the way to go through all the solutions, for their line sums and their values of
    /// `asked`.
    fn enumerate(&self, cells: &Cells, asked: Option<&Expression>) -> Enumeration;

    /// Returns the kind of piece that [`Token::Piece`](super::Token::Piece) stands for.
    fn piece(&self) -> PieceKind {
        PieceKind::Queen
    }

    /// Returns whether the board's opposite edges are joined.
    fn is_torus(&self) -> bool {
        false
    }

    /// Returns the number of pieces in a solution, unless the pupil has to find that number.
    fn pieces_needed(&self, _cells: &Cells) -> Option<usize> {
        None
    }

    /// Returns the task's goal if the pupil has to find the best number of pieces for it.
    fn open_goal(&self) -> Option<Goal> {
        None
    }

    /// Returns whether the board achieves the goal, though perhaps not with the best number.
    fn meets_goal(&self, cells: &Cells) -> bool {
        self.is_solved(cells)
    }

    /// Returns a search for a better number of pieces than a board that meets the goal has.
    fn improve(&self, _cells: &Cells, _patience: i64) -> Completion {
        Completion::Settled(Count::None, None)
    }

    /// Returns whether the numbers on a line are multiplied, and not added.
    fn multiplies(&self) -> bool {
        false
    }

    /// Returns the largest number that a search tries, if the task allows larger ones and nothing
    /// proves that they are of no use.
    fn search_bound(&self, _cells: &Cells) -> Option<i64> {
        None
    }

    /// Returns the same rules with this line sum, if they state none and allow endlessly many
    /// numbers that are all positive and whole. The sums can then be tried in turn from 1.
    fn with_trial_sum(&self, _sum: i32) -> Option<Rc<dyn Rules>> {
        None
    }

    /// Returns the name of the lines that "the line sum" belongs to, if the lines are in groups.
    fn first_group(&self, _cells: &Cells) -> Option<Message> {
        None
    }

    /// Returns a hint for a question: how the answer follows from the board, or what to think about
    /// first.
    fn lead(&self, _cells: &Cells, _question: &Question) -> Option<Reasoning> {
        None
    }

    /// Returns the answer to a question if the filled cells settle it, as [`Rules::lead`] explains.
    fn evident_answer(&self, _cells: &Cells, _question: &Question) -> Option<Number> {
        None
    }

    /// Returns an observation that narrows the choice, for a board on which no move is forced.
    fn insight(&self, _cells: &Cells) -> Option<Reasoning> {
        None
    }

    /// Returns a move that every solution makes, if reasoning up to `depth` finds one.
    fn deduce(&self, cells: &Cells, depth: Depth) -> Option<Reasoning>;

    /// Returns a good move for a board on which no move is forced.
    fn opening_move(&self, _cells: &Cells) -> Option<Reasoning> {
        None
    }

    /// Returns a reason that a pupil can see why the board cannot be finished, if there is one.
    fn contradiction(&self, cells: &Cells) -> Option<Reasoning>;

    /// Returns the ways to correct a finished board that has a mistake in it.
    fn mendings(&self, cells: &Cells) -> Vec<Reasoning>;

    /// Returns the words with which a hint names the entry at `spot`.
    fn name_entry(&self, cells: &Cells, spot: Spot) -> Argument;

    /// Returns the sentences that tell the pupil what to do.
    fn instruction(&self, cells: &Cells) -> Vec<Message>;

    /// Adds sums, clashes and similar findings to a picture of the cells, and returns what to say
    /// about them.
    fn review(&self, cells: &Cells, picture: &mut Picture, aids: Aids) -> Review;

    /// Returns the fields that the script API's `Zongheng.check` gives for the board.
    fn report(&self, cells: &Cells) -> Result<Value, Refusal>;

    /// Returns a finished board in the form that the script API's `Zongheng.complete` gives.
    fn report_solution(&self, cells: &Cells) -> Value;

    /// Returns k if the board is held to the numbers 1 to k although nobody has said so.
    fn assumed_last(&self, _cells: &Cells) -> Option<i32> {
        None
    }

    /// Returns whether the board could be finished if any numbers were allowed.
    fn any_numbers_would_do(&self, _cells: &Cells) -> bool {
        false
    }

    /// Returns the board with every number multiplied by `factor` and then increased by `addend`,
    /// and with the task's terms changed to match.
    fn scaled(&self, work: &Work, _factor: Number, _addend: Number) -> Result<Work, Refusal> {
        Ok(work.clone())
    }

    /// Returns the board with the smallest number exchanged for the largest, the second smallest
    /// for the second largest, and so on.
    fn complemented(&self, work: &Work) -> Result<Work, Refusal> {
        Ok(work.clone())
    }
}

/// `Aids` says which kinds of help [`Rules::review`] is to show.
#[derive(Clone, Copy, Debug)]
pub struct Aids {
    /// Whether someone has set a task, as opposed to the pupil playing freely.
    pub is_task: bool,
    /// Whether each line's sum is written in the margin.
    pub shows_sums: bool,
    /// Whether a line's sum is shown with its distance from the goal, which gives the goal away.
    pub shows_goal: bool,
    /// Whether a line that is not full shows what its blanks must add.
    pub shows_lacks: bool,
    /// Whether the squares that a piece attacks are shaded.
    pub shades_attacks: bool,
    /// The one of [`Kit::properties`] that is to be illustrated on the board.
    pub property: Option<MessageId>,
    /// The language of the words in the margin, which become part of the picture.
    pub language: Language,
}

/// A `Review` is what the app says about a pupil's board.
#[derive(Debug)]
pub struct Review {
    /// The sentences to show as the board's caption.
    pub caption: Vec<Message>,
    /// The status line, and any table of values.
    pub judgement: Judgement,
    /// The extras for a board of numbers. Other boards have none.
    pub kit: Option<Kit>,
    /// Whether the board fails only for the numbers that were assumed.
    pub blames_assumption: bool,
}

impl Review {
    /// Returns the caption for a solved board. It praises the pupil only if the pupil filled a
    /// cell.
    pub fn solved_caption(cells: &Cells) -> Vec<Message> {
        let is_given = cells.own_spots().is_empty();
        vec![if is_given { message!("is-solution") } else { message!("well-done") }]
    }
}

/// A `Kit` holds what is shown beside a board of numbers that is being edited.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kit {
    /// The numbers that are still to be placed, if the task says which to use. The tray stays,
    /// empty, after the last number is placed.
    pub tray: Option<Vec<Number>>,
    /// The names of the board's special properties, such as being pandiagonal.
    pub properties: Vec<MessageId>,
}
