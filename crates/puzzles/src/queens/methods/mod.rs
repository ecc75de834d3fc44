//! The construction methods for queens.
//!
//! A method is an outline (id, name, sizes and rules) and a `build` function that makes [`Moves`]
//! on a [`Sheet`]. The same function builds a huge board and records a replay: whatever is inside
//! `sheet.narrate` runs only for a replay. `mirror.rs` is a short example.

mod backtrack;
mod corner;
mod line;
mod mirror;
mod own;
mod slips;

use zongheng_core::board::{Face, Tone};
use zongheng_core::method::{Catalogue, Method};
use zongheng_core::text::id;
use zongheng_core::trace::Recorder;

use super::placement::Run;
use super::{Placement, Queen};

pub(super) use own::{Rule, StraightLine};

/// A `Sheet` is what a method works on: the placement, and the recorder if there is a replay.
type Sheet = zongheng_core::trace::Sheet<Placement>;

/// The list of methods for queens, with the limits that apply to them.
pub(crate) static CATALOGUE: Catalogue<Placement> = Catalogue {
    methods: &[
        &line::DOUBLE,
        &line::ODD_LINE,
        &mirror::MIRROR,
        &corner::CORNER,
        &corner::CORNER_LOW,
        &backtrack::BACKTRACK,
    ],
    own: Some(&own::OWN),
    auto,
    diagnose: slips::diagnose,
    blank: Placement::blank,
    // Building and verifying take a y for each column, and a flag for each row and diagonal.
    bytes: |n| 4 * n + 5 * n,
    is_filled: |placement| placement.ys().last() != Some(&0),
    construct_limit: 10_000_000,
    step_limit: 200,
    why_impossible: |n| match n {
        2 => Some(id!("no-queens-on-2")),
        3 => Some(id!("no-queens-on-3")),
        _ => None,
    },
};

/// Returns the method that `auto` means at size `n`.
fn auto(n: i32) -> &'static Method<Placement> {
    match n % 6 {
        2 => &mirror::MIRROR,
        3 => &corner::CORNER,
        _ => &line::DOUBLE,
    }
}

/// `Moves` are the operations with which a method puts queens on its board.
trait Moves {
    /// Places one queen. The caller then ends the replay step with `step`.
    fn place(&mut self, queen: Queen, tone: Tone);

    /// Places a whole run of queens, which is what makes a huge board quick. In a replay, `explain`
    /// is called after each queen, and must end that queen's step.
    fn place_run(&mut self, run: Run, tone: Tone, explain: &dyn Fn(&mut Recorder, Queen));
}

impl Moves for Sheet {
    fn place(&mut self, queen: Queen, tone: Tone) {
        self.place_run(Run { first: queen, direction: 1, rise: 0, length: 1 }, tone, &|_, _| {});
    }

    fn place_run(&mut self, run: Run, tone: Tone, explain: &dyn Fn(&mut Recorder, Queen)) {
        let n = self.n;
        self.board.lay(run);
        self.narrate(|replay| {
            for queen in (0..run.length).map(|index| run.queen(index)) {
                replay.add(queen.spot(n), Face::QUEEN, tone);
                explain(replay, queen);
            }
        });
    }
}
