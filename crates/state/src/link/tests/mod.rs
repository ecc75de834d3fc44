//! Tests of reading links and pasted boards, and of writing them back.

mod links;
mod problems;
mod reading;
mod round_trips;
