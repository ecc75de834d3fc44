//! The method that runs a pupil's own walk: the Siamese method with any start, step and break move.
//! `moves` reads the rule, and this file builds and explains the square.

mod moves;

use zongheng_core::Refusal;
use zongheng_core::board::{Area, ArrowKind, Mark, Spot, Tone};
use zongheng_core::method::{Outline, Sizes};
use zongheng_core::own_rule::{OwnMethod, RuleLanguage};
use zongheng_core::refusal::Reason;
use zongheng_core::text::{Message, MessageId, id, message};
use zongheng_core::trace::{Recorder, Route};

use super::draft::Moves;
use super::{Draft, Sheet};
use moves::Stride;

pub(in crate::magic) use moves::OwnWalk;

pub(super) const START: MessageId = id!("own-walk-rule-start");
pub(super) const STEP: MessageId = id!("own-walk-rule-step");
pub(super) const BREAK: MessageId = id!("own-walk-rule-break");

/// The `walk` method, with the functions that the rule editor needs.
pub(super) static OWN: OwnMethod<Draft> = OwnMethod {
    language: RuleLanguage {
        outline: Outline {
            id: "walk",
            name: id!("own-walk-name"),
            sizes: Sizes::ANY,
            rules: &[START, STEP, BREAK],
        },
        example: SIAMESE,
        example_name: id!("as-usual"),
        formulas: &[("siamese", SIAMESE)],
        keys: &[],
        check: moves::check,
        title: moves::title,
        aids: moves::aids,
        tapped: |_, _, _| None,
    },
    build,
};

/// The rule that gives the ordinary Siamese method.
const SIAMESE: &str = "1, m; 1, 1; 0, 1";

fn build(sheet: &mut Sheet, text: &str) -> Result<(), Refusal> {
    let n = sheet.n;
    let walk = OwnWalk::read(text, n)?;
    sheet.narrate(|replay| {
        let (step, jump) = (step_words(walk.step), step_words(walk.jump));
        replay.introduce(message!("own-walk-intro", step, jump));
    });
    let (mut count, mut breaks, mut last) = (0, 0, walk.start);
    for stride in walk.strides() {
        (count, last) = (count + 1, stride.to);
        breaks += usize::from(stride.blocked.is_some());
        sheet.write(stride.to, count, [Tone::First, Tone::Plain][breaks % 2]);
        sheet.narrate(|replay| explain(replay, walk, stride, count));
    }
    if count == n * n {
        return Ok(());
    }
    // A replay goes as far as the walk does, but there is no square to hand out.
    sheet.narrate(|replay| {
        for way in [walk.step, walk.jump] {
            replay.mark(Mark::Taken { area: walk.moved(last, way).into() });
        }
        replay.step(BREAK, message!("walk-stuck", number = replay.name(count + 1)));
    });
    let stuck = message!("walk-stuck", number = count + 1);
    if sheet.is_recording() { Ok(()) } else { Err(Reason::NoBoard(stuck).into()) }
}

/// Records the step that writes one number.
fn explain(replay: &mut Recorder, walk: OwnWalk, stride: Stride, rank: i32) {
    let (Stride { from, to, blocked }, previous) = (stride, replay.name(rank - 1));
    let number = replay.name(rank);
    if rank == 1 || blocked.is_some() {
        replay.phase(message!("own-walk-phase", number = number.clone()));
    }
    let Some(from) = from else {
        let (row, column) = (to.row + 1, to.column + 1);
        return replay.step(START, message!("own-walk-start", number, row, column));
    };
    let way = if blocked.is_some() { walk.jump } else { walk.step };
    let has_wrapped = !Area::board(walk.n).contains(from.offset(way.row, way.column));
    replay.mark(Mark::arrow(from, to, if has_wrapped { ArrowKind::Wrap } else { ArrowKind::Move }));
    replay.enter_by(Route::Along(vec![from]));
    let (rule, caption) = match blocked {
        Some(taken) => {
            replay.mark(Mark::Taken { area: taken.into() });
            (BREAK, message!("own-walk-blocked", blocker = replay.name_at(taken)))
        }
        None => {
            (STEP, message!(if has_wrapped { id!("own-walk-wrap") } else { id!("own-walk-step") }))
        }
    };
    let caption = caption.with("way", step_words(way)).with("previous", previous);
    replay.step(rule, caption.with("number", number));
}

/// Returns a move in words, such as "1 right and 2 up".
fn step_words(Spot { row, column }: Spot) -> Message {
    let part = |count: i32, [back, forth]: [&str; 2]| {
        let side = if count < 0 { back } else { forth };
        (count != 0).then(|| message!("own-walk-way", side, count = count.abs()))
    };
    let parts = [part(column, ["left", "right"]), part(row, ["up", "down"])].into_iter().flatten();
    parts
        .reduce(|one, other| message!("one-and-other", one, other))
        .unwrap_or_else(|| message!("own-walk-way", side = "right", count = 0))
}
