//! Chooses a plain solution from an infinite family: whole, positive numbers that are close
//! together.
//!
//! Simulated annealing varies the free cells until all the cells differ and lie within a range. The
//! range widens each time that fails. The search may miss a plainer solution, so the app claims
//! nothing about the solution that it finds.

use std::collections::HashMap;

use fastrand::Rng;
use zongheng_core::number::Number;
use zongheng_core::search::below;

use super::family::Family;

/// The bound on a scaled number. It is small enough that the longest line adds up within 64 bits.
const LARGEST: i64 = 1 << 44;
/// The most that moving the free cells may add to another cell, so that the total cost still fits
/// in 64 bits.
const LARGEST_CELL: f64 = (1_i64 << 54) as f64;
const EFFORT_PER_MOVE: i64 = 400;
const MOST_MOVES: i64 = 1_500_000;
const MOST_MOVES_PER_RANGE: i64 = 80_000;
/// The cost of a repeat or a fraction. Each step outside the range costs 1.
const FLAW: i64 = 2;

/// Returns values for the family's free cells that give a plain solution, or `None` if none is
/// found within `effort`.
pub(super) fn free_values(family: &Family, random: &mut Rng, effort: i64) -> Option<Vec<Number>> {
    let mut filling = Annealer::new(family)?;
    let count = filling.cells.len() as i64;
    let fixed: Vec<_> = filling.fixed().map(|value| value / filling.step).collect();
    let middle = match family.average() {
        Some(average) => average.to_f64() * filling.steps_in_one as f64,
        None => fixed.iter().sum::<i64>() as f64 / fixed.len().max(1) as f64,
    };
    let reach = fixed.iter().map(|&value| (value - middle as i64).abs()).max().unwrap_or(0);
    let widths = std::iter::successors(Some(count), |width| Some(width + 1 + width / 5));
    let widths = widths.take_while(|&width| width <= 8 * (reach + count));

    let steepest =
        filling.effects.iter().flatten().map(|&(_, factor)| factor.abs()).max().unwrap_or(0);
    let farthest = middle.abs() + 8.0 * (reach + count) as f64;
    if steepest as f64 * farthest * filling.effects.len() as f64 > LARGEST_CELL {
        return None;
    }

    let mut moves_left = (effort / EFFORT_PER_MOVE).min(MOST_MOVES);
    let moves = (50 * count * count).min(MOST_MOVES_PER_RANGE);
    let may_be_positive = fixed.iter().all(|&value| value > 0) && middle >= 0.0;
    let floors: &[i64] = if may_be_positive { &[1, i64::MIN] } else { &[i64::MIN] };
    for &floor in floors {
        // A range too narrow to reach most of the way to a fixed cell is not worth trying.
        for width in widths.clone().filter(|&width| 2 * width >= reach / count) {
            let least = ((middle - (width - 1) as f64 / 2.0).round() as i64).max(floor);
            moves_left -= moves;
            if filling.anneal(least, width, moves, random) {
                let number = |&cell: &usize| {
                    let steps = filling.cells[cell] / filling.step;
                    Number::fraction(steps.into(), filling.steps_in_one.into())
                };
                return family.free.iter().map(number).collect();
            }
            if moves_left <= 0 {
                return None;
            }
        }
    }
    None
}

/// An `Annealer` is the state of the search. It holds every cell as a whole multiple of one small
/// fraction.
struct Annealer {
    cells: Vec<i64>,
    /// Whether each cell has the same number in every solution.
    is_fixed: Vec<bool>,
    /// For each free cell, the cells that change when it rises by a step, and by how much. The free
    /// cell itself comes first.
    effects: Vec<Vec<(usize, i64)>>,
    /// How many steps make 1. This is 1 unless the fixed cells force fractions on the board.
    steps_in_one: i64,
    /// The size of one step in the units of `cells`.
    step: i64,
    /// How many cells hold each value.
    uses: HashMap<i64, i64>,
    /// The least and the greatest value that a cell may take.
    range: [i64; 2],
    /// The penalty for repeats, fractions and cells out of range. A plain solution costs 0.
    cost: i64,
}

impl Annealer {
    /// Starts with every free cell at 0. Returns `None` if the numbers are too large or too fine.
    fn new(family: &Family) -> Option<Self> {
        let start = family.cells_for(&vec![Number::default(); family.free.len()])?;
        let effects = family.effects();
        let mut is_fixed = vec![true; start.len()];
        effects.iter().flatten().for_each(|&(cell, _)| is_fixed[cell] = false);

        let fixed = start.iter().zip(&is_fixed).filter(|(_, is_fixed)| **is_fixed);
        let steps_in_one = common_denominator(fixed.map(|(&value, _)| value).chain(family.sum))?;
        let in_steps = |value: &Number| value.times(Number::fraction(steps_in_one.into(), 1)?);
        let start: Vec<_> = start.iter().map(in_steps).collect::<Option<_>>()?;
        let factors = effects.iter().flatten().map(|&(_, factor)| factor);
        let step = common_denominator(start.iter().copied().chain(factors))?;
        let scaled = |value: Number| {
            let whole = value.numerator().checked_mul(step / value.denominator());
            whole.filter(|whole| whole.unsigned_abs() < LARGEST.unsigned_abs())
        };
        let scale_all = |effect: Vec<(usize, Number)>| {
            effect.into_iter().map(|(cell, factor)| Some((cell, scaled(factor)?))).collect()
        };
        Some(Self {
            cells: start.into_iter().map(scaled).collect::<Option<_>>()?,
            effects: effects.into_iter().map(scale_all).collect::<Option<_>>()?,
            is_fixed,
            steps_in_one,
            step,
            uses: HashMap::new(),
            range: [0; 2],
            cost: 0,
        })
    }

    fn fixed(&self) -> impl Iterator<Item = i64> {
        self.cells
            .iter()
            .zip(&self.is_fixed)
            .filter(|(_, is_fixed)| **is_fixed)
            .map(|(&cell, _)| cell)
    }

    /// Makes up to `moves` random changes, and returns whether they reached a solution within
    /// `width` steps from `least`.
    fn anneal(&mut self, least: i64, width: i64, moves: i64, random: &mut Rng) -> bool {
        self.range = [least * self.step, (least + width - 1) * self.step];
        self.uses.clear();
        self.cost = 0;
        (0..self.cells.len()).for_each(|cell| self.count(cell, 1));
        let free = self.effects.len();
        for one in 0..free {
            self.set(one, least + random.i64(0..width));
        }
        for _ in 0..moves {
            if self.cost == 0 {
                return true;
            }
            let (one, other) = (below(free, random), below(free, random));
            let (before, was) = (self.cost, [self.steps(one), self.steps(other)]);
            match random.u8(..3) {
                0 => {
                    self.set(one, was[1]);
                    self.set(other, was[0]);
                }
                1 => self.set(one, least + random.i64(0..width)),
                _ => {
                    let reach = (width >> random.u32(..=width.ilog2())).max(2);
                    let value = was[0] + random.i64(-reach..=reach);
                    self.set(one, value.clamp(least, least + width - 1));
                }
            }
            // A step uphill is taken with a chance that halves as it grows.
            let allowed =
                i64::from(random.u32(..).leading_zeros()) * 3 / free.ilog2().max(3) as i64;
            if self.cost - before > allowed {
                self.set(other, was[1]);
                self.set(one, was[0]);
            }
        }
        self.cost == 0
    }

    /// Returns the value of a free cell, in steps.
    fn steps(&self, free: usize) -> i64 {
        self.cells[self.effects[free][0].0] / self.step
    }

    /// Gives a free cell a new value, and updates the cells that depend on it and the cost.
    fn set(&mut self, free: usize, steps: i64) {
        let rise = steps - self.steps(free);
        if rise == 0 {
            return;
        }
        for index in 0..self.effects[free].len() {
            let (cell, factor) = self.effects[free][index];
            self.count(cell, -1);
            self.cells[cell] += factor * rise;
            self.count(cell, 1);
        }
    }

    /// Adds a cell's penalty to the cost or, with a `sign` of −1, takes the penalty out.
    fn count(&mut self, cell: usize, sign: i64) {
        let (value, [least, most]) = (self.cells[cell], self.range);
        let uses = self.uses.remove(&value).unwrap_or(0);
        if uses + sign > 0 {
            self.uses.insert(value, uses + sign);
        }
        let mut cost = FLAW * i64::from(uses.max(uses + sign) > 1);
        if !self.is_fixed[cell] {
            cost += FLAW * i64::from(value % self.step != 0);
            cost += (least - value).max(value - most).max(0) / self.step;
        }
        self.cost += sign * cost;
    }
}

/// Returns the least common denominator, or `None` if it is too large to be called plain.
fn common_denominator(mut numbers: impl Iterator<Item = Number>) -> Option<i64> {
    const FINEST: i64 = 10_000;
    let fits = |denominator: i64| (denominator <= FINEST).then_some(denominator);
    numbers.try_fold(1, |all, number| fits(num_integer::lcm(all, fits(number.denominator())?)))
}
