//! Draws the counting lesson's chart of how the solutions and the search effort grow with n, on a
//! logarithmic scale.

use zongheng_core::board::Tone;
use zongheng_core::diagram::{Diagram, Dot, Pen};
use zongheng_core::table::{Table, TableCell};
use zongheng_core::text::{id, message};

/// The published numbers of solutions for sizes beyond the app's counter, from OEIS A000170.
pub(super) const PUBLISHED_TOTALS: [(i32, i64); 9] = [
    (19, 4_968_057_848),
    (20, 39_029_188_884),
    (21, 314_666_222_712),
    (22, 2_691_008_701_644),
    (23, 24_233_937_684_440),
    (24, 227_514_171_973_736),
    (25, 2_207_893_435_808_352),
    (26, 22_317_699_616_364_044),
    (27, 234_907_967_154_122_528),
];

const POWERS: i32 = 18;
const POWER_HEIGHT: i32 = 34;
const SIZE_WIDTH: i32 = 33;
const LEFT: i32 = 84;
const BOTTOM: i32 = POWERS * POWER_HEIGHT + 24;

/// Returns the y coordinate of a count in the chart.
fn height(count: u64) -> i32 {
    BOTTOM - ((count as f64).log10() * f64::from(POWER_HEIGHT)).round() as i32
}

fn power_of_ten(power: i32) -> String {
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    match power {
        0 => "1".into(),
        _ => "10".chars().chain(power.to_string().chars().filter_map(raised)).collect(),
    }
}

/// Returns the chart. Each item of `counted` is a size, with its number of solutions and its
/// effort.
pub(super) fn growth_chart(counted: &[(i32, [u64; 2])]) -> Diagram {
    let last = PUBLISHED_TOTALS[PUBLISHED_TOTALS.len() - 1].0;
    let x = |n: i32| LEFT + n * SIZE_WIDTH;
    let mut chart = Diagram::new(x(last) + 24, BOTTOM + 50);
    for power in (0..=POWERS).step_by(3) {
        let y = BOTTOM - power * POWER_HEIGHT;
        chart.line(Pen::Thin, Tone::Plain, [LEFT, y], [x(last) + 16, y]);
        chart.text(Pen::Solid, Tone::Plain, [LEFT / 2, y], power_of_ten(power));
    }
    chart.text(Pen::Solid, Tone::Plain, [LEFT / 2, BOTTOM + 34], "n".into());
    for n in (1..=last).step_by(2) {
        chart.text(Pen::Solid, Tone::Plain, [x(n), BOTTOM + 34], n.to_string());
    }
    for (series, tone, dot) in [(1, Tone::Second, Dot::Triangle), (0, Tone::First, Dot::Round)] {
        for (n, counts) in counted.iter().filter(|(_, counts)| counts[series] > 0) {
            chart.dot(Pen::Solid, tone, dot, [x(*n), height(counts[series])], 9);
        }
    }
    let published =
        PUBLISHED_TOTALS.iter().filter(|(n, _)| counted.iter().all(|(own, _)| own != n));
    for &(n, total) in published.clone() {
        chart.dot(Pen::Hollow, Tone::First, Dot::Round, [x(n), height(total.unsigned_abs())], 9);
    }
    let blank = TableCell::new("");
    let rows = counted.iter().map(|&(n, counts)| {
        let [total, effort] = counts.map(|count| TableCell::new(count.cast_signed()));
        vec![TableCell::new(n), total, effort, blank.clone()]
    });
    let rows = rows.chain(published.map(|&(n, total)| {
        vec![TableCell::new(n), blank.clone(), blank.clone(), TableCell::new(total)]
    }));
    let heads = [id!("count-solutions"), id!("count-effort"), id!("count-published")];
    let heads = ["n".into()].into_iter().chain(heads.map(Into::into)).collect();
    let data = Table { title: message!("lesson-count"), heads, rows: rows.collect() };
    Diagram { data: Some(data), ..chart }
}
