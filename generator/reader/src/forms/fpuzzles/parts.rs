//! The fields of f-puzzles that lay out rules.

use super::{DIAGONALS, FLAGS};
use crate::Fault;
use crate::layouts::{cell, path};
use crate::tree::Node;
use sudoku_press_generator::{Cell, CellSet, Constraint, Geometry, HouseKind, Kind, Parts, Rule};

const DRAWINGS: [&str; 5] = ["line", "text", "circle", "rectangle", "cage"];

const DAMAGED: Fault = Fault::DamagedCode("f-puzzles");

/// None, if every cell is in its box.
pub fn regions(cells: &[&Node], kind: Kind) -> Result<Vec<CellSet>, Fault> {
    let (Geometry { box_height, box_width, .. }, size) = (kind.geometry(), kind.size());
    let its_box = |at: usize| at / size / box_height * box_height + at % size / box_width;
    let region =
        |(at, cell): (usize, &&Node)| match cell.members().iter().find(|it| it.key == "region") {
            Some(region) => region.text()?.parse().ok().filter(|&region| region < size),
            None => Some(its_box(at)),
        };
    let map: Option<Vec<usize>> = cells.iter().enumerate().map(region).collect();
    let map = map.ok_or_else(|| Fault::unknown_rule("a cell in no region"))?;
    if map.iter().enumerate().all(|(at, &region)| region == its_box(at)) {
        return Ok(Vec::new());
    } else if kind != Kind::Classic {
        return Err(Fault::Mixed(kind, Kind::Jigsaw.name()));
    }
    Ok((0..size)
        .map(|region| Cell::all().filter(|it| map[it.index()] == region).collect())
        .collect())
}

/// Adds what a field that is neither false nor empty says.
pub fn add(field: &Node, parts: &mut Parts) -> Result<(), Fault> {
    let key = field.key.as_str();
    if let Some(which) = DIAGONALS.iter().position(|&it| it == key) {
        parts.extra_houses.push(HouseKind::Diagonal.usual()[which]);
    } else if let Some(&(_, rule)) = FLAGS.iter().find(|flag| flag.0 == key) {
        parts.constraints.push(Constraint::new(rule, []));
    } else if key == "negative" {
        for name in field.entries().ok_or(DAMAGED)? {
            parts.constraints.push(Constraint::new(negative(name)?, []));
        }
    } else if field.members().is_empty() {
        return Err(Fault::unknown_rule(key));
    } else {
        field.members().iter().try_for_each(|entry| add_entry(key, entry, parts))?;
    }
    Ok(())
}

/// The rule that all signs of this name are given.
fn negative(name: &str) -> Result<Rule, Fault> {
    match name {
        "difference" => Ok(Rule::NonConsecutive),
        "ratio" => Ok(Rule::AllBlackDots),
        "xv" => Ok(Rule::AllMarks),
        _ => Err(Fault::unknown_rule(&format!("negative {name}"))),
    }
}

fn add_entry(key: &str, entry: &Node, parts: &mut Parts) -> Result<(), Fault> {
    let cells = || entry.get("cells").and_then(path).ok_or(DAMAGED);
    let lone_cell = || entry.get("cell").and_then(cell).ok_or(DAMAGED);
    let lines = || {
        let lines = entry.get("lines").map_or(&[][..], Node::members).iter().map(path);
        lines.collect::<Option<Vec<_>>>().ok_or(DAMAGED)
    };
    let mut add = |rule, cells: Vec<Cell>| parts.constraints.push(Constraint::new(rule, cells));
    match (key, entry.get("value").and_then(Node::text).unwrap_or_default().trim()) {
        ("extraregion", _) => parts.extra_houses.push(cells()?.into_iter().collect()),
        ("killercage", "") => add(Rule::SumlessCage, cells()?),
        ("killercage", sum) if sum.parse::<u32>().is_ok() => {
            parts
                .constraints
                .push(Constraint::cage(cells()?.into_iter().collect(), sum.parse().ok()));
        }
        ("odd", _) => add(Rule::Odd, vec![lone_cell()?]),
        ("even", _) => add(Rule::Even, vec![lone_cell()?]),
        ("difference", "" | "1") => add(Rule::WhiteDot, cells()?),
        ("ratio", "" | "2") => add(Rule::BlackDot, cells()?),
        ("xv", "X" | "x") => add(Rule::X, cells()?),
        ("xv", "V" | "v") => add(Rule::V, cells()?),
        ("thermometer", _) => lines()?.into_iter().for_each(|line| add(Rule::Thermometer, line)),
        ("arrow", _) => {
            let (circle, lines) = (cells()?, lines()?);
            if circle.len() > 1 {
                return Err(Fault::WideCircle);
            } else if lines.is_empty() {
                return Err(Fault::Drawing("circle".into()));
            } else if !lines.iter().all(|line| line.starts_with(&circle)) {
                return Err(DAMAGED);
            }
            lines.into_iter().for_each(|line| add(Rule::Arrow, line));
        }
        _ if DRAWINGS.contains(&key) => return Err(Fault::Drawing(key.into())),
        ("killercage" | "difference" | "ratio" | "xv", value) => {
            return Err(Fault::unknown_rule(&format!("{key} {value}")));
        }
        _ => return Err(Fault::unknown_rule(key)),
    }
    Ok(())
}
