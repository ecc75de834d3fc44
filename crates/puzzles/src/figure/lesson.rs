//! The lesson that shows why a figure allows only some line sums, and which of those sums can
//! really be made.

use zongheng_core::board::{Face, Piece, Tone};
use zongheng_core::lesson::{
    Check, Lesson, LessonBoard, LessonCommand, Link, Panel, Scene, Scope, Setting, Tile, listed,
};
use zongheng_core::text::{id, message};

use super::argument::Overlap;
use super::networks;

/// The largest figure in the lesson. Up to this size an exhaustive search is instant, so the claim
/// that a sum cannot be made is proved.
const MOST_CELLS_PROVED: i32 = 13;
const TILES_IN_ROW: i32 = 6;

/// The lessons of the Why view for figures.
pub(super) const WHY: &[Lesson] = &[Lesson {
    id: "overlap",
    name: id!("lesson-overlap"),
    scope: Scope::between(5, MOST_CELLS_PROVED),
    uses_method: true,
    scenes,
}];

fn scenes(setting: &Setting) -> Vec<Scene> {
    let blank = LessonBoard::blank(setting.topic, setting.n);
    let Some(network) = networks::named(&format!("{}-{}", setting.method_id(), setting.n)) else {
        return vec![Scene::new(blank, message!("figure-too-few"))];
    };
    let overlap = Overlap::of(network);
    let blank = LessonBoard { network: Some(overlap.network.clone()), ..blank };
    let counted = blank.marked(overlap.counts(usize::MAX));
    let shaded = counted.marked(vec![overlap.shading()]);
    let (range, totals) = (overlap.shared_range(), overlap.candidates().map(|(shared, _)| shared));
    let bounds = overlap
        .message(id!("figure-range"))
        .with("least", *range.start())
        .with("most", *range.end());
    let divides =
        overlap.message(id!("figure-divides")).with("totals", listed(&totals.collect::<Vec<_>>()));
    let mut scenes = vec![
        Scene::new(blank.clone(), overlap.message(id!("figure-question"))),
        Scene::new(counted, overlap.message(id!("figure-counted"))),
        Scene::new(shaded.clone(), overlap.message(id!("figure-equation"))),
        Scene::new(shaded.clone(), bounds),
        Scene::new(shaded, divides),
    ];
    scenes.extend(attempt(setting, &overlap, &blank, scenes.len()));
    scenes
}

/// Returns the scene that tries the chosen line sum, with a tile for each sum that the argument
/// allows. `step` is the scene's index in the lesson.
fn attempt(
    setting: &Setting,
    overlap: &Overlap,
    blank: &LessonBoard,
    step: usize,
) -> Option<Scene> {
    let filled = |(shared, sum)| (shared, sum, overlap.fill(shared, sum, u64::MAX));
    let all: Vec<_> = overlap.candidates().map(filled).collect();
    let wanted = setting.choices.one("sum", 0, i32::MAX);
    let (shared, sum, numbers) =
        all.iter().find(|(_, sum, _)| Some(*sum) == wanted).or(all.first())?;
    let tile = |(_, own, numbers): &(i32, i32, Option<Vec<i32>>)| {
        let (sign, tone, id) = match numbers {
            Some(_) => ("✓", Tone::Third, id!("figure-sum-works")),
            None => ("✕", Tone::Fault, id!("figure-sum-fails")),
        };
        let command = LessonCommand::Choose(setting.choices.with("sum", &[*own]), Some(step));
        let link = Link { label: message!(id, sum = *own), command };
        Some(Tile { number: *own, sign: sign.into(), tone, is_chosen: own == sum, link })
    };
    let caption = overlap
        .message(id!("figure-try"))
        .with("chosen", *shared)
        .with("working", overlap.working(*shared, *sum));
    let scene = match numbers {
        Some(numbers) => {
            let piece = |(cell, &at): (usize, _)| {
                let tone = if overlap.shared.contains(&cell) { Tone::Second } else { Tone::Plain };
                Piece { at, face: Face::Number(numbers[cell]), tone }
            };
            let pieces = overlap.network.cells().iter().enumerate().map(piece).collect();
            Scene::new(LessonBoard { pieces, ..blank.checked(Check::Full) }, caption).playable()
        }
        None => Scene::new(blank.marked(vec![overlap.shading()]), caption)
            .finding(false, message!("figure-no-way", sum = *sum)),
    };
    Some(scene.panel(Panel::Tiles(
        message!("figure-sums"),
        TILES_IN_ROW,
        all.iter().map(tile).collect(),
    )))
}
