//! Defines [`Puzzle`], the one interface through which the app reaches every puzzle, and [`Topic`],
//! the handle by which a puzzle is passed around.

use std::fmt;
use std::ops::{Deref, RangeInclusive};

use fastrand::Rng;

use crate::Key;
use crate::board::{Mark, Spot};
use crate::judgement::{Judgement, Moment};
use crate::layout::Occupancy;
use crate::lesson::Lesson;
use crate::method::{MethodCall, Methods};
use crate::network::Network;
use crate::notation::read_number;
use crate::number::Number;
use crate::picture::{Paper, Picture};
use crate::sequence::Sequence;
use crate::survey::Surface;
use crate::task::{Cells, Exhibit, Letters, Level, Token, Work, WorkReading};
use crate::text::{Argument, Message, MessageId};
use crate::theorem::{Prover, Unproved};
use crate::{Refusal, huge};

/// A `Profile` holds a puzzle's constant facts. The app offers a view only if the profile has
/// content for that view.
pub struct Profile {
    /// The puzzle's name as it is written in links.
    pub id: &'static str,
    /// The puzzle's name as users see it.
    pub name: MessageId,
    /// The style in which the puzzle's board is drawn.
    pub paper: Paper,
    /// How the pieces of a finished board fill its layout.
    pub occupancy: Occupancy,
    /// The piece that a tap puts on a cell, or `None` if the pupil types numbers.
    pub piece: Option<Token>,
    /// The name of the field that holds a finished board in the script API's results.
    pub result_field: &'static str,
    /// The size that is used when none is given.
    pub default_size: i32,
    /// The size at which Explore's lesson on huge boards starts.
    pub huge_size: i32,
    /// The sizes at which exercises can be generated.
    pub exercise_sizes: RangeInclusive<i32>,
    /// The exercise sizes that the dialog lists.
    pub listed_exercise_sizes: &'static [i32],
    /// The link keys that this puzzle's tasks accept, besides the keys that every task accepts.
    pub task_keys: &'static [Key],
    /// The puzzle's construction methods.
    pub methods: &'static dyn Methods,
    /// The lessons of the Why view, in teaching order.
    pub why_lessons: &'static [Lesson],
    /// The lessons of the Explore view, in teaching order.
    pub explore_lessons: &'static [Lesson],
    /// Empty boards to choose from, for a puzzle whose size alone does not determine the board.
    pub ready_boards: &'static [Exhibit],
    /// Ready-made tasks of the kinds that textbooks set.
    pub textbook_tasks: &'static [Exhibit],
    /// Well-known boards, each with its story.
    pub famous_boards: &'static [Exhibit],
}

/// A `Puzzle` provides the behaviour that depends only on the kind of puzzle. Behaviour that
/// depends on the terms of a task is in [`Rules`](crate::task::Rules).
pub trait Puzzle: Sync {
    /// Returns the puzzle's constant facts.
    fn profile(&self) -> &'static Profile;

    /// Runs a method at size `n` without recording its steps.
    fn construct(&self, method: MethodCall, n: u32) -> Result<huge::Board, Refusal>;

    /// Starts proving at which sizes a method works. A puzzle overrides this if it has a prover.
    fn prover(&self, _method: MethodCall, _surface: Surface) -> Box<dyn Prover> {
        Box::new(Unproved::NoFormula)
    }

    /// Returns the sentence that announces a constructed board which the verifier accepts.
    fn success(&self, n: i32) -> Message;

    /// Adds the verifier's findings to a picture from a replay or a lesson, and returns the status
    /// line for that picture.
    fn judge(&self, picture: &mut Picture, moment: Moment) -> Judgement;

    /// Marks the lines through a cell in the picture, and returns sentences about what is on them.
    fn inspect(&self, picture: &mut Picture, spot: Spot) -> Vec<Message>;

    /// Returns a mark on the cells that the choices so far rule out, for a method that searches.
    fn ruled_out(&self, _picture: &Picture) -> Option<Mark> {
        None
    }

    /// Returns whether the method with this id works at size `n` on a block of numbers that has
    /// one step along its rows and another between them.
    fn takes_rows_of_numbers(&self, _method: &str, _n: i32) -> bool {
        false
    }

    /// Returns an empty board of size `n` with no task.
    fn blank(&self, n: i32) -> Work;

    /// Returns the size of the board that holds this many numbers.
    fn size_for(&self, numbers: usize) -> i32 {
        numbers.isqrt() as i32
    }

    /// Parses the value of the key `figure`, which either names a network or spells one out.
    fn read_network(&self, value: &str) -> Result<Network, Refusal> {
        value.parse()
    }

    /// Reads a board from text as people type or paste it. `size` is used if the text does not
    /// settle the size itself.
    fn read(&self, text: &str, size: Option<i32>, letters: Letters)
    -> Result<WorkReading, Refusal>;

    /// Returns the items of a link's `board` value, each with the cell that it describes. By
    /// default the items are the cells' numbers in order, with an empty item for a blank.
    fn write_items(&self, cells: &Cells) -> Vec<(Spot, String)> {
        let item = |spot| cells.token_at(spot).map(|token| token.to_string()).unwrap_or_default();
        cells.spots().map(|spot| (spot, item(spot))).collect()
    }

    /// Parses the item at an index in the list that [`Self::write_items`] returns, and gives its
    /// cell and token. The result is `None` if the item is not valid there.
    fn read_item(&self, cells: &Cells, index: usize, item: &str) -> Option<(Spot, Token)> {
        let spot = (index < cells.layout().cell_count()).then(|| cells.layout().place(index))?;
        Some((spot, read_number(item).ok()?.into()))
    }

    /// Refuses a board from a link or from pasted text if it is too crowded to show.
    fn check_limits(&self, _cells: &Cells) -> Result<(), Refusal> {
        Ok(())
    }

    /// Returns the solved board from which to make an exercise. A puzzle overrides this if a level
    /// needs a less familiar board than `solved`.
    fn disguise(&self, solved: Work, _level: Level, _random: &mut Rng) -> Work {
        solved
    }

    /// Introduces an error at a filled cell, for an exercise in which the pupil finds the mistake.
    fn spoil(&self, cells: &mut Cells, spot: Spot, random: &mut Rng) {
        let number = Number::from(random.i32(1..=cells.layout().cell_count() as i32));
        cells.put(spot, Some(number.into()));
    }
}

/// A `Topic` is a copyable reference to a puzzle. Two topics are equal if their ids are.
#[derive(Clone, Copy)]
pub struct Topic(pub &'static dyn Puzzle);

impl Topic {
    /// Returns the puzzle's name as it is written in links.
    pub fn id(self) -> &'static str {
        self.profile().id
    }

    /// Returns the style in which the puzzle's board is drawn.
    pub fn paper(self) -> Paper {
        self.profile().paper
    }

    /// Returns how the pieces of a finished board fill its layout.
    pub fn occupancy(self) -> Occupancy {
        self.profile().occupancy
    }

    /// Returns the puzzle's construction methods.
    pub fn methods(self) -> &'static dyn Methods {
        self.profile().methods
    }

    /// Returns whether `key` is one of the keys that are particular to this puzzle's tasks.
    pub fn takes_key(self, key: Key) -> bool {
        self.profile().task_keys.contains(&key)
    }

    /// Refuses numbers that a method cannot use at size `n`, and says why.
    pub fn check_numbers(self, method: &str, n: i32, numbers: &Sequence) -> Result<(), Refusal> {
        let Some(outline) = self.methods().resolve(method, n) else { return Ok(()) };
        let count = huge::piece_count(self.occupancy(), n) as usize;
        numbers.check(outline.name, count, self.takes_rows_of_numbers(outline.id, n))
    }

    /// Returns whether the pupil types numbers into cells, as opposed to tapping to place pieces.
    pub fn takes_numbers(self) -> bool {
        self.profile().piece.is_none()
    }
}

impl Deref for Topic {
    type Target = dyn Puzzle;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for Topic {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Topic {}

impl fmt::Debug for Topic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.id())
    }
}

/// Passes the puzzle's id to a message, so that the message can select a sentence for that puzzle.
impl From<Topic> for Argument {
    fn from(topic: Topic) -> Self {
        topic.id().into()
    }
}
