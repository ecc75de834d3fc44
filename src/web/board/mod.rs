//! Draws a `Picture` of a board, and reports which cell the user points at. It knows no puzzle's
//! rules.
//!
//! The shapes come from `zongheng_draw`. `svg` turns them into Yew nodes and `canvas` paints them.
//! `cells` and `network` add the keyboard and screen reader layer, and `motion` animates the
//! pieces.

mod batches;
mod canvas;
mod cells;
mod dense;
mod lag;
mod motion;
mod network;
mod stale;
mod stylesheet;
mod surface;
mod svg;

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;
use zongheng_core::Point;
use zongheng_core::board::{Face, Layer, Spot};
use zongheng_core::picture::{Paper, Picture};
use zongheng_core::text::Language;
use zongheng_draw::board::{carried_face, chosen_cell};
use zongheng_draw::css::drawing_class;
use zongheng_draw::geometry::Rect;
use zongheng_draw::motion::resting_and_movable;
use zongheng_draw::{Density, Drawing, MotionTime, Palette, Viewport};

use self::cells::Cells;
use self::dense::DenseCanvas;
use self::lag::use_lagging;
use self::network::NetworkCells;

pub(super) use zongheng_draw::css::tone_class;

pub(super) use self::canvas::{CanvasTheme, Painter};
pub(super) use self::stylesheet::stylesheet;
pub(super) use self::surface::{Surface, blank_canvas, use_surface};
pub(super) use self::svg::{node, nodes};

#[derive(Clone, PartialEq, Properties)]
pub(super) struct BoardProps {
    pub picture: Rc<Picture>,
    pub language: Language,
    /// The time that a piece takes for a plain move.
    pub glide_millis: u32,
    /// A number that stays the same while the pictures are steps of one replay.
    pub revision: u32,
    /// Whether the picture is one step from the previous picture.
    pub is_next_step: bool,
    /// The state of the input, or `None` if numbers are not typed into this board.
    pub typing: Option<Typing>,
    /// The receiver of taps and keys. Without it the board still moves, but no cell can be chosen.
    pub on_event: Option<Callback<BoardEvent>>,
    /// The part of the plane to show in place of the usual one. It suits only a board that takes no
    /// input and has no canvas.
    #[prop_or_default]
    pub viewport: Option<Viewport>,
}

/// `Typing` is what the board must know about number entry to interpret a key.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Typing {
    /// Whether a number is partly typed.
    pub has_draft: bool,
    /// Whether a number has been picked from the tray and waits for a cell.
    pub holds_number: bool,
    /// Whether a tap adds a cell to the selection instead of replacing the selection.
    pub chooses_many: bool,
}

/// A `BoardEvent` is something that the user did on the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BoardEvent {
    /// The user tapped a cell, or with `None` the space beside the board.
    Tap(Option<Spot>),
    /// The user added a cell to the selection by holding Shift, Ctrl or Cmd.
    AddToChosen(Spot),
    /// The keyboard cursor arrived at a cell.
    CursorMoved(Spot),
    /// The user pressed Enter to finish a number.
    Confirm,
    /// The user typed a character that belongs to the number being entered.
    Typed(char),
}

/// Draws an interactive board, and animates its pieces when the picture changes.
#[component]
pub(super) fn Board(props: &BoardProps) -> Html {
    let picture = &props.picture;
    let board = use_node_ref();
    let cursor = use_state_eq(Spot::default);

    let millis = props.glide_millis;
    use_effect_with((board.clone(), picture.clone()), move |(board, picture)| {
        if let Some(board) = board.cast::<Element>() {
            motion::animate(&board, picture, millis.into());
        }
    });

    // One listener works out the cell from the coordinates. A listener for each cell is far too
    // slow on large boards.
    let onclick = props.on_event.clone().map(|on_event| {
        let (picture, board, cursor) = (picture.clone(), board.clone(), cursor.setter());
        let is_typing = props.typing.is_some();
        move |event: MouseEvent| {
            let picture = &picture;
            let spot = board.cast().and_then(|board| spot_under(picture, &board, &event));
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
    let density = Density::of_picture(picture);
    let class =
        classes!("board", drawing_class(density), picture.is_editable.then_some("editable"));
    let view_box =
        AttrValue::from(props.viewport.unwrap_or_else(|| Viewport::of(picture)).view_box());
    html! {
        <div ref={board} {class} {onclick} onmousedown={|event: MouseEvent| event.prevent_default()}>
            { layers(picture, &view_box, props.is_next_step) }
            if let Some(on_event) = &props.on_event {
                <svg viewBox={&view_box} role="presentation">
                    if picture.network.is_some() {
                        <NetworkCells picture={named} language={props.language} typing={props.typing} {on_event} cursor={*cursor} move_cursor={cursor.setter()} />
                    } else {
                        <Cells picture={named} language={props.language} typing={props.typing} {on_event} cursor={*cursor} move_cursor={cursor.setter()} />
                    }
                </svg>
            }
        </div>
    }
}

/// Returns the parts of a [`Drawing`] as a stack of layers, so that the browser repaints little
/// under or over what changes.
fn layers(picture: &Rc<Picture>, view_box: &AttrValue, is_next_step: bool) -> Html {
    let layer = |content| html! { <svg viewBox={view_box} aria-hidden="true">{ content }</svg> };
    if picture.network.is_some() {
        return layer(svg::nodes(Drawing::new(picture, MotionTime::END, Palette::Paper).shapes));
    }
    let (resting, movable) = resting_and_movable(picture);
    let [settled, recent] = batches::settled_and_recent(picture, Layer::Top);
    let (canvas, tallies) = match (Density::of_picture(picture), picture.paper) {
        (Density::Sparse, _) => (Html::default(), batches::tallies(picture)),
        (Density::Dense, Paper::Chess) => {
            let queens = batches::resting(picture, &resting);
            (layer(Html::from_iter([queens, settled])), batches::tallies(picture))
        }
        (Density::Dense, Paper::Squared | Paper::Plain) => {
            // The canvas also paints the line sums, so they need no SVG.
            (
                html! { <><DenseCanvas picture={picture.clone()} {is_next_step} />{ layer(settled) }</> },
                Html::default(),
            )
        }
    };
    let foreground = [
        batches::movable(picture, &movable),
        tallies,
        recent,
        svg::nodes(picture.chosen.map(chosen_cell)),
    ];
    Html::from_iter([
        layer(batches::background(picture)),
        layer(batches::ground(picture)),
        canvas,
        layer(Html::from_iter(foreground)),
    ])
}

/// Returns a picture that takes no input. It is a single SVG at any size, so it can be printed.
pub(super) fn still_board(picture: &Picture) -> Html {
    drawn(Drawing::new(picture, MotionTime::END, Palette::Paper))
}

/// Returns a drawing as an SVG element. On screen it takes the colours of the element that contains
/// it, and not those of its own palette.
pub(super) fn drawn(Drawing { shapes, viewport, density, .. }: Drawing) -> Html {
    html! {
        <svg class={classes!("figure", drawing_class(density))} viewBox={viewport.view_box()} aria-hidden="true">
            { svg::nodes(shapes) }
        </svg>
    }
}

/// Returns a single piece, as it looks while it is dragged.
pub(super) fn lone_face(face: Face) -> Html {
    html! {
        <svg class={classes!("figure", drawing_class(Density::Sparse))} viewBox="-50 -50 100 100">
            <circle r="44" />{ svg::node(carried_face(face)) }
        </svg>
    }
}

/// Returns the cell or the dot that a pointer is aimed at.
pub(super) fn spot_under(picture: &Picture, board: &Element, event: &MouseEvent) -> Option<Spot> {
    picture.aimed_at(exact_spot_under(picture, board, event))
}

/// Returns the spot under a pointer, whether or not there is a cell or a dot near it.
pub(super) fn exact_spot_under(picture: &Picture, board: &Element, event: &MouseEvent) -> Spot {
    let bounds = board.get_bounding_client_rect();
    let within =
        Rect { x: bounds.left(), y: bounds.top(), width: bounds.width(), height: bounds.height() };
    Viewport::of(picture).spot_at(Point::new(event.client_x(), event.client_y()), within)
}
