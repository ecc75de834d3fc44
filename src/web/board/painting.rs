//! Numbers, letters and sums on a canvas, in the look that `board.css` gives them in SVG.

use wasm_bindgen::JsValue;
use zongheng_core::board::{Face, Tone};
use zongheng_core::picture::{Shown, Standing, Tally};
use zongheng_core::text::with_minus;

use super::fit::Fit;
use super::pen::{Font, Pen};
use super::pieces::{BADGE_RISE, has_tile, number_size};
use super::plane::{Point, shrunk, tone_class};
use super::surface::Ink;
use super::tallies::{CHECK, pointer, sum_size};

const BADGE: &str = "M-18 0a18 18 0 1 0 36 0a18 18 0 1 0-36 0";

pub(super) fn pieces(pen: &mut Pen, fit: Fit, pieces: &[Shown], n: i32) {
    // Like things are painted together, which saves changing the ink and the font.
    for shown in pieces.iter().filter(|shown| has_tile(shown)) {
        tile(pen, fit, shown);
    }
    let is_badge = |shown: &&Shown| matches!(shown.piece.face, Face::Badge(_));
    for shown in pieces.iter().filter(|shown| !is_badge(shown)) {
        face(pen, shown, n);
    }
    for Shown { piece, .. } in pieces.iter().filter(is_badge) {
        let (Point { x, y }, class) = (Point::centre_of(piece.area()), tone_class(piece.tone));
        let centre = (x, y - f64::from(BADGE_RISE));
        pen.dip(Ink { class, property: "--tone" }).trace(BADGE, centre, 1.0, None);
    }
    for shown in pieces.iter().filter(is_badge) {
        face(pen, shown, n);
    }
}

fn tile(pen: &mut Pen, fit: Fit, &Shown { piece, is_fresh, .. }: &Shown) {
    let [x, y, width, height] = fit.rectangle(piece.area(), 0);
    let tint = if is_fresh && !piece.face.is_letter() {
        Ink::of("--focus-tint")
    } else {
        Ink { class: tone_class(piece.tone), property: "--tint" }
    };
    pen.dip(tint).context.fill_rect(x, y, width, height);
}

fn face(pen: &mut Pen, &Shown { piece, is_fresh, .. }: &Shown, n: i32) {
    let Point { x, y } = Point::centre_of(piece.area());
    let tone = Ink { class: tone_class(piece.tone), property: "--tone" };
    let mut number = |text: JsValue, size| {
        let style = if is_fresh || piece.tone == Tone::Given { "bold" } else { "" };
        let ink = if piece.tone == Tone::Own { tone } else { Ink::of("--ink") };
        pen.dip(ink).write(text, Font { size, style }, x, y);
    };
    match piece.face {
        Face::Number(value) => number(value.into(), number_size(n)),
        Face::Exact(value) => {
            let text = with_minus(value);
            number(text.as_str().into(), fitted(&text, 44, number_size(n)));
        }
        // They never stand on squared paper.
        Face::Queen => {}
        Face::Letter(letter) => pen.dip(tone).write(String::from(letter), bold(115), x, y),
        Face::Badge(letter) => {
            let y = y - f64::from(BADGE_RISE);
            pen.dip(Ink::of("--sheet")).write(String::from(letter), bold(25), x, y);
        }
    }
}

pub(super) fn tally(pen: &mut Pen, tally: &Tally, n: i32) {
    let Point { x, y } = Point::centre_of(tally.at);
    let (muted, usual) = (Ink::of("--muted"), sum_size(n));
    if tally.is_chosen {
        pen.dip(Ink::of("--chosen-tint")).context.fill_rect(x - 44.0, y - 40.0, 88.0, 76.0);
    }
    if let Some(pointer) = pointer(tally) {
        pen.dip(muted).trace(pointer, (x, y), 1.0, Some(2.5));
    }
    let mut write = |text: &str, ink, usual, style, down: f64| {
        pen.dip(ink).write(text, Font { size: fitted(text, 26, usual), style }, x, y + down);
    };
    let style = if tally.is_chosen { "bold" } else { "" };
    match &tally.standing {
        Standing::Unfinished => write(&tally.sum, muted, usual, style, 0.0),
        Standing::Lacks(lack) => {
            write(&tally.sum, muted, usual, style, -17.0);
            write(lack, muted, usual, "italic", 16.0);
        }
        Standing::Off(off) => {
            write(&tally.sum, muted, usual * 17 / 20, style, -17.0);
            write(off, Ink::of("--fault"), usual, "bold", 16.0);
        }
        Standing::Right => {
            write(&tally.sum, Ink::of("--good"), usual, style, -17.0);
            pen.trace(CHECK, (x, y), 1.0, Some(4.5));
        }
    }
}

const fn bold(size: i32) -> Font {
    Font { size, style: "bold" }
}

fn fitted(text: &str, limit: usize, usual: i32) -> i32 {
    shrunk(text, limit).and_then(|size| size.parse().ok()).unwrap_or(usual)
}
