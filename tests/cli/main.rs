//! Tests of the real `sudoku-press` binary, a module a topic.

mod archive;
mod check;
mod content;
mod hosting;
mod init;
mod interface;
mod lessons;
mod licences;
mod output;
mod pages;
mod serve;
mod settings;
mod support;
mod worksheet;
