//! Draws the stars that a level earns.

use yew::prelude::*;
use zongheng_state::MOST_STARS;

/// Returns one star, which is filled if it has been earned and otherwise only outlined.
pub(super) fn star(is_earned: bool) -> Html {
    html! {
        <svg class={classes!("star", is_earned.then_some("earned"))} viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.6-5.9-3.3-5.9 3.3 1.3-6.6L2.5 9.5l6.6-.8z" />
        </svg>
    }
}

/// Returns a row of stars, of which `earned` are filled. The caller says the number in words.
pub(super) fn stars(earned: u8) -> Html {
    html! { <span class="stars">{ for (0..MOST_STARS).map(|index| star(index < earned)) }</span> }
}
