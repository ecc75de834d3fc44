//! The geometry of the ready-made figures. Links refer to these figures by name, so the cells and
//! lines of a name must never change.

use std::f64::consts::TAU;

use zongheng_core::Point;
use zongheng_core::method::Sizes;
use zongheng_core::network::{MOST_CELLS, Network, NetworkLine};

/// The distance between neighbouring cells on a line, in the units of a `Spot`.
const GAP: f64 = 28.0;

/// The `Parts` of a figure are the centres of its cells, and its lines.
type Parts = (Vec<Point>, Vec<NetworkLine>);

/// A `Family` is one kind of figure, such as the triangle, in all its sizes.
pub(super) struct Family {
    pub id: &'static str,
    /// The numbers of cells for which the family has a figure.
    pub sizes: Sizes,
    /// Lays out the figure with a given number of cells.
    parts: fn(usize) -> Parts,
}

const fn family(id: &'static str, least: i32, stride: i32, parts: fn(usize) -> Parts) -> Family {
    Family { id, sizes: Sizes { least, stride }, parts }
}

/// Returns a family with only one size. Its stride puts any second size past the limit on cells.
const fn single(id: &'static str, cells: i32, parts: fn(usize) -> Parts) -> Family {
    family(id, cells, MOST_CELLS as i32, parts)
}

/// Triangles with the same number of cells on each side.
pub(super) const TRIANGLE: Family = family("triangle", 6, 3, |n| ring(3, n / 3, 0.0));
/// Hollow squares with the same number of cells on each side.
pub(super) const SQUARE_RING: Family = family("square-ring", 8, 4, |n| ring(4, n / 4, -0.125));
/// Pentagons with the same number of cells on each side.
pub(super) const PENTAGON_RING: Family = family("pentagon-ring", 10, 5, |n| ring(5, n / 5, 0.0));
/// Lines of three cells that all start at one centre.
pub(super) const SPOKES: Family = family("spokes", 7, 2, |n| spokes(n / 2));
/// Two lines that cross at their middle cell.
pub(super) const CROSS: Family = family("cross", 5, 4, |n| cross(n / 4));
/// Two circles that share two cells.
pub(super) const TWO_CIRCLES: Family = family("two-circles", 6, 2, |n| two_circles(n / 2 - 1));
/// A single row, which stands in when there are too few cells for a real figure.
pub(super) const ROW: Family = family("row", 1, 1, row);

const FAMILIES: [Family; 12] = [
    TRIANGLE,
    SQUARE_RING,
    PENTAGON_RING,
    SPOKES,
    CROSS,
    TWO_CIRCLES,
    ROW,
    single("wheel", 7, |_| wheel()),
    single("three-circles", 6, |_| three_circles()),
    single("star", 10, |_| star(5, 60.0)),
    single("star", 12, |_| star(6, 50.0)),
    single("hexagon", 19, |_| hexagon()),
];

impl Family {
    /// Returns the family's figure of `n` cells. The size must be one of the family's sizes.
    pub fn network(&self, n: i32) -> Network {
        let (points, lines) = (self.parts)(n as usize);
        let cells = points.into_iter().map(Point::spot).collect();
        Network::ready_made(format!("{}-{n}", self.id), cells, lines)
    }
}

/// Returns the figure with a name such as `triangle-9`: the family's id, a dash and the number of
/// cells.
pub(super) fn named(name: &str) -> Option<Network> {
    let (id, n) = name.rsplit_once('-')?;
    let n = n.parse().ok().filter(|&n| n <= MOST_CELLS as i32)?;
    let is_it = |family: &&Family| family.id.eq_ignore_ascii_case(id) && family.sizes.contains(n);
    Some(FAMILIES.iter().find(is_it)?.network(n))
}

/// Returns the name of each family's smallest figure.
pub(super) fn first_names() -> Vec<String> {
    FAMILIES.iter().map(|family| format!("{}-{}", family.id, family.sizes.least)).collect()
}

/// Lays out a regular polygon with `steps + 1` cells on each side. The cells run clockwise from the
/// first corner, which is `turn` of a full turn from the top.
fn ring(sides: usize, steps: usize, turn: f64) -> Parts {
    let unit = |corner: usize| Point::polar(1.0, turn + corner as f64 / sides as f64);
    let radius = (GAP * steps as f64).max(72.0 * 3.0 / sides as f64) / unit(0).distance(unit(1));
    let corner = |corner: usize| Point::default().plus(radius, unit(corner));
    let count = sides * steps;
    let centre_of = |cell: usize| {
        corner(cell / steps).lerp(corner(cell / steps + 1), (cell % steps) as f64 / steps as f64)
    };
    let side = |side: usize| {
        NetworkLine::straight((side * steps..=(side + 1) * steps).map(|cell| cell % count))
    };
    ((0..count).map(centre_of).collect(), (0..sides).map(side).collect())
}

/// Lays out `count` spokes. The centre comes first, and then the inner and outer cell of each
/// spoke.
fn spokes(count: usize) -> Parts {
    let inner = GAP.max(0.9 * GAP * count as f64 / TAU);
    let centre_of = |cell: usize| {
        Point::polar(inner + GAP * (cell % 2) as f64, (cell / 2) as f64 / count as f64)
    };
    let cells = [Point::default()].into_iter().chain((0..2 * count).map(centre_of));
    (
        cells.collect(),
        (0..count).map(|spoke| NetworkLine::straight([0, 2 * spoke + 1, 2 * spoke + 2])).collect(),
    )
}

/// Lays out three spokes whose inner cells and outer cells also form two circles.
fn wheel() -> Parts {
    let (cells, mut lines) = spokes(3);
    lines.extend([NetworkLine::round([1, 3, 5]), NetworkLine::round([2, 4, 6])]);
    (cells, lines)
}

/// Lays out a cross with `length` cells in each arm. The centre comes first, and then each arm
/// outwards, clockwise from the top.
fn cross(length: usize) -> Parts {
    let centre_of =
        |cell: usize| Point::polar(GAP * (1 + cell % length) as f64, (cell / length) as f64 / 4.0);
    let arm = |arm: usize| 1 + arm * length..=(arm + 1) * length;
    let line = |(from, to)| NetworkLine::straight(arm(from).rev().chain([0]).chain(arm(to)));
    let cells = [Point::default()].into_iter().chain((0..4 * length).map(centre_of));
    (cells.collect(), [(0, 2), (3, 1)].map(line).into())
}

/// Lays out two crossing circles. The two crossings come first, and then the `own` unshared cells
/// of each circle from the top.
fn two_circles(own: usize) -> Parts {
    // Seen from a circle's centre, a crossing is this share of a turn from straight up.
    const CROSSING: f64 = 0.1;
    let step = (0.5 + 2.0 * CROSSING) / (own + 1) as f64;
    let radius = (GAP / (step * TAU)).max(34.0);
    let top = Point::polar(radius, CROSSING);
    let mut cells = vec![Point { x: 0.0, y: top.y }, Point { x: 0.0, y: -top.y }];
    for side in [1.0, -1.0] {
        let left = (1..=own).map(|index| Point::polar(radius, CROSSING - step * index as f64));
        cells.extend(left.map(|Point { x, y }| Point { x: side * (x - top.x), y }));
    }
    let circle =
        |first: usize| NetworkLine::round([0].into_iter().chain(first..first + own).chain([1]));
    (cells, vec![circle(2), circle(2 + own)])
}

/// Lays out three crossing circles. The three outer crossings come first, and then the three inner
/// crossings.
fn three_circles() -> Parts {
    let cells = [45.0, -21.0].into_iter().flat_map(|radius| {
        (0..3).map(move |pair| Point::polar(radius, (f64::from(pair) + 0.5) / 3.0))
    });
    let circle =
        |pair: usize| NetworkLine::round([pair, (pair + 1) % 3, 3 + pair, 3 + (pair + 1) % 3]);
    (cells.collect(), (0..3).map(circle).collect())
}

/// Lays out a star. The cells alternate between tips and notches, clockwise from the top.
fn star(tips: usize, radius: f64) -> Parts {
    let (count, height) = (2 * tips, |tips_on: f64| Point::polar(1.0, tips_on / tips as f64).y);
    let radii = [radius, radius * height(1.0) / height(0.5)];
    let cells = (0..count).map(|cell| Point::polar(radii[cell % 2], cell as f64 / count as f64));
    let line =
        |tip: usize| NetworkLine::straight([0, 1, 3, 4].map(|ahead| (2 * tip + ahead) % count));
    (cells.collect(), (0..tips).map(line).collect())
}

/// Lays out the hexagon of 19 cells in reading order. Each cell has three coordinates that add up
/// to 0, and a line keeps one coordinate fixed.
fn hexagon() -> Parts {
    let range = || -2_i32..=2;
    let all = range().flat_map(|row| range().map(move |across| [row, across, -row - across]));
    let cells: Vec<_> = all.filter(|cell| cell[2].abs() <= 2).collect();
    let line = |axis: usize, value: i32| {
        let mut own: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell][axis] == value).collect();
        own.sort_by_key(|&cell| cells[cell][(axis + 1) % 3]);
        NetworkLine::straight(own)
    };
    let lines = (0..3).flat_map(|axis| range().map(move |value| (axis, value)));
    let centre_of = |&[row, across, _]: &[i32; 3]| Point {
        x: f64::from(28 * across + 14 * row),
        y: f64::from(24 * row),
    };
    (cells.iter().map(centre_of).collect(), lines.map(|(axis, value)| line(axis, value)).collect())
}

fn row(count: usize) -> Parts {
    let cells = (0..count).map(|cell| Point { x: GAP * cell as f64, y: 0.0 });
    (cells.collect(), vec![NetworkLine::straight(0..count)])
}
