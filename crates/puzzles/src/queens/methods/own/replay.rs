//! Records the replay of a pupil's rule. Each caption works the formula out for one column, and
//! straight runs and wraps are drawn on the board.

use zongheng_core::board::{ArrowKind, Face, Mark, Tone};
use zongheng_core::number::Number;
use zongheng_core::text::{Argument, id, message, with_minus};
use zongheng_core::trace::{Recorder, Route};

use super::rule::{Clause, Landing, Rule, SizedRule};
use super::straight::{StraightLine, slope_of};
use super::{TONES, WORK_OUT, WRAP, formula};
use crate::queens::Queen;

/// The most runs that get their equations drawn. More equations would cover the queens.
const MOST_EQUATIONS: usize = 4;
/// The most runs that each get a phase. More phases would crowd the scrubber.
const MOST_PHASES: usize = 12;
/// The most rows by which a ghost queen may lie off the board. A further ghost would leave the
/// board too small.
const FURTHEST_GHOST: i32 = 3;

/// A `Column` is the queen of one column, with how the rule placed it.
#[derive(Clone, Copy)]
struct Column {
    queen: Queen,
    landing: Landing,
    /// The slope of the clause that applied, if that clause is a straight line.
    slope: Option<i32>,
}

impl Column {
    /// Returns where the next queen would stand if this queen's line went straight on, or `None` if
    /// the two are not on one straight clause.
    fn aim(self, next: Self) -> Option<Queen> {
        if self.landing.clause != next.landing.clause {
            return None;
        }
        Some(Queen::new(next.queen.x, self.queen.y + self.slope?))
    }

    /// Returns the straight line through this queen that has its clause's slope.
    fn line(self) -> Option<StraightLine> {
        let slope = self.slope?;
        Some(StraightLine { slope, offset: self.queen.y - slope * self.queen.x })
    }
}

/// Records the whole replay, with one step for each column.
pub(super) fn narrate(replay: &mut Recorder, rule: &Rule, sized: &SizedRule, n: i32) {
    let slopes: Vec<_> = sized.clauses.iter().map(|clause| slope_of(&clause.y)).collect();
    let column = |x| {
        let landing = sized.land(x).ok()?;
        Some(Column { queen: Queen::new(x, landing.y), landing, slope: slopes[landing.clause] })
    };
    let columns: Vec<_> = (1..=n).filter_map(column).collect();
    let runs: Vec<_> = columns.chunk_by(|one, &next| one.aim(next) == Some(next.queen)).collect();
    let has_phases = runs.len() <= MOST_PHASES && runs.len() < columns.len();

    replay.introduce(match &rule.clauses[..] {
        [only] => message!("own-intro", n, rule = formula(only.to_string())),
        clauses => message!("own-intro-pieces", n, count = clauses.len()),
    });
    let mut previous = None;
    for (index, run) in runs.iter().enumerate() {
        let tone = TONES[if has_phases { index } else { run[0].landing.clause } % TONES.len()];
        match run[0].line() {
            Some(line) if has_phases => {
                replay.phase(message!("line-phase", line = formula(line.to_string())))
            }
            _ if has_phases || index == 0 => replay.phase(message!("own-name")),
            _ => {}
        }
        draw_line(replay, run, n, tone, runs.len() <= MOST_EQUATIONS);
        for &column in *run {
            replay.add(column.queen.spot(n), Face::QUEEN, tone);
            previous.into_iter().for_each(|previous| draw_move(replay, previous, column, n));
            explain(replay, &rule.clauses[column.landing.clause], column, n);
            previous = Some(column);
        }
    }
}

fn draw_line(replay: &mut Recorder, run: &[Column], n: i32, tone: Tone, has_equation: bool) {
    let ([first, .., last], Some(line)) = (run, run[0].line()) else { return };
    let mut marks = vec![Mark::Line { from: first.queen.spot(n), to: last.queen.spot(n), tone }];
    let beside = run[(run.len() - 1) / 2].queen.spot(n);
    marks.extend(has_equation.then(|| Mark::Equation { beside, text: line.to_string(), tone }));
    replay.draw(marks);
}

/// Records how a queen glides in from the previous queen, by way of a ghost if it wraps.
fn draw_move(replay: &mut Recorder, previous: Column, column: Column, n: i32) {
    let (from, to) = (previous.queen.spot(n), column.queen.spot(n));
    let is_just_outside = |aim: &Queen| {
        !(1..=n).contains(&aim.y) && (1 - FURTHEST_GHOST..=n + FURTHEST_GHOST).contains(&aim.y)
    };
    let mut route = vec![from];
    if let Some(outside) = previous.aim(column).filter(is_just_outside).map(|aim| aim.spot(n)) {
        replay.mark(Mark::Ghost { area: outside.into(), face: Face::QUEEN });
        replay.mark(Mark::arrow(outside, to, ArrowKind::Wrap));
        route.push(outside);
    }
    replay.enter_by(Route::Along(route));
}

/// Ends a queen's step with a caption that works out the formula.
fn explain(replay: &mut Recorder, clause: &Clause, Column { queen, landing, .. }: Column, n: i32) {
    let values = |letter| Some(Number::from(if letter == 'x' { queen.x } else { n }));
    let (worked, value) = (clause.y.substituted(&values).to_string(), with_minus(landing.value));
    let working =
        if worked == value { format!("y = {value}") } else { format!("y = {worked} = {value}") };
    let shift = landing.value.abs_diff(queen.y.into());
    let amount = match shift / u64::from(n.unsigned_abs()) {
        0 | 1 => shift.to_string(),
        times => format!("{times} × {n}"),
    };
    let (rule, caption) = match landing.value {
        _ if shift == 0 => (WORK_OUT, id!("own-place")),
        1.. => (WRAP, id!("line-wrap")),
        _ => (WRAP, id!("own-below")),
    };
    let (drop, clause) = (Argument::Formula(amount), formula(format!("y = {}", clause.y)));
    // The `clause` argument is for the Try view, which names the clause after a wrong tap.
    replay.step(rule, message!(caption, working = formula(working), drop, queen, clause));
}
