//! The Sudoku Press game, and the built browser bundle that runs it.
