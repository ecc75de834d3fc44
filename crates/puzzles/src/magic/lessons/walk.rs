//! The Siamese walk with the reader's own start, step and break move.

use zongheng_core::board::{Area, Mark, Spot, Tone};
use zongheng_core::lesson::{
    Check, Choices, Control, Figure, LessonCommand, Link, Scene, Setting, Tap,
};
use zongheng_core::text::{id, message};

use crate::magic::Grid;
use crate::magic::lessons::figure::SquareFigure;

#[derive(Clone, Copy)]
struct Walk {
    n: i32,
    /// Each is so many rows down and columns right.
    step: (i32, i32),
    jump: (i32, i32),
}

impl Walk {
    /// The square as far as the walk gets, and the number that finds no free cell.
    fn from(self, start: Spot) -> (Grid, Option<i32>) {
        let n = self.n;
        let moved = |at: Spot, (rows, columns): (i32, i32)| {
            Spot::new((at.row + rows).rem_euclid(n), (at.column + columns).rem_euclid(n))
        };
        let (mut grid, mut at) = (Grid::blank(n), start);
        grid[at] = 1;
        for number in 2..=n * n {
            let free = [self.step, self.jump]
                .map(|way| moved(at, way))
                .into_iter()
                .find(|&next| grid[next] == 0);
            let Some(next) = free else { return (grid, Some(number)) };
            (at, grid[next]) = (next, number);
        }
        (grid, None)
    }
}

pub(super) fn scenes(setting: &Setting) -> Vec<Scene> {
    let n = setting.n;
    let moves = [
        ("right", id!("walk-right"), 1),
        ("up", id!("walk-up"), 1),
        ("break-right", id!("walk-break-right"), 0),
        ("break-down", id!("walk-break-down"), 1),
    ];
    let steppers =
        moves.map(|(name, label, usual)| setting.stepper(name, label, [1 - n, usual, n - 1]));
    let [right, up, break_right, break_down] = steppers.each_ref().map(|&(_, value)| value);
    let walk = Walk { n, step: (-up, right), jump: (break_down, break_right) };
    let start = setting.choices.cells("start", n).first().copied().unwrap_or(Spot::new(0, n / 2));
    let (grid, stuck) = walk.from(start);
    let good: Vec<_> =
        Area::board(n).spots().filter(|&spot| walk.from(spot).0.verify().is_ok()).collect();

    let mut figure = Figure { chosen: Some(start), ..Figure::of_grid(&grid) };
    figure.marks.extend(good.iter().map(|&at| Mark::Ring { at, tone: Tone::Third }));
    let mut scene = Scene::new(figure, message!("walk-intro")).tapped(Tap::Set("start"));
    scene.caption.push(message!("walk-starts", count = good.len()));
    scene.controls = steppers.map(|(stepper, _)| stepper).into();
    if !setting.choices.is_empty() {
        scene = scene.control(Control::Button(Link {
            label: message!("as-usual"),
            command: LessonCommand::Choose(Choices::default(), None),
        }));
    }
    vec![match stuck {
        Some(number) => scene.finding(false, message!("walk-stuck", number)),
        None => Scene { figure: scene.figure.checked(Check::Full), ..scene }.playable(),
    }]
}
