//! Tests of what a replay writes on its board and says about it.

use zongheng_core::board::{Area, Spot};
use zongheng_core::picture::Picture;
use zongheng_core::text::{Argument, Message};
use zongheng_draw::{Brush, Drawing, Form, MotionTime, Palette, Shape};

use crate::test_support::{QUEENS, english, open, subjects};
use crate::{Screen, SessionAction};

/// Returns the screen of every step.
fn screens(keys: &str) -> Vec<Screen> {
    let mut app = open(keys);
    let screen = |step| {
        app.apply(SessionAction::Seek(step));
        Screen::of(app.session())
    };
    (0..=open(keys).session().last_step()).map(screen).collect()
}

/// Returns each text that is drawn with one of some brushes.
fn texts(picture: &Picture, brushes: &[Brush]) -> Vec<(Brush, zongheng_draw::Text)> {
    let mut shapes = Drawing::new(picture, MotionTime::END, Palette::Paper).shapes;
    let mut found = Vec::new();
    while let Some(shape) = shapes.pop() {
        match shape {
            Shape::Group(group) => shapes.extend(group.shapes),
            Shape::Painted { brush, form: Form::Text(text), .. } if brushes.contains(&brush) => {
                found.push((brush, text));
            }
            Shape::Painted { .. } => {}
        }
    }
    found
}

#[test]
fn rows_under_the_board_are_labelled_only_while_a_queen_passes_through_them() {
    let labels = |screen: &Screen| texts(&screen.picture, &[Brush::OuterAxis]).len();
    for screen in screens("method=corner&n=9") {
        let is_wrapping = screen.picture.marks.iter().any(|mark| mark.overhang().is_some());
        assert_eq!(labels(&screen) > 0, is_wrapping, "{}", english(&screen.caption));
    }
}

#[test]
fn no_queen_hides_the_equation_of_a_line() {
    let methods = subjects(16).filter(|subject| subject.topic == QUEENS && subject.n >= 6);
    let mut checked = 0;
    for subject in methods.filter(|subject| subject.method != "backtrack") {
        for Screen { picture, .. } in screens(&format!("method={}&n={}", subject.method, subject.n))
        {
            for (brush, text) in texts(&picture, &[Brush::EquationAfter, Brush::EquationBefore]) {
                // Even the shortest equation, y = x, is more than two ems wide.
                let way = if brush == Brush::EquationAfter { 1.0 } else { -1.0 };
                for ems in [0.5, 1.0, 2.0] {
                    let x = text.at.x + way * ems * f64::from(text.size);
                    let under = Spot::new((text.at.y / 100.0).floor() as i32, (x / 100.0) as i32);
                    assert!(picture.occupants().all(|queen| queen.at != under), "{subject:?}");
                }
                checked += 1;
            }
        }
    }
    assert!(checked > 500);
}

fn argument<'a>(message: &'a Message, name: &str) -> &'a Argument {
    &message.arguments.iter().find(|(own, _)| *own == name).unwrap().1
}

fn number(message: &Message, name: &str) -> i32 {
    let Argument::Number(number) = argument(message, name) else { panic!("{name}") };
    *number as i32
}

/// Returns the terms on each side of an equation, with any ellipsis written out.
fn terms(message: &Message, name: &str) -> [Vec<i32>; 2] {
    let Argument::Formula(formula) = argument(message, name) else { panic!("{name}") };
    let expand = |term: &str| {
        let (first, last) = term.split_once("..").unwrap_or((term, term));
        first.parse::<i32>().unwrap()..=last.parse().unwrap()
    };
    let formula = formula.replace(" + … + ", "..");
    let (left, right) = formula.split_once(" = ").unwrap();
    [left, right].map(|side| side.split(" + ").flat_map(expand).collect())
}

#[test]
fn the_choice_of_a_borders_numbers_is_explained_truly_at_every_order() {
    for n in 5..=30 {
        let all = screens(&format!("method=concentric&n={n}"));
        let (board, square) = (Area::board(n), &all.last().unwrap().picture);
        let small_numbers = |side: Area| {
            let on_side = square.occupants().filter(|piece| side.contains(piece.at));
            let mut numbers: Vec<_> = on_side.filter_map(|piece| piece.number()).collect();
            numbers.retain(|&number| number <= 2 * n - 2);
            numbers.sort_unstable();
            numbers
        };
        let (first, last) = (board.corner, board.last());
        let rows = [board.row_through(first), board.row_through(last)].map(small_numbers);
        let columns = [board.column_through(last), board.column_through(first)].map(small_numbers);
        let total = |numbers: &[i32]| numbers.iter().sum::<i32>();

        // The outermost ring takes two steps for each of its pairs.
        let ring = &all[all.len() - 2 * (2 * n as usize - 2)..];
        for (placed, steps) in (1..).zip(ring.chunks(2)) {
            let (why, partner) = (&steps[0].caption[0], &steps[1].caption[0]);
            let sides = || if *argument(why, "sides") == "rows".into() { &rows } else { &columns };
            match why.id.name() {
                "border-need-even" | "border-need-odd" => {
                    let extra = if n % 2 == 1 { number(why, "extra") } else { 0 };
                    for [one, other] in [&rows, &columns] {
                        assert_eq!(
                            [one.len(), other.len()],
                            [(n + 1) / 2, n / 2].map(|own| own as usize)
                        );
                        assert_eq!(total(one) - total(other), extra);
                    }
                }
                "border-four" => {
                    let pairs = terms(why, "working");
                    assert_eq!(total(&pairs[0]), total(&pairs[1]));
                    assert!(pairs.concat().contains(&placed));
                    let is_on_one_side = |pair: &Vec<i32>| {
                        sides().iter().any(|side| pair.iter().all(|own| side.contains(own)))
                    };
                    assert!(pairs.iter().all(is_on_one_side));
                    assert!(
                        sides()
                            .iter()
                            .all(|side| pairs.concat().iter().any(|own| side.contains(own)))
                    );
                }
                _ => {
                    let (limit, extra) = if n % 2 == 1 {
                        (2 * n, number(why, "extra"))
                    } else {
                        (if n % 4 == 2 { 10 } else { 14 }, 0)
                    };
                    let [one, other] = ["one", "other"].map(|name| terms(why, name));
                    for ([listed, sum], side) in [&one, &other].into_iter().zip(sides()) {
                        assert!(listed.iter().eq(side.iter().filter(|&&own| own <= limit)));
                        assert_eq!(sum, &[total(listed)]);
                    }
                    assert_eq!(one[1][0] - other[1][0], extra);
                    assert!(one[0].contains(&placed) || other[0].contains(&placed));
                }
            }
            match 2 * n - 2 - placed {
                0 => assert_eq!(number(partner, "sum"), n * (n * n + 1) / 2),
                left => assert_eq!(number(partner, "count"), left),
            }
        }
    }
    assert_eq!(
        english(&screens("method=bordered&n=6")[16].caption),
        "3 goes at the bottom. Of 1 to 10, the top gets 1 + 2 + 9 = 12 and the bottom 3 + 4 + 5 = 12, so they balance."
    );
}
