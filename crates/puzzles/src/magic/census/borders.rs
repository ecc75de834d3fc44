//! Lists every border that turns a magic square of order 4 into a magic square of order 6. Borders
//! that differ only by rotation, reflection or the order within a side count as one.

use zongheng_core::board::{Area, Spot};

use crate::magic::line_sum;

/// The order of the squares whose borders are listed.
pub(crate) const BORDER_ORDER: i32 = 6;

/// A `Border` is the outer ring of a square of order 6, given by ten entries: the two top corners,
/// the four cells between them, and the four inner cells of the left side. An entry of 0 is a
/// blank. Each other cell of the ring holds the partner of the entry that it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Border(pub [i32; 10]);

impl Border {
    /// The sum of a number and its partner.
    pub(crate) const TOTAL: i32 = BORDER_ORDER * BORDER_ORDER + 1;

    /// Returns the cell of the entry at `index`, and the cell of its partner.
    pub(crate) const fn spots(index: usize) -> [Spot; 2] {
        let (board, along) = (Area::board(BORDER_ORDER), index as i32);
        match index {
            0 | 1 => {
                let corner = Spot::new(0, along * (BORDER_ORDER - 1));
                [corner, board.opposite(corner)]
            }
            2..6 => [Spot::new(0, along - 1), Spot::new(BORDER_ORDER - 1, along - 1)],
            _ => [Spot::new(along - 5, 0), Spot::new(along - 5, BORDER_ORDER - 1)],
        }
    }

    /// Returns each filled cell of the ring with its number, including the partners.
    pub fn numbers(self) -> impl Iterator<Item = (Spot, i32)> {
        let entries = self.0.into_iter().enumerate().filter(|&(_, number)| number != 0);
        entries.flat_map(|(index, number)| {
            Self::spots(index).into_iter().zip([number, Self::TOTAL - number])
        })
    }
}

/// Returns all 140 borders, in a fixed order.
pub fn borders() -> Vec<Border> {
    let (sum, mut found) = (line_sum(BORDER_ORDER) as i32, Vec::new());
    // Each diagonal has one small corner. A rotation or reflection puts both on top, with the
    // smaller on the left.
    for (left, right) in (1..=10).flat_map(|left| (left + 1..=10).map(move |right| (left, right))) {
        let rest: Vec<i32> = (1..=10).filter(|&small| small != left && small != right).collect();
        for is_on_top in (0..1_u32 << rest.len()).filter(|bits| bits.count_ones() == 4) {
            let part = |bit| -> Vec<i32> {
                rest.iter()
                    .zip(0..)
                    .filter(|(_, index)| is_on_top >> index & 1 == bit)
                    .map(|(&small, _)| small)
                    .collect()
            };
            for top in sides(&part(1), sum - left - right) {
                for side in sides(&part(0), sum - left - (Border::TOTAL - right)) {
                    found.extend([&[left, right][..], &top, &side].concat().try_into().map(Border));
                }
            }
        }
    }
    found
}

/// Returns each way to reach `sum` with four small numbers, any of which may be replaced by its
/// partner.
fn sides(smalls: &[i32], sum: i32) -> Vec<[i32; 4]> {
    let side = |is_large: u32| {
        [0, 1, 2, 3].map(|index| {
            if is_large >> index & 1 == 1 { Border::TOTAL - smalls[index] } else { smalls[index] }
        })
    };
    (0..16).map(side).filter(|side| side.iter().sum::<i32>() == sum).collect()
}
