//! Tests the text of huge boards, and the samples from which they are drawn.

use zongheng_core::Point;
use zongheng_core::board::Spot;
use zongheng_core::huge::{Board, Camera, Patch, Window, text_parts};
use zongheng_core::puzzle::Topic;
use zongheng_core::task::Letters;

use crate::{MAGIC, QUEENS};

fn whole_text(topic: Topic, n: i32) -> (Board, String) {
    let board = topic.construct("auto".into(), n as u32).unwrap();
    let text = (0..text_parts(topic.occupancy(), n)).map(|part| board.text(part)).collect();
    (board, text)
}

#[test]
fn the_parts_of_the_text_join_into_the_rows() {
    let (board, text) = whole_text(MAGIC, 450);
    let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
    let rows: Vec<Vec<i32>> = text.lines().map(numbers).collect();
    assert!(rows.iter().eq(board.numbers().0.chunks(450)));
}

#[test]
fn the_text_of_a_small_board_can_be_pasted_back() {
    for (topic, n) in [(QUEENS, 14), (MAGIC, 10)] {
        let work = topic.read(&whole_text(topic, n).1, None, Letters::Blanks).unwrap().work;
        assert!(work.n() == n && work.is_solved(), "{topic:?}");
    }
}

#[test]
fn a_method_that_fails_is_found_out() {
    let is_valid =
        |topic: Topic, method: &str, n| topic.construct(method.into(), n).unwrap().is_valid();
    assert!(is_valid(QUEENS, "double", 10_000) && !is_valid(QUEENS, "double", 10_004));
    assert!(is_valid(MAGIC, "siamese", 101) && !is_valid(MAGIC, "siamese", 100));
}

fn patch(topic: Topic, method: &str, n: i32, centre: Point, scale: f64) -> (Board, Patch) {
    let board = topic.construct(method.into(), n as u32).unwrap();
    let camera = Camera::new(n).in_frame(300.0, 200.0, 40.0).aimed(centre, scale);
    let samples = board.sample(Window::of(topic.occupancy(), camera));
    (board, Patch { paper: topic.paper(), occupancy: topic.occupancy(), camera, samples })
}

#[test]
fn samples_are_shown_in_the_cells_that_they_come_from() {
    for scale in [0.0, 0.7, 3.0, 40.0] {
        let (board, patch) = patch(MAGIC, "auto", 501, Point { x: 499.0, y: 77.0 }, scale);
        assert!(patch.samples.len() > 9);
        for (spot, sample) in patch.cells() {
            assert_eq!(sample, board.numbers().0[(spot.row * 501 + spot.column) as usize]);
        }
    }
}

#[test]
fn a_lone_queen_in_the_corner_is_not_missed() {
    let (_, patch) = patch(QUEENS, "corner", 100_005, Point::ORIGIN, 0.0);
    let corner = Point::centre_of(Spot::new(0, 100_004));
    assert_eq!(patch.piece_nearest(Point { x: 99_000.0, y: 500.0 }, patch.camera), Some(corner));
}
