//! The first point in a solve at which a technique is the next step, in a puzzle of any width.

use serde_json::{Value, json};
use std::sync::Arc;
use sudoku_press_generator::teaching::{Diagram, Wording, cases_of_walk};
use sudoku_press_generator::{
    AnySudoku, Candidates, Cell, Compiled, Deduction, Kind, Rating, Sudoku,
};
use sudoku_press_generator::{Technique, at_its_width, next_step};

/// A step that strikes out about this many shows its point without clutter.
const CLEAREST_REMOVALS: usize = 2;

pub type SharedMoment = Arc<dyn Moment + Send + Sync>;

pub trait Moment {
    /// The lower it is, the clearer the example.
    fn clutter(&self) -> (usize, usize);

    /// Whether the step places a digit.
    fn places(&self) -> bool;

    /// The variables of `lessons/figure.html`, but for the technique's name.
    fn figure(&self, wording: &Wording) -> tera::Context;

    /// The position as the game takes it: the digits found so far are its givens.
    fn puzzle(&self, title: &str) -> Value;
}

/// None if the technique is never the next step.
pub fn find(technique: Technique, sudoku: &AnySudoku) -> Option<SharedMoment> {
    at_its_width!(sudoku, |it| Some(Arc::new(Before::of(technique, it)?) as SharedMoment))
}

/// A step, and the position that it is made in.
struct Before<W: Compiled> {
    position: Candidates<W>,
    step: Deduction<W>,
}

impl<W: Compiled> Before<W> {
    fn of(technique: Technique, sudoku: &Sudoku<W>) -> Option<Self> {
        let mut position = sudoku.candidates();
        loop {
            let step = next_step(&position)?;
            if step.technique == technique {
                return Some(Self { position, step });
            }
            step.apply(&mut position);
        }
    }

    /// The reasoning, with a paragraph for each case if it has cases.
    fn paragraphs(&self, wording: &Wording) -> Vec<String> {
        let Self { position, step } = self;
        let cases = cases_of_walk(&step.evidence.proof);
        let Some(&last @ 1..) = cases.last() else { return vec![wording.text(position, step)] };
        let walk = wording.walk(position, step);
        let paragraph = |case| {
            let told = walk.iter().zip(&cases).filter(|&(_, &its_case)| its_case == case);
            Vec::from_iter(told.map(|(words, _)| words.as_str())).join(" ")
        };
        (0..=last).map(paragraph).chain([wording.text_after_walk(position, step)]).collect()
    }

    /// The position as a table, for people who cannot see the drawing. A gap has no candidates.
    fn rows(&self) -> Vec<Vec<Value>> {
        let (position, side) = (&self.position, self.position.rules().geometry().side());
        let view = |cell: Cell<W>| {
            let digits = position.digits_at(cell).iter().map(|digit| digit.get());
            let digit = position.grid().get(cell).map(|digit| digit.get());
            json!({ "digit": digit, "candidates": Vec::from_iter(digits) })
        };
        let row = |row| (0..side).filter_map(move |column| Cell::at(row, column)).map(view);
        (0..side).map(|index| row(index).collect()).collect()
    }
}

impl<W: Compiled> Moment for Before<W> {
    fn clutter(&self) -> (usize, usize) {
        (self.step.evidence.found_in.len(), self.step.remove.len().abs_diff(CLEAREST_REMOVALS))
    }

    fn places(&self) -> bool {
        self.step.place.is_some()
    }

    fn figure(&self, wording: &Wording) -> tera::Context {
        let Self { position, step } = self;
        let cages = position.rules().cages().iter();
        let cages = cages.map(|it| json!({ "sum": it.sum(), "cells": wording.cells(it.cells()) }));
        tera::context! {
            drawing => &Diagram::new(position, step).figure(),
            reasoning => &wording.text(position, step),
            paragraphs => &self.paragraphs(wording),
            rows => &self.rows(),
            cages => &Vec::from_iter(cages),
        }
    }

    fn puzzle(&self, title: &str) -> Value {
        let (Self { position, step }, rules) = (self, self.position.rules());
        let givens = Sudoku::new(rules.clone(), *position.grid()).cells();
        let text = if rules.kind() == Kind::Classic { String::new() } else { rules.to_string() };
        // Its save is keyed by the position, so it never meets another exercise's.
        let id = format!("practice:{}:{givens}{text}", step.technique.name());
        let mut puzzle = json!({ "id": id, "givens": givens, "rules": text, "title": title });
        puzzle["practises"] = step.technique.name().into();
        // Notes would give a single away.
        if !self.places() || step.technique.rating() > Rating::Easy {
            let notes = rules.cells().iter().map(|cell| position.digits_at(cell).bits());
            puzzle["notes"] = notes.collect();
        }
        puzzle
    }
}
