//! Draws a picture as SVG, and reports which cell is pointed at. It knows no rules.

mod arrows;
mod cells;
mod marks;
mod motion;
mod paper;
mod pieces;
mod plane;
mod tallies;

use web_sys::Element;
use yew::prelude::*;

use self::cells::Cells;
use self::paper::{Rulings, Sheet};
use self::plane::Viewport;
use super::ui::UiProps;
use crate::board::{Layer, Spot};
use crate::state::Action;

#[component]
pub(super) fn Board(UiProps { ui }: &UiProps) -> Html {
    let picture = &ui.screen.picture;
    let viewport = Viewport::of(picture);
    let svg = use_node_ref();
    let cursor = use_state_eq(Spot::default);

    use_effect_with((svg.clone(), ui.clone()), |(svg, ui)| {
        if let Some(svg) = svg.cast::<Element>() {
            motion::animate(
                &svg,
                &ui.screen.picture.motions,
                ui.state.playback.glide_millis().into(),
            );
        }
    });

    let reach = picture.reach();
    let choose = {
        let (dispatch, cursor) = (ui.dispatch.clone(), cursor.setter());
        Callback::from(move |spot: Option<Spot>| {
            if let Some(spot) = spot {
                cursor.set(spot);
            }
            dispatch.emit(Action::Choose(spot));
        })
    };
    // One listener and some arithmetic: a listener for each cell is far too slow on large boards.
    let onclick = {
        let svg = svg.clone();
        choose.reform(move |event: MouseEvent| {
            let spot = svg.cast::<Element>().map(|svg| viewport.spot_under(&svg, &event));
            spot.filter(|&spot| reach.contains(spot))
        })
    };

    let (n, paper, stage, bounds) = (picture.n, picture.paper, picture.stage, picture.bounds);
    html! {
        <svg ref={svg} class={classes!("board", (n > 16).then_some("dense"))} viewBox={viewport.view_box()} role="presentation" {onclick}
            onmousedown={|event: MouseEvent| event.prevent_default()}>
            <g aria-hidden="true">
                <Sheet {n} {paper} {stage} {bounds} />
                { marks::layer(picture, Layer::Ground) }
                <Rulings {n} {paper} {stage} {bounds} />
                { marks::layer(picture, Layer::Ink) }
                { pieces::all(picture) }
                { tallies::all(picture) }
                { marks::layer(picture, Layer::Top) }
                { picture.chosen.map(|spot| html! { <path class="chosen-cell" d={plane::outline(spot.into(), 3)} /> }) }
            </g>
            <Cells ui={ui.clone()} cursor={reach.nearest(*cursor)} on_move={Callback::from(move |spot| cursor.set(spot))} on_choose={choose} />
        </svg>
    }
}
