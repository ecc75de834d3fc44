//! The ids of the lessons that link to one another. Each puzzle declares its own lessons with these
//! ids.

/// The lesson in which a pupil guesses the sizes at which a method works.
pub const CONJECTURE: &str = "conjecture";
/// The lesson in which a pupil covers every size with kept rules.
pub const COVER: &str = "cover";
/// The lesson that shows many solutions as thumbnails.
pub const GALLERY: &str = "gallery";
/// The lesson that tabulates the best number of pieces over a range of sizes.
pub const PIECE_TABLE: &str = "piece-table";
/// The lesson that proves how many rooks, bishops, kings and knights fit on a board.
pub const PIECES: &str = "pieces";
/// The lesson that proves that a method works.
pub const PROOF: &str = "proof";
/// The lesson that joins the opposite edges of a board. A puzzle that has it can do all its research
/// on the torus.
pub const TORUS: &str = "torus";
/// The lesson in which a pupil writes a rule and looks at its board.
pub const TRY_RULE: &str = "try-rule";
/// The lesson that tries a method at every size.
pub const SWEEP: &str = "sweep";
