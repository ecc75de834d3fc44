//! The line sums in the margin.

use yew::prelude::*;
use zongheng_core::picture::{Standing, Tally};

use super::plane::{Point, shrunk};

pub(super) const CHECK: &str = "M-11 14l8 8 15-17";

pub(super) fn all(tallies: &[Tally], n: i32) -> Html {
    html! { <g font-size={sum_size(n).to_string()}>{ for tallies.iter().map(tally) }</g> }
}

pub(super) const fn sum_size(n: i32) -> i32 {
    match n {
        ..=12 => 31,
        13..=27 => 33,
        _ => 29,
    }
}

/// The stroke that leads from a diagonal to its sum.
pub(super) const fn pointer(tally: &Tally) -> Option<&'static str> {
    match tally.slant {
        0 => None,
        1 => Some("M-46-46l14 14"),
        _ => Some("M-46 46l14-14"),
    }
}

fn tally(tally: &Tally) -> Html {
    let amount = |amount: &String| {
        Some(html! { <text class="note" y="16" font-size={shrunk(amount, 26)}>{ amount }</text> })
    };
    let (standing, note) = match &tally.standing {
        Standing::Unfinished => ("unfinished", None),
        Standing::Lacks(lack) => ("unfinished", amount(lack)),
        Standing::Right => ("right", Some(html! { <path class="check" d={CHECK} /> })),
        Standing::Off(off) => ("off", amount(off)),
    };
    html! {
        <g class={classes!("tally", standing, tally.is_chosen.then_some("chosen"))} transform={Point::centre_of(tally.at).translation()}>
            if tally.is_chosen { <rect x="-44" y="-40" width="88" height="76" rx="14" /> }
            if let Some(pointer) = pointer(tally) { <path class="pointer" d={pointer} /> }
            <text y={if note.is_some() { "-17" } else { "0" }} font-size={shrunk(&tally.sum, 26)}>{ &tally.sum }</text>
            { note }
        </g>
    }
}
