//! Boards too large to step through.
