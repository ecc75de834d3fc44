//! The terms of a task in numbers, and how they are read from and written to the keys of a link.

use zongheng_core::Key;
use zongheng_core::choice::Choice;
use zongheng_core::notation::{check_commas, read_number, read_numbers, unreadable, write_numbers};
use zongheng_core::number::Number;
use zongheng_core::refusal::Refusal;
use zongheng_core::task::{Cells, read_flag};
use zongheng_core::text::message;

use super::{Endless, Operation};

/// `Terms` are the conditions that a task sets, apart from the numbers given on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub pool: Pool,
    /// The line sum, if the task states it. Where the lines are in groups, it is the first group's.
    pub sum: Option<Number>,
    /// The stated sums of the second group and the later ones. The last entry is never `None`.
    pub later_sums: Vec<Option<Number>>,
    /// Whether a number may stand in any number of cells.
    pub repeats: bool,
    pub operation: Operation,
    /// Whether a square's diagonals are lines.
    pub has_diagonals: bool,
}

/// A `Pool` says which numbers a board is to be made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pool {
    /// The task does not say. The numbers from 1 to the number of cells are assumed unless
    /// something in the task speaks against them, and otherwise any numbers may be used.
    Unstated,
    /// Any numbers may be used.
    Any,
    /// The numbers are consecutive whole numbers, and the line sum settles which. This is only for
    /// squares.
    Consecutive,
    /// The numbers come from this list, which may be longer than the board needs.
    Listed(Vec<Number>),
    /// The numbers come from a set that has no largest member.
    Endless(Endless),
}

impl Terms {
    /// The terms of a board for which no task has been stated.
    pub const USUAL: Self = Self {
        pool: Pool::Unstated,
        sum: None,
        later_sums: Vec::new(),
        repeats: false,
        operation: Operation::Sum,
        has_diagonals: true,
    };

    /// Returns whether the rules are the usual ones: lines are added, diagonals count, and no
    /// number repeats.
    pub fn have_usual_rules(&self) -> bool {
        !self.repeats && self.operation == Operation::Sum && self.has_diagonals
    }

    /// Returns the sum that the task states for a group of lines.
    pub fn sum_of(&self, group: usize) -> Option<Number> {
        group.checked_sub(1).map_or(self.sum, |later| *self.later_sums.get(later)?)
    }

    /// Returns whether the task states the sum of any group.
    pub const fn states_a_sum(&self) -> bool {
        self.sum.is_some() || !self.later_sums.is_empty()
    }

    /// Returns the set that the numbers come from, if it has no largest member.
    pub const fn endless(&self) -> Option<Endless> {
        if let Pool::Endless(endless) = self.pool { Some(endless) } else { None }
    }

    /// Returns the link keys for the terms that differ from [`Self::USUAL`].
    pub fn keys(&self) -> Vec<(Key, String)> {
        let numbers = match &self.pool {
            Pool::Unstated => None,
            Pool::Any => Some("any".into()),
            Pool::Consecutive => Some("consecutive".into()),
            Pool::Listed(numbers) => Some(write_numbers(numbers)),
            Pool::Endless(endless) => Some(endless.id().into()),
        };
        let sums = [&self.sum].into_iter().chain(&self.later_sums);
        let sums: Vec<_> =
            sums.map(|sum| sum.map(|sum| sum.to_string()).unwrap_or_default()).collect();
        let keys = [
            (Key::Numbers, numbers),
            (Key::Sum, self.states_a_sum().then(|| sums.join(":"))),
            (
                Key::Operation,
                (self.operation != Operation::Sum).then(|| self.operation.id().into()),
            ),
            (Key::Diagonals, (!self.has_diagonals).then(|| "0".into())),
            (Key::Repeats, self.repeats.then(|| "1".into())),
        ];
        keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    /// Sets one term from a link key. An empty value restores the default, and unrelated keys are
    /// ignored.
    pub fn set(&mut self, cells: &Cells, key: Key, value: &str) -> Result<(), Refusal> {
        match (key, value) {
            (Key::Numbers, "") => self.pool = Pool::Unstated,
            (Key::Numbers, "any") => self.pool = Pool::Any,
            (Key::Numbers, "consecutive") => self.pool = Pool::Consecutive,
            (Key::Numbers, list) => {
                self.pool = match Endless::read(list) {
                    Some(endless) => Pool::Endless(endless),
                    None => Pool::Listed(read_numbers(list)?),
                };
                self.check_count(cells)?;
            }
            (Key::Sum, _) => self.set_sums(cells, value)?,
            (Key::Operation, "") => self.operation = Operation::Sum,
            (Key::Operation, _) => self.operation = Operation::read(value)?,
            (Key::Diagonals, _) => {
                self.has_diagonals = read_flag(Key::Diagonals, value)?.unwrap_or(true)
            }
            (Key::Repeats, _) => self.repeats = read_flag(Key::Repeats, value)?.unwrap_or(false),
            _ => {}
        }
        Ok(())
    }

    /// Sets the sum of each group from a list such as `18:9`, in which a sum may be left out. On a
    /// board that has groups, commas separate the sums too.
    fn set_sums(&mut self, cells: &Cells, list: &str) -> Result<(), Refusal> {
        let has_groups = cells.is_oblong() || cells.network().is_some_and(|own| own.has_groups());
        let has_colon = list.contains([':', '：']);
        let is_between = |mark| {
            if has_colon {
                ":：".contains(mark)
            } else {
                has_groups && ",，、;；".contains(mark)
            }
        };
        if has_groups && !has_colon {
            check_commas(list)?;
        }
        let read =
            |sum: &str| (!sum.trim().is_empty()).then(|| read_number(sum.trim())).transpose();
        let mut sums = list.split(is_between).map(read).collect::<Result<Vec<_>, _>>()?;
        sums.truncate(sums.iter().rposition(Option::is_some).map_or(1, |last| last + 1));
        (self.sum, self.later_sums) = (sums[0], sums[1..].into());
        Ok(())
    }

    /// Refuses terms that do not fit each other or the board.
    pub fn check(&self, cells: &Cells) -> Result<(), Refusal> {
        match self.pool {
            Pool::Consecutive if !self.settle_a_run(cells) => {
                Err(unreadable(message!("consecutive-needs-square")))
            }
            Pool::Consecutive if self.sum.is_none() => {
                Err(unreadable(message!("consecutive-needs-sum")))
            }
            _ => self.check_count(cells),
        }
    }

    /// Refuses a list that has too few numbers to fill the board.
    fn check_count(&self, cells: &Cells) -> Result<(), Refusal> {
        let cells = cells.layout().cell_count();
        match &self.pool {
            Pool::Listed(numbers) if numbers.len() < cells && !self.repeats => {
                Err(unreadable(message!("wrong-count", count = numbers.len(), cells)))
            }
            _ => Ok(()),
        }
    }

    /// Returns the numbers to be used, or `None` if the terms do not settle them.
    pub fn numbers(&self, cells: &Cells) -> Option<Vec<Number>> {
        let may_assume = !self.states_a_sum() && !self.repeats && self.operation == Operation::Sum;
        let first = match &self.pool {
            Pool::Listed(numbers) => return Some(numbers.clone()),
            Pool::Consecutive => self.first_consecutive(cells)?.whole()?,
            Pool::Unstated if may_assume && fits_usual_numbers(cells) => 1,
            Pool::Unstated | Pool::Any | Pool::Endless(_) => return None,
        };
        let numbers = (i128::from(first)..).take(cells.layout().cell_count());
        numbers.map(|number| Number::fraction(number, 1)).collect()
    }

    /// Returns k if the numbers 1 to k are assumed for the board although the task does not say so.
    pub fn assumed_last(&self, cells: &Cells) -> Option<i32> {
        let is_assumed = self.pool == Pool::Unstated && self.numbers(cells).is_some();
        is_assumed.then(|| cells.layout().cell_count() as i32)
    }

    /// Returns whether a line sum is enough to tell which consecutive numbers are meant.
    fn settle_a_run(&self, cells: &Cells) -> bool {
        cells.network().is_none()
            && !cells.is_oblong()
            && self.operation == Operation::Sum
            && !self.repeats
    }

    /// Returns where numbers that go up in ones must start to give the line sum. The result may be
    /// a fraction.
    fn first_consecutive(&self, cells: &Cells) -> Option<Number> {
        let n = self.settle_a_run(cells).then(|| cells.n())?;
        self.sum?.over(n.into())?.minus(Number::fraction((n * n - 1).into(), 2)?)
    }

    /// If the task asks for consecutive numbers and none give its line sum, returns the nearest
    /// possible sums below and above.
    pub fn missed_consecutive_sums(&self, cells: &Cells) -> Option<[Number; 2]> {
        let (first, n) = (self.first_consecutive(cells)?, cells.n());
        if self.pool != Pool::Consecutive || first.whole().is_some() {
            return None;
        }
        let remainder = first.numerator().rem_euclid(first.denominator());
        let excess = Number::fraction(remainder.into(), first.denominator().into())?;
        let lower = self.sum?.minus(excess.times(n.into())?)?;
        Some([lower, lower.plus(n.into())?])
    }
}

/// Returns whether the givens fit the numbers from 1 to the number of cells. If no cell is given,
/// every entry counts, and a full board must hold each number once.
fn fits_usual_numbers(cells: &Cells) -> bool {
    let has_givens = cells.has_givens();
    let is_finished = cells.is_full() && !has_givens && !cells.is_mending();
    let mut is_seen = vec![false; cells.layout().cell_count()];
    let mut givens = cells.entries().filter(|(_, entry)| entry.is_given || !has_givens);
    givens.all(|(_, entry)| {
        let whole = entry.token.number().and_then(Number::whole);
        let slot = whole.and_then(|whole| is_seen.get_mut(usize::try_from(whole - 1).ok()?));
        slot.is_some_and(|is_seen| !(std::mem::replace(is_seen, true) && is_finished))
    })
}
