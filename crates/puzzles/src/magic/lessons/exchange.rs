//! The Explore lesson in which the reader varies the pair exchange method: the starting square, the
//! classes of cells that swap, and which swaps are mirrored.

use zongheng_core::board::{Area, Mark, Spot};
use zongheng_core::lesson::{
    Check, Choices, Control, LessonBoard, LessonCommand, Link, Scene, Setting, Tap,
};
use zongheng_core::text::{MessageId, id, message};

use crate::magic::Grid;
use crate::magic::lessons::board::SquareBoard;
use crate::magic::pair_exchange::{LEFT_RIGHT, THROUGH_CENTRE, TOP_BOTTOM, class, through_centre};

/// Published results of the method, each as its order, its name and the choices that give it.
const PRESETS: [(i32, MessageId, &str); 3] = [
    (10, id!("preset-other-classes"), "vertical:4;horizontal:3"),
    (6, id!("preset-odd-even"), "start:1;vertical:2;horizontal:1"),
    (6, id!("preset-odd-even-mirrored"), "start:1;mirror:3,7,9,14"),
];

/// Returns the scenes that show the square after the swaps and before them.
pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let (n, board) = (setting.n, Area::board(setting.n));
    let (half, k) = (n / 2, n / 4);
    let (starts, start) = setting.list(
        "start",
        id!("exchange-start"),
        vec![message!("start-in-order"), message!("start-odd-even")],
    );
    let (verticals, vertical) =
        setting.stepper("vertical", id!("exchange-vertical"), [0, k, half - 1]);
    let (horizontals, horizontal) =
        setting.stepper("horizontal", id!("exchange-horizontal"), [0, k + 1, half - 1]);

    let mut grid = Grid::blank(n);
    for (spot, index) in board.spots().zip(0..) {
        grid[spot] =
            if start == 0 { index + 1 } else { 2 * (index % (n * half)) + 1 + index / (n * half) };
    }
    let before = LessonBoard::of_grid(&grid);
    // A tap on any of a cell's four mirror images moves its swap across, and another moves it back.
    let tapped = setting.choices.cells("mirror", n);
    let is_mirrored = |spot: Spot| {
        let images =
            [spot, board.flip_left_right(spot), board.flip_top_bottom(spot), board.opposite(spot)];
        tapped.iter().filter(|own| images.contains(own)).count() % 2 == 1
    };
    let across = |shift, mirror: fn(Area, Spot) -> Spot| {
        class(n, shift)
            .map(|spot| if is_mirrored(spot) { mirror(board, spot) } else { spot })
            .collect::<Vec<_>>()
    };
    let mut marks = vec![Mark::Blocks { area: board, side: half }];
    for (kind, firsts) in [
        (THROUGH_CENTRE, through_centre(n).collect()),
        (TOP_BOTTOM, across(vertical, Area::flip_left_right)),
        (LEFT_RIGHT, across(horizontal, Area::flip_top_bottom)),
    ] {
        let pairs: Vec<_> =
            firsts.into_iter().map(|spot| [spot, (kind.partner)(board, spot)]).collect();
        for &[one, other] in &pairs {
            (grid[one], grid[other]) = (grid[other], grid[one]);
        }
        marks.extend(kind.marks(pairs.concat()));
    }

    let own = PRESETS
        .iter()
        .filter(|&&(order, ..)| order == n)
        .map(|&(_, name, choices)| (name, choices));
    let presets: Vec<_> = [(id!("as-usual"), "")]
        .into_iter()
        .chain(own)
        .filter_map(|(name, text)| Some((name, Choices::read(text).ok()?)))
        .collect();
    let current = presets.iter().position(|(_, choices)| *choices == setting.choices);
    let options = presets.into_iter().map(|(name, choices)| Link {
        label: message!(name),
        command: LessonCommand::Choose(choices, Some(0)),
    });
    let controls = vec![
        Control::List { label: id!("presets"), options: options.collect(), current },
        starts,
        verticals,
        horizontals,
    ];
    let is_sound = vertical != horizontal && vertical.min(horizontal) >= k;
    let after = LessonBoard::of_grid(&grid).marked(marks.clone()).checked(Check::Full);
    let scenes = [
        Scene::new(
            after,
            message!(if is_sound { id!("exchange-intro") } else { id!("exchange-overlap") }, k),
        )
        .playable(),
        Scene::new(before.marked(marks), message!("exchange-before"))
            .noting(message!("exchange-classes")),
    ];
    scenes
        .into_iter()
        .map(|scene| Scene { controls: controls.clone(), ..scene.tapped(Tap::Toggle("mirror")) })
        .collect()
}
