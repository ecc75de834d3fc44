//! The construction methods for figures, one for each family of figures.
//!
//! All of them work alike. They add up the lines to find the possible line sums, choose numbers for
//! the shared cells that give the smallest sum that the search can fill, and then complete each
//! line.

use zongheng_core::board::{Face, Mark, Tone};
use zongheng_core::lesson::{listed, written_sum};
use zongheng_core::method::{Catalogue, Method, Outline};
use zongheng_core::network::MOST_CELLS;
use zongheng_core::text::{MessageId, id, message};
use zongheng_core::trace::{Recorder, Sheet};

use super::argument::Overlap;
use super::networks::{self, Family};
use super::questions;

/// The most search steps to spend on one choice of shared cells. A choice that works takes far
/// fewer.
const PATIENCE: u64 = 2_000;

const ADD: MessageId = id!("figure-rule-add");
const COUNT: MessageId = id!("figure-rule-count");
const CHOOSE: MessageId = id!("figure-rule-choose");
const FILL: MessageId = id!("figure-rule-fill");

/// A `FigureMethod` is a method whose board is the list of the cells' numbers.
type FigureMethod = Method<Vec<i32>>;

const fn method(family: &Family, name: MessageId, build: fn(&mut Sheet<Vec<i32>>)) -> FigureMethod {
    let outline =
        Outline { id: family.id, name, sizes: family.sizes, rules: &[ADD, COUNT, CHOOSE, FILL] };
    Method { outline, build }
}

static TRIANGLE: FigureMethod =
    method(&networks::TRIANGLE, id!("figure-triangle"), |sheet| build(sheet, &networks::TRIANGLE));
static SQUARE_RING: FigureMethod =
    method(&networks::SQUARE_RING, id!("figure-square-ring"), |sheet| {
        build(sheet, &networks::SQUARE_RING)
    });
static PENTAGON_RING: FigureMethod =
    method(&networks::PENTAGON_RING, id!("figure-pentagon-ring"), |sheet| {
        build(sheet, &networks::PENTAGON_RING)
    });
static SPOKES: FigureMethod =
    method(&networks::SPOKES, id!("figure-spokes"), |sheet| build(sheet, &networks::SPOKES));
static CROSS: FigureMethod =
    method(&networks::CROSS, id!("figure-cross"), |sheet| build(sheet, &networks::CROSS));
static TWO_CIRCLES: FigureMethod =
    method(&networks::TWO_CIRCLES, id!("figure-two-circles"), |sheet| {
        build(sheet, &networks::TWO_CIRCLES)
    });

/// The list of figure methods, with the limits that apply to them.
pub(super) static CATALOGUE: Catalogue<Vec<i32>> = Catalogue {
    methods: &[&TRIANGLE, &SQUARE_RING, &PENTAGON_RING, &SPOKES, &CROSS, &TWO_CIRCLES],
    own: None,
    auto,
    diagnose: |_| None,
    blank: |_| Vec::new(),
    bytes: |n| 4 * n,
    is_filled: |numbers| !numbers.is_empty(),
    construct_limit: MOST_CELLS as i32,
    step_limit: MOST_CELLS as i32,
    why_impossible: |n| (n < networks::CROSS.sizes.least).then_some(id!("figure-too-few")),
};

/// Returns the method that `auto` means for a figure of `n` cells.
fn auto(n: i32) -> &'static FigureMethod {
    let preferred = [&TRIANGLE, &SQUARE_RING, &PENTAGON_RING, &SPOKES, &TWO_CIRCLES];
    preferred.into_iter().find(|method| method.outline.sizes.contains(n)).unwrap_or(&CROSS)
}

fn build(sheet: &mut Sheet<Vec<i32>>, family: &Family) {
    let overlap = Overlap::of(family.network(sheet.n));
    sheet.narrate(|recorder| add_lines(recorder, &overlap));
    let filled = |(shared, sum)| Some((shared, sum, overlap.fill(shared, sum, PATIENCE)?));
    let Some((shared, sum, numbers)) = overlap.candidates().find_map(filled) else { return };
    sheet.narrate(|recorder| {
        choose_shared(recorder, &overlap, &numbers, shared, sum);
        fill_lines(recorder, &overlap, &numbers, sum);
    });
    sheet.board = numbers;
}

/// Records the steps that add up the lines and count how often each cell is taken.
fn add_lines(recorder: &mut Recorder, overlap: &Overlap) {
    let lines = overlap.network.lines().len();
    recorder.lay_out(overlap.network.clone());
    recorder.introduce(overlap.message(id!("figure-intro")));
    recorder.phase(message!("figure-phase-add"));
    for line in 0..lines {
        recorder.mark(Mark::Band { line, tone: Tone::Focus });
        overlap.counts(line + 1).into_iter().for_each(|mark| recorder.mark(mark));
        if let Some(question) = questions::taken_again(overlap, line) {
            recorder.set_question(question);
        }
        let id = if line == 0 { id!("figure-add-first") } else { id!("figure-add-next") };
        recorder.step(ADD, message!(id, line = line + 1));
    }
    let counts = recorder.draw([overlap.counts(lines), vec![overlap.shading()]].concat());
    recorder.step(COUNT, overlap.message(id!("figure-counted")));
    recorder.set_question(questions::total(overlap));
    recorder.step(COUNT, overlap.message(id!("figure-equation")));
    recorder.erase(counts);
}

/// Records the steps that put numbers into the shared cells.
fn choose_shared(
    recorder: &mut Recorder,
    overlap: &Overlap,
    numbers: &[i32],
    shared: i32,
    sum: i32,
) {
    let totals: Vec<_> = overlap.candidates().map(|(shared, _)| shared).collect();
    recorder.phase(overlap.message(id!("figure-phase-choose")));
    recorder.mark(overlap.shading());
    recorder.step(CHOOSE, overlap.message(id!("figure-divides")).with("totals", listed(&totals)));
    let chosen: Vec<_> = overlap.shared.iter().map(|&cell| numbers[cell]).collect();
    for (at, &number) in overlap.spots(&overlap.shared).into_iter().zip(&chosen) {
        recorder.add(at, Face::Number(number), Tone::Second);
    }
    recorder.set_question(questions::line_sum(overlap, written_sum(&chosen), sum));
    let caption = overlap.message(id!("figure-choose")).with("chosen", written_sum(&chosen));
    recorder.step(CHOOSE, caption.with("working", overlap.working(shared, sum)));
}

/// Records one step for completing each line.
fn fill_lines(recorder: &mut Recorder, overlap: &Overlap, numbers: &[i32], sum: i32) {
    recorder.phase(message!("figure-phase-fill"));
    for (line, own) in overlap.network.lines().iter().enumerate() {
        let cells: Vec<_> =
            own.cells.iter().copied().filter(|cell| !overlap.shared.contains(cell)).collect();
        let placed: Vec<_> = cells.iter().map(|&cell| numbers[cell]).collect();
        for (at, &number) in overlap.spots(&cells).into_iter().zip(&placed) {
            recorder.add(at, Face::Number(number), Tone::Plain);
        }
        recorder.mark(Mark::Band { line, tone: Tone::Focus });
        let has = sum - placed.iter().sum::<i32>();
        recorder.set_question(questions::lack(line, has, sum));
        recorder.step(
            FILL,
            message!("figure-fill", line = line + 1, has, sum, placed = written_sum(&placed)),
        );
    }
}
