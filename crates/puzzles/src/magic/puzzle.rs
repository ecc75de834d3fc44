//! Implements the `Puzzle` trait for magic squares, through which the app reaches this module.

use fastrand::Rng;
use zongheng_core::Key;
use zongheng_core::board::Spot;
use zongheng_core::judgement::{Judgement, Moment};
use zongheng_core::layout::{Diagonals, GridLayout, Occupancy};
use zongheng_core::method::MethodCall;

use zongheng_core::number::Number;
use zongheng_core::picture::{Paper, Picture};
use zongheng_core::puzzle::{Profile, Puzzle, Topic};
use zongheng_core::task::{Cells, Letters, Level, Token, Work, WorkReading};
use zongheng_core::text::{Message, grouped, id, message};
use zongheng_core::{Refusal, huge};

use super::task::SquareShape;
use super::{CATALOGUE, build, exhibits, judge, lessons, line_sum, notation};
use crate::lines::LineRules;

/// The handle by which the app refers to magic squares.
pub const TOPIC: Topic = Topic(&Magic);

static PROFILE: Profile = Profile {
    id: "magic",
    name: id!("topic-magic"),
    paper: Paper::Squared,
    occupancy: Occupancy::FullGrid,
    piece: None,
    result_field: "rows",
    default_size: 5,
    huge_size: 1_000,
    exercise_sizes: 3..=6,
    listed_exercise_sizes: &[3, 4, 5, 6],
    task_keys: &[
        Key::Rows,
        Key::Letters,
        Key::Operation,
        Key::Diagonals,
        Key::Repeats,
        Key::Numbers,
        Key::Sum,
    ],
    methods: &CATALOGUE,
    why_lessons: lessons::WHY,
    explore_lessons: lessons::EXPLORE,
    ready_boards: &[],
    textbook_tasks: exhibits::TEXTBOOK,
    famous_boards: exhibits::FAMOUS,
};

/// `Magic` is the type that implements [`Puzzle`] for magic squares.
struct Magic;

/// Returns a board of order `n` with these numbers in reading order, and no task. `None` leaves a
/// cell blank.
pub fn work_with(n: i32, numbers: impl IntoIterator<Item = Option<Number>>) -> Work {
    let mut cells = Cells::new(GridLayout::square(n, Diagonals::Main));
    for (spot, number) in cells.clone().spots().zip(numbers) {
        cells.put(spot, number.map(Token::Number));
    }
    Work::new(TOPIC, cells, LineRules::usual(&SquareShape))
}

impl Puzzle for Magic {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn construct(&self, method: MethodCall, n: u32) -> Result<huge::Board, Refusal> {
        Ok(huge::Board::new(PROFILE.occupancy, n, build(method, n)?))
    }

    fn success(&self, n: i32) -> Message {
        message!("verdict-magic", sum = grouped(line_sum(n)))
    }

    fn judge(&self, picture: &mut Picture, moment: Moment) -> Judgement {
        judge::judge(picture, moment)
    }

    fn inspect(&self, picture: &mut Picture, spot: Spot) -> Vec<Message> {
        judge::inspect(picture, spot)
    }

    /// These methods balance both base-n digits of the ranks in every line, and not only their sum.
    fn takes_rows_of_numbers(&self, method: &str, n: i32) -> bool {
        matches!(method, "yang-hui" | "diagonal-swap" | "diagonal-keep")
            || method == "siamese" && n % 2 == 1
    }

    fn blank(&self, n: i32) -> Work {
        work_with(n, [])
    }

    fn read(
        &self,
        text: &str,
        _size: Option<i32>,
        letters: Letters,
    ) -> Result<WorkReading, Refusal> {
        notation::read(text, CATALOGUE.step_limit, letters)
    }

    /// The numbers 1 to 9 make only one square, so a hard exercise of order 3 is scaled and
    /// shifted, and states neither its numbers nor its sum.
    fn disguise(&self, solved: Work, level: Level, random: &mut Rng) -> Work {
        if (solved.n(), level) != (3, Level::Hard) {
            return solved;
        }
        let (factor, addend) = (random.i32(2..=5), random.i32(8..=30));
        let scaled = solved.rules.scaled(&solved, factor.into(), addend.into());
        scaled.unwrap_or(solved).with_any_numbers()
    }
}
