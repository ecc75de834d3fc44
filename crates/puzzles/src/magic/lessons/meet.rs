//! The lesson that links queens to magic squares. Shifted copies of a queens solution fill the
//! board in a "stack", and two stacks supply the two base-n digits of a pandiagonal square.

use zongheng_core::board::{Area, Mark, Sign, Spot, Tone};
use zongheng_core::lesson::{Check, LessonBoard, LessonCommand, Panel, Scene, Setting, Tap};
use zongheng_core::text::{id, message};

use crate::magic::lessons::board::SquareBoard;
use crate::magic::{Property, line_sum};
use crate::queens::{Queen, clashes, queens_board};

/// Returns which copy in a stack has a queen on `spot`. Slope 2 gives the high digit, and slope −2
/// gives the low digit.
const fn digit(spot: Spot, slope: i32, n: i32) -> i32 {
    let Queen { x, y } = Queen::on(spot, n);
    (y - 1 - slope * (x - 1)).rem_euclid(n)
}

/// Returns the lesson's scenes, which also show the failure when 3 divides the order.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let (n, board) = (setting.n, Area::board(setting.n));
    let (stepper, shown) = setting.stepper("digit", id!("meet-digit"), [0, 0, n - 1]);
    let queens_of = |slope, wanted| {
        let columns = (0..n).map(|column| board.column_through(Spot::new(0, column)));
        columns
            .filter_map(|column| column.spots().find(|&spot| digit(spot, slope, n) == wanted))
            .collect::<Vec<_>>()
    };
    let stack = |slope, tone, has_labels: bool, caption| {
        let is_solution = |&wanted: &i32| {
            clashes(n, queens_of(slope, wanted).iter().map(|&spot| Queen::on(spot, n))).is_empty()
        };
        let good = (0..n).filter(is_solution).count();
        let label =
            |at| Mark::Label { at, text: digit(at, slope, n).to_string(), tone: Tone::Plain };
        let labels =
            board.spots().filter(|&spot| has_labels && digit(spot, slope, n) != shown).map(label);
        let lesson_board =
            queens_board(n, &mut queens_of(slope, shown).into_iter().map(|spot| (spot, tone)));
        Scene::new(lesson_board.marked(labels.collect()), caption)
            .control(stepper.clone())
            .finding(good == n as usize, message!("meet-solutions", good, n))
    };

    let number = |spot| n * digit(spot, 2, n) + digit(spot, -2, n) + 1;
    let square = LessonBoard::of_numbers(n, &board.spots().map(number).collect::<Vec<_>>());
    let sum = line_sum(n);
    let total = |spots: &[Spot]| spots.iter().map(|&spot| i64::from(number(spot))).sum::<i64>();
    let broken: Vec<_> =
        (0..n).flat_map(|column| Property::Pandiagonal.patterns(Spot::new(0, column), n)).collect();
    let wrong: Vec<_> = broken.iter().filter(|spots| total(spots) != sum).collect();
    let at =
        setting.choices.cell(n).or(wrong.first().map(|spots| spots[0])).unwrap_or(Spot::new(0, 1));
    let through = Property::Pandiagonal.patterns(at, n);
    let layer = |slope, title| {
        (
            message!(title),
            LessonBoard {
                chosen: Some(at),
                ..LessonBoard::of_layer(n, &|spot| digit(spot, slope, n))
            },
        )
    };
    let chosen = LessonBoard { chosen: Some(at), ..square };
    let dots = Mark::Pick { spots: through[1].clone(), tone: Tone::Second, sign: Sign::None };
    let diagonals = chosen.shaded(through[0].clone(), Tone::First).marked(vec![dots]);
    let (high, low) = (digit(at, 2, n), digit(at, -2, n));
    let caption = if wrong.is_empty() { id!("meet-works") } else { id!("meet-fails") };
    let contrast = (n + 2..)
        .step_by(2)
        .find(|size| (size % 3 == 0) == wrong.is_empty())
        .filter(|&size| size <= 25)
        .unwrap_or(9);
    vec![
        stack(2, Tone::First, false, message!("meet-one")),
        stack(2, Tone::First, true, message!("meet-stack", n, last = n - 1)),
        stack(-2, Tone::Second, true, message!("meet-other")),
        Scene::new(
            chosen.checked(Check::Full),
            message!("meet-combine", n, high, low, number = number(at)),
        )
        .panel(Panel::Figures(vec![layer(2, id!("layer-high")), layer(-2, id!("layer-low"))]))
        .tapped(Tap::Set("cell")),
        Scene::new(diagonals, message!(caption, n, sum, wrong = wrong.len(), all = broken.len()))
            .finding(
                wrong.is_empty(),
                message!("meet-sums", one = total(&through[0]), other = total(&through[1])),
            )
            .offering(
                message!("use-size", topic = setting.topic, n = contrast),
                LessonCommand::Open { lesson: "meet", method: setting.method, n: contrast },
            )
            .tapped(Tap::Set("cell")),
    ]
}
