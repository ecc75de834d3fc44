//! The formulas in the proof of each method, at every order up to 30 and at the largest orders.

use std::collections::BTreeSet;

use zongheng_puzzles::magic::Line;

use super::{DIAGONALS, Proof, Square, all_lines, cells, distinct, rows_and_columns};
use crate::test_support::subjects;

/// Returns a method's proof and square at many orders. The chosen cell is in row 2 and column 3.
fn proofs(method: &'static str) -> impl Iterator<Item = (i32, Proof, Square)> {
    let orders = subjects(50).filter(move |own| own.method == method).map(|own| own.n);
    orders.filter(|n| (3..=30).contains(n) || *n >= 48).map(move |n| {
        let proof = Proof::open(&format!("method={method}&n={n}&choices=cell:{}", n + 3));
        (n, proof, Square::built(method, n))
    })
}

#[test]
fn the_layers_of_a_walk_are_balanced_at_odd_orders_only() {
    for (method, step, jump) in [("siamese", [-1, 1], [2, -1]), ("yang-hui", [1, 1], [1, -1])] {
        for (n, mut proof, square) in proofs(method) {
            let [a, b] = [square.map(|v| (v - 1) / n), square.map(|v| (v - 1) % n)];
            let in_layers = |lines: Vec<Line>| [a.sums(lines.clone()), b.sums(lines)].concat();
            let numbers = square.0.concat();
            let mut spots = vec![[0; 2]; numbers.len() + 1];
            for (&number, index) in numbers.iter().zip(0..) {
                spots[number as usize] = [index / n, index % n];
            }
            let moved = |from: i32, to: i32| {
                [0, 1].map(|axis| {
                    (spots[to as usize][axis] - spots[from as usize][axis]).rem_euclid(n)
                })
            };
            let wrapped = |by: [i32; 2]| by.map(|own| own.rem_euclid(n));
            assert!((1..n * n).all(|v| v % n == 0 || moved(v, v + 1) == wrapped(step)));
            assert!((1..=n * n - n).all(|v| moved(v, v + n) == wrapped(jump)));

            proof.claims(1, "greatest", [a.sorted(), b.sorted()].map(|own| own[own.len() - 1]));
            proof.shows(1, square.at(1, 2));
            match method {
                "siamese" => proof.claims(3, "down", [moved(1, 1 + n)[0]]),
                _ => {
                    let [row, column] = spots[1];
                    proof.claims(3, "growth", [square.at((row + 1) % n, column - 1) - 1]);
                }
            }
            proof.claims(4, "last", [square.last_from(1)]);
            if n % 2 == 1 {
                let (centre, [row, column]) =
                    (square.at(n / 2, n / 2), spots[(n / 2 * n + 1) as usize]);
                assert!(row % (n - 1) == 0 && column % (n - 1) == 0, "k jumps lead to a corner");
                proof.claims(5, "layer", in_layers(rows_and_columns(n).collect()));
                proof.claims(6, "middle", [centre]);
                proof.shows(6, centre);
                proof.claims(7, "pair", [a.opposites(), b.opposites()].concat());
                proof.claims(7, "layer", in_layers(DIAGONALS.into()));
                proof.claims(8, "total", square.sums(all_lines(n)));
                proof.claims(8, "sum", square.sums(all_lines(n)));
                proof.shows(8, square.sum(Line::Row(1)));
            } else {
                let rows = |b| distinct((0..n).map(|a| spots[(n * a + b + 1) as usize][0]));
                proof.claims(5, "reached", (0..n).map(rows));
                proof.shows(5, rows(0));
                for row in [0, 1] {
                    let mut held = b.line(Line::Row(row));
                    held.sort_unstable();
                    assert!(held.into_iter().eq((0..n).map(|index| index / 2 * 2 + row)));
                    assert_eq!(distinct(a.line(Line::Row(row))), n);
                }
                proof.claims(7, "excess", [square.sum(Line::Row(1)) - square.sum(Line::Row(0))]);
            }
        }
    }
}

#[test]
fn each_line_gets_the_swaps_that_it_needs() {
    for method in ["diagonal-swap", "diagonal-keep", "pair-exchange"] {
        for (n, mut proof, square) in proofs(method) {
            let start = Square::from_fn(n, |row, column| n * row + column + 1);
            let far = |index| n - 1 - index;
            let swapped = |source: &dyn Fn(i32, i32) -> i32| {
                Square::from_fn(n, |row, column| {
                    (square.at(row, column) == source(row, column)).into()
                })
            };
            let through_centre = swapped(&|row, column| start.at(far(row), far(column)));
            let top_bottom = swapped(&|row, column| start.at(far(row), column));
            let left_right = swapped(&|row, column| start.at(row, far(column)));
            let line_sum = square.sum(Line::Row(0));

            proof.claims(1, "pair", start.opposites());
            proof.claims(2, "sum", [start.sums(DIAGONALS), square.sums(all_lines(n))].concat());
            let needed = |row| {
                (line_sum - start.sum(Line::Row(row))) / (start.at(far(row), 0) - start.at(row, 0))
            };
            proof.claims(3, "swaps", (0..n).map(needed));
            proof.shows(3, needed(1));
            proof.shows(4, needed(1));
            assert!(through_centre.0.iter().all(|row| row.iter().eq(row.iter().rev())), "fours");
            proof.claims(6, "swaps", through_centre.sums(rows_and_columns(n)));
            proof.shows(6, through_centre.sum(Line::Row(1)));
            if method == "pair-exchange" {
                let with = |straight: &Square, line| through_centre.sum(line) + straight.sum(line);
                let rows = (0..n).map(|row| with(&top_bottom, Line::Row(row)));
                let columns = (0..n).map(|column| with(&left_right, Line::Column(column)));
                proof.claims(7, "swaps", rows.chain(columns));
                assert_eq!([top_bottom.sums(DIAGONALS), left_right.sums(DIAGONALS)], [[0, 0]; 2]);
            }
            proof.claims(proof.blackboard.lines.len(), "orders", [square.order()]);
        }
    }
}

#[test]
fn every_line_of_stracheys_square_has_as_many_units() {
    for (n, mut proof, square) in proofs("strachey") {
        let (m, small) = (n / 2, Square::built("siamese", n / 2));
        let siamese = Square::from_fn(n, |row, column| small.at(row % m, column % m));
        let after = Square::from_fn(n, |row, column| {
            let raise = square.at(row, column) - siamese.at(row, column);
            assert_eq!(raise % (m * m), 0);
            raise / (m * m)
        });
        let before = Square::from_fn(n, |row, column| {
            [[0, 2], [3, 1]][(row / m) as usize][(column / m) as usize]
        });
        let turned = |line, from, to| {
            let pairs = before.line(line).into_iter().zip(after.line(line));
            pairs.filter(|&pair| pair == (from, to)).count() as i32
        };
        let gain = |line| after.sum(line) - before.sum(line);
        let (top, bottom) = ((0..m).map(Line::Row), (m..n).map(Line::Row));
        let [falling, rising] = DIAGONALS;

        for quarter in 0..4 {
            let is_inside = |pair: &(i32, i32)| pair.1 == quarter as i32;
            let cells = square.0.concat().into_iter().zip(after.0.concat()).filter(is_inside);
            let held: Vec<_> =
                cells.map(|pair| pair.0).collect::<BTreeSet<_>>().into_iter().collect();
            assert_eq!(proof.cell(0, quarter, str::to_owned), [held[0] - 1]);
            assert_eq!(proof.cell(1, quarter, str::to_owned), held);
        }
        proof.claims(1, "last", [square.last_from(1)]);
        proof.claims(
            3,
            "units",
            [before.sums((0..n).map(Line::Column)), after.sums(all_lines(n))].concat(),
        );
        proof.claims(4, "top", before.sums(top.clone()));
        proof.claims(4, "bottom", before.sums(bottom.clone()));
        proof.shows(4, before.sum(Line::Row(1)));
        proof.claims(5, "swaps", top.clone().map(|row| turned(row, 0, 3)));
        proof.claims(5, "gain", top.clone().map(|row| after.line(row)[..m as usize].iter().sum()));
        proof.claims(6, "swaps", top.clone().map(|row| turned(row, 2, 1)));
        proof.claims(6, "gain", top.map(gain).chain(bottom.map(|row| -gain(row))));
        proof.claims(7, "start", [before.sum(falling)]);
        proof.claims(7, "left", [turned(falling, 0, 3), turned(rising, 3, 0)]);
        proof.claims(7, "right", [turned(falling, 1, 2), turned(rising, 2, 1)]);
        proof.claims(7, "gain", [gain(falling), -gain(rising)]);
        proof.claims(7, "units", [after.sum(falling)]);
        proof.claims(8, "start", [before.sum(rising)]);
        proof.claims(8, "units", [after.sum(rising)]);
        [3, 6, 7, 8].into_iter().for_each(|line| proof.shows(line, after.sum(rising)));
        proof.claims(9, "orders", [square.order()]);
    }
}

#[test]
fn the_letters_give_every_line_the_same_places() {
    const LUX: [[[i32; 2]; 2]; 3] = [[[4, 1], [2, 3]], [[1, 4], [2, 3]], [[1, 4], [3, 2]]];
    for (n, mut proof, square) in proofs("lux") {
        let places = square.map(|number| (number - 1) % 4 + 1);
        let walk = Square::built("siamese", n / 2);
        let blocks = Square::from_fn(n, |row, column| walk.at(row / 2, column / 2));
        assert_eq!(square.map(|number| (number + 3) / 4).0, blocks.0);
        let letters = Square::from_fn(n, |row, column| {
            let block = [0, 1].map(|down| {
                [0, 1].map(|across| places.at(row / 2 * 2 + down, column / 2 * 2 + across))
            });
            LUX.iter().position(|letter| *letter == block).unwrap() as i32
        });
        let own = |line, letter| -> Vec<i32> {
            let own = cells(line, n).filter(|&(row, column)| letters.at(row, column) == letter);
            own.map(|(row, column)| places.at(row, column)).collect()
        };
        let columns = |first| (first..n).step_by(2).map(Line::Column).collect::<Vec<_>>();

        for (column, letter) in LUX.into_iter().enumerate() {
            let block = Square(letter.map(Vec::from).into());
            let tabled = (0..4).flat_map(|row| proof.cell(row, column, str::to_owned));
            assert!(tabled.eq(block.sums(all_lines(2))));
        }
        proof.claims(1, "last", [square.last_from(1)]);
        proof.claims(3, "places", places.sums((0..n).map(Line::Row)));
        for (line, lines, us) in
            [(4, [columns(0), columns(1)].concat(), 1), (7, DIAGONALS.into(), 2)]
        {
            let counts = |letter| lines.iter().map(move |&it| own(it, letter).len() as i32 / 2);
            proof.claims(line, "ls", counts(0));
            assert!(counts(1).all(|count| count == us));
            proof.claims(line, "xs", counts(2));
        }
        let diagonal = |index: usize| vec![DIAGONALS[index]];
        for (line, lines) in [(5, columns(0)), (6, columns(1)), (8, diagonal(0)), (9, diagonal(1))]
        {
            for (name, letter) in [("ls", 0), ("us", 1), ("xs", 2)] {
                proof.claims(line, name, lines.iter().map(|&it| own(it, letter).iter().sum()));
            }
            proof.shows(line, places.sum(lines[0]));
            proof.claims(line, "places", places.sums(lines));
        }
        proof.claims(10, "orders", [square.order()]);
    }
}

#[test]
fn a_ring_balances_its_four_sides() {
    for (n, mut proof, square) in proofs("bordered").chain(proofs("concentric")) {
        let core = Square::from_fn(n - 2, |row, column| square.at(row + 1, column + 1));
        let (first, sides) = (core.sorted()[0], [Line::Row(0), Line::Column(0)]);
        let crossing = all_lines(n).filter(
            |line| !matches!(line, Line::Row(index) | Line::Column(index) if index % (n - 1) == 0),
        );
        let ends = |line| square.line(line)[0] + square.line(line)[n as usize - 1];
        let pair = ends(Line::Row(1));
        proof.claims(1, "raise", [first - 1]);
        proof.claims(1, "first", [first]);
        proof.claims(1, "last", [core.last_from(first)]);
        proof.shows(1, first);
        proof.claims(2, "pair", crossing.clone().map(ends));
        proof.claims(3, "inner", core.sums(all_lines(n - 2)));
        proof.claims(3, "sum", square.sums(crossing));

        // Each side's small numbers, and the small numbers whose partners it has, in order.
        let held = sides.map(|side| {
            [square.clone(), square.map(|number| pair - number)].map(|own| {
                own.line(side).into_iter().filter(|&small| small < first).collect::<BTreeSet<_>>()
            })
        });
        let mut values_of_j = Vec::new();
        if n % 2 == 1 {
            let [[top, over], [left, under]] = &held;
            let couples = top.iter().skip(1).zip(over).map(|(small, partner)| small - partner);
            proof.claims(4, "over", couples);
            proof.claims(4, "rest", [square.sum(sides[0]) - n / 2 * pair]);
            let couples = left.iter().zip(under.iter().skip(1));
            proof.claims(5, "under", couples.map(|(small, partner)| partner - small));
            proof.claims(5, "rest", [(n / 2 + 1) * pair - square.sum(sides[1])]);
            proof.claims(6, "pair", [pair, 2 * (square.sum(sides[0]) % pair)]);
        } else {
            let [start, second] =
                ["first", "second"].map(|name| proof.argument(4, name).parse::<i32>().unwrap());
            values_of_j.extend((start..first).step_by((second - start) as usize));
            proof.claims(4, "orders", [square.order()]);
            proof.claims(4, "values", [values_of_j.len() as i32]);
            let pairs_in = |side, from, to| {
                let own = square
                    .line(side)
                    .into_iter()
                    .filter(|&it| (from..to).contains(&it.min(pair - it)));
                let total: i32 = own.sum();
                assert_eq!(total % pair, 0);
                total / pair
            };
            let fours =
                values_of_j.iter().flat_map(|&j| sides.map(|side| pairs_in(side, j, j + 8)));
            proof.claims(4, "pairs", fours.chain(values_of_j.is_empty().then_some(2)));
            proof.claims(5, "pairs", sides.map(|side| pairs_in(side, 1, start)));
            for (line, side) in [5, 6].into_iter().zip(&held) {
                proof.claims(line, "balance", side.iter().map(|own| own.range(..start).sum()));
            }
        }
        for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let with_j = |j: i32| {
                proof.cell(row, column, |term| term.replace('′', "").replace('j', &j.to_string()))
            };
            // A large j puts the terms that have it out of the range of the small numbers.
            let tabled = values_of_j.iter().copied().chain([pair]).flat_map(with_j);
            assert_eq!(
                tabled.filter(|&small| small < pair).collect::<BTreeSet<_>>(),
                held[row][column]
            );
        }
        let pairs = proof.argument(7, "pairs");
        let claimed = proof.value(&format!("{pairs} × {pair}"));
        assert!(square.sums(all_lines(n)).iter().all(|&sum| sum == claimed));
        proof.shows(7, claimed);
        proof.claims(8, "orders", [square.order()]);
    }
}
