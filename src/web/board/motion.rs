//! Glides pieces to where they are already drawn.
//!
//! The drawing depends on the step alone, so a step looks the same from either direction.

use std::f64::consts::PI;

use js_sys::{Array, Math};
use wasm_bindgen::JsCast;
use web_sys::{Element, MediaQueryList};
use zongheng_core::board::Area;
use zongheng_core::picture::{Picture, Shown};
use zongheng_core::trace::{Motion, Route};

use super::is_dense;
use super::plane::Point;
use crate::web::dom::{Animatable, find, media, object};

/// On a dense board more than this many at once would stutter, and no eye could follow them.
const MOST_PIECES: usize = 8;
/// Two pieces that swap each keep to their left, and so pass rather than collide.
const PASSING_DISTANCE: f64 = 22.0;

/// The motions that are shown. Other pieces just appear in their places.
pub(super) fn followed(picture: &Picture) -> &[Motion] {
    if is_dense(picture.n) && picture.motions.len() > MOST_PIECES { &[] } else { &picture.motions }
}

/// Whether a piece moves, or is a letter that must stay on top of one that does.
pub(super) fn is_gliding(picture: &Picture, shown: &Shown) -> bool {
    followed(picture).iter().any(|motion| {
        motion.id == shown.id
            || shown.piece.face.is_letter() && shown.piece.area().contains(motion.to.corner)
    })
}

pub(super) fn is_wanted() -> bool {
    thread_local! {
        static REDUCED: Option<MediaQueryList> = media("(prefers-reduced-motion: reduce)");
    }
    !REDUCED.with(|list| list.as_ref().is_some_and(MediaQueryList::matches))
}

pub(super) fn animate(board: &Element, motions: &[Motion], millis: f64) {
    if motions.is_empty() || !is_wanted() {
        return;
    }
    for motion in motions {
        let Some(piece) = find(board, &format!("[data-piece='{}']", motion.id)) else { continue };
        let (keyframes, share) = keyframes(motion);
        let options =
            object(&[("duration", (millis * share).into()), ("easing", "ease-in-out".into())]);
        let _ = piece.unchecked_ref::<Animatable>().animate(&keyframes, &options);
    }
}

/// The keyframes, and their share of the usual time.
fn keyframes(motion: &Motion) -> (Array, f64) {
    let end = Point::centre_of(motion.to);
    let frame = |at: Point, scale: &str, opacity: f64| {
        let transform = format!("translate({}px,{}px) scale({scale})", at.x as i32, at.y as i32);
        object(&[("transform", transform.into()), ("opacity", opacity.into())])
    };
    let at_rest = |at| frame(at, "1", 1.0);
    // A route names spots, which for a letter are the corners of its blocks.
    let centre = |spot| Point::centre_of(Area { corner: spot, ..motion.to });
    match &motion.route {
        Route::Along(spots) if !spots.is_empty() => {
            let start = centre(spots[0]);
            let mut frames = vec![frame(start, "1", if motion.is_new { 0.0 } else { 1.0 })];
            frames.extend(
                spots[1..].iter().flat_map(|&spot| [at_rest(centre(spot)), at_rest(centre(spot))]),
            );
            if !motion.is_new {
                frames.push(at_rest(start.towards(
                    end,
                    start.distance(end) / 2.0,
                    PASSING_DISTANCE,
                )));
            }
            frames.push(at_rest(end));
            (frames.into_iter().collect(), if spots.len() > 1 { 1.8 } else { 1.0 })
        }
        Route::HalfTurnFrom(spot) => {
            let start = centre(*spot);
            let radius = start.distance(end) / 2.0;
            let on_arc = |degrees: i32| {
                let angle = f64::from(degrees) * PI / 180.0;
                let (sine, cosine) = (Math::sin(angle), Math::cos(angle));
                frame(start.towards(end, radius * (1.0 - cosine), radius * sine), "1", 1.0)
            };
            ((0..=180).step_by(15).map(on_arc).collect(), 1.6)
        }
        _ => ([frame(end, ".6", 0.2), at_rest(end)].into_iter().collect(), 0.5),
    }
}
