//! The line sums in the margin.

use yew::prelude::*;

use super::plane::{Point, shrunk};
use crate::screen::{Picture, Standing, Tally};

pub(super) fn all(picture: &Picture) -> Html {
    let size = match picture.n {
        ..=12 => 31,
        13..=27 => 33,
        _ => 29,
    };
    html! { <g font-size={size.to_string()}>{ for picture.tallies.iter().map(tally) }</g> }
}

fn tally(tally: &Tally) -> Html {
    let amount = |amount: &String| {
        Some(html! { <text class="note" y="16" font-size={shrunk(amount, 26)}>{ amount }</text> })
    };
    let (standing, note) = match &tally.standing {
        Standing::Unfinished => ("unfinished", None),
        Standing::Lacks(lack) => ("unfinished", amount(lack)),
        Standing::Right => ("right", Some(html! { <path class="check" d="M-11 14l8 8 15-17" /> })),
        Standing::Off(off) => ("off", amount(off)),
    };
    let pointer = match tally.slant {
        0 => None,
        1 => Some("M-46-46l14 14"),
        _ => Some("M-46 46l14-14"),
    };
    html! {
        <g class={classes!("tally", standing, tally.is_chosen.then_some("chosen"))} transform={Point::centre_of(tally.at).translation()}>
            if tally.is_chosen { <rect x="-44" y="-40" width="88" height="76" rx="14" /> }
            if let Some(pointer) = pointer { <path class="pointer" d={pointer} /> }
            <text y={if note.is_some() { "-17" } else { "0" }} font-size={shrunk(&tally.sum, 26)}>{ &tally.sum }</text>
            { note }
        </g>
    }
}
