//! Reduces a task on the whole numbers or the primes to one that can be searched.
//!
//! The numbers are positive, so no cell exceeds what its line still lacks. Where every blank is
//! limited in that way, a search up to the limit is complete. Otherwise the search has to stop at a
//! bound of its own: what it finds is still a solution, but finding nothing proves nothing.

use zongheng_core::number::Number;
use zongheng_core::search::Count;

use super::family::Family;
use crate::lines::{Endless, Position, Scale};

/// The largest number that a search tries.
const LARGEST: i64 = 10_000;
/// The fewest numbers that a search tries when nothing limits them.
const FEWEST_NUMBERS: usize = 40;
/// The most blanks for which the lines are solved as equations. More would take too long.
const MOST_BLANKS_IN_SYSTEM: usize = 150;

/// A `Reduction` is what a task on an endless set of numbers comes down to.
pub(super) enum Reduction {
    /// The lines fix every blank, at numbers that the task allows.
    Fixed(Vec<Number>),
    /// There are endlessly many solutions, because adding 1 to every cell of one gives another.
    Endless,
    /// The position has a pool that holds every number which a solution could use.
    Complete(Position),
    /// The position has a pool that stops at this number, although larger ones might do.
    Partial(Position, i64),
}

/// Reduces a position whose numbers come from `set`. Fails with [`Count::None`] if the lines alone
/// show that there is no solution.
pub(super) fn reduce(position: &Position, set: Endless) -> Result<Reduction, Count> {
    let is_linear = position.adds() && position.blanks().count() <= MOST_BLANKS_IN_SYSTEM;
    let family = is_linear.then(|| Family::of(position)).transpose()?;
    let mut goals = position.per_group(Position::goal);
    if let Some(family) = &family {
        let mut fixed = position.blanks().filter_map(|cell| family.system.fixed(cell));
        if fixed.any(|number| !set.contains(number)) {
            return Err(Count::None);
        } else if family.free.is_empty() {
            return family.solution_for(&[]).map(Reduction::Fixed).ok_or(Count::GaveUp);
        } else if set == Endless::Whole && can_be_shifted(position) {
            return Ok(Reduction::Endless);
        }
        for (group, goal) in goals.iter_mut().enumerate() {
            *goal = family.system.fixed(family.system.sum(group));
        }
    }
    let limit_of = |cell: usize| {
        let lines = position.lines.iter().filter(|line| line.blanks.contains(&cell));
        let lacks = lines
            .filter_map(|line| position.terms.operation.missing(goals[line.group]?, line.total));
        let fixed = family.as_ref().and_then(|family| family.system.fixed(cell));
        lacks.chain(fixed).map(|lack| lack.numerator() / lack.denominator()).min()
    };
    let limits: Option<Vec<_>> = position.blanks().map(limit_of).collect();
    let limit = limits.map(|limits| limits.into_iter().max().unwrap_or(0));
    let member = |index| set.members().nth(index).map_or(LARGEST, i64::from);
    let cells = position.numbers.len();
    let largest_given = position.numbers.iter().flatten().filter_map(|given| given.whole()).max();
    let wide_enough =
        || member(FEWEST_NUMBERS.max(4 * cells) - 1).max(3 * largest_given.unwrap_or(0));
    // The searches expect more numbers than cells.
    let bound = limit.unwrap_or_else(wide_enough).min(LARGEST).max(member(cells));

    // A number on a line of a known product divides that product.
    let products: Option<Vec<_>> = goals.iter().map(|goal| goal.and_then(Number::whole)).collect();
    let products = products.filter(|_| !position.adds());
    let may_serve = |&number: &i32| {
        products.iter().all(|all| all.iter().any(|product| product % i64::from(number) == 0))
    };
    let members = set.members().take_while(|&number| i64::from(number) <= bound).filter(may_serve);
    let mut pool: Vec<_> =
        members.map(Number::from).chain(position.numbers.iter().flatten().copied()).collect();
    pool.sort_unstable();
    pool.dedup();
    let bounded = Position { pool: Some(pool), ..position.clone() };
    Ok(match limit {
        Some(limit) if limit <= bound => Reduction::Complete(bounded),
        _ => Reduction::Partial(bounded, bound),
    })
}

/// Returns whether multiplying all the cells by one number, or adding one number to them all, turns
/// a solution into another. Any solution in fractions then leads to one in positive whole numbers.
fn can_be_shifted(position: &Position) -> bool {
    let lines = &position.lines;
    position.cells.is_empty()
        && !position.has_labels()
        && !position.terms.states_a_sum()
        && lines.iter().all(|one| {
            lines
                .iter()
                .all(|other| one.group != other.group || one.cells.len() == other.cells.len())
        })
}

/// Turns a solution in any numbers into one in whole numbers from 1, on a board that
/// [`Reduction::Endless`] describes. Returns `None` on overflow.
pub(super) fn made_whole(numbers: &[Number]) -> Option<Vec<Number>> {
    let scale = Scale::of(numbers.iter().copied(), numbers.len()).ok()?;
    let least = scale.value(*numbers.iter().min()?)?;
    let whole = |&number: &Number| Number::fraction((scale.value(number)? - least + 1).into(), 1);
    numbers.iter().map(whole).collect()
}
