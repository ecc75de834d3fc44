//! The pieces at rest and the sums of a dense board, on a canvas.
//!
//! As SVG, 900 numbers take a browser twelve times as long to put on screen.

use std::rc::Rc;

use yew::prelude::*;

use super::motion::is_gliding;
use super::painting;
use super::pen::Pen;
use super::plane::{CELL, Viewport};
use super::surface::{Surface, use_surface};
use crate::board::Area;
use crate::screen::{Picture, Shown, Tally};
use crate::web::ui::UiProps;

/// With more patches than this, it is quicker to paint everything.
const MOST_PATCHES: usize = 12;

/// What is on the canvas.
struct Painted {
    surface: Rc<Surface>,
    view_box: String,
    n: i32,
    pieces: Vec<Shown>,
    tallies: Vec<Tally>,
}

#[component]
pub(super) fn Still(UiProps { ui }: &UiProps) -> Html {
    let canvas = use_node_ref();
    let painted = use_mut_ref(|| None);
    let surface = use_surface(&canvas);
    use_effect_with((surface, ui.clone()), move |(surface, ui)| {
        let next = surface.clone().map(|surface| Painted::new(surface, &ui.screen.picture));
        if let Some(next) = &next {
            next.paint(painted.take().and_then(|last| next.patches_since(&last)));
        }
        painted.replace(next);
    });
    html! { <canvas ref={canvas} aria-hidden="true" /> }
}

impl Painted {
    fn new(surface: Rc<Surface>, picture: &Picture) -> Self {
        let mut pieces = picture.pieces.clone();
        pieces.retain(|shown| !is_gliding(picture, shown));
        let tallies = picture.tallies.clone();
        Self { surface, view_box: Viewport::of(picture).view_box(), n: picture.n, pieces, tallies }
    }

    /// The areas that differ, or `None` if all must be painted.
    fn patches_since(&self, last: &Self) -> Option<Vec<Area>> {
        if (&self.surface, &self.view_box, self.n) != (&last.surface, &last.view_box, last.n) {
            return None;
        }
        let mut patches = Vec::new();
        for (one, other) in [(self, last), (last, self)] {
            // Pieces come in the order of their ids.
            let mut rest = &other.pieces[..];
            for shown in &one.pieces {
                while rest.first().is_some_and(|earlier| earlier.id < shown.id) {
                    rest = &rest[1..];
                }
                if rest.first() != Some(shown) {
                    add_patch(&mut patches, shown.piece.area())?;
                }
            }
            for tally in one.tallies.iter().filter(|tally| !other.tallies.contains(tally)) {
                add_patch(&mut patches, tally.at.into())?;
            }
        }
        Some(patches)
    }

    /// The scale, and the place of the origin, that the SVG layers have.
    fn fit(&self) -> (f64, f64, f64) {
        let mut sides = self.view_box.split(' ').map(js_sys::parse_float);
        let [left, top, width, height] = std::array::from_fn(|_| sides.next().unwrap_or(1.0));
        let scale = (self.surface.width / width).min(self.surface.height / height);
        let origin = |room: f64, start: f64, side: f64| (room - scale * side) / 2.0 - scale * start;
        (scale, origin(self.surface.width, left, width), origin(self.surface.height, top, height))
    }

    fn paint(&self, patches: Option<Vec<Area>>) {
        let surface = &*self.surface;
        let mut pen = Pen::new(surface);
        let (scale, left, top) = self.fit();
        if let Some(patches) = &patches {
            // On whole pixels, or the edges would be painted twice. Ink may stray a little from its cell.
            let edge = |origin: f64, cells: i32, stray: f64| {
                let place = origin + scale * f64::from(cells * CELL) + stray * (1.5 + scale * 10.0);
                (place * surface.ratio).floor() / surface.ratio
            };
            pen.context.begin_path();
            for &Area { corner, rows, columns } in patches {
                let (x, y) = (edge(left, corner.column, -1.0), edge(top, corner.row, -1.0));
                let right = edge(left, corner.column + columns, 1.0);
                pen.context.rect(x, y, right - x, edge(top, corner.row + rows, 1.0) - y);
            }
            pen.context.clip();
        }
        pen.context.clear_rect(0.0, 0.0, surface.width, surface.height);
        let _ = pen.context.transform(scale, 0.0, 0.0, scale, left, top);

        let reach = (3.0 / (scale * f64::from(CELL))) as i32 + 1;
        let near: Vec<_> = patches.iter().flatten().map(|patch| patch.inset(-reach)).collect();
        let is_due = |area| patches.is_none() || near.iter().any(|&near| near.overlaps(area));
        let mut pieces = self.pieces.clone();
        pieces.retain(|shown| is_due(shown.piece.area()));
        painting::pieces(&mut pen, &pieces, self.n, surface.em / scale);
        for tally in self.tallies.iter().filter(|tally| is_due(tally.at.into())) {
            painting::tally(&mut pen, tally, self.n);
        }
    }
}

/// Changes along one row make one patch. `None` if there are too many.
fn add_patch(patches: &mut Vec<Area>, area: Area) -> Option<()> {
    match patches.iter_mut().find(|patch| patch.corner.row == area.corner.row) {
        Some(patch) => *patch = patch.join(area),
        None => patches.push(area),
    }
    (patches.len() <= MOST_PATCHES).then_some(())
}
