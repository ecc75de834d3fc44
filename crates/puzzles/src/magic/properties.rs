//! Decides whether a [`Square`] is magic, and which further properties it has.

use zongheng_core::board::{Area, Spot};

use super::{Line, Square};

/// A `Verdict` says how close a square is to being magic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every row, column and diagonal has the same sum, and all the numbers differ.
    Magic,
    /// Every line has the same sum, but some number appears twice.
    MagicWithRepeats,
    /// The rows and columns agree, but a diagonal does not.
    SemiMagic,
    /// The rows and columns do not all have the same sum.
    NotMagic,
    /// Some cell is blank.
    Incomplete,
}

impl Verdict {
    /// Returns the verdict's name in the script API.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Magic => "magic",
            Self::MagicWithRepeats => "magic-with-repeats",
            Self::SemiMagic => "semi-magic",
            Self::NotMagic => "not-magic",
            Self::Incomplete => "incomplete",
        }
    }

    /// Returns whether every row, column and diagonal has the same sum.
    pub(crate) const fn has_equal_lines(self) -> bool {
        matches!(self, Self::Magic | Self::MagicWithRepeats)
    }
}

/// A `Property` is a further pattern that a magic square may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    /// Every two cells that are opposite through the centre have the same total.
    Associative,
    /// The broken diagonals, which wrap round the edges, have the line sum too.
    Pandiagonal,
    /// The order is even, all 2 × 2 blocks have one sum, and so do all pairs of cells that are half
    /// a diagonal apart.
    MostPerfect,
    /// The lines still agree when every number is squared.
    Bimagic,
    /// The order is at least 5, and the square stays magic as each outer ring is removed, down to
    /// order 3 or 4.
    Concentric,
}

impl Property {
    /// Every property, in the order in which the app lists them.
    pub const ALL: [Self; 5] =
        [Self::Associative, Self::Pandiagonal, Self::MostPerfect, Self::Bimagic, Self::Concentric];

    /// Returns the sets of cells that the property is about at `spot`, one set of each kind. The
    /// property holds when each kind has the same sum at every spot. Bimagic and concentric squares
    /// have no such sets.
    pub(crate) fn patterns(self, spot: Spot, n: i32) -> Vec<Vec<Spot>> {
        let wrapped = |rows: i32, columns: i32| {
            Spot::new((spot.row + rows) % n, (spot.column + columns).rem_euclid(n))
        };
        match self {
            Self::Associative => vec![vec![spot, Area::board(n).opposite(spot)]],
            Self::Pandiagonal => {
                [1, -1].map(|slant| (0..n).map(|step| wrapped(step, slant * step)).collect()).into()
            }
            Self::MostPerfect => {
                vec![
                    vec![spot, wrapped(0, 1), wrapped(1, 0), wrapped(1, 1)],
                    vec![spot, wrapped(n / 2, n / 2)],
                ]
            }
            Self::Bimagic | Self::Concentric => Vec::new(),
        }
    }
}

fn all_equal<T: PartialEq>(mut values: impl Iterator<Item = T>) -> bool {
    values.next().is_none_or(|first| values.all(|value| value == first))
}

impl Square {
    /// Returns whether the square is magic and, if not, how it falls short.
    pub fn verdict(&self) -> Verdict {
        let line_totals = self.line_totals();
        let agree = |count: usize| all_equal(line_totals[..count].iter().map(|total| total.sum));
        if self.cells.contains(&None) {
            Verdict::Incomplete
        } else if !agree(line_totals.len() - 2) {
            Verdict::NotMagic
        } else if !agree(line_totals.len()) {
            Verdict::SemiMagic
        } else if self.values().windows(2).any(|pair| pair[0] == pair[1]) {
            Verdict::MagicWithRepeats
        } else {
            Verdict::Magic
        }
    }

    /// Returns whether the square holds exactly the numbers 1 to n².
    pub fn is_normal(&self) -> bool {
        self.values()
            .into_iter()
            .map(|value| self.number(value))
            .eq((1..=self.n * self.n).map(Into::into))
    }

    /// Returns the square's properties. The list is empty unless every line has the same sum.
    pub fn properties(&self) -> Vec<Property> {
        let is_magic = self.verdict().has_equal_lines();
        Property::ALL.into_iter().filter(|&property| is_magic && self.has(property)).collect()
    }

    fn has(&self, property: Property) -> bool {
        let (n, area) = (self.n, self.area());
        let sums_at = |spot| {
            property
                .patterns(spot, n)
                .into_iter()
                .map(|cells| self.total(cells))
                .collect::<Vec<_>>()
        };
        match property {
            Property::Associative => all_equal(area.spots().map(sums_at)),
            Property::Pandiagonal => all_equal(Line::Row(0).spots(area).map(sums_at)),
            Property::MostPerfect => n % 2 == 0 && all_equal(area.spots().map(sums_at)),
            Property::Bimagic => all_equal(Line::all(n).map(|line| {
                line.spots(area)
                    .filter_map(|spot| self.at(spot))
                    .map(|value| i128::from(value).pow(2))
                    .sum::<i128>()
            })),
            Property::Concentric => {
                let is_magic = |inner: Area| {
                    all_equal(Line::all(inner.rows).map(|line| self.total(line.spots(inner))))
                };
                n >= 5 && (1..=(n - 3) / 2).map(|rings| area.inset(rings)).all(is_magic)
            }
        }
    }
}
