//! Finds the puzzles at any depth of JSON or XML, each with its rules and its label.

mod grids;
mod keys;
mod parts;

pub use keys::{is_rules_key, said_in};

use super::{Written, cell_line, fpuzzles, large};
use crate::said::Said;
use crate::text::{labels, names::is_one_of, signs};
use crate::tree::{Node, Value};
use crate::{Fault, Found, Item, solutions};
use sudoku_press_generator::Kind;

/// The keys of a player's pencil marks, which may look like grids.
const NOTES_KEYS: [&str; 4] = ["notes", "candidates", "pencilmarks", "pencil_marks"];

/// Parts of the keys of a saved game: those of its givens, and those of the player's grid.
const GIVENS_KEYS: [&str; 7] = ["puzzle", "init", "orig", "given", "start", "clue", "fixed"];
const PLAYED_KEYS: [&str; 8] =
    ["current", "state", "progress", "user", "player", "entries", "working", "history"];

/// The grids in the order of the text.
pub fn items(root: &Node, said: &Said) -> Vec<Item> {
    let mut items = within(root, said);
    if items.is_empty() && grids::hides_grid(root) {
        items.push(Err(Fault::Tree.at(root.line)));
    }
    solutions::drop_listed(&mut items);
    items
}

fn within(node: &Node, outer: &Said) -> Vec<Item> {
    let item = |said: &Said, read: Result<Written, Fault>| {
        vec![read.map_err(|fault| fault.at(node.line)).and_then(|it| said.puzzle(node.line, it))]
    };
    // Its keys have meanings of their own.
    if let Some(read) = fpuzzles::read(node) {
        return item(outer, read);
    }
    let own = matches!(node.value, Value::Object(_)).then(|| said_in(node, outer));
    let said = own.as_ref().unwrap_or(outer);
    let shape = said.shape();
    let large = || large::in_value(node).filter(|_| shape.size() == 9);
    if let Some(read) =
        super::in_record(node, &shape).or_else(|| super::ruled(node.text()?)).or_else(large)
    {
        return item(said, read);
    }
    let readings = grids::read(node, &shape);
    if !readings.is_empty() {
        return readings.into_iter().map(|reading| said.item(reading)).collect();
    }
    if own.is_none() {
        // A list may be a row of a table, with a kind before or after its grid.
        let mut said = said.clone();
        node.members().iter().take(4).filter_map(Node::text).for_each(|text| said.add_remark(text));
        let mut groups = Vec::from_iter(node.members().iter().map(|member| within(member, &said)));
        report_unread(node, &mut groups);
        return groups.into_iter().flatten().collect();
    }
    let items = in_record(node, said);
    lost_puzzle(node, said, outer, &items).map_or(items, |fault| vec![Err(fault.at(node.line))])
}

/// Where some members hold grids, one in a form that is not read must not be passed over.
fn report_unread(parent: &Node, groups: &mut [Vec<Item>]) {
    let has_grids = groups.iter().any(|items| !items.is_empty());
    for (member, items) in parent.members().iter().zip(groups).filter(|_| has_grids) {
        if items.is_empty() && !is_set_aside(member) && grids::hides_grid(member) {
            items.push(Err(Fault::Tree.at(member.line)));
        }
    }
}

fn is_set_aside(member: &Node) -> bool {
    is_one_of(&member.key, &NOTES_KEYS) || keys::is_rules(member)
}

fn in_record(record: &Node, said: &Said) -> Vec<Item> {
    let members = record.members();
    let mut groups = Vec::from_iter(members.iter().map(|member| in_member(member, said)));
    drop_echoes(members, &mut groups);
    if groups.iter().flatten().all(is_full) {
        report_unread(record, &mut groups);
    }
    if groups.iter().flatten().filter(|item| !is_full(item)).count() > 1 {
        // Keys tell several puzzles apart, unless they only count them.
        for (member, items) in members.iter().zip(&mut groups).filter(|it| !it.0.is_element) {
            name_the_only_puzzle(items, Some(member.key.as_str()).filter(|it| labels::is_name(it)));
        }
    }
    let mut items: Vec<Item> = groups.into_iter().flatten().collect();
    let mut names = labels::FIELDS.iter().filter_map(|key| record.get(key)?.text());
    name_the_only_puzzle(&mut items, names.find(|name| labels::is_label(name)));
    items
}

fn in_member(member: &Node, said: &Said) -> Vec<Item> {
    if is_set_aside(member)
        || member.key.len() < 16 && member.text().is_some_and(|it| it.len() < 12)
    {
        return Vec::new();
    }
    let mut said = said.clone();
    said.add_remark(&member.key);
    let mut items = within(member, &said);
    // A damaged solution or an odd id spoils no puzzle.
    let is_solution = labels::names_solution(&member.key);
    if is_solution && items.len() == 1 || is_one_of(&member.key, &labels::FIELDS) {
        items.retain(Result::is_ok);
    }
    items.iter_mut().flatten().for_each(|found| found.is_called_solution |= is_solution);
    // A puzzle may be the key to its solution.
    if items.iter().all(is_full)
        && let Some(Ok(grid)) = grids::whole(&member.key, &said.shape())
        && !signs::is_full(&grid, said.shape().size())
    {
        items.insert(0, said.item((member.line, Ok(grid))));
    }
    items
}

/// Drops the grids that only repeat a record's puzzle: in another form, as its id, as a mask with
/// 1 for each given, or with a player's entries.
fn drop_echoes(members: &[Node], groups: &mut [Vec<Item>]) {
    let has_key = |at: usize, parts: &[&str]| {
        parts.iter().any(|part| members[at].key.to_ascii_lowercase().contains(part))
    };
    let is_mask = |found: &Found| {
        found.sudoku.cells().bytes().all(|cell| b".1".contains(&cell))
            && found.sudoku.given_count() > 9
    };
    let lone = groups.iter().enumerate().filter_map(|(at, items)| match &items[..] {
        [Ok(found)] if !found.is_full() => Some((at, found.clone())),
        _ => None,
    });
    let (masks, lone): (Vec<_>, Vec<_>) = lone.partition(|(_, found)| is_mask(found));
    if groups.iter().filter(|items| !items.is_empty()).count() > masks.len() {
        masks.iter().for_each(|&(at, _)| groups[at].clear());
    }
    let rank = |at| (!has_key(at, &GIVENS_KEYS), has_key(at, &PLAYED_KEYS));
    let Some((first, puzzle)) = lone.iter().min_by_key(|it| rank(it.0)) else { return };
    let form = |at: usize| {
        (std::mem::discriminant(&members[at].value), is_one_of(&members[at].key, &labels::FIELDS))
    };
    for (at, found) in &lone {
        // A player's grid may leave the givens out.
        let [grid, givens] = [found, puzzle].map(|it| it.sudoku.givens());
        let only_entries = rank(*at).1 && (grid.filled() & givens.filled()).is_empty();
        let may_be_played = rank(*at).1 || has_key(*at, &["board", "grid", "value", "cell"]);
        let is_played = may_be_played
            && rank(*at) != rank(*first)
            && (found.continues(&puzzle.sudoku) || only_entries);
        if is_played || grid == givens && form(*at) != form(*first) {
            groups[*at].clear();
        }
    }
}

fn name_the_only_puzzle(items: &mut [Item], name: Option<&str>) {
    let mut puzzles = items.iter_mut().filter(|item| !is_full(item));
    if let (Some(Ok(found)), None, Some(name)) = (puzzles.next(), puzzles.next(), name) {
        found.label.get_or_insert_with(|| name.trim().to_owned());
    }
}

/// The fault of a record that should hold a puzzle, if all that was `found` in it is solutions.
fn lost_puzzle(record: &Node, said: &Said, outer: &Said, found: &[Item]) -> Option<Fault> {
    if !found.iter().all(|it| it.as_ref().is_ok_and(|it| it.is_full() && it.is_called_solution)) {
        return None;
    }
    let has_own_rules = (&said.names, &said.layout, &said.fault)
        != (&outer.names, &outer.layout, &outer.fault)
        && record.members().iter().any(|member| is_rules_key(&member.key));
    let puzzle = record.members().iter().find(|member| is_one_of(&member.key, &["puzzle"]));
    match (puzzle.and_then(Node::text), said.rules()) {
        (Some(""), _) => Some(Fault::MissingPuzzle),
        _ if !has_own_rules => None,
        (_, Err(fault)) => Some(fault),
        (Some(text), Ok(rules)) => cell_line::grid(text, &rules).err(),
        (None, Ok(rules)) => {
            (rules.kind() != Kind::Classic || said.size().is_wide()).then_some(Fault::MissingPuzzle)
        }
    }
}

fn is_full(item: &Item) -> bool {
    item.as_ref().is_ok_and(Found::is_full)
}
