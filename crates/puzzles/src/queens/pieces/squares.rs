//! A set of squares, stored as bits.
//!
//! The loops here use `while`, because the search spends most of its time in them, and a build that
//! is optimised for size does not inline iterators.

/// `Squares` is a set of square indices. Sets that are combined must be of the same board.
#[derive(Clone, Debug)]
pub(super) struct Squares(Vec<u64>);

impl Squares {
    /// Returns the set of these squares, on a board that has `count` squares.
    pub fn new(count: usize, squares: impl IntoIterator<Item = usize>) -> Self {
        let mut words = vec![0; count.div_ceil(64)];
        squares.into_iter().for_each(|square| words[square / 64] |= 1 << (square % 64));
        Self(words)
    }

    /// Returns the search effort that is charged for one operation on the set.
    pub fn cost(&self) -> i64 {
        2 * self.0.len() as i64 + 4
    }

    pub fn contains(&self, square: usize) -> bool {
        self.0[square / 64] >> (square % 64) & 1 == 1
    }

    pub fn remove(&mut self, square: usize) {
        self.0[square / 64] &= !(1 << (square % 64));
    }

    pub fn len(&self) -> usize {
        self.common(self)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the number of squares that are in both sets.
    #[inline(always)]
    pub fn common(&self, other: &Self) -> usize {
        let (mut index, mut count) = (0, 0);
        while index < self.0.len() {
            count += (self.0[index] & other.0[index]).count_ones();
            index += 1;
        }
        count as usize
    }

    /// Makes the set equal to `other`, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.combine(other, |_, other| other);
    }

    pub fn remove_all(&mut self, other: &Self) {
        self.combine(other, |own, other| own & !other);
    }

    /// Removes the squares that are not in `other`.
    pub fn keep_only(&mut self, other: &Self) {
        self.combine(other, |own, other| own & other);
    }

    #[inline(always)]
    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        let mut index = 0;
        while index < self.0.len() {
            self.0[index] = operation(self.0[index], other.0[index]);
            index += 1;
        }
    }

    /// Appends the squares that are in both sets to `list`, from the last to the first.
    pub fn list_common(&self, other: &Self, list: &mut Vec<usize>) {
        let mut index = self.0.len();
        while index > 0 {
            index -= 1;
            let mut word = self.0[index] & other.0[index];
            while word != 0 {
                let bit = word.ilog2();
                list.push(index * 64 + bit as usize);
                word ^= 1 << bit;
            }
        }
    }

    /// Returns the squares in reading order.
    pub fn to_vec(&self) -> Vec<usize> {
        let mut list = Vec::new();
        self.list_common(self, &mut list);
        list.reverse();
        list
    }
}
