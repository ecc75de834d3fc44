//! Adapts figures to the shared solver and hints of the `lines` module.

use serde_json::{Value, json};
use zongheng_core::Refusal;
use zongheng_core::board::{Mark, Tone};
use zongheng_core::number::Number;
use zongheng_core::picture::{Picture, Tally};
use zongheng_core::task::{Aids, Cells, Review};

use crate::lines::{LineTally, Position, Shape, Terms};

/// `FigureShape` is the [`Shape`] whose lines are those of the board's own network.
#[derive(Debug)]
pub(super) struct FigureShape;

/// Returns the indices of the lines through the chosen cell.
fn chosen_lines(picture: &Picture) -> Vec<usize> {
    let Some(network) = &picture.network else { return Vec::new() };
    let cell = network.cells().iter().position(|&spot| Some(spot) == picture.chosen);
    cell.into_iter().flat_map(|cell| network.lines_of(cell)).collect()
}

impl Shape for FigureShape {
    fn lines(&self, cells: &Cells, _terms: &Terms) -> Result<Vec<Vec<usize>>, Refusal> {
        let network = cells.network();
        network.iter().try_for_each(|network| network.check())?;
        Ok(network
            .iter()
            .flat_map(|network| network.lines())
            .map(|line| line.cells.clone())
            .collect())
    }

    fn group_of(&self, cells: &Cells, line: usize) -> usize {
        cells.network().map_or(0, |network| network.lines()[line].group)
    }

    fn line_kind(&self, _terms: &Terms) -> &'static str {
        "lines"
    }

    fn tallies(&self, picture: &Picture, measure: LineTally) -> Vec<Tally> {
        let chosen = chosen_lines(picture);
        let places = picture.network.iter().flat_map(|network| network.sum_places());
        let tally = |(line, at)| {
            let (sum, standing) = measure(line)?;
            Some(Tally { at, slant: 0, sum, standing, is_chosen: chosen.contains(&line) })
        };
        places.map(|place| place.at).enumerate().filter_map(tally).collect()
    }

    fn report(&self, position: &Position) -> Result<Value, Refusal> {
        let verdict = position.verdict();
        let constant = position.common_sum().map(Number::to_json);
        Ok(
            json!({ "cells": self.report_solution(&position.cells), "verdict": verdict, "constant": constant }),
        )
    }

    fn report_solution(&self, cells: &Cells) -> Value {
        cells.numbers().into_iter().map(|cell| cell.map(Number::to_json)).collect()
    }

    fn refine(
        &self,
        _position: &Position,
        _review: &mut Review,
        picture: &mut Picture,
        _aids: Aids,
    ) {
        let bands =
            chosen_lines(picture).into_iter().map(|line| Mark::Band { line, tone: Tone::Chosen });
        picture.marks.extend(bands);
    }
}
