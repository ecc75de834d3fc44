//! The lessons that prove facts about all magic squares, whatever method made them.

use zongheng_core::board::{Area, ArrowKind, Mark, Spot, Tone};
use zongheng_core::lesson::{
    Check, LessonBoard, ProofSheet, ProofStep, Scene, Setting, Tap, Variables, written_sum,
};
use zongheng_core::method::AUTO;
use zongheng_core::text::{Message, id, message};

use super::board::SquareBoard;
use super::square_of;
use super::writing::{LINE_SUM, PAIR, both, formula, line_makes, step, working};
use crate::magic::{self, Line, TOPIC};

/// Returns the scenes that derive the line sum n(n² + 1)/2 by pairing the numbers.
///
/// Activities stop at the first line to ask for the total, and at the second to ask what one row
/// gets, so neither line may run ahead.
pub(super) fn line_sum(setting: &Setting) -> Vec<Scene> {
    let (n, last) = (setting.n, setting.n * setting.n);
    let numbers: Vec<_> = (1..=last).collect();
    let in_order = LessonBoard::of_numbers(n, &numbers).checked(Check::None);
    let at = setting.choices.cell(n).unwrap_or_default();
    let opposite = Area::board(n).opposite(at);
    let arrow = (at != opposite).then(|| Mark::arrow(at, opposite, ArrowKind::Pair));
    let paired = in_order.shaded(vec![at, opposite], Tone::Focus).marked(Vec::from_iter(arrow));
    let total: i32 = numbers.iter().sum();
    let partner = if at == opposite {
        message!("no-partner", number = in_order.number(at), pair = last + 1)
    } else {
        let pair = [at, opposite].map(|spot| in_order.number(spot));
        message!("working", working = written_sum(&pair))
    };
    let pairs = Scene::new(paired, message!("sum-pairs", pair = formula(PAIR)))
        .noting(message!("tap-for-partner"))
        .tapped(Tap::Set("cell"));
    let all = Scene::new(in_order, message!("sum-total", total = formula("n²(n² + 1)/2")));
    let mut steps = vec![
        step(pairs, partner).asking("pair"),
        step(all, working(format!("{last} × {} ÷ 2 = {total}", last + 1))).asking("total"),
    ];
    steps.extend(square_of(AUTO, n).map(|square| {
        let sum: i32 = square.numbers(Line::Row(0)).iter().sum();
        let stripes = (0..n)
            .step_by(2)
            .fold(square, |lesson_board, row| lesson_board.with_line(Line::Row(row), Tone::First));
        let shared = Scene::new(stripes, message!("sum-share", sum = formula(LINE_SUM)));
        step(shared, working(format!("{total} ÷ {n} = {sum}"))).asking("sum")
    }));
    if is_without_letters(setting) {
        let (pair, sum) = (last + 1, total / n);
        let captions = [
            message!("plain-pairs", last, pair),
            message!("plain-total", last, pair, total),
            message!("plain-share", n, total, sum),
        ];
        return retold(steps, captions);
    }
    ProofSheet::using(Variables::new('n', n)).scenes(setting, steps)
}

/// Returns whether the argument is to be told in the board's own numbers, for a pupil who has had no
/// algebra.
fn is_without_letters(setting: &Setting) -> bool {
    setting.choices.one("plain", 1, 1).is_some()
}

fn retold(steps: Vec<ProofStep>, captions: impl IntoIterator<Item = Message>) -> Vec<Scene> {
    steps.into_iter().zip(captions).map(|(step, caption)| step.retold(caption)).collect()
}

/// Returns the scenes that show why there is no magic square of order 2.
pub(super) fn order_two(setting: &Setting) -> Vec<Scene> {
    let is_arrangement = |cells: &[i32; 4]| (1..=4).all(|number| cells.contains(&number));
    let all: Vec<_> = (0..256)
        .map(|code| [6, 4, 2, 0].map(|shift| (code >> shift & 3) + 1))
        .filter(is_arrangement)
        .collect();
    let (stepper, pick) = setting.stepper("pick", id!("arrangement"), [1, 1, all.len() as i32]);
    let labels = Area::board(2).spots().zip("abcd".chars()).map(|(at, letter)| Mark::Label {
        at,
        text: letter.into(),
        tone: Tone::Given,
    });
    let letters = LessonBoard::blank(TOPIC, 2).marked(labels.collect());
    let lines =
        letters.with_line(Line::Row(0), Tone::First).with_line(Line::Column(0), Tone::Second);
    let same = vec![Spot::new(0, 1), Spot::new(1, 0)];
    let arrow = Mark::arrow(same[0], same[1], ArrowKind::Pair);
    let tried = LessonBoard::of_numbers(2, &all[pick as usize - 1]).checked(Check::Full);
    let sums = [Line::Row(0), Line::Column(0)].map(|line| line_makes(line, &tried.numbers(line)));
    let trial = Scene::new(tried, message!("two-try", count = all.len())).control(stepper);
    let equal = letters.shaded(same, Tone::Fault).marked(vec![arrow]);
    let equal = Scene::new(equal, message!("two-same", difference = 0));
    let steps = vec![
        step(trial, both(sums)).asking("count"),
        Scene::new(lines, message!("two-lines")).into(),
        ProofStep::from(equal.finding(false, message!("two-none"))).asking("difference"),
    ];
    ProofSheet::using(Variables::new('n', 2)).scenes(setting, steps)
}

/// Returns the scenes that show why the centre of order 3 is a third of the line sum s.
///
/// Activities stop at the fourth line to ask how often the centre is counted, and at the fifth to
/// ask for the centre, so neither line may run ahead.
pub(super) fn centre(setting: &Setting) -> Vec<Scene> {
    let (board, middle) = (Area::board(3), Spot::new(1, 1));
    let lines: Vec<_> =
        Line::all(3).filter(|line| line.spots(board).any(|spot| spot == middle)).collect();
    let (sum, all) = (magic::line_sum(3) as i32, (1..=9).sum::<i32>());
    let laid = |count: usize| {
        let times = |spot| {
            lines[..count].iter().filter(|line| line.spots(board).any(|own| own == spot)).count()
        };
        let label = |at| Mark::Label { at, text: "●".repeat(times(at)), tone: Tone::Given };
        let labels = board.spots().filter(|&spot| times(spot) > 0).map(label).collect();
        let tones = [Tone::First, Tone::Second, Tone::Third, Tone::Fourth];
        let blank = LessonBoard::blank(TOPIC, 3).marked(labels);
        lines[..count]
            .iter()
            .zip(tones)
            .fold(blank, |lesson_board, (&line, tone)| lesson_board.with_line(line, tone))
    };
    let lay = |count: usize, caption| {
        let working = written_sum(&vec![sum; count]);
        step(Scene::new(laid(count), caption), message!("working", working))
    };
    let (total, extra) = (sum * lines.len() as i32, lines.len() as i32 - 1);
    let counted = message!("centre-count", extra, all = formula("3s"));
    let mut steps = vec![
        step(Scene::new(laid(1), message!("centre-row")), working(format!("s = {sum}"))),
        lay(2, message!("centre-column", total = formula("2s"))).asking("total"),
        lay(3, message!("centre-falling")),
        lay(4, message!("centre-rising", total = formula("4s"))).asking("total"),
        step(Scene::new(laid(4), counted), message!("centre-equation", all, extra, total))
            .asking("all"),
    ];
    steps.extend(square_of(AUTO, 3).map(|square| {
        let centre = square.number(middle);
        let caption =
            message!("centre-answer", rest = formula("4s − 3s = s"), centre = formula("s/3"));
        let scene = Scene::new(square.shaded(vec![middle], Tone::Focus), caption)
            .finding(centre * extra == total - all, message!("centre-always", centre));
        step(scene, working(format!("({total} − {all}) ÷ {extra} = {centre}"))).asking("centre")
    }));
    if is_without_letters(setting) {
        let rest = total - all;
        let captions = [
            message!("plain-centre-row", sum),
            message!("centre-column", total = 2 * sum),
            message!("centre-falling"),
            message!("centre-rising", total),
            message!("centre-count", extra, all),
            message!("plain-centre-answer", total, all, rest, extra, centre = rest / extra),
        ];
        return retold(steps, captions);
    }
    ProofSheet::using(Variables::new('s', sum)).scenes(setting, steps)
}
