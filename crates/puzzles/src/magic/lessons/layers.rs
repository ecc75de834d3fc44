//! The proof for the Siamese and Yang Hui methods. Each number minus 1 is written as two digits in
//! base n, which splits the square into two layers. The square is magic if each layer has the same
//! sum in every line.

use zongheng_core::board::{Area, ArrowKind, Mark, Spot, Tone};
use zongheng_core::lesson::{Check, LessonBoard, Panel, Scene, Setting, Tap, listed, written_sum};
use zongheng_core::text::{id, message};

use super::square_and_cell;
use crate::magic::lessons::board::SquareBoard;
use crate::magic::{Line, construct, line_sum};

/// Returns the scenes of the proof, or `None` if the method gives no square at this order.
pub(super) fn layers(setting: &Setting) -> Option<Vec<Scene>> {
    let (n, board) = (setting.n, Area::board(setting.n));
    let (square, at) = square_and_cell(setting, Spot::default())?;
    let grid = construct(setting.method, n.unsigned_abs()).ok()?;
    let digits: [&dyn Fn(Spot) -> i32; 2] =
        [&|spot| (grid[spot] - 1) / n, &|spot| (grid[spot] - 1) % n];
    let layers =
        digits.map(|digit| LessonBoard { chosen: Some(at), ..LessonBoard::of_layer(n, digit) });
    let scene = |spots: Vec<Spot>, tone, caption| {
        let titles = [id!("layer-quotient"), id!("layer-left")].map(|title| message!(title));
        let beside = titles
            .into_iter()
            .zip(&layers)
            .map(|(title, layer)| (title, layer.shaded(spots.clone(), tone)));
        let panel = Panel::Figures(beside.collect());
        Scene::new(square.shaded(spots.clone(), tone), caption)
            .panel(panel)
            .tapped(Tap::Set("cell"))
    };
    let alike = |layer: usize, tone, caption| {
        let digit = digits[layer](at);
        let spots: Vec<_> = board.spots().filter(|&spot| digits[layer](spot) == digit).collect();
        let is_met = |line: Line| line.spots(board).any(|spot| spots.contains(&spot));
        let missed = Line::all(n).take(2 * n as usize).filter(|&line| !is_met(line)).count();
        let (first, slope) =
            (if layer == 0 { digit * n + 1 } else { digit + 1 }, if layer == 0 { 1 } else { n });
        let numbers: Vec<_> = (0..n).map(|index| first + slope * index).collect();
        let mut scene =
            scene(spots.clone(), tone, message!(caption, digit, numbers = listed(&numbers)));
        // Only short moves get arrows, because a move that wraps would cross the whole square.
        let path: Vec<_> =
            numbers.iter().map(|&number| square.pieces[number as usize - 1].at).collect();
        let is_short = |pair: &&[Spot]| {
            (pair[0].row - pair[1].row).abs().max((pair[0].column - pair[1].column).abs())
                <= n.min(4) / 2
        };
        scene.lesson_board.marks.extend(
            path.windows(2)
                .filter(is_short)
                .map(|pair| Mark::arrow(pair[0], pair[1], ArrowKind::Move)),
        );
        scene.finding(missed == 0, message!("layers-spread", missed))
    };
    let fair = (0..n).sum::<i32>();
    let along = |line: Line| {
        let [high, low] = [0, 1].map(|layer| layers[layer].numbers(line));
        let is_spread =
            [&high, &low].iter().all(|digits| (0..n).all(|digit| digits.contains(&digit)));
        let [high_sum, low_sum] = [&high, &low].map(|digits| digits.iter().sum::<i32>());
        let caption = match (is_spread, high_sum == fair && low_sum == fair) {
            (true, _) => id!("layers-line"),
            (false, true) => id!("layers-balanced"),
            (false, false) => id!("layers-uneven"),
        };
        let caption =
            line.message(caption).with("high", written_sum(&high)).with("low", written_sum(&low));
        let sum = n * high_sum + low_sum + n;
        scene(
            line.spots(board).collect(),
            Tone::Chosen,
            caption.with("fair", fair).with("last", n - 1).with("middle", n / 2),
        )
        .finding(
            i64::from(sum) == line_sum(n),
            message!("layers-sum", n, high = high_sum, low = low_sum, sum),
        )
    };
    let split =
        message!("layers-split", n, number = grid[at], high = digits[0](at), low = digits[1](at));
    let mut scenes = vec![
        scene(vec![at], Tone::Focus, split).noting(message!("tap-another")),
        alike(0, Tone::First, id!("layers-same-high")),
        alike(1, Tone::Second, id!("layers-same-low")),
    ];
    scenes.extend(
        [Line::Row(at.row), Line::Column(at.column), Line::FallingDiagonal, Line::RisingDiagonal]
            .map(along),
    );
    let mut last = scene(
        Vec::new(),
        Tone::Plain,
        message!("layers-any-order", parity = if n % 2 == 0 { "even" } else { "odd" }),
    );
    last.lesson_board.check = Check::Full;
    scenes.push(last);
    Some(scenes)
}
