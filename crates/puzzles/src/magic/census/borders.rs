//! All borders of order 6, apart from turns, flips and the order within a side.

use zongheng_core::board::{Area, Spot};

use crate::magic::line_sum;

pub const BORDER_ORDER: i32 = 6;

/// The top corners, the top side and the left side, with 0 for a blank. The rest are their partners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Border(pub [i32; 10]);

impl Border {
    /// What partners add up to.
    pub const TOTAL: i32 = BORDER_ORDER * BORDER_ORDER + 1;

    /// The cell of an entry, and the cell of its partner.
    pub const fn spots(place: usize) -> [Spot; 2] {
        let (board, along) = (Area::board(BORDER_ORDER), place as i32);
        match place {
            0 | 1 => {
                let corner = Spot::new(0, along * (BORDER_ORDER - 1));
                [corner, board.opposite(corner)]
            }
            2..6 => [Spot::new(0, along - 1), Spot::new(BORDER_ORDER - 1, along - 1)],
            _ => [Spot::new(along - 5, 0), Spot::new(along - 5, BORDER_ORDER - 1)],
        }
    }

    pub fn numbers(self) -> impl Iterator<Item = (Spot, i32)> {
        let entries = self.0.into_iter().enumerate().filter(|&(_, number)| number != 0);
        entries.flat_map(|(place, number)| {
            Self::spots(place).into_iter().zip([number, Self::TOTAL - number])
        })
    }
}

pub fn borders() -> Vec<Border> {
    let (sum, mut found) = (line_sum(BORDER_ORDER) as i32, Vec::new());
    // Each diagonal has one small corner. A turn or a flip puts them on top, the smaller on the left.
    for (left, right) in (1..=10).flat_map(|left| (left + 1..=10).map(move |right| (left, right))) {
        let rest: Vec<i32> = (1..=10).filter(|&small| small != left && small != right).collect();
        for is_on_top in (0..1_u32 << rest.len()).filter(|bits| bits.count_ones() == 4) {
            let part = |bit| -> Vec<i32> {
                rest.iter()
                    .zip(0..)
                    .filter(|(_, place)| is_on_top >> place & 1 == bit)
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

/// Each way to reach `sum` with four small numbers, any of which may give way to its partner.
fn sides(smalls: &[i32], sum: i32) -> Vec<[i32; 4]> {
    let side = |is_large: u32| {
        [0, 1, 2, 3].map(|place| {
            if is_large >> place & 1 == 1 { Border::TOTAL - smalls[place] } else { smalls[place] }
        })
    };
    (0..16).map(side).filter(|side| side.iter().sum::<i32>() == sum).collect()
}
