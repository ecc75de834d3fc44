//! Saving files: a drawn board as SVG or PNG, text, and the app itself.

use js_sys::{Array, Promise, encode_uri_component};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlElement, HtmlImageElement, Url,
    XmlSerializer,
};

/// What the stylesheet decides. Written into each node, the picture needs no CSS, which editors often lack.
const SHAPE_STYLES: [&str; 9] = [
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "opacity",
    "paint-order",
];
const TEXT_STYLES: [&str; 5] =
    ["font-family", "font-size", "font-weight", "font-style", "text-anchor"];
const SVG_WIDTH: i32 = 640;
const PNG_WIDTH: u32 = 2560;

type Outcome<T> = Result<T, JsValue>;

pub(super) fn create<T: JsCast>(tag: &str) -> Outcome<T> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or(JsValue::NULL)?;
    Ok(document.create_element(tag)?.unchecked_into())
}

/// A figure that is on screen, as a document of its own.
pub(super) fn svg_of(figure: &Element) -> Outcome<String> {
    let view_box = figure.get_attribute("viewBox").unwrap_or_default();
    let sides: Vec<i32> = view_box.split(' ').filter_map(|part| part.parse().ok()).collect();
    let [left, top, width, height] = sides[..] else { return Err(JsValue::NULL) };
    let copy: Element = figure.clone_node_with_deep(true)?.unchecked_into();

    // On screen a line is so many pixels wide. In a file it must grow with the picture.
    let style = figure.unchecked_ref::<HtmlElement>().style();
    style.set_property("--line", &format!("calc({width}px / {SVG_WIDTH})"))?;
    let nodes = |svg: &Element| svg.query_selector_all("path, text, circle, rect");
    let (shown, copies) = (nodes(figure)?, nodes(&copy)?);
    for (node, copy) in
        (0..shown.length()).filter_map(|place| shown.get(place).zip(copies.get(place)))
    {
        write_styles(node.unchecked_ref(), copy.unchecked_ref())?;
    }
    style.remove_property("--line")?;

    copy.set_attribute("width", &SVG_WIDTH.to_string())?;
    copy.set_attribute("height", &(SVG_WIDTH * height / width.max(1)).to_string())?;
    copy.remove_attribute("aria-hidden")?;
    let backdrop =
        format!(r#"><rect x="{left}" y="{top}" width="{width}" height="{height}" fill="white"/>"#);
    Ok(XmlSerializer::new()?.serialize_to_string(&copy)?.replacen('>', &backdrop, 1))
}

fn write_styles(shown: &Element, copy: &Element) -> Outcome<()> {
    let style =
        web_sys::window().ok_or(JsValue::NULL)?.get_computed_style(shown)?.ok_or(JsValue::NULL)?;
    let is_text = copy.tag_name() == "text";
    for name in SHAPE_STYLES.into_iter().chain(TEXT_STYLES.into_iter().filter(|_| is_text)) {
        copy.set_attribute(name, &style.get_property_value(name)?)?;
    }
    // Older programs know neither `dominant-baseline` nor a colour with an alpha.
    if is_text {
        copy.set_attribute("dy", "0.35em")?;
    }
    let fill = style.get_property_value("fill")?;
    if let Some((colour, alpha)) =
        fill.strip_prefix("rgba").and_then(|fill| fill.trim_end_matches(')').rsplit_once(','))
    {
        copy.set_attribute("fill", &format!("rgb{colour})"))?;
        copy.set_attribute("fill-opacity", alpha.trim())?;
    }
    Ok(())
}

pub(super) async fn save_png(name: &str, svg: &str) -> Outcome<()> {
    let (image, canvas): (HtmlImageElement, HtmlCanvasElement) =
        (create("img")?, create("canvas")?);
    image.set_src(&format!("data:image/svg+xml,{}", String::from(encode_uri_component(svg))));
    image.decode().await?;
    canvas.set_width(PNG_WIDTH);
    canvas.set_height(PNG_WIDTH * image.natural_height() / image.natural_width().max(1));
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        canvas.width().into(),
        canvas.height().into(),
    )?;
    download(name, &canvas.to_data_url()?)
}

#[wasm_bindgen]
extern "C" {
    /// From `static/element/download.js`.
    #[wasm_bindgen(js_name = isSingleFile)]
    pub(super) fn is_single_file() -> bool;

    #[wasm_bindgen(js_name = singleFileText)]
    fn single_file_text() -> Promise;
}

/// The single file, set to open at `fragment`.
pub(super) async fn save_app(fragment: &str) -> Outcome<()> {
    let html = single_file_text().await?.as_string().ok_or(JsValue::NULL)?;
    // A copy of a copy has two of these attributes, and the first one counts.
    let start = format!("<zongheng-board start=\"{}\"", fragment.replace('&', "&amp;"));
    save_text("zongheng.html", &html.replacen("<zongheng-board", &start, 1))
}

pub(super) fn save_text(name: &str, text: &str) -> Outcome<()> {
    save_blob(name, &Blob::new_with_str_sequence(&Array::of1(&text.into()))?)
}

pub(super) fn save_blob(name: &str, blob: &Blob) -> Outcome<()> {
    /// Long enough for a slow browser to begin the download.
    const KEEP_MILLIS: u32 = 60_000;
    let address = Url::create_object_url_with_blob(blob)?;
    download(name, &address)?;
    gloo::timers::callback::Timeout::new(KEEP_MILLIS, move || {
        drop(Url::revoke_object_url(&address))
    })
    .forget();
    Ok(())
}

fn download(name: &str, address: &str) -> Outcome<()> {
    let link: HtmlElement = create("a")?;
    link.set_attribute("download", name)?;
    link.set_attribute("href", address)?;
    link.click();
    Ok(())
}
