//! The constructions for queens.

mod backtrack;
mod corner;
mod line;
mod mirror;

use super::{Placement, Queen};
use crate::board::{Face, Tone};
use crate::method::{Catalogue, Method};

type Sheet = crate::trace::Sheet<Placement>;

pub(crate) static CATALOGUE: Catalogue<Placement> = Catalogue {
    methods: &[
        &line::DOUBLE,
        &line::ODD_LINE,
        &mirror::MIRROR,
        &corner::CORNER,
        &corner::CORNER_LOW,
        &backtrack::BACKTRACK,
    ],
    auto,
    blank: Placement::blank,
    is_filled: |placement| placement.ys().last() != Some(&0),
    construct_limit: 10_000_000,
    step_limit: 200,
    why_impossible: |n| match n {
        2 => Some("no-queens-on-2"),
        3 => Some("no-queens-on-3"),
        _ => None,
    },
};

fn auto(n: i32) -> &'static Method<Placement> {
    match n % 6 {
        2 => &mirror::MIRROR,
        3 => &corner::CORNER,
        _ => &line::DOUBLE,
    }
}

impl Sheet {
    fn place(&mut self, queen: Queen, tone: Tone) {
        self.board.ys[queen.x as usize - 1] = queen.y;
        let at = queen.spot(self.n);
        self.narrate(|replay| replay.add(at, Face::Queen, tone));
    }
}
