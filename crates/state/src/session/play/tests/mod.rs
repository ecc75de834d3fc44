//! Tests of the Play view: edits, tasks, questions and figures.

mod editing;
mod figures;
mod pieces;
mod plain_words;
mod questions;
mod setting_tasks;
mod tasks;
mod verdicts;
