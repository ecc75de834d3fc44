//! Shows a huge board, which is too large to replay. The board is constructed and verified in a
//! worker, and drawn as a picture that zooms down to single cells.
//!
//! `service` holds the board, `viewer` asks it for samples, `picture` paints them, and `steering`
//! turns input into moves of the camera.

mod picture;
mod service;
mod steering;
mod viewer;

use std::rc::Rc;

use yew::prelude::*;
use zongheng_core::Point;
use zongheng_core::board::Face;
use zongheng_core::huge::{Patch, piece_count};
use zongheng_core::text::{Argument, Message, grouped, id, message};
use zongheng_draw::huge::framed;
use zongheng_state::Subject;

use self::steering::Zoom;
use self::viewer::{Phase, Viewer};
use super::icons::Icon;
use crate::web::board::use_surface;
use crate::web::ui::Ui;

#[derive(PartialEq, Properties)]
pub(super) struct HugeProps {
    pub ui: Ui,
    /// The topic and the method, with the huge board's own size.
    pub subject: Subject,
}

/// Draws the zoomable canvas of a huge board, with its buttons and its status.
#[component]
pub(super) fn Huge(HugeProps { ui, subject }: &HugeProps) -> Html {
    let &Subject { topic, n, .. } = subject;
    let (canvas, redraw) = (use_node_ref(), use_force_update());
    let surface = use_surface(&canvas);
    let viewer = use_memo(subject.clone(), |subject| Viewer::start(subject.clone(), redraw));
    let viewer = Rc::clone(&*viewer);
    let patch = viewer.patch.borrow().clone();
    {
        let (viewer, patch) = (viewer.clone(), patch.clone());
        use_effect(move || {
            let Some(surface) = surface else { return };
            let size = [surface.width, surface.height];
            let framed = framed(viewer.camera.get(), topic.paper(), size, surface.em);
            if framed != viewer.camera.get() {
                viewer.look(framed);
            }
            picture::paint(&surface, patch.as_deref());
        });
    }

    let is_ready = viewer.is_ready();
    let button = |label, icon: Option<Icon>, is_useful: bool, onclick: Callback<MouseEvent>| {
        let name = ui.word(label);
        html! {
            <button type="button" class={classes!("button", "keeps-focus", icon.map(|_| "square"))} {onclick}
                aria-label={&name} title={icon.map(|_| name.clone())} aria-disabled={(!is_useful).then_some("true")}>
                { icon.map_or_else(|| name.clone().into(), Icon::view) }
            </button>
        }
    };
    let zoom = |label, icon, zoom| {
        let is_useful = is_ready && viewer.zoomed(zoom) != viewer.camera.get();
        button(
            label,
            icon,
            is_useful,
            handler(&viewer, move |viewer, _| viewer.look(viewer.zoomed(zoom))),
        )
    };
    let can_download = is_ready && viewer.percent_written().is_none();
    let buttons = [
        zoom(id!("huge-zoom-out"), Some(Icon::Minus), Zoom::Out),
        zoom(id!("huge-zoom-in"), Some(Icon::Plus), Zoom::In),
        zoom(id!("huge-zoom-all"), None, Zoom::Whole),
        zoom(id!("huge-zoom-cells"), None, Zoom::Cells),
        button(
            id!("huge-download"),
            None,
            can_download,
            handler(&viewer, |viewer, _| viewer.download()),
        ),
    ];
    let point = handler(&viewer, Viewer::point);
    html! {
        <div class="stage-box huge">
            <div class="huge-frame">
                <canvas ref={canvas} role="application" tabindex="0" aria-label={ui.word(id!("huge-picture"))}
                    onkeydown={handler(&viewer, Viewer::press)} onwheel={handler(&viewer, Viewer::turn_wheel)}
                    onpointerdown={&point} onpointermove={&point} onpointerup={&point} onpointercancel={&point} />
            </div>
            <div class="huge-side">
                <div class="huge-centre">
                    <p aria-live="polite">{ ui.prose(patch.as_deref().map(centre).as_slice()) }</p>
                    if is_ready && topic.takes_numbers() {
                        <span class="huge-key" aria-hidden="true">{ "1" }<i />{ grouped(piece_count(topic.occupancy(), n)) }</span>
                    }
                </div>
                <div class="huge-tools">{ Html::from_iter(buttons) }</div>
                { status(ui, &viewer) }
            </div>
        </div>
    }
}

/// Returns an event handler that calls `handle` with the viewer.
fn handler<E>(viewer: &Rc<Viewer>, handle: impl Fn(&Viewer, &E) + 'static) -> Callback<E> {
    let viewer = viewer.clone();
    Callback::from(move |event| handle(&viewer, &event))
}

/// Returns the status line, which shows the work under way or the verifier's verdict.
fn status(ui: &Ui, viewer: &Viewer) -> Html {
    let Viewer { topic, n, .. } = *viewer;
    let working = |stage, percent: Option<usize>| {
        ("calm", None, vec![message!("huge-working", stage)], Some(percent))
    };
    // Constructing and verifying are each one call, so their bar shows no amount.
    let (mood, icon, text, percent) = match (&*viewer.phase.borrow(), viewer.percent_written()) {
        (_, Some(percent)) => working("save", Some(percent)),
        (Phase::Constructing, _) => working("construct", None),
        (Phase::Verifying, _) => working("verify", None),
        (Phase::Failed(cause), _) => (
            "bad",
            Some(Icon::Close),
            vec![message!("working", working = cause.text(ui.language))],
            None,
        ),
        (&Phase::Done { is_valid }, _) => {
            let (mood, icon, verdict) = if is_valid {
                ("good", Icon::Check, topic.success(n))
            } else {
                ("bad", Icon::Close, message!("huge-fails", topic))
            };
            let millis = (viewer.millis.get() as i32).max(1);
            let text = vec![verdict, message!("huge-built", size = grouped(n.into()), millis)];
            (mood, Some(icon), text, None)
        }
    };
    html! {
        <div class={classes!("status", mood)}>
            { icon.map(Icon::view) }
            <p role="status">{ ui.prose(&text) }</p>
            if let Some(percent) = percent { <progress max="100" value={percent.map(|percent| percent.to_string())} aria-label={ui.text(&text[0])} /> }
        </div>
    }
}

/// Names the cell in the middle of the picture, once cells can be told apart.
fn centre(patch: &Patch) -> Message {
    if !patch.camera.shows_cells() {
        return message!("huge-hint");
    }
    let spot = patch.camera.spot_at(Point::ORIGIN);
    let cell = patch.paper.cell_name(patch.camera.n, spot, patch.sample_at(spot).map(Face::Number));
    message!("huge-centre", cell = Argument::Message(cell.into()))
}
