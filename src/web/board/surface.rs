//! A canvas that keeps up with its size and with the stylesheet.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, CssStyleDeclaration, HtmlCanvasElement, MutationObserver,
    MutationObserverInit, ResizeObserver,
};
use yew::prelude::*;

/// A colour of the stylesheet: a custom property, as an element of some class has it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::web) struct Ink {
    pub class: &'static str,
    pub property: &'static str,
}

impl Ink {
    pub const fn of(property: &'static str) -> Self {
        Self { class: "", property }
    }
}

/// A canvas at one size and in one theme. It starts blank.
pub(in crate::web) struct Surface {
    pub context: CanvasRenderingContext2d,
    /// In CSS pixels.
    pub width: f64,
    pub height: f64,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    /// The app's font size, in CSS pixels.
    pub em: f64,
    pub font_family: String,
    canvas: HtmlCanvasElement,
    style: CssStyleDeclaration,
    colours: RefCell<Vec<(Ink, Rc<str>)>>,
}

impl Surface {
    fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let window = web_sys::window()?;
        let style = window.get_computed_style(canvas).ok()??;
        let (width, height) = (f64::from(canvas.client_width()), f64::from(canvas.client_height()));
        let ratio = window.device_pixel_ratio();
        canvas.set_width((width * ratio) as u32);
        canvas.set_height((height * ratio) as u32);
        Some(Self {
            context: canvas.get_context("2d").ok()??.unchecked_into(),
            width,
            height,
            ratio,
            em: js_sys::parse_float(&style.get_property_value("font-size").ok()?),
            font_family: style.get_property_value("font-family").ok()?,
            canvas: canvas.clone(),
            style,
            colours: RefCell::default(),
        })
    }

    pub fn clear(&self) {
        self.context.clear_rect(0.0, 0.0, self.width * self.ratio, self.height * self.ratio);
    }

    pub fn colour(&self, ink: Ink) -> Rc<str> {
        let mut colours = self.colours.borrow_mut();
        if let Some((_, colour)) = colours.iter().find(|(known, _)| *known == ink) {
            return colour.clone();
        }
        self.canvas.set_class_name(ink.class);
        let colour: Rc<str> =
            self.style.get_property_value(ink.property).unwrap_or_default().into();
        self.canvas.set_class_name("");
        colours.push((ink, colour.clone()));
        colour
    }
}

/// Two surfaces differ even if they look alike, since making one wipes the canvas.
impl PartialEq for Surface {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// A new surface whenever the canvas has to be drawn afresh. The first comes before the first paint.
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
