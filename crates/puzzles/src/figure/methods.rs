//! The construction methods for figures, one for each family of figures.
//!
//! All of them work alike. They add up the lines to find the possible line sums, choose numbers for
//! the shared cells that give the smallest sum that the search can fill, and then complete each
//! line.

use zongheng_core::board::{Face, Mark, Tone};
use zongheng_core::method::{Catalogue, Method, Outline};
use zongheng_core::network::MOST_CELLS;
use zongheng_core::sequence::in_prose;
use zongheng_core::text::{MessageId, id, message};
use zongheng_core::trace::{Recorder, Sheet};

use super::argument::Overlap;
use super::narrator::Narrator;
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
    let narrator =
        |recorder: &Recorder| Narrator { overlap: &overlap, numbers: recorder.numbers().clone() };
    sheet.narrate(|recorder| add_lines(recorder, &narrator(recorder)));
    let filled = |(shared, sum)| Some((shared, sum, overlap.fill(shared, sum, PATIENCE)?));
    let Some((shared, sum, numbers)) = overlap.candidates().find_map(filled) else { return };
    sheet.narrate(|recorder| {
        let narrator = narrator(recorder);
        choose_shared(recorder, &narrator, &numbers, shared, sum);
        fill_lines(recorder, &narrator, &numbers, sum);
    });
    sheet.board = numbers;
}

/// Records the steps that add up the lines and count how often each cell is taken.
fn add_lines(recorder: &mut Recorder, narrator: &Narrator) {
    let overlap = narrator.overlap;
    let lines = overlap.network.lines().len();
    recorder.lay_out(overlap.network.clone());
    recorder.introduce(narrator.message(id!("figure-intro")));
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
    recorder.step(COUNT, narrator.message(id!("figure-counted")));
    recorder.set_question(questions::total(narrator));
    recorder.step(COUNT, narrator.message(id!("figure-equation")));
    recorder.erase(counts);
}

/// Records the steps that put numbers into the shared cells.
fn choose_shared(
    recorder: &mut Recorder,
    narrator: &Narrator,
    ranks: &[i32],
    shared: i32,
    sum: i32,
) {
    let overlap = narrator.overlap;
    recorder.phase(narrator.message(id!("figure-phase-choose")));
    recorder.mark(overlap.shading());
    // With other numbers, a line sum can be whole and still be out of their reach.
    let id =
        if narrator.numbers.is_usual() { id!("figure-divides") } else { id!("figure-shares-out") };
    recorder.step(CHOOSE, narrator.message(id).with("totals", narrator.candidates()));
    let chosen: Vec<_> = overlap.shared.iter().map(|&cell| ranks[cell]).collect();
    for (at, &rank) in overlap.spots(&overlap.shared).into_iter().zip(&chosen) {
        recorder.add(at, Face::Number(rank), Tone::Second);
    }
    recorder.set_question(questions::line_sum(narrator, &chosen, sum));
    let caption =
        narrator.message(id!("figure-choose")).with("chosen", narrator.written_sum(&chosen));
    recorder.step(CHOOSE, caption.with("working", narrator.working(shared, sum)));
}

/// Records one step for completing each line.
fn fill_lines(recorder: &mut Recorder, narrator: &Narrator, ranks: &[i32], sum: i32) {
    let (overlap, numbers, sum) = (narrator.overlap, &narrator.numbers, narrator.line_sum(sum));
    recorder.phase(message!("figure-phase-fill"));
    for (line, own) in overlap.network.lines().iter().enumerate() {
        let (shared, cells): (Vec<_>, Vec<_>) =
            own.cells.iter().partition(|cell| overlap.shared.contains(cell));
        let placed: Vec<_> = cells.iter().map(|&cell: &usize| ranks[cell]).collect();
        for (at, &rank) in overlap.spots(&cells).into_iter().zip(&placed) {
            recorder.add(at, Face::Number(rank), Tone::Plain);
        }
        recorder.mark(Mark::Band { line, tone: Tone::Focus });
        let has = numbers.total(shared.iter().map(|&cell| ranks[cell]));
        recorder.set_question(questions::lack(numbers, line, has, sum));
        let (has, sum, placed) = (in_prose(has), in_prose(sum), narrator.written_sum(&placed));
        recorder.step(FILL, message!("figure-fill", line = line + 1, has, sum, placed));
    }
}
