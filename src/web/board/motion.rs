//! Animates pieces with the Web Animations API, so that they glide to where they are already drawn.
//!
//! The drawing depends on the step alone, so a step looks the same from either direction.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MediaQueryList};
use zongheng_core::picture::Picture;
use zongheng_draw::Placement;
use zongheng_draw::motion::{EASING, Glide, shown_motions};

use crate::web::dom::{Animatable, find, media, object};

/// Returns whether to animate, which is true unless the user's system asks for reduced motion.
pub(super) fn is_wanted() -> bool {
    thread_local! {
        static REDUCED: Option<MediaQueryList> = media("(prefers-reduced-motion: reduce)");
    }
    !REDUCED.with(|list| list.as_ref().is_some_and(MediaQueryList::matches))
}

/// Starts the animation of each piece that moves in `picture`. `millis` is the duration of a plain
/// move.
pub(super) fn animate(board: &Element, picture: &Picture, millis: f64) {
    let motions = shown_motions(picture);
    if motions.is_empty() || !is_wanted() {
        return;
    }
    for motion in motions {
        let Some(piece) = find(board, &format!("[data-piece='{}']", motion.id)) else { continue };
        let Glide { keyframes, duration } = Glide::of(motion);
        let keyframes: Array = keyframes.into_iter().map(keyframe).collect();
        let options =
            object(&[("duration", (millis * duration).into()), ("easing", EASING.into())]);
        let _ = piece.unchecked_ref::<Animatable>().animate(&keyframes, &options);
    }
}

fn keyframe(Placement { at, scale, opacity }: Placement) -> JsValue {
    let transform = format!("translate({}px,{}px) scale({scale})", at.x as i32, at.y as i32);
    object(&[("transform", transform.into()), ("opacity", opacity.into())])
}
