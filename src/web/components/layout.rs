//! Measures the app's box, and chooses a layout and a font size for it. CSS container queries would
//! do this, but older school iPads lack them.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use yew::prelude::*;

use crate::web::dom::set_style;

/// A `Layout` says what the app's box has room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::web) struct Layout {
    /// Whether the text stands beside the board rather than under it.
    pub is_wide: bool,
    /// Whether the controls are too many for one row.
    pub is_narrow: bool,
    pub is_short: bool,
    /// Whether the header has room for its commands.
    pub is_roomy: bool,
    pub has_room_for_views: bool,
    pub has_room_for_trail: bool,
    /// Whether the table of values fits beside or under an embedded board without shrinking it much.
    pub has_room_for_table: bool,
    /// Whether there is room for little but the board.
    pub is_tiny: bool,
    /// The width divided by the height, in steps of 1 / [`ASPECT_STEPS`].
    aspect: u16,
}

/// The steps in which the shape of the box is measured. They are coarse, so that dragging a
/// window's edge seldom causes a render.
const ASPECT_STEPS: f64 = 50.0;

impl Layout {
    /// Returns the box's width divided by its height, rounded down a little.
    pub fn aspect_ratio(self) -> f64 {
        f64::from(self.aspect) / ASPECT_STEPS
    }

    /// Sizes `container` for its host before the first render, and returns the layout. The browser
    /// then has to lay the app out only once.
    pub fn prepare(container: &HtmlElement, host: &Element) -> Self {
        fit_element(container, host.client_width(), host.client_height())
    }
}

/// Sets the CSS variables `--em` and `--height`, on which the stylesheet's lengths depend, and
/// returns the layout.
fn fit_element(element: &HtmlElement, width: i32, height: i32) -> Layout {
    let (layout, font_size) = fit(width.into(), height.into());
    set_style(element, "--em", &format!("{}px", font_size as i32));
    set_style(element, "--height", &format!("{height}px"));
    layout
}

/// Returns the layout for a box, and the font size in pixels from which all other lengths follow.
fn fit(width: f64, height: f64) -> (Layout, f64) {
    let is_wide = width >= 540.0 && width > 1.1 * height;
    let fitting =
        if is_wide { (width / 72.0).min(height / 46.0) } else { (width / 44.0).min(height / 60.0) };
    let font_size = fitting.max(15.0).round();
    let height_with_table =
        if is_wide { 26.0 * font_size } else { (width + 17.0 * font_size).min(46.0 * font_size) };
    (
        Layout {
            is_wide,
            is_narrow: width < 48.0 * font_size,
            is_short: height < 33.0 * font_size,
            is_roomy: width >= 66.0 * font_size,
            has_room_for_views: width >= 42.0 * font_size,
            has_room_for_trail: width >= 72.0 * font_size,
            has_room_for_table: height >= height_with_table,
            is_tiny: !is_wide && height < 440.0,
            aspect: (ASPECT_STEPS * width / height) as u16,
        },
        font_size,
    )
}

/// Returns the layout of the root element, and renders again whenever a resize changes it.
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

/// A `SizeWatch` observes an element's size until it is dropped.
pub(super) struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    /// Calls `on_size` now, and again at each change of the element's size.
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
