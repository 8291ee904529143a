//! Tests of the real `sudoku-press` binary, a module a topic.

mod pages;
mod support;
mod worksheet;
