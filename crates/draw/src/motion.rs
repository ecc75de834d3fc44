//! Computes how pieces glide to their positions. The screen plays the keyframes as animations, and
//! a [`Drawing`](crate::Drawing) samples the same keyframes for the frames of a saved file.

use zongheng_core::Point;
use zongheng_core::board::{Area, PieceId};
use zongheng_core::picture::{Picture, Shown};
use zongheng_core::trace::{Motion, Route};

use crate::geometry::Rect;
use crate::geometry::centre_of;
use crate::{Density, Placement, Viewport};

/// The most pieces that glide at once on a dense board. More would stutter, and no eye could follow
/// them.
const MOST_PIECES: usize = 8;
/// The distance by which a gliding piece keeps to its left, so that two pieces that swap pass each
/// other.
const PASSING_DISTANCE: f64 = 22.0;
/// A moving piece has an outline, which lies partly outside its cell.
const OUTLINE_ROOM: f64 = 5.0;

/// The easing of a glide, in CSS. This curve is the polynomial 3t² − 2t³.
pub const EASING: &str = "cubic-bezier(0.333, 0, 0.667, 1)";

/// A `MotionTime` says how far a step's motions have progressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MotionTime(f64);

impl MotionTime {
    /// The time at which every piece has arrived.
    pub const END: Self = Self(1.0);

    /// Returns the time for a share from 0, at the start, to 1, when the slowest piece arrives.
    /// Other values are clamped, and NaN counts as the end.
    pub fn new(share: f64) -> Self {
        if share.is_nan() { Self::END } else { Self(share.clamp(0.0, 1.0)) }
    }
}

/// A `Glide` is the animation that brings one piece to its position.
#[derive(Clone, Debug, PartialEq)]
pub struct Glide {
    /// The placements, evenly spaced along the eased time. The last is the piece at rest.
    pub keyframes: Vec<Placement>,
    /// The duration, as a multiple of the time that a plain move takes.
    pub duration: f64,
}

impl Glide {
    /// Returns the animation for a motion.
    pub fn of(motion: &Motion) -> Self {
        let end = centre_of(motion.to);
        // A route names spots, which for a letter are the corners of its blocks.
        let centre = |&spot| centre_of(Area { corner: spot, ..motion.to });
        match &motion.route {
            Route::Along(spots) => match spots.split_first() {
                Some((start, stops)) => {
                    let stops: Vec<_> = stops.iter().map(centre).collect();
                    Self::along(centre(start), &stops, end, motion.is_new)
                }
                None => Self::in_place(end),
            },
            Route::HalfTurnFrom(spot) => Self::half_turn(centre(spot), end),
            Route::InPlace => Self::in_place(end),
        }
    }

    /// Returns the animation of a piece that grows and fades in where it stands.
    fn in_place(end: Point) -> Self {
        let at_rest = Placement::at(end);
        Self { keyframes: vec![at_rest.scaled(0.6).faded(0.2), at_rest], duration: 0.5 }
    }

    fn along(start: Point, stops: &[Point], end: Point, is_new: bool) -> Self {
        let mut keyframes = vec![Placement::at(start).faded(if is_new { 0.0 } else { 1.0 })];
        // Each stop comes twice, so that the piece waits there.
        keyframes.extend(stops.iter().flat_map(|&stop| [Placement::at(stop); 2]));
        if !is_new {
            let halfway = start.towards(end, start.distance(end) / 2.0, PASSING_DISTANCE);
            keyframes.push(Placement::at(halfway));
        }
        keyframes.push(Placement::at(end));
        Self { keyframes, duration: if stops.is_empty() { 1.0 } else { 1.8 } }
    }

    fn half_turn(start: Point, end: Point) -> Self {
        let radius = start.distance(end) / 2.0;
        let on_arc = |degrees: i32| {
            let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
            start.towards(end, radius * (1.0 - cosine), radius * sine)
        };
        let points = (0..180).step_by(15).map(on_arc).chain([end]);
        Self { keyframes: points.map(Placement::at).collect(), duration: 1.6 }
    }

    /// Returns the piece's placement after the time `elapsed`, or `None` once the piece has
    /// arrived.
    fn placement_after(&self, elapsed: f64) -> Option<Placement> {
        let time = (elapsed / self.duration).min(1.0);
        let eased = time * time * (3.0 - 2.0 * time);
        let position = eased * self.keyframes.len().saturating_sub(1) as f64;
        let [from, to, ..] = *self.keyframes.get(position as usize..)? else { return None };
        let mix = |from: f64, to: f64| from + (to - from) * position.fract();
        Some(Placement {
            at: Point { x: mix(from.at.x, to.at.x), y: mix(from.at.y, to.at.y) },
            scale: mix(from.scale, to.scale),
            opacity: mix(from.opacity, to.opacity),
        })
    }
}

/// Returns the motions that are animated, which is none if a dense board has too many. Other pieces
/// simply appear in their positions.
pub fn shown_motions(picture: &Picture) -> &[Motion] {
    let is_crowded =
        Density::of_picture(picture) == Density::Dense && picture.motions.len() > MOST_PIECES;
    if is_crowded { &[] } else { &picture.motions }
}

/// Returns how far gliding pieces reach beyond the picture's viewport. The screen lets them
/// overflow, but a file would cut them off.
pub fn overhang(picture: &Picture) -> i32 {
    let Rect { x, y, width, height } = Viewport::of(picture).rect();
    let reaches = shown_motions(picture).iter().flat_map(|motion| {
        let piece = Rect::of(motion.to).grown(OUTLINE_ROOM);
        Glide::of(motion).keyframes.into_iter().map(move |Placement { at, .. }| {
            let across = (x - at.x).max(at.x - x - width) + piece.width / 2.0;
            let down = (y - at.y).max(at.y - y - height) + piece.height / 2.0;
            across.max(down)
        })
    });
    reaches.fold(0.0, f64::max).ceil() as i32
}

/// Splits the pieces into those that are drawn at rest and those that are drawn so that they can
/// move. On a sparse board, every piece can move.
pub fn resting_and_movable(picture: &Picture) -> (Vec<Shown>, Vec<Shown>) {
    if Density::of_picture(picture) == Density::Sparse {
        return (Vec::new(), picture.pieces.clone());
    }
    let motions = shown_motions(picture);
    picture.pieces.iter().partition(|Shown { id, piece, .. }| {
        // A letter must stay on top of a number that moves into its block.
        let covers =
            |motion: &Motion| piece.face.is_letter() && piece.area().contains(motion.to.corner);
        !motions.iter().any(|motion| motion.id == *id || covers(motion))
    })
}

/// Returns the id and the placement of each piece that is still on its way at the time `progress`.
pub(crate) fn placements(picture: &Picture, progress: MotionTime) -> Vec<(PieceId, Placement)> {
    let glides: Vec<_> =
        shown_motions(picture).iter().map(|motion| (motion.id, Glide::of(motion))).collect();
    let longest = glides.iter().map(|(_, glide)| glide.duration).fold(0.0, f64::max);
    let elapsed = longest * progress.0;
    glides.iter().filter_map(|(id, glide)| Some((*id, glide.placement_after(elapsed)?))).collect()
}
