//! Adapts magic squares to the shared solver and hints of the `lines` module. It says where a
//! square's lines are, and adds the wording and the arguments that hold for squares alone.

mod mending;
mod order_three;
mod properties;
mod rectangle;
mod report;

use serde_json::Value;
use zongheng_core::Refusal;
use zongheng_core::board::Area;
use zongheng_core::judgement::{Judgement, Mood};
use zongheng_core::number::Number;
use zongheng_core::picture::{Picture, Tally};
use zongheng_core::reasoning::Reasoning;
use zongheng_core::task::{Aids, Cells, Review, Token, Turn};
use zongheng_core::text::{Message, message, with_minus};

use super::{Line, Square, Verdict, construct, judge};
use crate::lines::{LineTally, Pool, Position, Shape, Terms};

/// The most numbers that a square's own instruction lists. A longer list gets the general sentence,
/// which shortens the list or leaves it to the tray.
const MOST_LISTED: usize = 9;

/// `SquareShape` is the [`Shape`] whose lines are the rows, the columns and usually the diagonals.
#[derive(Debug)]
pub(super) struct SquareShape;

impl Shape for SquareShape {
    fn lines(&self, cells: &Cells, terms: &Terms) -> Result<Vec<Vec<usize>>, Refusal> {
        let (n, area) = (cells.n(), Area::board(cells.n()));
        let lines = Line::all(n).take(2 * n as usize + if terms.has_diagonals { 2 } else { 0 });
        Ok(lines
            .map(|line| line.spots(area).filter_map(|spot| area.index_of(spot)).collect())
            .collect())
    }

    fn oblong(&self) -> Option<&'static dyn Shape> {
        Some(&rectangle::RectangleShape)
    }

    fn line_kind(&self, terms: &Terms) -> &'static str {
        if terms.has_diagonals { "square" } else { "rows" }
    }

    fn tallies(&self, picture: &Picture, measure: LineTally) -> Vec<Tally> {
        judge::tallies(picture, &|line| measure(line.index(picture.n)))
    }

    fn report(&self, position: &Position) -> Result<Value, Refusal> {
        report::report(position)
    }

    fn report_solution(&self, cells: &Cells) -> Value {
        report::rows(cells)
    }

    fn instruction(&self, cells: &Cells, terms: &Terms) -> Option<Message> {
        let count = cells.layout().cell_count();
        let is_normal =
            |numbers: &[Number]| numbers.iter().copied().eq((1..=count as i32).map(Number::from));
        Some(match (&terms.pool, terms.numbers(cells)) {
            (Pool::Consecutive, _) if !cells.is_mending() => message!("task-consecutive", count),
            _ if !terms.have_usual_rules() => return None,
            _ if cells.is_mending() => message!("task-mend-square"),
            (Pool::Endless(_), _) => return None,
            (_, None) => message!("task-any"),
            (_, Some(numbers)) if numbers.len() > count => return None,
            (_, Some(numbers)) if is_normal(&numbers) => message!("task-normal", count),
            (_, Some(numbers)) if numbers.len() > MOST_LISTED => return None,
            (_, Some(numbers)) => {
                let numbers: Vec<_> = numbers.iter().map(with_minus).collect();
                message!("task-listed", numbers = numbers.join(", "))
            }
        })
    }

    fn refine(&self, position: &Position, review: &mut Review, picture: &mut Picture, aids: Aids) {
        if !position.cells.is_full() || !position.adds() || !position.terms.has_diagonals {
            return;
        }
        let square = Square::of(position);
        let sum = position.lines[0].total;
        let verdict = match square.verdict() {
            _ if review.judgement.mood == Mood::Good => {
                Some((Mood::Good, message!("verdict-magic", sum)))
            }
            Verdict::SemiMagic => Some((Mood::Calm, message!("verdict-semi-magic", sum))),
            Verdict::NotMagic => Some((Mood::Bad, message!("verdict-uneven"))),
            _ => None,
        };
        if let Some((mood, text)) = verdict {
            review.judgement = Judgement::new(mood, text);
        }
        if review.judgement.mood == Mood::Good && !aids.is_task {
            review.caption = vec![message!("play-magic")];
        }
        let found = square.properties();
        if let Some(&shown) =
            found.iter().find(|&&own| Some(properties::name(own)) == aids.property)
        {
            review.caption = vec![properties::show(picture, &square, shown)];
        }
        if let Some(kit) = &mut review.kit {
            kit.properties = found.into_iter().map(properties::name).collect();
        }
    }

    /// Fills an empty square by a construction, which works if the numbers are evenly spaced. The
    /// mirror image is then a second solution. Where any numbers may be used, consecutive numbers
    /// are the plainest choice.
    fn constructed(&self, position: &Position) -> Option<Cells> {
        let Position { cells, terms, .. } = position;
        if !cells.is_empty() || position.has_labels() {
            return None;
        }
        let pool = match (&position.pool, terms.sum) {
            (Some(pool), _) if cells.n() > 6 => pool.clone(),
            (Some(_), _) => return None,
            (None, sum @ Some(_)) => {
                Terms { pool: Pool::Consecutive, sum, ..Terms::USUAL }.numbers(cells)?
            }
            (None, None) => Terms::USUAL.numbers(cells)?,
        };
        let (grid, mut solution) =
            (construct("auto", cells.n().unsigned_abs()).ok()?, cells.clone());
        for (spot, &rank) in cells.spots().zip(grid.rows().flatten()) {
            solution.put(spot, Some(Token::Number(*pool.get(rank as usize - 1)?)));
        }
        (solution.turned(Turn::LeftRight) != solution).then_some(solution)
    }

    fn known_sum(&self, position: &Position) -> Option<(Number, Message)> {
        order_three::sum(position)
    }

    fn deduce_from_sum(&self, position: &Position, sum: Number) -> Option<Reasoning> {
        order_three::centre(position, sum)
    }

    fn deduce(&self, position: &Position) -> Option<Reasoning> {
        order_three::halfway(position)
    }

    fn opening_move(&self, position: &Position) -> Option<Reasoning> {
        order_three::opening_move(position)
    }

    fn contradiction(&self, position: &Position, sum: Option<Number>) -> Option<Reasoning> {
        order_three::centre_contradiction(position, sum?)
    }

    fn impossibility(&self, position: &Position) -> Option<Message> {
        let is_order_two = position.cells.n() == 2
            && position.cells.is_empty()
            && position.terms.have_usual_rules()
            && position.pool.iter().all(|pool| pool.windows(2).all(|pair| pair[0] != pair[1]));
        is_order_two.then(|| message!("no-square-of-order-2"))
    }

    fn mendings(&self, position: &Position) -> Vec<Reasoning> {
        let goal = position.goal().and_then(|goal| position.scale.value(goal));
        let has_diagonals = position.terms.has_diagonals;
        goal.map(|goal| mending::mendings(&Square::of(position), goal, has_diagonals))
            .unwrap_or_default()
    }
}
