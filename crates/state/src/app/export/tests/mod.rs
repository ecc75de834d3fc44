//! Tests of saving boards and slideshows.

mod export;
