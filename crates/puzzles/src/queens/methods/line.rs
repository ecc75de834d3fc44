//! The two line methods. Both place queens along a line of slope 2, and start again near the bottom
//! when the line leaves the board.

use zongheng_core::board::{ArrowKind, Face, Mark, Tone};
use zongheng_core::method::{Method, Outline, Sizes};
use zongheng_core::text::{Argument, MessageId, id, message};
use zongheng_core::trace::{Recorder, Route};

use super::{Moves, Placement, Queen, Run, Sheet};

pub(super) const CARRY_ON: MessageId = id!("line-rule-carry-on");
/// The rules of the `double` method, in the order climb, wrap, carry on.
pub(super) const DOUBLE_RULES: [MessageId; 3] =
    [id!("double-rule-climb"), id!("double-rule-wrap"), CARRY_ON];
/// The rules of the `odd-line` method, in the same order.
pub(super) const ODD_LINE_RULES: [MessageId; 3] =
    [id!("odd-line-rule-climb"), id!("odd-line-rule-wrap"), CARRY_ON];

/// The method that takes the even rows 2, 4, 6… and then the odd rows.
pub(super) static DOUBLE: Method<Placement> = Method {
    outline: Outline {
        id: "double",
        name: id!("double-name"),
        sizes: Sizes::ANY,
        rules: &DOUBLE_RULES,
    },
    build: |sheet| follow(sheet, 2, 1, DOUBLE_RULES),
};

/// The method that takes the odd rows 1, 3, 5… and then the even rows.
pub(super) static ODD_LINE: Method<Placement> = Method {
    outline: Outline {
        id: "odd-line",
        name: id!("odd-line-name"),
        sizes: Sizes::ANY,
        rules: &ODD_LINE_RULES,
    },
    build: |sheet| follow(sheet, 1, 2, ODD_LINE_RULES),
};

/// A `Slope` is the line y = 2x − `drop`, with the colour in which it is drawn.
#[derive(Clone, Copy)]
struct Slope {
    drop: i32,
    tone: Tone,
}

impl Slope {
    const fn through(queen: Queen, tone: Tone) -> Self {
        Self { drop: 2 * queen.x - queen.y, tone }
    }

    const fn queen(self, x: i32) -> Queen {
        Queen::new(x, 2 * x - self.drop)
    }

    fn equation(self) -> String {
        self.formula("2x")
    }

    /// Returns the equation with a number put in for x, and its result.
    fn working(self, x: i32) -> Argument {
        Argument::Formula(format!("{} = {}", self.formula(&format!("2 × {x}")), self.queen(x).y))
    }

    fn formula(self, twice_x: &str) -> String {
        match self.drop {
            0 => format!("y = {twice_x}"),
            drop => format!("y = {twice_x} − {drop}"),
        }
    }

    /// Draws the line and its equation from column `first` to column `last`.
    fn draw(self, replay: &mut Recorder, first: i32, last: i32, n: i32) {
        let spot = |x| self.queen(x).spot(n);
        replay.draw(vec![
            Mark::Line { from: spot(first), to: spot(last), tone: self.tone },
            Mark::Equation {
                beside: spot((first + last) / 2),
                text: self.equation(),
                tone: self.tone,
            },
        ]);
    }
}

/// Places queens that climb from `first_row`, and from `second_row` after leaving the top.
fn follow(
    sheet: &mut Sheet,
    first_row: i32,
    second_row: i32,
    [climb, wrap, carry_on]: [MessageId; 3],
) {
    let n = sheet.n;
    let first = Slope::through(Queen::new(1, first_row), Tone::First);
    let wrap_x = (n + first.drop) / 2 + 1;
    let second = Slope::through(Queen::new(wrap_x, second_row), Tone::Second);
    let equation = |slope: Slope| Argument::Formula(slope.equation());

    sheet.narrate(|replay| {
        first.draw(replay, 1, wrap_x.min(n), n);
        replay.introduce(message!("line-intro", n, line = equation(first)));
        replay.phase(message!("line-phase", line = equation(first)));
    });
    for (slope, columns) in [(first, 1..wrap_x), (second, wrap_x..n + 1)] {
        let (start, length) = (slope.queen(columns.start), columns.len() as i32);
        let run = Run { first: start, direction: 1, rise: 2, length };
        sheet.place_run(run, slope.tone, &|replay, queen| {
            let x = queen.x;
            let previous = if x <= wrap_x { first } else { second }.queen(x - 1).spot(n);
            let working = slope.working(x);
            if x == wrap_x {
                let above = first.queen(x).spot(n);
                replay.phase(message!("line-phase", line = equation(second)));
                second.draw(replay, x, n, n);
                replay.mark(Mark::Ghost { area: above.into(), face: Face::QUEEN });
                replay.mark(Mark::arrow(above, queen.spot(n), ArrowKind::Wrap));
                replay.enter_by(Route::Along(vec![previous, above]));
                let drop = second.drop - first.drop;
                replay.step(wrap, message!("line-wrap", working = first.working(x), drop, queen));
            } else if x == 1 {
                replay.step(climb, message!("line-start", working, queen));
            } else {
                replay.enter_by(Route::Along(vec![previous]));
                let rule = if x < wrap_x { climb } else { carry_on };
                replay.step(rule, message!("line-climb", working, queen));
            }
        });
    }
}
