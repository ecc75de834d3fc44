//! Divides a count into independent parts, by the columns that each half of the board uses.

/// A `Split` is the set of boards whose upper `n / 2` queens stand in the columns `top`, and whose
/// lower `n / 2` queens stand in the columns `bottom`. For odd n, the middle row gets the column
/// that is left over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// The size of the board.
    pub n: u32,
    /// A bit for each column that the upper half uses.
    pub top: u32,
    /// A bit for each column that the lower half uses.
    pub bottom: u32,
}

impl Split {
    /// Returns the number of units of work. Each set of columns is a unit, though most sets have
    /// the wrong size and take no time.
    pub(super) const fn units(n: u32) -> u32 {
        1 << n
    }

    /// Returns the splits whose `top` is the set of columns that `unit` stands for.
    pub(super) fn of_unit(n: u32, unit: u32) -> impl Iterator<Item = Self> {
        // An odd factor shuffles the sets, so that equal runs of units take about equal time.
        let top = unit.wrapping_mul(0x9e37_79b9) & every_column(n);
        let rest = every_column(n) ^ top;
        let bottoms = match (top.count_ones() == n / 2, n % 2) {
            (false, _) => 0,
            (true, 0) => 1,
            (true, _) => n,
        };
        (0..bottoms)
            .map(move |middle| Self { n, top, bottom: rest & !((n % 2) << middle) })
            .filter(move |split| split.bottom.count_ones() == n / 2)
    }

    /// Returns the middle row's column as a bit, or 0 for even n.
    pub(super) const fn middle(self) -> u32 {
        every_column(self.n) ^ self.top ^ self.bottom
    }

    /// Returns how many splits this split stands for. The reflections of a split have equally many
    /// solutions, so the least stands for them all, and the others get `None`.
    pub(super) fn weight(self) -> Option<u64> {
        let (own, mirrored) = ((self.top, self.bottom), self.mirrored());
        let images = [own, (own.1, own.0), mirrored, (mirrored.1, mirrored.0)];
        let same = images.iter().filter(|&&image| image == own).count();
        images.iter().all(|&image| own <= image).then_some((images.len() / same) as u64)
    }

    /// Returns whether a half turn maps the split onto itself.
    pub(super) fn survives_half_turn(self) -> bool {
        self.mirrored() == (self.bottom, self.top)
    }

    /// Returns `top` and `bottom` reflected from left to right.
    fn mirrored(self) -> (u32, u32) {
        let mirror = |columns: u32| columns.reverse_bits() >> (u32::BITS - self.n);
        (mirror(self.top), mirror(self.bottom))
    }
}

const fn every_column(n: u32) -> u32 {
    (1 << n) - 1
}
