//! Keeps a canvas at the resolution of its box and in the colours of the current theme.

use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, MutationObserver, MutationObserverInit,
    ResizeObserver,
};
use yew::prelude::*;
use zongheng_draw::{Density, Placement};

use super::canvas::{CanvasTheme, Painter};
use crate::web::dom::create;

/// A `Surface` is a canvas at one size and in one theme. It starts blank.
pub(in crate::web) struct Surface {
    context: CanvasRenderingContext2d,
    /// The canvas's width. Both width and height are in CSS pixels.
    pub width: f64,
    pub height: f64,
    /// The number of device pixels in a CSS pixel.
    pub ratio: f64,
    /// The app's font size, in CSS pixels.
    pub em: f64,
    pub theme: CanvasTheme,
}

impl Surface {
    fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let window = web_sys::window()?;
        let style = window.get_computed_style(canvas).ok()??;
        let (width, height) = (f64::from(canvas.client_width()), f64::from(canvas.client_height()));
        let ratio = window.device_pixel_ratio();
        // The colours are read from the page, since a host or the system may override the palette.
        let property = |name| style.get_property_value(name).unwrap_or_default();
        Some(Self {
            context: resize(canvas, (width * ratio) as u32, (height * ratio) as u32).ok()?,
            width,
            height,
            ratio,
            em: js_sys::parse_float(&property("font-size")),
            theme: CanvasTheme::new(|colour| property(colour.property()), property("font-family")),
        })
    }

    /// Erases the whole canvas.
    pub fn clear(&self) {
        self.context.clear_rect(0.0, 0.0, self.width * self.ratio, self.height * self.ratio);
    }

    /// Returns a painter for the canvas. `placement` maps the shapes' coordinates to device pixels.
    pub fn painter(&self, placement: Placement, density: Density) -> Painter<'_> {
        Painter::new(&self.context, &self.theme, placement, density, self.ratio)
    }
}

/// Creates an off-screen canvas of a size in pixels, and returns it with its 2D context.
pub(in crate::web) fn blank_canvas(
    width: u32,
    height: u32,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas = create("canvas")?;
    let context = resize(&canvas, width, height)?;
    Ok((canvas, context))
}

fn resize(
    canvas: &HtmlCanvasElement,
    width: u32,
    height: u32,
) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(width);
    canvas.set_height(height);
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

/// Surfaces are compared by identity, because making a new surface erases the canvas.
impl PartialEq for Surface {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Returns the canvas's surface, and makes a new surface whenever the canvas must be drawn afresh.
/// The result is `None` until the canvas is mounted, which happens before the first paint.
#[hook]
pub(in crate::web) fn use_surface(canvas: &NodeRef) -> Option<Rc<Surface>> {
    let surface = use_state(|| None);
    let setter = surface.setter();
    use_effect_with(canvas.clone(), move |canvas| {
        let watching = canvas.cast::<HtmlCanvasElement>().and_then(|canvas| {
            let renewed = canvas.clone();
            let renew = move || setter.set(Surface::new(&renewed).map(Rc::new));
            // A tablet that is short of memory may wipe a canvas.
            let renew_wiped = renew.clone();
            let wipes = EventListener::new(&canvas, "contextrestored", move |_| renew_wiped());
            let renew = Closure::<dyn Fn()>::new(renew);
            let sizes = ResizeObserver::new(renew.as_ref().unchecked_ref()).ok()?;
            sizes.observe(&canvas);
            // The theme, the language and the font size are all attributes of the root.
            let looks = MutationObserver::new(renew.as_ref().unchecked_ref()).ok()?;
            let options = MutationObserverInit::new();
            options.set_attributes(true);
            if let Ok(Some(root)) = canvas.closest(".app") {
                let _ = looks.observe_with_options(&root, &options);
            }
            Some((sizes, looks, (renew, wipes)))
        });
        move || {
            if let Some((sizes, looks, _listeners)) = watching {
                sizes.disconnect();
                looks.disconnect();
            }
        }
    });
    (*surface).clone()
}
