//! Paints the resting numbers and the line sums of a dense square on a canvas, and repaints only
//! the cells that a step changes.
//!
//! As SVG, 900 numbers take a browser twelve times as long to put on screen.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;
use zongheng_core::board::Area;
use zongheng_core::picture::{Paper, Picture, Shown, Tally};
use zongheng_draw::geometry::{CELL, Rect};
use zongheng_draw::motion::resting_and_movable;
use zongheng_draw::{Density, Viewport, board};

use super::motion::is_wanted;
use super::stale::Stale;
use super::surface::{Surface, use_surface};

/// The most cells that one step repaints at once. A larger change rolls down the square as a wave.
const WAVE_CELLS: usize = 120;
/// The pause between two parts of a wave.
const WAVE_MILLIS: u32 = 20;

/// `Painted` records what the canvas will show once its stale cells have been repainted.
struct Painted {
    surface: Rc<Surface>,
    viewport: Viewport,
    n: i32,
    pieces: Vec<Shown>,
    tallies: Vec<Tally>,
    stale: Stale,
}

#[derive(PartialEq, Properties)]
pub(super) struct DenseCanvasProps {
    pub picture: Rc<Picture>,
    /// Whether the picture is one step from the previous picture. Only such a change rolls as a
    /// wave.
    pub is_next_step: bool,
}

/// Draws the canvas layer of a dense square.
#[component]
pub(super) fn DenseCanvas(
    &DenseCanvasProps { ref picture, is_next_step }: &DenseCanvasProps,
) -> Html {
    let canvas = use_node_ref();
    let painted = use_mut_ref(|| None::<Painted>);
    let (surface, redraw) = (use_surface(&canvas), use_force_update());
    let picture = picture.clone();
    use_effect(move || {
        let last = painted.take();
        let wave = surface.and_then(|surface| {
            let mut next = Painted::new(surface, &picture);
            let is_patched = next.follow(last);
            let rolls = is_patched && is_next_step;
            next.paint(if rolls && is_wanted() { WAVE_CELLS } else { usize::MAX });
            let is_done = next.stale.is_empty();
            painted.replace(Some(next));
            (!is_done).then(|| Timeout::new(WAVE_MILLIS, move || redraw.force_update()))
        });
        move || drop(wave)
    });
    html! { <canvas ref={canvas} aria-hidden="true" /> }
}

impl Painted {
    fn new(surface: Rc<Surface>, picture: &Picture) -> Self {
        let (pieces, _) = resting_and_movable(picture);
        let (viewport, tallies) = (Viewport::of(picture), picture.tallies.clone());
        let stale = Stale::none_of(viewport.cells());
        Self { surface, viewport, n: picture.side(), pieces, tallies, stale }
    }

    /// Marks the cells that differ from the last painting as stale. Returns false if nothing of the
    /// last painting can stay, in which case the whole canvas is cleared.
    fn follow(&mut self, last: Option<Self>) -> bool {
        let is_alike = |last: &Self| {
            (&self.surface, self.viewport, self.n) == (&last.surface, last.viewport, last.n)
        };
        let Some(last) = last.filter(is_alike) else {
            self.surface.clear();
            self.stale.mark(self.viewport.cells());
            return false;
        };
        self.stale = last.stale;
        let (new, old) = ((&self.pieces, &self.tallies), (&last.pieces, &last.tallies));
        for ((pieces, tallies), (other_pieces, other_tallies)) in [(new, old), (old, new)] {
            // Pieces come in the order of their ids.
            let mut rest = &other_pieces[..];
            for shown in pieces {
                while rest.first().is_some_and(|earlier| earlier.id < shown.id) {
                    rest = &rest[1..];
                }
                if rest.first() != Some(shown) {
                    self.stale.mark(shown.piece.area());
                }
            }
            for (index, tally) in tallies.iter().enumerate() {
                if other_tallies.get(index) != Some(tally) && !other_tallies.contains(tally) {
                    self.stale.mark(tally.at.into());
                }
            }
        }
        true
    }

    /// Repaints stale rows from the top, until at least `enough` cells are done or none is left.
    fn paint(&mut self, enough: usize) {
        let runs = self.stale.take(enough);
        let Some(reach) = runs.iter().copied().reduce(Area::join) else { return };
        let Surface { width, height, ratio, .. } = *self.surface;
        let placement = self.viewport.fitted(width * ratio, height * ratio);
        let mut painter = self.surface.painter(placement, Density::Dense);
        painter.clear_and_clip(runs.iter().copied().map(between_middles));

        let is_due = |area| reach.overlaps(area) && runs.iter().any(|run| run.overlaps(area));
        let mut pieces = self.pieces.clone();
        pieces.retain(|shown| is_due(shown.piece.area()));
        painter.paint(&board::resting(&pieces, self.n, Paper::Squared));
        for tally in self.tallies.iter().filter(|tally| is_due(tally.at.into())) {
            painter.paint(&[board::tally(tally, self.n)]);
        }
    }
}

/// Returns the rectangle from the middle of a run's first cell to the middle of its last cell.
/// Those two cells are unchanged, and are in the run only because a wide number may reach into
/// them.
fn between_middles(run: Area) -> Rect {
    let (cells, cell) = (Rect::of(run), f64::from(CELL));
    Rect { x: cells.x + cell / 2.0, width: cells.width - cell, ..cells }
}
