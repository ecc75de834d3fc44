//! Tests of one board: its views, its playback and the pupil's own rule.

mod modes;
mod numbers;
mod player;
mod rules;
mod screens;
