//! Implements the `Puzzle` trait for queens, through which the app reaches this module.

use std::rc::Rc;

use fastrand::Rng;
use zongheng_core::Key;
use zongheng_core::board::{Mark, Spot};
use zongheng_core::huge;
use zongheng_core::judgement::{Judgement, Moment};
use zongheng_core::layout::{Diagonals, GridLayout, Occupancy};
use zongheng_core::method::MethodCall;
use zongheng_core::picture::{Paper, Picture};
use zongheng_core::puzzle::{Profile, Puzzle, Topic};
use zongheng_core::refusal::{Reason, Refusal};
use zongheng_core::survey::Surface;
use zongheng_core::task::{Cells, Exhibit, Letters, Token, Work, WorkReading};
use zongheng_core::text::{Message, id, message};
use zongheng_core::theorem::Prover;

use super::proof;
use super::rules::{QueensRules, queens_on};
use super::{CATALOGUE, Queen, judge, lessons, notation};

/// The handle by which the app refers to the N-Queens puzzle.
pub const TOPIC: Topic = Topic(&Queens);

static PROFILE: Profile = Profile {
    id: "queens",
    name: id!("topic-queens"),
    paper: Paper::Chess,
    occupancy: Occupancy::OnePerColumn,
    piece: Some(Token::Piece),
    result_field: "ys",
    default_size: 6,
    huge_size: 1_000_000,
    exercise_sizes: 4..=16,
    listed_exercise_sizes: &[4, 5, 6, 7, 8, 10, 12],
    task_keys: &[Key::Blocked, Key::Rows, Key::Piece, Key::Torus, Key::Goal, Key::Pieces],
    methods: &CATALOGUE,
    why_lessons: lessons::WHY,
    explore_lessons: lessons::EXPLORE,
    ready_boards: &[],
    textbook_tasks: &[
        Exhibit::task(
            id!("textbook-misprint"),
            "board=8:1-6,2-3,3-1,4-8,5-4,6-2,7-6,8-5&task=mend",
        ),
        Exhibit::task(id!("textbook-blocked"), "board=6&blocked=1-1,1-2,1-3,1-5,1-6,2-2,2-6,3-3"),
        Exhibit::task(id!("textbook-ways"), "board=5:1-1g&ask=ways"),
        Exhibit::task(id!("textbook-bishops"), "board=8&piece=bishop"),
        Exhibit::task(id!("textbook-guards"), "board=8&goal=guard&pieces=5"),
        Exhibit::task(id!("textbook-torus"), "board=5&torus=1&pieces=5"),
    ],
    famous_boards: &[Exhibit::famous(id!("nauck"), id!("nauck-story"), "board=8:2-4g,4-5g")],
};

/// The most queens on a pupil's board. Each pair of queens may clash, and every clash is drawn and
/// listed. The limit is the number of knights that fit on the largest board of other pieces.
const MOST_QUEENS: usize = 450;

/// `Queens` is the type that implements [`Puzzle`] for N-Queens.
struct Queens;

/// Returns a board of size `n` with these queens, and no task.
pub fn work_with(n: i32, queens: &[Queen]) -> Work {
    let mut cells = Cells::new(GridLayout::square(n, Diagonals::All));
    queens.iter().for_each(|queen| cells.put(queen.spot(n), Some(Token::Piece)));
    Work::new(TOPIC, cells, Rc::new(QueensRules))
}

impl Puzzle for Queens {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn construct(&self, method: MethodCall, n: u32) -> Result<huge::Board, Refusal> {
        Ok(huge::Board::new(PROFILE.occupancy, n, CATALOGUE.construct(method, n)?))
    }

    fn prover(&self, method: MethodCall, surface: Surface) -> Box<dyn Prover> {
        proof::start(method, surface)
    }

    fn success(&self, _n: i32) -> Message {
        message!("verdict-solved")
    }

    fn judge(&self, picture: &mut Picture, _moment: Moment) -> Judgement {
        judge::judge(picture)
    }

    fn inspect(&self, picture: &mut Picture, spot: Spot) -> Vec<Message> {
        judge::inspect(picture, spot)
    }

    fn ruled_out(&self, picture: &Picture) -> Option<Mark> {
        Some(judge::crossed_out(picture))
    }

    fn blank(&self, n: i32) -> Work {
        work_with(n, &[])
    }

    fn read(
        &self,
        text: &str,
        size: Option<i32>,
        _letters: Letters,
    ) -> Result<WorkReading, Refusal> {
        let reading = notation::read(text, size, CATALOGUE.step_limit)?;
        let work = work_with(reading.n, &reading.board);
        self.check_limits(&work.cells)?;
        Ok(WorkReading { notes: reading.notes, ..work.into() })
    }

    /// Writes each queen as `x-y`.
    fn write_items(&self, cells: &Cells) -> Vec<(Spot, String)> {
        let item = |queen: Queen| (queen.spot(cells.rows()), format!("{}-{}", queen.x, queen.y));
        queens_on(cells).into_iter().map(item).collect()
    }

    fn read_item(&self, cells: &Cells, _index: usize, item: &str) -> Option<(Spot, Token)> {
        let read = |text: &str, last| text.parse().ok().filter(|x| (1..=last).contains(x));
        let ((x, y), rows) = (item.split_once('-')?, cells.rows());
        Some((Queen::new(read(x, cells.n())?, read(y, rows)?).spot(rows), Token::Piece))
    }

    fn check_limits(&self, cells: &Cells) -> Result<(), Refusal> {
        let count = cells.entries().count();
        if count > MOST_QUEENS {
            let cause = message!("too-many-queens", count, limit = MOST_QUEENS);
            return Err(Reason::PastLimit(cause).into());
        }
        Ok(())
    }

    fn spoil(&self, cells: &mut Cells, spot: Spot, random: &mut Rng) {
        cells.put(spot, None);
        cells.put(Spot::new(random.i32(0..cells.n()), spot.column), Some(Token::Piece));
    }
}
