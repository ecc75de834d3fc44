//! Tests the geometry, the solution counts and the constructions of the ready-made figures.

use zongheng_core::Point;
use zongheng_core::board::Spot;
use zongheng_core::network::{Network, NetworkLine, RADIUS, SCALE};
use zongheng_core::search::PATIENCE;
use zongheng_core::task::{Analyser, Ways};

use crate::FIGURE;

#[test]
fn the_ready_figures_have_their_known_counts() {
    let count = |exhibit: &zongheng_core::task::Exhibit| {
        let mut analyser = Analyser::new(&exhibit.work(FIGURE).unwrap(), PATIENCE);
        std::iter::repeat_with(|| analyser.advance()).flatten().next().unwrap().0.ways
    };
    let counts: Vec<_> = FIGURE.profile().ready_boards.iter().map(count).collect();
    assert_eq!(counts, [24, 864, 48, 60, 24, 144, 12, 1728, 48, 120, 960, 12].map(Ways::Exactly));
}

#[test]
fn no_sum_of_a_ready_figure_lies_on_a_cell_or_on_another_sum() {
    for exhibit in FIGURE.profile().ready_boards {
        let network = exhibit.work(FIGURE).unwrap().cells.network().unwrap();
        let sums = network.sum_places().iter().map(|place| place.at);
        let all: Vec<Point> =
            network.cells().iter().copied().chain(sums).map(Point::from).collect();
        let are_apart = |place: usize| {
            all[..place].iter().all(|other| other.distance(all[place]) >= f64::from(SCALE))
        };
        assert!((0..all.len()).all(are_apart), "{:?}", exhibit.name);
    }
}

#[test]
fn every_method_fills_its_figure_at_every_size() {
    for outline in FIGURE.methods().outlines() {
        for n in (1..=100).filter(|&n| outline.sizes.contains(n)) {
            let board = FIGURE.construct(outline.id.into(), n as u32).unwrap();
            let (numbers, mut sorted) = (board.numbers().0, board.numbers().0.to_vec());
            sorted.sort_unstable();
            let network = FIGURE.read_network(&format!("{}-{n}", outline.id)).unwrap();
            let sums: Vec<i32> = network
                .lines()
                .iter()
                .map(|line| line.cells.iter().map(|&cell| numbers[cell]).sum())
                .collect();
            assert!(
                board.is_valid()
                    && sorted.into_iter().eq(1..=n)
                    && sums.iter().all(|&sum| sum == sums[0]),
                "{} {n}",
                outline.id
            );
        }
    }
}

/// Checks that each line passes through its own cells, and clear of all the others.
fn assert_lines_touch_only_their_cells(network: &Network) {
    for (index, line) in network.lines().iter().enumerate() {
        let path = network.polyline(index);
        let is_closed = path[0].distance(path[path.len() - 1]) < 0.01;
        assert_eq!(is_closed, line.is_round, "line {index} of {network}");
        for (cell, &spot) in network.cells().iter().enumerate() {
            let pieces = path.windows(2);
            let distances =
                pieces.map(|ends| Point::from(spot).distance_to_segment(ends[0], ends[1]));
            let touches = distances.fold(f64::MAX, f64::min) < f64::from(RADIUS);
            assert_eq!(
                touches,
                line.cells.contains(&cell),
                "line {index}, cell {cell} of {network}"
            );
        }
    }
}

#[test]
fn a_line_goes_round_the_cells_that_are_not_on_it() {
    for text in ["0.0,28.0,56.0/0.2", "0.0,28.0,56.0,84.0/0.3", "-28.0,28.0,0.-28,0.28/o0.1"] {
        assert_lines_touch_only_their_cells(&text.parse().unwrap());
    }
    let mut random = fastrand::Rng::with_seed(1275);
    // These cells are as close together as the dots of the sheet allow.
    let dots = (0..49).step_by(2).map(|dot| Spot::new(dot / 7 * 14, dot % 7 * 14));
    let cells: Vec<_> = dots.collect();
    for _ in 0..200 {
        let mut picked: Vec<_> = (0..cells.len()).collect();
        random.shuffle(&mut picked);
        picked.truncate(random.usize(2..6));
        let line = NetworkLine { cells: picked, is_round: random.bool(), group: 0 };
        assert_lines_touch_only_their_cells(&Network::new(cells.clone(), vec![line]).unwrap());
    }
    for exhibit in FIGURE.profile().ready_boards {
        let network = exhibit.work(FIGURE).unwrap().cells.network().unwrap();
        assert_lines_touch_only_their_cells(&network);
        for (index, line) in network.lines().iter().enumerate().filter(|(_, line)| !line.is_round) {
            assert_eq!(network.polyline(index).len(), line.cells.len(), "{network}");
        }
    }
}
