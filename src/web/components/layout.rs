//! Fits the app to its box. Container queries would do, but older school iPads lack them.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

use crate::web::dom::set_style;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::web) struct Layout {
    /// The text stands beside the board rather than under it.
    pub is_wide: bool,
    /// There is no room for every control in one row.
    pub is_narrow: bool,
    pub is_short: bool,
    /// The header has room for every topic and for its commands.
    pub is_roomy: bool,
    pub has_room_for_views: bool,
    pub has_room_for_language: bool,
    /// There is room for little but the board.
    pub is_tiny: bool,
}

impl Layout {
    /// Fits what will be drawn in `container` to its host, so that the browser lays it out once.
    pub fn prepare(container: &HtmlElement, host: &Element) -> Self {
        fit_element(container, host.client_width(), host.client_height())
    }
}

/// Sets the lengths that the stylesheet goes by.
fn fit_element(element: &HtmlElement, width: i32, height: i32) -> Layout {
    let (layout, font_size) = fit(width.into(), height.into());
    set_style(element, "--em", &format!("{}px", font_size as i32));
    set_style(element, "--height", &format!("{height}px"));
    layout
}

/// The layout, and the font size in pixels that everything else is measured in.
fn fit(width: f64, height: f64) -> (Layout, f64) {
    let is_wide = width >= 540.0 && width > 1.1 * height;
    let fitting =
        if is_wide { (width / 72.0).min(height / 46.0) } else { (width / 44.0).min(height / 60.0) };
    let font_size = fitting.max(15.0).round();
    (
        Layout {
            is_wide,
            is_narrow: width < 48.0 * font_size,
            is_short: height < 33.0 * font_size,
            is_roomy: width >= 66.0 * font_size,
            has_room_for_views: width >= 42.0 * font_size,
            has_room_for_language: width >= 72.0 * font_size,
            is_tiny: !is_wide && height < 440.0,
        },
        font_size,
    )
}

#[hook]
pub(super) fn use_layout(root: &NodeRef, first: Layout) -> Layout {
    let layout = use_state_eq(|| first);
    let setter = layout.setter();
    use_effect_with(root.clone(), move |root| {
        let watching = root.cast::<HtmlElement>().and_then(|element| {
            let measured = element.clone();
            let measure = move || {
                setter.set(fit_element(
                    &measured,
                    measured.offset_width(),
                    measured.offset_height(),
                ));
            };
            SizeWatch::start(&element, Box::new(measure))
        });
        move || drop(watching)
    });
    *layout
}

/// Calls back now and at each change of an element's size, until it is dropped.
pub(super) struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn start(element: &Element, on_size: Box<dyn Fn()>) -> Option<Self> {
        on_size();
        let callback = Closure::wrap(on_size);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
