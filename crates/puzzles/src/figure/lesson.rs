//! The lesson that shows why a figure allows only some line sums, and which of those sums can
//! really be made.
//!
//! The argument is written for all the figures of a family. It calls the number of cells n, the line
//! sum s, and the total of the shared cells c.

use zongheng_core::board::{Face, Piece, Tone};
use zongheng_core::lesson::{
    Check, Lesson, LessonBoard, LessonCommand, Link, Panel, ProofSheet, ProofStep, Scene, Scope,
    Setting, Tile, Variables, listed,
};
use zongheng_core::text::{Argument, Message, id, message};

use super::argument::Overlap;
use super::networks;

/// The largest figure in the lesson. Up to this size an exhaustive search is instant, so the claim
/// that a sum cannot be made is proved.
const MOST_CELLS_PROVED: i32 = 13;
const TILES_IN_ROW: i32 = 6;
/// The formula for the sum of the numbers 1 to n.
const TOTAL: &str = "n(n + 1)/2";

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
    let Formulas { variables, lines, times, all_lines, most } = Formulas::of(setting, &overlap);
    let formula = |text: &str| Argument::Formula(text.into());
    let (range, shared) = (overlap.shared_range(), overlap.shared_name());
    let totals: Vec<_> = overlap.candidates().map(|(total, _)| total).collect();
    let counts: usize = overlap.network.lines().iter().map(|line| line.cells.len()).sum();

    let question = message!(
        "overlap-question",
        family = setting.method_id(),
        lines = formula(&lines),
        total = formula(TOTAL),
    );
    let equation = formula(&format!("{lines} × s = {all_lines}"));
    let bounds = message!("overlap-range", shared, least = *range.start(), most = formula(&most));
    let divides = message!("overlap-divides", total = formula(&all_lines), lines = formula(&lines));
    let mut steps = vec![
        line(Scene::new(blank.clone(), question), overlap.message(id!("overlap-numbers")))
            .asking("total"),
        line(
            Scene::new(counted, message!("overlap-counted", shared, times = formula(&times))),
            message!("overlap-times", counts, n = overlap.n),
        )
        .asking("times"),
        line(
            Scene::new(shaded.clone(), message!("overlap-equation", shared, equation)),
            message!("working", working = overlap.equation()),
        ),
        line(
            Scene::new(shaded.clone(), bounds),
            message!("overlap-bounds", least = *range.start(), most = *range.end()),
        )
        .asking("most"),
        line(Scene::new(shaded, divides), message!("overlap-totals", totals = listed(&totals))),
    ];
    steps.extend(attempt(setting, &overlap, &blank, steps.len()));
    ProofSheet::using(variables).scenes(setting, steps)
}

/// Returns a line of the argument, with a clause that gives the numbers of the figure on show.
fn line(scene: Scene, clause: Message) -> ProofStep {
    ProofStep::from(scene).on_this_board(message!("full-stop", clause))
}

/// `Formulas` are the quantities of the argument, written so that they fit a whole family.
struct Formulas {
    variables: Variables,
    /// The number of lines.
    lines: String,
    /// The number of lines through each shared cell.
    times: String,
    /// The total of all the lines.
    all_lines: String,
    /// The greatest total of the shared cells.
    most: String,
}

impl Formulas {
    fn of(setting: &Setting, overlap: &Overlap) -> Self {
        let most = match overlap.shared.len() {
            1 => "n".into(),
            count => format!("{count}n − {}", count * (count - 1) / 2),
        };
        // Only the spokes gain lines as they grow. In every other family, two lines meet in a cell.
        if setting.method_id() == networks::SPOKES.id {
            let variables = Variables::new('k', overlap.lines()).with('n', "2k + 1");
            let all_lines = format!("{TOTAL} + (k − 1) × c");
            Self { variables, lines: "k".into(), times: "k".into(), all_lines, most }
        } else {
            let (variables, lines) = (Variables::new('n', overlap.n), overlap.lines().to_string());
            Self { variables, lines, times: "2".into(), all_lines: format!("{TOTAL} + c"), most }
        }
    }
}

/// Returns the line that tries the chosen line sum, with a tile for each sum that the argument
/// allows. `step` is the line's index in the lesson.
fn attempt(
    setting: &Setting,
    overlap: &Overlap,
    blank: &LessonBoard,
    step: usize,
) -> Option<ProofStep> {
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
    let caption = message!("overlap-try");
    let clause =
        message!("overlap-tried", total = *shared, working = overlap.working(*shared, *sum));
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
    let tiles = all.iter().map(tile).collect();
    Some(line(scene.panel(Panel::Tiles(message!("figure-sums"), TILES_IN_ROW, tiles)), clause))
}
