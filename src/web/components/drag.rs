//! Lets the user drag a piece on the board, or a number from the tray, with a mouse or a finger.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;
use zongheng_core::board::{Face, Spot, Tone};
use zongheng_core::notation::read_number;
use zongheng_core::number::Number;
use zongheng_state::{Action, Edit, Screen, Session, SessionAction, Tool, View};

use crate::web::board::{exact_spot_under, lone_face, spot_under};
use crate::web::dom::{find, set_style, target_within};
use crate::web::ui::Ui;

/// The distance in pixels that a pointer may move and still count as a tap.
const SLACK: i32 = 8;
/// The slack for a mouse on a figure's cell, where a tap removes the cell and a drag only moves it.
const FINE_SLACK: i32 = 3;

/// A `Source` is the place at which a drag began.
#[derive(Clone, Copy)]
enum Source {
    Cell(Spot),
    Tray(Number),
    /// A cell of a figure that is being drawn with the Cells tool.
    SketchCell(Spot),
    /// Any other place on that figure's sheet, with the dot there if it has one. Nothing is
    /// carried, but the browser's click at the end of the drag must not remove the cell that it
    /// ends on.
    SketchSheet(Option<Spot>),
}

/// A `DragBoard` is what a drag must know about the board on screen.
#[derive(Clone)]
pub(super) struct DragBoard {
    screen: Rc<Screen>,
    view: View,
    is_lesson: bool,
    /// Whether a figure is being drawn with the Cells tool.
    is_placing_cells: bool,
    /// Whether a dialog lies over the board, so that nothing can be dragged.
    is_covered: bool,
}

impl DragBoard {
    /// Describes the board of `session`, which `screen` shows.
    pub fn new(session: &Session, screen: Rc<Screen>, is_covered: bool) -> Self {
        let sketch = session.play().and_then(|play| play.sketch.as_ref());
        Self {
            screen,
            view: session.view(),
            is_lesson: session.lesson().is_some(),
            is_placing_cells: sketch.is_some_and(|sketch| sketch.tool == Tool::Cells),
            is_covered,
        }
    }
}

/// Returns the `pointerdown` handler that begins a drag, and the element that follows the pointer
/// during a drag.
#[hook]
pub(super) fn use_drag(
    ui: &Ui,
    board: DragBoard,
    root: &NodeRef,
) -> (Callback<PointerEvent>, Html) {
    let carried = use_state_eq(|| None::<Face>);
    let marker = use_node_ref();
    let listeners = use_mut_ref(Vec::new);

    let begin = {
        let (ui, root, marker, carried) =
            (ui.clone(), root.clone(), marker.clone(), carried.setter());
        Callback::from(move |down: PointerEvent| {
            listeners.borrow_mut().clear();
            let (Some(root), Some(marker)) = (root.cast::<Element>(), marker.cast::<HtmlElement>())
            else {
                return;
            };
            if down.is_primary()
                && down.button() == 0
                && let Some((source, face)) = grasp(&board, &down)
            {
                let drag = Drag {
                    dispatch: ui.dispatch.clone(),
                    board: board.clone(),
                    root,
                    marker,
                    carried: carried.clone(),
                    down,
                    source,
                    face,
                    has_moved: Cell::new(false),
                    passed: Cell::new(None),
                };
                Rc::new(drag).follow(&listeners);
            }
        })
    };
    (begin, html! { <div ref={marker} class="carried">{ carried.map(lone_face) }</div> })
}

/// Returns where a press would begin a drag, and the piece that it would carry. Returns `None` if
/// nothing can be dragged from there.
fn grasp(board: &DragBoard, event: &PointerEvent) -> Option<(Source, Option<Face>)> {
    let picture = &board.screen.picture;
    if !picture.is_editable || board.is_covered {
        return None;
    }
    if let Some(chip) = target_within(event, "[data-number]") {
        let number = read_number(&chip.get_attribute("data-number")?).ok()?;
        return Some((Source::Tray(number), Some(Face::Exact(number))));
    }
    let spot = spot_under(picture, &target_within(event, ".board")?, event);
    // In Try, a letter of the LUX method can be dragged too, by any cell of its block.
    if board.view == View::Try {
        let shown = picture
            .pieces
            .iter()
            .rfind(|shown| spot.is_some_and(|spot| shown.piece.area().contains(spot)))?;
        return Some((Source::Cell(spot?), Some(shown.piece.face)));
    }
    let piece =
        picture.occupants().find(|piece| Some(piece.at) == spot && piece.tone != Tone::Given);
    let source = match (piece, board.is_placing_cells) {
        (Some(piece), true) => Source::SketchCell(piece.at),
        (None, true) => Source::SketchSheet(spot),
        (piece, false) => Source::Cell(piece?.at),
    };
    Some((source, piece.map(|piece| piece.face)))
}

/// A `Drag` is a press that may become a drag, from `pointerdown` until the pointer is released.
struct Drag {
    dispatch: Callback<Action>,
    /// The board as it was when the drag began.
    board: DragBoard,
    root: Element,
    /// The element that follows the pointer.
    marker: HtmlElement,
    /// The setter for the piece that the marker shows.
    carried: UseStateSetter<Option<Face>>,
    down: PointerEvent,
    source: Source,
    face: Option<Face>,
    /// Whether the pointer has gone too far for a tap.
    has_moved: Cell<bool>,
    /// The cell that the pointer was last over.
    passed: Cell<Option<Spot>>,
}

impl Drag {
    /// Listens on the window for the pointer's moves, until the pointer is released or cancelled.
    fn follow(self: Rc<Self>, listeners: &Rc<RefCell<Vec<EventListener>>>) {
        let Some(window) = web_sys::window() else { return };
        for name in ["pointermove", "pointerup", "pointercancel"] {
            let (drag, all) = (self.clone(), Rc::downgrade(listeners));
            listeners.borrow_mut().push(EventListener::new(&window, name, move |event| {
                let pointer = event
                    .dyn_ref::<PointerEvent>()
                    .filter(|event| event.pointer_id() == drag.down.pointer_id());
                let Some((pointer, all)) = pointer.zip(all.upgrade()) else { return };
                if name == "pointermove" {
                    return drag.track(pointer);
                }
                let drag = drag.clone();
                drag.carried.set(None);
                all.borrow_mut().clear();
                if drag.has_moved.get() && name == "pointerup" {
                    all.borrow_mut().extend(swallow_click_after(pointer));
                    drag.drop_at(pointer);
                }
            }));
        }
    }

    /// Moves the marker to the pointer.
    fn track(&self, pointer: &PointerEvent) {
        let distance = (pointer.client_x() - self.down.client_x()).abs()
            + (pointer.client_y() - self.down.client_y()).abs();
        // In a lesson the piece itself follows, from cell to cell.
        let follows = self.board.is_lesson;
        let slack = match self.source {
            Source::SketchCell(_) if pointer.pointer_type() == "mouse" => FINE_SLACK,
            _ => SLACK,
        };
        if distance > slack && !self.has_moved.replace(true) && !follows {
            self.carried.set(self.face);
        }
        if let Some(spot) = self
            .spot_under(pointer)
            .filter(|&spot| follows && self.passed.replace(Some(spot)) != Some(spot))
        {
            self.dispatch.emit(Action::Session(SessionAction::Point(spot)));
        }
        let rect = self.root.get_bounding_client_rect();
        let (x, y) =
            (pointer.client_x() - rect.left() as i32, pointer.client_y() - rect.top() as i32);
        set_style(&self.marker, "transform", &format!("translate({x}px,{y}px)"));
    }

    fn spot_under(&self, pointer: &PointerEvent) -> Option<Spot> {
        let picture = &self.board.screen.picture;
        spot_under(picture, &find(&self.root, ".board")?, pointer)
            .filter(|&spot| picture.stage.contains(spot))
    }

    /// Dispatches the action for releasing the pointer at its current position.
    fn drop_at(&self, pointer: &PointerEvent) {
        match (self.source, self.spot_under(pointer)) {
            // A finger that only slid within its cell meant to tap.
            (Source::Cell(from), Some(to)) if from == to => {
                self.dispatch.emit(Action::Session(SessionAction::Choose(Some(to))))
            }
            (Source::Cell(from), to) => {
                self.dispatch.emit(Action::Session(SessionAction::Drag(from, to)))
            }
            (Source::Tray(number), Some(spot)) => self
                .dispatch
                .emit(Action::Session(SessionAction::Edit(Edit::Put(spot, number.into())))),
            (Source::SketchCell(from), _) => {
                let picture = &self.board.screen.picture;
                let to = find(&self.root, ".board")
                    .map(|board| exact_spot_under(picture, &board, pointer));
                self.dispatch.emit(Action::Session(SessionAction::Drag(from, to)));
            }
            (Source::SketchSheet(from), to) if from == to => {
                self.dispatch.emit(Action::Session(SessionAction::Choose(to)))
            }
            (Source::Tray(_), None) | (Source::SketchSheet(_), _) => {}
        }
    }
}

/// Returns a listener that stops the click that ends a drag, so that it does not also count as a
/// tap.
fn swallow_click_after(release: &PointerEvent) -> Option<EventListener> {
    const SOON_MILLIS: f64 = 50.0;
    let (window, released) = (web_sys::window()?, release.time_stamp());
    Some(EventListener::once_with_options(
        &window,
        "click",
        EventListenerOptions::run_in_capture_phase(),
        move |click| {
            if click.time_stamp() - released < SOON_MILLIS {
                click.stop_propagation();
            }
        },
    ))
}
