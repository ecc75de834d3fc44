//! The ids of the lessons that lead to one another, which each puzzle declares for itself.

pub const CONJECTURE: &str = "conjecture";
pub const COVER: &str = "cover";
pub const GALLERY: &str = "gallery";
pub const PROOF: &str = "proof";
pub const SWEEP: &str = "sweep";
