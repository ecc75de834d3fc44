//! Lets the presenter draw over the screen with a pen, a finger or a mouse, and rub it out.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;
use zongheng_core::Point;
use zongheng_core::text::id;
use zongheng_draw::{Placement, Viewport};
use zongheng_state::projector::{InkTool, ProjectorAction, Stroke};

use crate::web::components::icons::Icon;
use crate::web::components::layout::SizeWatch;
use crate::web::components::widgets::{icon_button, toggle};
use crate::web::dom::find;
use crate::web::ui::Ui;

/// The distance in pixels within which the eraser takes a stroke.
const ERASER_REACH: f64 = 18.0;
/// The bit of `PointerEvent.buttons` that is set while a stylus is used upside down.
const ERASER_END: u16 = 32;

#[derive(Properties)]
pub(in crate::web::components) struct AnnotationsProps {
    pub ui: Ui,
    pub strokes: Rc<[Stroke]>,
    pub tool: Option<InkTool>,
    /// The viewport of the board, in whose units the strokes are.
    pub viewport: Viewport,
}

/// Any render of the app may move the board, so the layer is never skipped.
impl PartialEq for AnnotationsProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// A `Contact` is the one pointer that is drawing or erasing. A palm beside it is ignored.
struct Contact {
    pointer: i32,
    tool: InkTool,
    points: Vec<Point>,
}

/// Draws the strokes in a layer over the whole app. While a tool is held, the layer takes all the
/// pointer's input, so that drawing never moves a piece.
#[component]
pub(in crate::web::components) fn Annotations(props: &AnnotationsProps) -> Html {
    let &AnnotationsProps { ref ui, ref strokes, tool, viewport } = props;
    let (layer, group, redraw) = (use_node_ref(), use_node_ref(), use_force_update());
    let contact = use_mut_ref(|| None::<Contact>);
    use_effect_with(layer.clone(), {
        let redraw = redraw.clone();
        move |layer| {
            let on_size = Box::new(move || redraw.force_update());
            let watch = layer.cast::<Element>().and_then(|layer| SizeWatch::start(&layer, on_size));
            move || drop(watch)
        }
    });
    use_effect({
        let (layer, group) = (layer.clone(), group.clone());
        move || {
            align(&layer, &group, viewport);
        }
    });

    let follow = {
        let (layer, contact, strokes) = (layer.clone(), contact.clone(), strokes.clone());
        let (dispatch, redraw) = (ui.dispatch.clone(), redraw.clone());
        Callback::from(move |event: PointerEvent| {
            let Some(Placement { at, scale, .. }) = board_on_screen(&layer, viewport) else {
                return;
            };
            let on_screen = Point::new(event.client_x(), event.client_y());
            let point = Point { x: (on_screen.x - at.x) / scale, y: (on_screen.y - at.y) / scale };
            let reach = ERASER_REACH / scale;
            let tool = {
                let mut contact = contact.borrow_mut();
                let own = contact.as_mut().filter(|own| own.pointer == event.pointer_id());
                let Some(contact) = own else { return };
                contact.points.push(point);
                contact.tool
            };
            if tool == InkTool::Pen {
                redraw.force_update();
            } else if strokes.iter().any(|stroke| stroke.passes_near(point, reach)) {
                dispatch.emit(ProjectorAction::RubOut(point, reach).into());
            }
        })
    };
    let onpointerdown = {
        let (layer, contact, follow) = (layer.clone(), contact.clone(), follow.clone());
        move |event: PointerEvent| {
            let (Some(tool), Some(layer)) = (tool, layer.cast::<Element>()) else { return };
            if contact.borrow().is_none() && layer.set_pointer_capture(event.pointer_id()).is_ok() {
                let tool = if event.buttons() & ERASER_END == 0 { tool } else { InkTool::Eraser };
                contact.replace(Some(Contact {
                    pointer: event.pointer_id(),
                    tool,
                    points: vec![],
                }));
                follow.emit(event);
            }
        }
    };
    // The capture ends whether the pointer is lifted or the browser cancels it.
    let onlostpointercapture = {
        let (contact, dispatch) = (contact.clone(), ui.dispatch.clone());
        move |event: PointerEvent| {
            let ended = contact.borrow_mut().take_if(|own| own.pointer == event.pointer_id());
            if let Some(Contact { tool: InkTool::Pen, points, .. }) = ended {
                dispatch.emit(ProjectorAction::Draw(Stroke(points.into())).into());
            }
        }
    };

    let path = |points: &[Point]| html! { <path d={path_data(points)} /> };
    let contact = contact.borrow();
    let under_way = contact.as_ref().filter(|contact| contact.tool == InkTool::Pen);
    let class = classes!("annotations", tool.map(|_| "in-use"));
    html! {
        <div ref={layer} {class} {onpointerdown} onpointermove={follow} {onlostpointercapture}>
            <svg aria-hidden="true">
                <g ref={group}>
                    <>{ for strokes.iter().map(|stroke| path(&stroke.0)) }</>
                    { under_way.map(|contact| path(&contact.points)) }
                </g>
            </svg>
        </div>
    }
}

/// Returns the eraser and the button that wipes the board, which appear while she draws.
pub(in crate::web::components) fn ink_tools(ui: &Ui, tool: InkTool, has_strokes: bool) -> Html {
    let is_erasing = tool == InkTool::Eraser;
    let other =
        ProjectorAction::UseTool(Some(if is_erasing { InkTool::Pen } else { InkTool::Eraser }));
    html! {
        if has_strokes {
            <div class="ink-tools card" role="group" aria-label={ui.word(id!("pen"))}>
                { toggle(ui, Some(Icon::Eraser), id!("eraser"), is_erasing, other.into()) }
                { icon_button(ui, Icon::Bin, id!("wipe"), Some(ProjectorAction::Wipe.into())) }
            </div>
        }
    }
}

/// Returns where the board's drawing is in the window. On a page with no board, the app's whole box
/// stands in for the board.
fn board_on_screen(layer: &NodeRef, viewport: Viewport) -> Option<Placement> {
    let app = layer.cast::<Element>()?.closest(".app").ok()??;
    let bounds = find(&app, ".main .board").unwrap_or(app).get_bounding_client_rect();
    let Placement { at, scale, .. } = viewport.fitted(bounds.width(), bounds.height());
    let at = Point { x: at.x + bounds.left(), y: at.y + bounds.top() };
    (scale > 0.0).then(|| Placement::at(at).scaled(scale))
}

/// Lays the group of strokes over the board.
fn align(layer: &NodeRef, group: &NodeRef, viewport: Viewport) -> Option<()> {
    let Placement { at, scale, .. } = board_on_screen(layer, viewport)?;
    let bounds = layer.cast::<Element>()?.get_bounding_client_rect();
    let (x, y) = (at.x - bounds.left(), at.y - bounds.top());
    let transform = format!("translate({x} {y}) scale({scale})");
    group.cast::<Element>()?.set_attribute("transform", &transform).ok()
}

/// Returns the path data of a stroke. Its first point is repeated, so that a tap leaves a dot.
fn path_data(points: &[Point]) -> String {
    let start = points.first().map(|first| format!("M{first}"));
    start.into_iter().chain(points.iter().map(|point| format!("L{point}"))).collect()
}
