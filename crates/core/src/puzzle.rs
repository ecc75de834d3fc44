//! The one interface through which the app reaches every puzzle.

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
use crate::task::{Cells, Exhibit, Letters, Level, Token, Work, WorkReading};
use crate::text::{Argument, Message, MessageId};
use crate::{Refusal, huge};

/// A puzzle's plain facts. The app offers a view only if the puzzle has something for it.
pub struct Profile {
    /// The public name, as in links.
    pub id: &'static str,
    pub name: MessageId,
    pub paper: Paper,
    /// How the pieces of a finished board fill its layout.
    pub occupancy: Occupancy,
    /// What a tap puts on a cell. With `None`, numbers are typed.
    pub piece: Option<Token>,
    /// The field that holds a finished board in the script API's results.
    pub result_field: &'static str,
    pub default_size: i32,
    /// Where Explore's huge boards begin.
    pub huge_size: i32,
    /// The sizes at which exercises can be generated, and those that the dialog lists.
    pub exercise_sizes: RangeInclusive<i32>,
    pub listed_exercise_sizes: &'static [i32],
    /// The keys that its tasks take, besides those that any task does.
    pub task_keys: &'static [Key],
    pub methods: &'static dyn Methods,
    /// Whether a method's rules settle each move, so that a pupil can be asked for it.
    pub can_be_tried: bool,
    /// In the order of teaching.
    pub why_lessons: &'static [Lesson],
    pub explore_lessons: &'static [Lesson],
    /// Empty boards to choose from, where the size alone does not say which.
    pub ready_boards: &'static [Exhibit],
    pub textbook_tasks: &'static [Exhibit],
    pub famous_boards: &'static [Exhibit],
}

/// What depends on the puzzle alone. What depends on a task's terms is in [`Rules`](crate::task::Rules).
pub trait Puzzle: Sync {
    fn profile(&self) -> &'static Profile;

    /// Runs a method without keeping its steps.
    fn construct(&self, method: MethodCall, n: u32) -> Result<huge::Board, Refusal>;

    /// What is said of a constructed board that the verifier accepts.
    fn success(&self, n: i32) -> Message;

    /// Adds the verifier's findings to a picture of a replay or a lesson, and says how it stands.
    fn judge(&self, picture: &mut Picture, moment: Moment) -> Judgement;

    /// Marks the lines through a cell, and says what is on them.
    fn inspect(&self, picture: &mut Picture, spot: Spot) -> Vec<Message>;

    /// For a method that searches: the cells that its choices so far rule out.
    fn ruled_out(&self, _picture: &Picture) -> Option<Mark> {
        None
    }

    /// An empty board with no task.
    fn blank(&self, n: i32) -> Work;

    /// The size of a board that takes so many numbers.
    fn size_for(&self, numbers: usize) -> i32 {
        numbers.isqrt() as i32
    }

    /// The layout that the key `figure` names or spells out.
    fn read_network(&self, value: &str) -> Result<Network, Refusal> {
        value.parse()
    }

    /// Reads a board as people write it. `size` is for text that does not settle its own.
    fn read(&self, text: &str, size: Option<i32>, letters: Letters)
    -> Result<WorkReading, Refusal>;

    /// The items of a link's `board`, each with the cell that it is about. Unless the puzzle has
    /// a form of its own, they are the cells' numbers in order, with nothing for a blank.
    fn write_items(&self, cells: &Cells) -> Vec<(Spot, String)> {
        let item = |spot| cells.token_at(spot).map(|token| token.to_string()).unwrap_or_default();
        cells.spots().map(|spot| (spot, item(spot))).collect()
    }

    /// The reverse, for the item at a place in that list.
    fn read_item(&self, cells: &Cells, place: usize, item: &str) -> Option<(Spot, Token)> {
        let spot = (place < cells.layout().cell_count()).then(|| cells.layout().place(place))?;
        Some((spot, read_number(item).ok()?.into()))
    }

    /// Refuses a board from outside that is too crowded to show.
    fn check_limits(&self, _cells: &Cells) -> Result<(), Refusal> {
        Ok(())
    }

    /// The solved board from which an exercise is made, if a level needs another than the plain one.
    fn disguise(&self, solved: Work, _level: Level, _random: &mut Rng) -> Work {
        solved
    }

    /// Makes a slip at a filled cell, for a mistake to find.
    fn spoil(&self, cells: &mut Cells, spot: Spot, random: &mut Rng) {
        let number = Number::from(random.i32(1..=cells.layout().cell_count() as i32));
        cells.put(spot, Some(number.into()));
    }
}

/// A handle on a puzzle.
#[derive(Clone, Copy)]
pub struct Topic(pub &'static dyn Puzzle);

impl Topic {
    pub fn id(self) -> &'static str {
        self.profile().id
    }

    pub fn paper(self) -> Paper {
        self.profile().paper
    }

    /// Returns how the pieces of a finished board fill its layout.
    pub fn occupancy(self) -> Occupancy {
        self.profile().occupancy
    }

    pub fn methods(self) -> &'static dyn Methods {
        self.profile().methods
    }

    /// Whether its tasks take a key that not every puzzle's do.
    pub fn takes_key(self, key: Key) -> bool {
        self.profile().task_keys.contains(&key)
    }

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

/// For sentences that differ between the puzzles.
impl From<Topic> for Argument {
    fn from(topic: Topic) -> Self {
        topic.id().into()
    }
}
