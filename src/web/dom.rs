//! Wraps the DOM and JavaScript calls that several modules need in small helper functions.

use js_sys::{Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, MediaQueryList};

/// Returns a plain JavaScript object with the given properties.
pub(super) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        // Setting a property of a fresh object cannot fail.
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// Returns an object's property, or `None` if it is null, undefined or unreadable.
pub(super) fn field(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
}

#[wasm_bindgen]
extern "C" {
    /// Calls JavaScript's `String`, which can throw, as it does for an object with no prototype.
    #[wasm_bindgen(js_name = String, catch)]
    fn stringify(value: &JsValue) -> Result<String, JsValue>;

    /// Enters or leaves full screen. It is defined in `static/element/element.js`.
    #[wasm_bindgen(js_name = setFullscreen)]
    pub(super) fn set_fullscreen(element: &Element, is_on: bool);

    /// An `Animatable` is an element with the Web Animations API, which web-sys offers only behind
    /// an unstable flag.
    #[wasm_bindgen(extends = Element)]
    pub(super) type Animatable;

    /// Starts an animation, as `Element.animate` does.
    #[wasm_bindgen(method, catch)]
    pub(super) fn animate(
        this: &Animatable,
        keyframes: &JsValue,
        options: &JsValue,
    ) -> Result<JsValue, JsValue>;
}

/// Converts any value to text as JavaScript would. A value that cannot be converted gives an empty
/// string.
pub(super) fn text_of(value: &JsValue) -> String {
    stringify(value).unwrap_or_default()
}

/// Creates an element. The caller must choose a `T` that matches `tag`, since the cast is
/// unchecked.
pub(super) fn create<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
    Ok(document.create_element(tag)?.unchecked_into())
}

/// Returns the first element under `root` that matches a CSS selector.
pub(super) fn find(root: &Element, selector: &str) -> Option<Element> {
    root.query_selector(selector).ok().flatten()
}

/// Returns the event's target or its nearest ancestor that matches a CSS selector.
pub(super) fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok().flatten()
}

/// Focuses an element without scrolling to it, since the page may be someone else's.
pub(super) fn focus(element: &Element) {
    if let Some(focus) = field(element, "focus").and_then(|focus| focus.dyn_into::<Function>().ok())
    {
        let _ = focus.call1(element, &object(&[("preventScroll", true.into())]));
    }
}

/// Scrolls `pane`, but none of its ancestors, just far enough to show `item`. The first
/// `left_margin` pixels of the pane count as hidden, as they are under a sticky heading.
pub(super) fn reveal(pane: &Element, item: &Element, left_margin: f64) {
    let (outer, inner) = (pane.get_bounding_client_rect(), item.get_bounding_client_rect());
    let overshoot =
        |before: f64, after: f64| if before < 0.0 { before } else { after.min(before).max(0.0) };
    pane.scroll_by_with_x_and_y(
        overshoot(inner.left() - outer.left() - left_margin, inner.right() - outer.right()),
        overshoot(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
    );
}

/// Returns the live result of a CSS media query.
pub(super) fn media(query: &str) -> Option<MediaQueryList> {
    web_sys::window()?.match_media(query).ok().flatten()
}

/// Sets one CSS property of an element. It uses the `style` object, because a strict content
/// security policy forbids the `style` attribute.
pub(super) fn set_style(element: &HtmlElement, property: &str, value: &str) {
    let _ = element.style().set_property(property, value);
}

/// Returns a new seed from `Math.random`.
pub(super) fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// Returns whether the page is inside a frame.
pub(super) fn is_framed() -> bool {
    web_sys::window()
        .is_some_and(|window| window.parent().ok().flatten().is_some_and(|parent| parent != window))
}

/// Returns the date in the reader's own time zone.
pub(super) fn today() -> zongheng_state::Date {
    let now = js_sys::Date::new_0();
    zongheng_state::Date {
        year: now.get_full_year(),
        month: now.get_month() + 1,
        day: now.get_date(),
    }
}
