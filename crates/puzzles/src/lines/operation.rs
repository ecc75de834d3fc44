//! Defines `Operation`, which says whether the numbers of a line are added or multiplied. The rest
//! of the crate says "line sum" for a product too.

use zongheng_core::choice_enum;
use zongheng_core::number::Number;

choice_enum!(Operation, "operation", { Sum = "sum", Product = "product" });

impl Operation {
    /// Returns the sum or product of the numbers, or `None` on overflow.
    pub fn total(self, numbers: impl IntoIterator<Item = Number>) -> Option<Number> {
        match self {
            Self::Sum => numbers.into_iter().try_fold(0.into(), Number::plus),
            Self::Product => numbers.into_iter().try_fold(1.into(), Number::times),
        }
    }

    /// Returns the number that must be combined with `part` to give `whole`, or `None` on overflow
    /// or division by zero.
    pub fn missing(self, whole: Number, part: Number) -> Option<Number> {
        match self {
            Self::Sum => whole.minus(part),
            Self::Product => whole.over(part),
        }
    }

    /// Returns the number of which `count` copies combine to `whole`, if there is an exact one. Of
    /// two even roots, the positive root is returned.
    pub fn share(self, whole: Number, count: usize) -> Option<Number> {
        if self == Self::Sum {
            return whole.over((count as i32).into());
        }
        let root = |of: i64| {
            let mut range = 0..=of.abs();
            // A binary search finds the least number whose power is not too small.
            while range.start() < range.end() {
                let middle = range.start() + (range.end() - range.start()) / 2;
                let is_short =
                    middle.checked_pow(count as u32).is_some_and(|power| power < of.abs());
                range = if is_short { middle + 1..=*range.end() } else { *range.start()..=middle };
            }
            i128::from(of.signum() * range.start())
        };
        let root = Number::fraction(root(whole.numerator()), root(whole.denominator()))?;
        (root.power(count as i64)? == whole).then_some(root.written_as_decimal(whole.is_decimal))
    }

    /// Returns the operator with a space on each side, for writing an equation.
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::Sum => " + ",
            Self::Product => " × ",
        }
    }
}
