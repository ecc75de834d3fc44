//! The lessons that prove facts about all magic squares, whatever method made them.

use zongheng_core::board::{Area, ArrowKind, Mark, Spot, Tone};
use zongheng_core::lesson::{Check, LessonBoard, Scene, Setting, Tap, written_sum};
use zongheng_core::method::AUTO;
use zongheng_core::text::{id, message};

use super::square_of;
use crate::magic;
use crate::magic::lessons::board::SquareBoard;
use crate::magic::{Line, TOPIC};

/// Returns the scenes that derive the line sum n(n² + 1)/2 by pairing the numbers.
pub(super) fn line_sum(setting: &Setting) -> Vec<Scene> {
    let (n, last) = (setting.n, setting.n * setting.n);
    let numbers: Vec<_> = (1..=last).collect();
    let in_order = LessonBoard::of_numbers(n, &numbers).checked(Check::None);
    let at = setting.choices.cell(n).unwrap_or_default();
    let opposite = Area::board(n).opposite(at);
    let arrow = (at != opposite).then(|| Mark::arrow(at, opposite, ArrowKind::Pair));
    let paired = in_order.shaded(vec![at, opposite], Tone::Focus).marked(Vec::from_iter(arrow));
    let (total, sum): (i32, _) = (numbers.iter().sum(), magic::line_sum(n));
    let partner = if at == opposite {
        message!("no-partner", number = in_order.number(at), pair = last + 1)
    } else {
        let pair = written_sum(&[in_order.number(at), in_order.number(opposite)]);
        message!("tap-for-partner", pair)
    };
    let mut scenes = vec![
        Scene::new(paired.clone(), message!("sum-pairs", last, pair = last + 1))
            .noting(partner)
            .tapped(Tap::Set("cell")),
        Scene::new(in_order, message!("sum-total", last, pair = last + 1, total))
            .noting(message!("working", working = written_sum(&numbers))),
    ];
    scenes.extend(square_of(AUTO, n).map(|square| {
        let stripes = (0..n)
            .step_by(2)
            .fold(square, |lesson_board, row| lesson_board.with_line(Line::Row(row), Tone::First));
        Scene::new(stripes, message!("sum-share", n, total, sum))
            .finding(true, message!("sum-formula"))
    }));
    scenes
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
    vec![
        Scene::new(tried, message!("two-try", count = all.len())).control(stepper),
        Scene::new(lines, message!("two-lines")),
        Scene::new(letters.shaded(same, Tone::Fault).marked(vec![arrow]), message!("two-same"))
            .finding(false, message!("two-none")),
    ]
}

/// Returns the scenes that show why the centre of order 3 must be 5.
pub(super) fn centre(_: &Setting) -> Vec<Scene> {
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
    let lay = |count: usize| {
        let caption = if count == 1 { id!("centre-first") } else { id!("centre-next") };
        let scene = Scene::new(laid(count), message!(caption, sum, count));
        scene.noting(message!("working", working = written_sum(&vec![sum; count])))
    };
    let (total, extra) = (sum * lines.len() as i32, lines.len() as i32 - 1);
    let centre = (total - all) / extra;
    let mut scenes: Vec<_> = (1..=lines.len()).map(lay).collect();
    scenes.push(
        Scene::new(laid(lines.len()), message!("centre-count", all, extra)).noting(message!(
            "centre-equation",
            all,
            extra,
            total
        )),
    );
    scenes.extend(square_of(AUTO, 3).map(|square| {
        let is_right = square.number(middle) == centre;
        let caption = message!("centre-answer", total, all, extra, rest = total - all, centre);
        Scene::new(square.shaded(vec![middle], Tone::Focus), caption)
            .finding(is_right, message!("centre-always", centre))
    }));
    scenes
}
