//! Draws a picture as SVG, and reports which cell is pointed at. It knows no rules.

mod arrows;
mod cells;
mod layers;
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
pub(super) use self::plane::tone_class;
use super::ui::Ui;
use crate::board::{Face, Layer, Spot};
use crate::screen::Picture;
use crate::state::{Action, Edit};

#[derive(PartialEq, Properties)]
pub(super) struct BoardProps {
    pub ui: Ui,
    /// It moves, but has no cells to choose.
    #[prop_or_default]
    pub is_passive: bool,
}

#[component]
pub(super) fn Board(BoardProps { ui, is_passive }: &BoardProps) -> Html {
    let picture = &ui.screen.picture;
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

    // One listener and some arithmetic: a listener for each cell is far too slow on large boards.
    let onclick = {
        let (ui, svg, cursor) = (ui.clone(), svg.clone(), cursor.setter());
        move |event: MouseEvent| {
            let picture = &ui.screen.picture;
            let spot = svg
                .cast()
                .map(|svg| spot_under(picture, &svg, &event))
                .filter(|&spot| picture.bounds.contains(spot));
            if let Some(spot) = spot {
                cursor.set(spot);
            }
            let is_adding = ui.screen.kit.is_some()
                && (event.shift_key() || event.ctrl_key() || event.meta_key());
            ui.dispatch.emit(
                spot.filter(|_| is_adding)
                    .map_or(Action::Choose(spot), |spot| Action::Edit(Edit::AlsoChoose(spot))),
            );
        }
    };

    // In a square that is being typed into, the cursor is the chosen cell.
    let typing_at = picture.chosen.filter(|_| picture.is_editable && !ui.state.play.chooses_many);
    let class = classes!("board", density(picture), picture.is_editable.then_some("editable"));
    html! {
        <svg ref={svg} {class} viewBox={Viewport::of(picture).view_box()} role="presentation" {onclick}
            onmousedown={|event: MouseEvent| event.prevent_default()}>
            { drawing(picture) }
            if !is_passive {
                <Cells ui={ui.clone()} cursor={picture.reach().nearest(typing_at.unwrap_or(*cursor))} on_move={Callback::from(move |spot| cursor.set(spot))} />
            }
        </svg>
    }
}

/// A picture that is only looked at.
pub(super) fn figure(picture: &Picture) -> Html {
    html! {
        <svg class={classes!("figure", density(picture))} viewBox={Viewport::tight(picture).view_box()} aria-hidden="true">{ drawing(picture) }</svg>
    }
}

/// One piece by itself, as it is carried.
pub(super) fn lone_face(face: Face) -> Html {
    html! { <svg class="figure tone-own" viewBox="-50 -50 100 100" font-size="48"><circle r="44" />{ pieces::face(face) }</svg> }
}

pub(super) fn spot_under(picture: &Picture, board: &Element, event: &MouseEvent) -> Spot {
    Viewport::of(picture).spot_under(board, event)
}

fn density(picture: &Picture) -> Option<&'static str> {
    (picture.n > 16).then_some("dense")
}

fn drawing(picture: &Picture) -> Html {
    let (n, paper, stage, bounds) = (picture.n, picture.paper, picture.stage, picture.bounds);
    html! {
        <g class="drawing" aria-hidden="true">
            <Sheet {n} {paper} {stage} {bounds} />
            { layers::marks(picture, Layer::Ground) }
            <Rulings {n} {paper} {stage} {bounds} />
            { layers::marks(picture, Layer::Ink) }
            { pieces::all(picture) }
            { tallies::all(picture) }
            { layers::marks(picture, Layer::Top) }
            { picture.chosen.map(|spot| html! { <path class="chosen-cell" d={plane::outline(spot.into(), 3)} /> }) }
        </g>
    }
}
