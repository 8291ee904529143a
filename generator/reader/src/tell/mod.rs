//! The second stage: says what each block is, and has the form that knows it parse it.
//!
//! A line is an aside, a whole puzzle, a row of a grid, a gap or a title. Rows are held until the
//! text around them shows where their grids end.

mod asides;
mod table;

use crate::forms::drawn::{self, BLANK_GAP, Fields, Line, Row};
use crate::forms::large;
use crate::forms::{self, cell_line, links, records, spaced};
use crate::said::Said;
use crate::split::Block;
use crate::text::large_signs::Sign;
use crate::text::signs::{self, SEPARATORS};
use crate::text::{labels, names};
use crate::written::Written;
use crate::{Fault, Found, Item, ReadError};
use sudoku_press_generator::{Grid, Kind};

/// Longer text is a sentence, whose mention of a kind says nothing of the puzzles below it.
const LONGEST_HEADING: usize = 60;

#[derive(Default)]
pub struct Teller {
    items: Vec<Item>,
    /// The last item came from a record of YAML, whose later lines may name its rules.
    is_in_record: bool,
    /// The input's first words.
    opening: String,
    /// The first line with a link that only names a puzzle.
    short_link: Option<usize>,
    pub asides: asides::Asides,
    /// What the headings so far say of the rules.
    said: Said,
    table: table::Table,
    rows: Vec<Row>,
    /// How strongly the next line is set apart from the last row or title.
    gap: usize,
    /// It names the next grid.
    title: Option<String>,
    /// Whether a heading since the last puzzle announces solutions. None before the first item.
    is_in_solutions: Option<bool>,
}

impl Teller {
    pub fn of_kind(assumed: Kind) -> Self {
        Self { said: Said { assumed, ..Said::default() }, ..Self::default() }
    }

    /// False for a tree with no puzzle.
    pub fn take(&mut self, block: Block) -> bool {
        match block {
            Block::Line(number, line) => self.take_line(number, line),
            Block::Grid(number, line, grid) => self.take_grid(number, line, grid),
            Block::Fault(error) => self.add(Err(error)),
            Block::Tree(root) => {
                let items = records::items(root, &self.said);
                self.note_opening(root.members().first().map_or("", |first| &first.key));
                return items.into_iter().map(|item| self.add(item)).count() > 0;
            }
        }
        true
    }

    /// The fault of an input that gave no item.
    pub fn why_nothing(&self) -> ReadError {
        let nothing = || Fault::NoPuzzle(self.opening.clone()).at(1);
        self.short_link.map_or_else(nothing, |line| Fault::ShortLink.at(line))
    }

    /// What has been read, for the next stage.
    pub fn take_items(&mut self, is_last: bool) -> Vec<Item> {
        let unfinished = self.items.pop_if(|_| self.is_in_record && !is_last);
        std::mem::replace(&mut self.items, Vec::from_iter(unfinished))
    }

    /// Turns the rows held into items, since nothing more belongs to them.
    pub fn end_rows(&mut self) {
        if self.rows.is_empty() {
            return;
        }
        let (rows, mut done) = (std::mem::take(&mut self.rows), 0);
        for run in large::runs(&rows) {
            let Some(grids) = large::in_rows(&rows[run.clone()]) else { continue };
            self.end_narrow_rows(&rows[std::mem::replace(&mut done, run.end)..run.start]);
            for (line, read) in grids {
                let item = read.map_err(|it| it.at(line)).and_then(|it| self.said.puzzle(line, it));
                let title = self.title.take();
                self.pass_on(item, title);
            }
        }
        self.end_narrow_rows(&rows[done..]);
    }

    fn end_narrow_rows(&mut self, rows: &[Row]) {
        let Some(last) = rows.last() else { return };
        let readings = forms::in_rows(rows, &self.said.shape());
        if let (true, Some(number)) = (readings.is_empty(), last.lone_cell()) {
            self.title = Some(number.to_string());
        }
        for reading in readings {
            let item = self.said.item(reading);
            // A map that comes first leaves its title to its grid.
            let is_map = item.as_ref().is_err_and(|it| matches!(it.fault, Fault::LoneMap(_)));
            let title = self.title.take_if(|_| !is_map);
            self.pass_on(item, title);
        }
    }

    /// Does what `take_line` would do with the commonest line, and nothing more.
    fn take_grid(&mut self, number: usize, line: &str, grid: Grid) {
        if self.said.size().size() < 9 || self.asides.is_in_players_section == Some(true) {
            return self.take_line(number, line);
        }
        self.note_opening(line);
        self.is_in_record = false;
        self.table.end();
        self.add(self.said.item((number, Ok(grid))));
    }

    fn take_line(&mut self, number: usize, written: &str) {
        let line = signs::plain(written);
        self.note_opening(&line);
        self.is_in_record &= line.starts_with(' ') && line.contains(": ") && !line.contains("- ");
        let record = self.table.record(number, &line);
        let said = record.map_or(self.said.clone(), |it| records::said_in(&it, &self.said));
        let shape = said.shape();
        if let Some(remark) = self.asides.remark_in(number, &line, &shape) {
            self.gap += BLANK_GAP;
            self.take_heading(remark);
            return;
        }
        let is_open = |it: &Written| it.is_open(&shape);
        let read = forms::on_line(&line, &shape);
        // The sum of a column of grids may look like one, but it is no proper puzzle.
        let item = |it: &Written| said.puzzle(number, it.clone());
        let is_proper = |it| item(it).is_ok_and(|found| !found.is_full() && found.is_proper());
        if self.table.is_total(&line) && !matches!(&read, Some(Ok(puzzle)) if is_proper(puzzle)) {
            return;
        }
        if !matches!(&read, Some(Ok(puzzle)) if is_open(puzzle))
            && let Some(closed) = spaced::closed_up(&line, shape.size())
            && let Some(Ok(puzzle)) = forms::on_line(&closed, &shape)
            && is_open(&puzzle)
        {
            let written = spaced::closed_up(written, shape.size()).unwrap_or(closed.clone());
            return self.take_puzzle(number, &written, &closed, puzzle, said);
        }
        let is_lone_solution = |it: &Written| !is_open(it) && !it.has_solution;
        match read {
            Some(Ok(ref full))
                if is_lone_solution(full) && self.table.awaits_solution_in(&line) =>
            {
                self.add(Err(Fault::MissingPuzzle.at(number)));
            }
            Some(Ok(puzzle)) => self.take_puzzle(number, written, &line, puzzle, said),
            fault => self.take_other(number, written, &line, fault.and_then(Result::err)),
        }
    }

    fn take_puzzle(
        &mut self,
        number: usize,
        written: &str,
        line: &str,
        puzzle: Written,
        mut said: Said,
    ) {
        if self.table.take_row(line, &puzzle) {
            // What stood above was the table's header.
            self.title.take_if(|title| title.contains(SEPARATORS));
        }
        let mut label = None;
        if puzzle.word.len() < line.len() {
            said.add_remark(line);
            let labelled = if written.contains(puzzle.word) { written } else { line };
            label = self.table.label(labelled, puzzle.word);
        }
        let item = said.puzzle(number, puzzle);
        self.add(item.map(|found| Found { label: label.or(found.label), ..found }));
        self.is_in_record = line.starts_with([' ', '-']) && line.contains(": ");
    }

    /// Takes a line with no whole puzzle. `fault` is set if it looks like a damaged one.
    fn take_other(&mut self, number: usize, written: &str, line: &str, fault: Option<Fault>) {
        let size = self.said.shape().size();
        let role = drawn::classify(line, size);
        if let Line::Row(fields) = &role
            && let Some(grid) = drawn::whole_puzzle(fields, size)
        {
            return self.add(self.said.item((number, Ok(grid))));
        }
        let short_link = links::short_one_in(line);
        self.short_link = self.short_link.or(short_link.and(Some(number)));
        // Among other words, it may be the source of the puzzles around it.
        let fault =
            fault.or(short_link.filter(|&it| it == line.trim()).and(Some(Fault::ShortLink)));
        let signs = if size == 9 { large::row(line) } else { Vec::new() };
        let fault = cell_line::better_fault(line, size, fault, !matches!(role, Line::Row(_)))
            .or_else(|| matches!(role, Line::Text).then(|| spaced::miscounted(line))?)
            .or_else(|| self.table.has_lost_puzzle(line).then_some(Fault::MissingPuzzle));
        let follows_written_row = self.rows.last().is_some_and(|row| row.is_written_out(size));
        match (role, fault) {
            (Line::Row(fields), _) if fields.len() == size => {
                self.add_row(number, Ok(fields), signs)
            }
            (_, Some(fault)) if large::is_row(&signs) && !matches!(fault, Fault::MissingPuzzle) => {
                self.add_row(number, Err(fault), signs)
            }
            (Line::Text, None) if large::is_lettered_row(&signs) => {
                self.add_row(number, Err(Fault::OtherSize(16)), signs)
            }
            (_, Some(fault)) => self.add(Err(fault.at(number))),
            (Line::Blank, _) => self.gap += BLANK_GAP,
            (Line::Dashes, _) if !follows_written_row => {
                self.add_row(number, Ok(vec![None; size]), signs)
            }
            (Line::Rule | Line::Dashes, _) => self.gap += 1,
            (Line::Row(fields), _) => self.add_row(number, Ok(fields), signs),
            (Line::Damaged(fault), _) => self.add_row(number, Err(fault), signs),
            (Line::Size, _) => self.end_rows(),
            (Line::Text, _) => self.take_text(written, line),
        }
    }

    fn take_text(&mut self, written: &str, line: &str) {
        self.end_rows();
        let is_header = self.take_heading(line);
        (self.gap, self.title) = (0, labels::tidy(written).filter(|_| !is_header));
        if !is_header && labels::names_solution(line) {
            self.is_in_solutions = self.is_in_solutions.and(Some(true));
        }
    }

    /// Notes what text or a comment says of the lines below. True for a table's header.
    fn take_heading(&mut self, text: &str) -> bool {
        let is_header = self.table.take_text(text);
        let is_heading = !is_header && text.len() <= LONGEST_HEADING;
        let rules = if is_heading { names::rules_among(text) } else { Vec::new() };
        if !rules.is_empty() {
            self.end_rows();
            match self.items.last_mut().filter(|_| self.is_in_record) {
                Some(Ok(found)) => found.hints = rules,
                _ => self.said.hints = rules,
            }
        }
        is_header
    }

    fn add_row(&mut self, line: usize, fields: Result<Fields, Fault>, signs: Vec<Sign>) {
        let row = Row { line, gap: std::mem::take(&mut self.gap), fields, signs };
        if self.rows.last().is_some_and(|it| it.lone_cell().is_some() != row.lone_cell().is_some())
        {
            self.end_rows();
        } else if self.rows.len() >= drawn::MOST_ROWS {
            let unfinished = forms::split_off_unfinished(&mut self.rows, &self.said.shape());
            self.end_rows();
            self.rows = unfinished;
        }
        self.rows.push(row);
    }

    /// Text that stands apart from a list of puzzles is about all of them, and names none.
    fn add(&mut self, item: Item) {
        self.end_rows();
        let title =
            self.title.take().filter(|title| self.gap < BLANK_GAP && labels::is_name(title));
        self.pass_on(item, title);
    }

    fn pass_on(&mut self, mut item: Item, title: Option<String>) {
        let is_in_solutions = self.is_in_solutions.get_or_insert_default();
        if let Ok(found) = &mut item {
            found.label = found.label.take().or(title);
            *is_in_solutions &= found.is_full();
            found.is_called_solution |=
                *is_in_solutions || found.label.as_deref().is_some_and(labels::names_solution);
        }
        self.items.push(item);
    }

    fn note_opening(&mut self, text: &str) {
        if self.opening.is_empty() {
            self.opening.extend(text.trim().chars().take(40));
        }
    }
}
