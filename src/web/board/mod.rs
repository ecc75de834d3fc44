//! Draws a picture, and reports which cell is pointed at. It knows no rules.

mod arrows;
mod cells;
mod crowd;
mod fit;
mod lag;
mod layers;
mod marks;
mod motion;
mod painting;
mod paper;
mod pen;
mod pieces;
mod plane;
mod stale;
mod still;
mod surface;
mod tallies;

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;
use zongheng_core::board::{Face, Layer, Spot};
use zongheng_core::picture::{Paper, Picture, Shown, Tally};
use zongheng_core::text::Language;

use self::cells::Cells;
use self::lag::use_lagging;
use self::paper::{Rulings, Sheet};
use self::plane::Viewport;
use self::still::Still;

pub(super) use self::pen::{Font, Pen};
pub(super) use self::pieces::CROWN;
pub(super) use self::plane::tone_class;
pub(super) use self::surface::{Ink, Surface, use_surface};

#[derive(Clone, PartialEq, Properties)]
pub(super) struct BoardProps {
    pub picture: Rc<Picture>,
    pub language: Language,
    /// How long a piece may take to move.
    pub glide_millis: u32,
    /// Pictures with the same revision are steps of one replay.
    pub revision: u32,
    /// Whether the picture is one step from the one before.
    pub is_next_step: bool,
    /// If numbers are typed into its cells.
    pub typing: Option<Typing>,
    /// Without it the board moves, but has no cells to choose.
    pub on_event: Option<Callback<BoardEvent>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Typing {
    pub has_draft: bool,
    /// A number from the tray waits for a cell.
    pub holds_number: bool,
    pub chooses_many: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BoardEvent {
    /// On a cell, or beside the board.
    Tap(Option<Spot>),
    /// With Shift, Ctrl or Cmd.
    AddToChosen(Spot),
    CursorMoved(Spot),
    /// Enter, after a number.
    Confirm,
    Typed(char),
}

#[component]
pub(super) fn Board(props: &BoardProps) -> Html {
    let picture = &props.picture;
    let board = use_node_ref();
    let cursor = use_state_eq(Spot::default);

    let millis = props.glide_millis;
    use_effect_with((board.clone(), picture.clone()), move |(board, picture)| {
        if let Some(board) = board.cast::<Element>() {
            motion::animate(&board, motion::followed(picture), millis.into());
        }
    });

    // One listener and some arithmetic: a listener for each cell is far too slow on large boards.
    let onclick = props.on_event.clone().map(|on_event| {
        let (picture, board, cursor) = (picture.clone(), board.clone(), cursor.setter());
        let is_typing = props.typing.is_some();
        move |event: MouseEvent| {
            let picture = &picture;
            let spot = board
                .cast()
                .map(|board| spot_under(picture, &board, &event))
                .filter(|&spot| picture.bounds.contains(spot));
            if let Some(spot) = spot {
                cursor.set(spot);
            }
            let is_adding =
                is_typing && (event.shift_key() || event.ctrl_key() || event.meta_key());
            on_event.emit(match spot {
                Some(spot) if is_adding => BoardEvent::AddToChosen(spot),
                _ => BoardEvent::Tap(spot),
            });
        }
    });

    let named = use_lagging(picture, props.revision);
    let class = classes!("board", density(picture), picture.is_editable.then_some("editable"));
    let view_box = AttrValue::from(Viewport::of(picture).view_box());
    let layer = |drawing| html! { <svg viewBox={&view_box} aria-hidden="true">{ drawing }</svg> };
    let [settled, recent] = layers::settled_and_recent(picture, Layer::Top);
    let (still, live) = if is_dense(picture.n) {
        let gliding = picture.pieces.iter().filter(|shown| motion::is_gliding(picture, shown));
        let still = match picture.paper {
            Paper::Chess => layer(Html::from_iter([crowd::resting(picture), settled])),
            Paper::Squared => {
                html! { <><Still picture={picture.clone()} is_next_step={props.is_next_step} />{ layer(settled) }</> }
            }
        };
        (Some(still), foreground(picture, &gliding.copied().collect::<Vec<_>>(), &[], recent))
    } else {
        (None, foreground(picture, &picture.pieces, &picture.tallies, recent))
    };
    // In layers, so that the browser repaints little under or over what changes.
    html! {
        <div ref={board} {class} {onclick} onmousedown={|event: MouseEvent| event.prevent_default()}>
            { layer(sheet(picture)) }
            { layer(ground(picture)) }
            { still }
            { layer(live) }
            if let Some(on_event) = &props.on_event {
                <svg viewBox={&view_box} role="presentation">
                    <Cells picture={named} language={props.language} typing={props.typing} {on_event} cursor={*cursor} move_cursor={cursor.setter()} />
                </svg>
            }
        </div>
    }
}

/// A picture that is only looked at. It is one SVG at any size, so it can be saved and printed.
pub(super) fn figure(picture: &Picture) -> Html {
    let top = layers::marks(picture, Layer::Top);
    html! {
        <svg class={classes!("figure", density(picture))} viewBox={Viewport::tight(picture).view_box()} aria-hidden="true">
            { sheet(picture) }{ ground(picture) }{ foreground(picture, &picture.pieces, &picture.tallies, top) }
        </svg>
    }
}

/// One piece by itself, as it is carried.
pub(super) fn lone_face(face: Face) -> Html {
    html! { <svg class="figure tone-own" viewBox="-50 -50 100 100" font-size="48"><circle r="44" />{ pieces::face(face) }</svg> }
}

pub(super) fn spot_under(picture: &Picture, board: &Element, event: &MouseEvent) -> Spot {
    Viewport::of(picture).spot_under(board, event)
}

pub(super) const fn is_dense(n: i32) -> bool {
    n > 16
}

fn density(picture: &Picture) -> Option<&'static str> {
    is_dense(picture.n).then_some("dense")
}

fn sheet(&Picture { n, paper, stage, bounds, .. }: &Picture) -> Html {
    html! { <Sheet {n} {paper} {stage} {bounds} /> }
}

/// What lies between the sheet and the pieces.
fn ground(picture @ &Picture { n, paper, stage, bounds, .. }: &Picture) -> Html {
    let rulings = html! { <Rulings {n} {paper} {stage} {bounds} /> };
    Html::from_iter([
        layers::marks(picture, Layer::Ground),
        rulings,
        layers::marks(picture, Layer::Ink),
    ])
}

fn foreground(picture: &Picture, pieces: &[Shown], tallies: &[Tally], marks: Html) -> Html {
    let chosen = picture
        .chosen
        .map(|spot| html! { <path class="chosen-cell" d={plane::outline(spot.into(), 3)} /> });
    let parts = [pieces::all(pieces, picture.n), tallies::all(tallies, picture.n), marks];
    parts.into_iter().chain(chosen).collect()
}
