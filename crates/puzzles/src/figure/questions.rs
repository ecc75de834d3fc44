//! The questions that Try asks while a figure is filled. A figure has many fillings, so no rule says
//! which number goes where. The pupil is asked for each step of the counting argument instead.

use zongheng_core::board::{Mark, Tone};
use zongheng_core::text::{Argument, id, message};
use zongheng_core::trace::{StepAnswer, StepQuestion};

use super::argument::Overlap;

/// Asks for a cell of this line that an earlier line has already taken. Only the second line and
/// the last are asked about, since a figure may have dozens.
pub(super) fn taken_again(overlap: &Overlap, line: usize) -> Option<StepQuestion> {
    let lines = overlap.network.lines();
    let is_taken = |&cell: &usize| overlap.network.lines_of(cell).any(|earlier| earlier < line);
    let cells: Vec<_> = lines[line].cells.iter().copied().filter(is_taken).collect();
    let is_asked = line == 1 || line + 1 == lines.len();
    (is_asked && !cells.is_empty()).then(|| StepQuestion {
        prompt: message!("figure-ask-again", line = line + 1),
        marks: [vec![Mark::Band { line, tone: Tone::Focus }], overlap.counts(line)].concat(),
        hint: message!("figure-hint-again"),
        answer: StepAnswer::AnyOf(overlap.spots(&cells)),
    })
}

/// Asks for the sum of all the numbers.
pub(super) fn total(overlap: &Overlap) -> StepQuestion {
    let (n, right) = (overlap.n, overlap.total());
    let slips = vec![
        (2 * right, message!("figure-slip-not-halved")),
        (right - n, message!("figure-slip-last-left-out", n)),
    ];
    StepQuestion {
        prompt: message!("figure-ask-total", n),
        marks: Vec::new(),
        hint: message!("figure-hint-total", n),
        answer: StepAnswer::Number { right, slips },
    }
}

/// Asks for the line sum, given the written sum of the numbers in the shared cells.
pub(super) fn line_sum(overlap: &Overlap, chosen: Argument, right: i32) -> StepQuestion {
    let (lines, total) = (overlap.lines(), overlap.total());
    let mut slips = vec![(lines * right, message!("figure-slip-all-lines", lines))];
    slips.extend(
        (total % lines == 0).then(|| (total / lines, message!("figure-slip-counted-once"))),
    );
    StepQuestion {
        prompt: overlap.message(id!("figure-ask-sum")).with("chosen", chosen),
        marks: vec![overlap.shading()],
        hint: message!("figure-hint-sum", total, again = lines * right - total, lines),
        answer: StepAnswer::Number { right, slips },
    }
}

/// Asks what the empty cells of a line must add to the amount that the line `has`.
pub(super) fn lack(line: usize, has: i32, sum: i32) -> StepQuestion {
    let slips = vec![
        (sum, message!("figure-slip-whole-line", has)),
        (sum + has, message!("figure-slip-added", has, sum)),
    ];
    StepQuestion {
        prompt: message!("figure-ask-lack", line = line + 1, sum),
        marks: vec![Mark::Band { line, tone: Tone::Focus }],
        hint: message!("figure-hint-lack", has, sum),
        answer: StepAnswer::Number { right: sum - has, slips },
    }
}
