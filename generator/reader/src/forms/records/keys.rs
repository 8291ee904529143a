//! What the keys of a record, or the columns of a table, say of its puzzle's rules.

use super::grids::is_grid_sized;
use super::parts;
use crate::named::Named;
use crate::said::Said;
use crate::text::names::{self, is_one_of};
use crate::text::signs;
use crate::tree::Node;
use crate::{Fault, layouts};
use sudoku_press_generator::Rules;

/// The keys whose value names a kind or lists rules, as `names::squashed` writes them.
const KIND_KEYS: [&str; 14] = [
    "kind",
    "type",
    "typ",
    "tipo",
    "gametype",
    "puzzletype",
    "variant",
    "variants",
    "variante",
    "variation",
    "rule",
    "rules",
    "ruleset",
    "constraints",
];

const REGIONS: Fault = Fault::Key("regions", "text or a list, with an entry for each cell");

pub fn is_rules_key(key: &str) -> bool {
    let key = names::squashed(key);
    key == "regions" || parts::is_key(&key) || KIND_KEYS.contains(&key.as_str())
}

/// Whether the member is rules, which may look like a grid.
pub fn is_rules(member: &Node) -> bool {
    let is_short = member.text().is_some_and(|text| text.len() < 81);
    let is_map = |map: String| layouts::region_map(map.as_bytes()).is_some();
    is_one_of(&member.key, &["regions", "rules"])
        || parts::is_key(&member.key)
        || !is_short && map_in(member).is_some_and(is_map)
}

/// The rules inside a record. A kind that it names takes the place of the one around it.
pub fn said_in(record: &Node, outer: &Said) -> Said {
    let mut said = outer.clone();
    let kinds = record
        .members()
        .iter()
        .filter(|member| is_rules_key(&member.key) && !parts::is_key(&member.key));
    if kinds.filter_map(Node::text).any(|name| names::rule_called(name).is_some()) {
        said.names.retain(|named| !matches!(named, Named::Kind(_)));
    }
    add_members(record, record.members().iter().any(is_grid_sized), &mut said);
    said
}

/// Beside a grid, the members that hold none are about it, at any depth.
fn add_members(record: &Node, is_beside_grid: bool, said: &mut Said) {
    let is_off = |text| is_one_of(text, &["", "0", "false", "no", "none", "[]"]);
    let is_on = |text| is_one_of(text, &["1", "true", "yes", "x"]);
    for member in record.members() {
        if member.text().map_or(member.members().is_empty(), is_off) {
            continue;
        } else if let Some(rules) = parts::read(member) {
            said.add_rules(rules);
            continue;
        }
        match (names::squashed(&member.key).as_str(), member.text()) {
            ("rules", Some(text)) => said.add_name(text),
            (key, _) if is_rules(member) && key != "rules" && !parts::is_key(key) => {
                let map = map_in(member).ok_or(REGIONS);
                said.add_rules(map.and_then(|map| Ok(Rules::from_region_map(&map)?)));
            }
            _ if holds_grid(member) => {}
            (key, _) if KIND_KEYS.contains(&key) => add_names(member, said),
            (_, text) => match (names::flagged_by(&member.key), text) {
                (Some(rule), _) if text.is_none_or(is_on) => said.add(rule),
                (Some(_), _) => said.add_remark(&member.key),
                (_, None)
                    if ["houses", "units", "groups"].contains(&member.key.as_str())
                        || is_beside_grid
                            && !member.key.is_empty()
                            && parts::lists_cells(member) =>
                {
                    said.add_name(&member.key)
                }
                (_, Some(text)) if text.len() < 81 => said.add_remark(text),
                _ if is_beside_grid => add_members(member, true, said),
                _ => {}
            },
        }
    }
}

/// From a name, a list of names, or records of rules.
fn add_names(value: &Node, said: &mut Said) {
    // A list of short names, such as `["xv"]`, has been packed like a list of cells.
    if let Some(text) = value.text() {
        value.entries().unwrap_or(vec![text]).into_iter().for_each(|name| said.add_name(name));
    }
    for member in value.members() {
        match (member.key.as_str(), member.text()) {
            ("" | "name", Some(name)) => said.add_name(name),
            (key, Some("true") | None) if !key.is_empty() && !is_rules(member) => {
                said.add_name(key)
            }
            ("", None) => {
                said.add_name(member.get("name").and_then(Node::text).unwrap_or_default())
            }
            _ => {}
        }
    }
    add_members(value, true, said);
}

fn holds_grid(node: &Node) -> bool {
    is_grid_sized(node) && !is_rules(node) || node.members().iter().any(holds_grid)
}

/// The signs of a string, a flat list or rows.
fn map_in(node: &Node) -> Option<String> {
    let rows = || node.members().iter().map(Node::text).collect::<Option<String>>();
    Some(signs::symbols(&node.text().map(str::to_owned).or_else(rows)?).collect())
}
