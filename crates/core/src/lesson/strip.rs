//! Computes a method's result at each size in a range, and lays the results out as tiles. The
//! sweep, conjecture and cover lessons share this.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{LessonCommand, Link, Panel, Tile};
use crate::board::Tone;
use crate::puzzle::Topic;
use crate::survey::{Fault, Outcome, Trial};
use crate::table::{Table, TableCell};
use crate::text::{Argument, Message, id, message};

/// A `SizeResult` is the outcome of a method at one size, with its explanation.
#[derive(Clone)]
pub(super) struct SizeResult {
    pub outcome: Outcome,
    pub faults: Vec<Fault>,
    /// What is wrong with the board, or why there is no board. It is `None` if the method works.
    pub cause: Option<Message>,
}

impl SizeResult {
    /// Runs a method at size `n`, and verifies the board.
    pub fn of(Trial { topic, method, surface }: Trial, n: i32) -> Self {
        match topic.construct(method, n.unsigned_abs()).map(|board| board.fault_kinds(surface)) {
            Ok(faults) => {
                let mut names = faults.iter().map(|fault| Message::new(fault.name));
                let cause = names.next_back().map(|last| {
                    match names.reduce(|one, other| message!("one-then-other", one, other)) {
                        Some(one) => message!("one-and-other", one, other = last),
                        None => last,
                    }
                });
                let outcome = if faults.is_empty() { Outcome::Works } else { Outcome::Fails };
                Self { outcome, faults, cause }
            }
            Err(refusal) => Self {
                outcome: Outcome::of_refusal(&refusal),
                faults: Vec::new(),
                cause: Some(refusal.message()),
            },
        }
    }

    /// Returns the cause for use in a sentence, or empty text if there is none.
    pub fn cause(&self) -> Argument {
        self.cause.clone().map_or("".into(), Into::into)
    }

    /// Returns how the result is shown: the selector for its sentences, and its tile's symbol and
    /// tone.
    fn look(&self) -> (&'static str, String, Tone) {
        match self.outcome {
            Outcome::Works => ("works", "✓".into(), Tone::Third),
            Outcome::Fails => {
                let signs: String = self.faults.iter().map(|fault| fault.sign).collect();
                ("fails", format!("✕{signs}"), Tone::Fault)
            }
            Outcome::NoBoard | Outcome::Unsettled => ("absent", String::new(), Tone::Plain),
        }
    }
}

/// A `Strip` holds one method's results at consecutive sizes.
#[derive(Clone)]
pub(super) struct Strip {
    topic: Topic,
    pub sizes: RangeInclusive<i32>,
    results: Vec<SizeResult>,
}

impl Strip {
    /// Runs a method at each of the sizes. The results of built-in methods are cached.
    pub fn of(trial: Trial, sizes: RangeInclusive<i32>) -> Self {
        // A method that searches is too slow to run again whenever the pupil changes the rows'
        // width.
        thread_local! {
            static BUILT_IN: RefCell<BTreeMap<(String, i32), SizeResult>> = RefCell::default();
        }
        let result = |n: i32| {
            let run = || SizeResult::of(trial, n);
            if trial.is_own_rule() {
                return run();
            }
            let key = (trial.key(), n);
            BUILT_IN.with_borrow_mut(|known| known.entry(key).or_insert_with(run).clone())
        };
        Self { topic: trial.topic, results: sizes.clone().map(result).collect(), sizes }
    }

    /// Returns the result at size `n`, which must be one of the strip's sizes.
    pub fn result(&self, n: i32) -> &SizeResult {
        &self.results[(n - self.sizes.start()) as usize]
    }

    /// Returns the outcome at size `n`, which must be one of the strip's sizes.
    pub fn at(&self, n: i32) -> Outcome {
        self.result(n).outcome
    }

    /// Returns the outcomes, from the smallest size up.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        self.results.iter().map(|result| result.outcome)
    }

    /// Returns how many sizes have this outcome.
    pub fn count(&self, outcome: Outcome) -> usize {
        self.outcomes().filter(|&own| own == outcome).count()
    }

    /// Returns whether, in rows of this width, no column has both a success and a failure. With
    /// fewer than two full rows that would say nothing, so the answer is then false.
    pub(crate) fn lines_up(&self, width: i32) -> bool {
        let column_has = |column: usize, outcome| {
            self.outcomes().skip(column).step_by(width as usize).any(|own| own == outcome)
        };
        self.results.len() >= 2 * width as usize
            && (0..width as usize).all(|column| {
                !(column_has(column, Outcome::Works) && column_has(column, Outcome::Fails))
            })
    }

    /// Returns whether the failures repeat with the period `width`.
    pub(crate) fn repeats_every(&self, width: i32) -> bool {
        let mut pairs = self.outcomes().zip(self.outcomes().skip(width as usize));
        pairs.all(|(one, other)| (one == Outcome::Fails) == (other == Outcome::Fails))
    }

    /// Returns the strip as rows of `width` tiles, with the size `chosen` selected. `open` gives
    /// the command for a tap on a size.
    pub fn panel(
        &self,
        method: Argument,
        [width, chosen]: [i32; 2],
        open: &dyn Fn(i32) -> LessonCommand,
    ) -> Panel {
        let tile = |n: i32| {
            let result = self.result(n);
            let (outcome, sign, tone) = result.look();
            let label = message!("sweep-tile", n, outcome, cause = result.cause());
            let link = Link { label, command: open(n) };
            Tile { number: n, sign, tone, is_chosen: n == chosen, link }
        };
        let row = |n: i32| {
            let (result, outcome) = (self.result(n), self.result(n).look().0);
            let verdict = TableCell::new(message!("sweep-outcome", outcome));
            let verdict = verdict.marked_if(result.outcome == Outcome::Fails);
            vec![TableCell::new(n), verdict, TableCell::new(result.cause())]
        };
        let table = Table {
            title: message!("sweep-table", method, sizes = written_sizes(&self.sizes)),
            heads: vec!["n".into(), id!("sweep-result").into(), id!("sweep-cause").into()],
            rows: self.sizes.clone().map(row).collect(),
        };
        Panel::Results(self.legend(), width, folded(&self.sizes, width, tile), table)
    }

    fn legend(&self) -> Message {
        let key = message!("sweep-key", topic = self.topic);
        let has_gaps = self.count(Outcome::Works) + self.count(Outcome::Fails) < self.results.len();
        if has_gaps { message!("sweep-key-gaps", key) } else { key }
    }
}

/// Returns a range of sizes for a sentence, such as "4…60".
pub(super) fn written_sizes(sizes: &RangeInclusive<i32>) -> Argument {
    Argument::Formula(format!("{}…{}", sizes.start(), sizes.end()))
}

/// Returns a tile for each size, after enough gaps that the first column of rows of `width` tiles
/// holds the multiples of the width.
pub(super) fn folded(
    sizes: &RangeInclusive<i32>,
    width: i32,
    tile: impl Fn(i32) -> Tile,
) -> Vec<Option<Tile>> {
    let places = sizes.start() / width * width..=*sizes.end();
    places.map(|n| sizes.contains(&n).then(|| tile(n))).collect()
}
