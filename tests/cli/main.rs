//! Tests of the real `sudoku-press` binary, a module a topic.

mod lessons;
mod pages;
mod support;
mod worksheet;
