//! Chooses the numbers for the rulers along the edges of a huge board.

/// Returns round numbers from `first` to `last` that are at least `gap` apart. The list also starts
/// with 1 if the range does, unless 2 is a tick.
pub fn ticks(first: i32, last: i32, gap: f64) -> Vec<i32> {
    let mut steps = (0..9).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_i32.pow(zeros)));
    let step = steps.find(|&step| f64::from(step) >= gap).unwrap_or(i32::MAX);
    let round = ((first - 1) / step + 1..=last / step).map(|count| count * step);
    (first == 1 && step > 2).then_some(1).into_iter().chain(round).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_far_enough_apart() {
        assert_eq!(ticks(1, 2050, 310.0), [1, 500, 1000, 1500, 2000]);
        assert_eq!(ticks(9_999_995, 10_000_000, 1.2), [9_999_996, 9_999_998, 10_000_000]);
        assert_eq!(ticks(1, 3, 0.4), [1, 2, 3]);
    }
}
