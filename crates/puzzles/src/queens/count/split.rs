//! Divides a count by the columns that each half of the board takes.

/// The boards whose upper `n / 2` queens stand in the columns `top`, and whose lower ones stand in
/// `bottom`. Both have a bit for each column. For odd n, the middle row gets the column left over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub n: u32,
    pub top: u32,
    pub bottom: u32,
}

impl Split {
    /// Each set of columns is a unit of work, though most have the wrong size and take no time.
    pub(super) const fn units(n: u32) -> u32 {
        1 << n
    }

    /// The splits whose `top` is the set that `unit` stands for.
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

    /// The middle row's column as a bit, or 0 for even n.
    pub(super) const fn middle(self) -> u32 {
        every_column(self.n) ^ self.top ^ self.bottom
    }

    /// Reflections of a split have as many solutions as it has, so the least stands for them all.
    /// This is how many it stands for, or `None` if it is not the least.
    pub(super) fn weight(self) -> Option<u64> {
        let (own, mirrored) = ((self.top, self.bottom), self.mirrored());
        let images = [own, (own.1, own.0), mirrored, (mirrored.1, mirrored.0)];
        let same = images.iter().filter(|&&image| image == own).count();
        images.iter().all(|&image| own <= image).then_some((images.len() / same) as u64)
    }

    pub(super) fn survives_half_turn(self) -> bool {
        self.mirrored() == (self.bottom, self.top)
    }

    fn mirrored(self) -> (u32, u32) {
        let mirror = |columns: u32| columns.reverse_bits() >> (u32::BITS - self.n);
        (mirror(self.top), mirror(self.bottom))
    }
}

const fn every_column(n: u32) -> u32 {
    (1 << n) - 1
}
