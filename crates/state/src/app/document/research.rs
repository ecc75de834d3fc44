//! Writes the report of a pupil's research, with a chapter for each of her rules.

use zongheng_core::board::{Area, Tone};
use zongheng_core::judgement::{Column, Moment, ValueTable};
use zongheng_core::lesson::{Choices, Panel, Setting, Tile, Union, ids};
use zongheng_core::method::MethodCall;
use zongheng_core::survey::{Outcome, Surface};
use zongheng_core::table::TableCell;
use zongheng_core::text::{Argument, Message, message};
use zongheng_core::trace::WorkArea;

use super::{Block, board_of, lesson_named, piece_tables, proof, scenes_of};

/// The sizes from which a rule's example is taken, in order of preference.
const EXAMPLE_SIZES: [i32; 9] = [7, 8, 9, 10, 11, 12, 13, 5, 6];
/// The most tiles in a row that fit the page.
const WIDEST_FOLD: i64 = 15;

pub(super) fn title(setting: &Setting) -> Message {
    message!("document-report", topic = setting.topic)
}

/// Returns the question, a chapter for each rule, the conclusion, and any tables about other pieces.
/// A pupil who has only made tables gets no chapter on a rule.
pub(super) fn blocks(setting: &Setting) -> Vec<Block> {
    let mut methods = setting.kept_calls();
    let on_show = setting.chosen_call();
    let is_kept =
        methods.iter().any(|kept| (kept.id, kept.rule) == (on_show.id, on_show.rule.trim()));
    let tables = piece_tables::chapter(setting);
    if methods.is_empty() && !setting.is_own_method() && !tables.is_empty() {
        return tables;
    }
    if methods.is_empty() || setting.is_own_method() && !is_kept && !on_show.rule.trim().is_empty()
    {
        methods.push(on_show);
    }
    let mut blocks = vec![
        Block::Heading(1, message!("document-question")),
        Block::Paragraph(vec![message!("document-question-text", topic = setting.topic)]),
    ];
    if setting.surface() == Surface::Torus {
        blocks.push(Block::Paragraph(vec![message!("proof-on-torus")]));
    }
    for (letter, &method) in ('A'..).zip(&methods) {
        blocks.extend(chapter(letter, &setting_for(method, setting)));
    }
    blocks.extend(conclusion(setting, &methods));
    blocks.extend(tables);
    blocks
}

/// Returns the setting for one rule's chapter, with a size at which the rule works if it has one.
fn setting_for(method: MethodCall, on_show: &Setting) -> Setting {
    let outline = on_show.topic.methods().outlines().into_iter().find(|own| own.id == method.id);
    let id = outline.map_or(on_show.method, |outline| outline.id);
    let having =
        |outcome| EXAMPLE_SIZES.into_iter().find(|&n| on_show.trial(method).outcome(n) == outcome);
    let n = having(Outcome::Works).or_else(|| having(Outcome::Fails)).unwrap_or(EXAMPLE_SIZES[0]);
    let conjecture = on_show.conjecture_about(method);
    let surface = Choices::default().with("torus", on_show.choices.all("torus"));
    let choices = conjecture.map_or(surface.clone(), |own| own.added_to(&surface));
    Setting { method: id, rule: method.rule.into(), n, choices, ..on_show.clone() }
}

fn chapter(letter: char, setting: &Setting) -> Vec<Block> {
    let heading = message!("document-rule", letter, rule = setting.chosen_title());
    let mut blocks = vec![Block::Heading(1, heading)];
    blocks.extend(example(setting));
    blocks.extend(sweep(setting));
    if let Some(conjecture) = setting.conjecture_about(setting.chosen_call()) {
        let theorem = setting.proof_of(setting.chosen_call()).and_then(Result::ok);
        let verdict = match theorem {
            Some(theorem) => conjecture.verdict(&theorem.sizes, first_size(setting)).1,
            None => message!("document-conjecture-open"),
        };
        blocks.push(Block::Heading(2, message!("document-conjecture")));
        blocks.push(Block::Paragraph(vec![conjecture.statement(), verdict]));
    }
    if let Some(lesson) = lesson_named(setting, ids::PROOF) {
        blocks.push(Block::Heading(1, message!("document-rule-proof", letter)));
        blocks.extend(proof::blocks(lesson, setting));
    }
    blocks
}

/// Returns the smallest size that the puzzle's sweep tries.
fn first_size(setting: &Setting) -> i32 {
    let smallest = Setting { n: 1, ..setting.clone() };
    lesson_named(setting, ids::SWEEP).map_or(1, |sweep| sweep.fit(&smallest))
}

/// Returns one board with the verifier's verdict and its table of values.
fn example(setting: &Setting) -> Vec<Block> {
    let lesson = lesson_named(setting, ids::TRY_RULE);
    let Some(scene) = lesson.and_then(|lesson| scenes_of(lesson, setting).pop()) else {
        return Vec::new();
    };
    let mut blocks = vec![Block::Heading(2, message!("document-example", n = setting.n))];
    if let Some(finding) = scene.finding.clone() {
        blocks.extend(board_of(&scene));
        blocks.push(Block::Paragraph(vec![finding.text]));
        return blocks;
    }
    let mut picture = scene.lesson_board.picture();
    let stage = WorkArea { area: Area::board(picture.n), lift: 0 };
    let judgement =
        setting.topic.judge(&mut picture, Moment { stage, is_at_end: true, shows_sums: true });
    blocks.push(Block::Board(picture.into()));
    blocks.extend(judgement.table.as_ref().map(table_of));
    blocks.push(Block::Paragraph(vec![judgement.text]));
    blocks
}

fn table_of(table: &ValueTable) -> Block {
    let row = |(index, &heading): (usize, &&str)| {
        let cell = |column: &Column| match column.values.get(index) {
            Some(entry) => TableCell::new(entry.value).marked_if(entry.is_repeated),
            None => TableCell::new(""),
        };
        let heading = TableCell::new(Argument::Formula(heading.into()));
        [heading].into_iter().chain(table.columns.iter().map(cell)).collect()
    };
    Block::Table(table.headings.iter().enumerate().map(row).collect())
}

/// Returns the sweep, folded at the width of the proved or the guessed pattern if that fits the page.
fn sweep(setting: &Setting) -> Vec<Block> {
    let proved =
        setting.proof_of(setting.chosen_call()).and_then(Result::ok).map(|own| own.sizes.modulus);
    let guessed = setting.conjecture_about(setting.chosen_call()).map(|own| own.sizes().modulus);
    let period =
        proved.into_iter().chain(guessed).find(|period| (2..=WIDEST_FOLD).contains(period));
    // A short period is repeated across the page, which keeps its columns in line.
    let width = period.map_or(10, |period| WIDEST_FOLD / period * period);
    let folded =
        Setting { choices: setting.choices.with("fold", &[width as i32]), ..setting.clone() };
    let scenes = lesson_named(setting, ids::SWEEP).map(|lesson| scenes_of(lesson, &folded));
    let mut panels = scenes.iter().flatten().take(1).flat_map(|scene| &scene.panels);
    let Some(Panel::Results(key, columns, tiles, _)) = panels.next() else { return Vec::new() };
    let cell = |tile: Option<&Option<Tile>>| match tile {
        Some(Some(Tile { number, sign, tone, .. })) => {
            let sign = if sign.is_empty() { "–" } else { sign };
            TableCell::new(format!("{number}\u{a0}{sign}")).marked_if(*tone == Tone::Fault)
        }
        _ => TableCell::new(""),
    };
    let row = |tiles: &[Option<Tile>]| {
        (0..*columns as usize).map(|index| cell(tiles.get(index))).collect()
    };
    let key = match key.arguments.first() {
        Some((_, Argument::Message(plain))) => {
            vec![(**plain).clone(), message!("document-no-board")]
        }
        _ => vec![key.clone()],
    };
    vec![
        Block::Heading(2, message!("document-sweep")),
        Block::Table(tiles.chunks(*columns as usize).map(row).collect()),
        Block::Paragraph(key),
    ]
}

/// Returns what the rules prove together.
fn conclusion(setting: &Setting, methods: &[MethodCall]) -> Vec<Block> {
    let mut blocks = vec![Block::Heading(1, message!("document-conclusion"))];
    for (letter, &method) in ('A'..).zip(methods) {
        let result = match setting.proof_of(method) {
            Some(Ok(theorem)) => theorem.sizes.statement(),
            _ => vec![message!("document-rule-open")],
        };
        blocks.push(Block::Paragraph(
            [vec![message!("document-rule-name", letter)], result].concat(),
        ));
    }
    let has_cover = lesson_named(setting, ids::COVER).is_some();
    let Some(union) = Union::of(setting, methods, first_size(setting)).filter(|_| has_cover) else {
        return blocks;
    };
    let row = |(letter, sizes): (char, String)| {
        vec![TableCell::new(message!("cover-letter", letter)), TableCell::new(sizes)]
    };
    let rows: Vec<_> = union.shares().map(row).collect();
    blocks.extend((rows.len() > 1).then_some(Block::Table(rows)));
    blocks.push(Block::Paragraph(vec![match union.first_gap {
        None if setting.surface() == Surface::Flat => {
            message!("document-theorem", first = first_size(setting))
        }
        _ => union.verdict(),
    }]));
    blocks
}
