//! The rules of a puzzle that a player is drawing, and what each tool does to them.
//!
//! As text they are the [`Rules`]' own word, which is empty for the classic ones. While only some
//! regions are drawn, `~` and their map follow, with 0 for a cell that is in none yet.

use std::fmt;
use sudoku_press_generator::{Cell, CellSet, Constraint, Geometry, HouseKind, Kind, Parts, Rule};
use sudoku_press_generator::{Rules, RulesError, Shape, Wide};

const REGIONS: usize = 9;

/// The extra houses that are switched on, by their keys in [`Rules::additions`].
const HOUSES: [(&str, &[CellSet]); 3] = [
    ("diagonal_1", HouseKind::Diagonal.usual().split_at(1).0),
    ("diagonal_2", HouseKind::Diagonal.usual().split_at(1).1),
    ("window", HouseKind::Window.usual()),
];

/// Sound rules, which may also have some of a Jigsaw's regions.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// Classic, or a kind of another size, which takes no parts.
    size: Kind,
    parts: Parts,
}

/// Why a drawing is not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cells of a cage or a region are not joined at their sides.
    Apart,
    /// No different digits make a cage's sum.
    Sum,
    /// With this cage they cover the grid, and add up to this.
    Total(u32),
    /// It has the wrong cells for its tool, or is past a limit.
    Unfit,
}

impl Draft {
    /// None if the text is not a draft's.
    pub fn read(text: &str) -> Option<Self> {
        let (word, map) = text.split_once('~').unwrap_or((text, ""));
        let rules: Rules<Wide> =
            if word.is_empty() { Kind::Classic.name() } else { word }.parse().ok()?;
        let size = if rules.geometry() == Geometry::CLASSIC { Kind::Classic } else { rules.kind() };
        let mut draft = Self { size, parts: rules.parts() };
        // Each colour of dot has a switch of its own.
        if draft.remove_constraints(|it| it.rule() == Rule::AllDots) {
            let halves = [Rule::NonConsecutive, Rule::AllBlackDots];
            draft.parts.constraints.extend(halves.map(|half| Constraint::new(half, [])));
        }
        for sign in b'1'..=b'9' {
            let region = Cell::all().zip(map.bytes()).filter(|it| it.1 == sign).map(|it| it.0);
            let region: CellSet = region.collect();
            if !region.is_empty() {
                draft.add_region(region).ok()?;
            }
        }
        draft.rules().is_ok().then_some(draft)
    }

    /// Its rules, with boxes until the last region is drawn.
    pub fn rules(&self) -> Result<Rules<Wide>, RulesError> {
        if self.size != Kind::Classic {
            return Rules::of_any(self.size);
        }
        let mut parts = self.parts.clone();
        parts.regions.retain(|_| self.unfinished_regions().is_empty());
        Ok(Rules::assemble(parts)?.widened())
    }

    /// The regions so far, unless there are none or all.
    pub fn unfinished_regions(&self) -> &[CellSet] {
        if self.parts.regions.len() < REGIONS { &self.parts.regions } else { &[] }
    }

    /// The keys of the rules of the whole grid that are on.
    pub fn switches(&self) -> Vec<&'static str> {
        let houses = HOUSES.into_iter().filter(|(_, houses)| self.has_houses(houses));
        let rules = self.parts.constraints.iter().filter(|it| it.rule().shape() == Shape::Grid);
        houses.map(|(key, _)| key).chain(rules.map(Constraint::name)).collect()
    }

    /// What `tool` makes of it on `cells`. A tool is `remove`, `region`, `extra_house`, the name of
    /// a [`Rule`], or one of the [`switches`](Self::switches).
    pub fn drawn(mut self, tool: &str, cells: &[Cell], sum: Option<u32>) -> Result<Self, Refusal> {
        let area: CellSet = cells.iter().copied().collect();
        if tool == "remove" {
            self.remove_at(area);
        } else if tool == HouseKind::Region.name() {
            self.add_region(area)?;
            let rest = self.parts.regions.iter().fold(CellSet::ALL, |rest, &region| rest - region);
            // The last region can only be what is left.
            _ = self.add_region(rest);
        } else if tool == HouseKind::Extra.name() {
            self.parts.extra_houses.push(area);
        } else if let Some((_, houses)) = HOUSES.into_iter().find(|it| it.0 == tool) {
            let was_on = self.has_houses(houses);
            self.parts.extra_houses.retain(|house| !houses.contains(house));
            self.parts.extra_houses.extend(houses.iter().filter(|_| !was_on));
        } else {
            let rule = *Rule::ALL.iter().find(|rule| rule.name() == tool).ok_or(Refusal::Unfit)?;
            match rule.shape() {
                Shape::Area if !is_joined(area) => return Err(Refusal::Apart),
                Shape::Area => self.add(Constraint::cage(area, sum)),
                _ => self.add(Constraint::new(rule, cells.iter().copied())),
            }
        }
        match self.rules() {
            Ok(_) if self.size == Kind::Classic => Ok(self),
            Err(RulesError::ImpossibleSum(_)) => Err(Refusal::Sum),
            Err(RulesError::Total(total)) => Err(Refusal::Total(total)),
            _ => Err(Refusal::Unfit),
        }
    }

    /// A cage takes the place of any that it overlaps, and a sign that of any other in its place.
    /// The same sign or switch again takes it away.
    fn add(&mut self, new: Constraint) {
        let shape = new.rule().shape();
        let is_undone =
            !matches!(shape, Shape::Area | Shape::Line) && self.parts.constraints.contains(&new);
        self.remove_constraints(|old| match shape {
            _ if old.rule().shape() != shape => false,
            Shape::Area => !(old.cells() & new.cells()).is_empty(),
            // A line that is drawn again, further, is the same line.
            Shape::Line => old.rule() == new.rule() && new.path().starts_with(old.path()),
            Shape::Cell | Shape::Side => old.cells() == new.cells(),
            Shape::Grid => old.rule() == new.rule(),
        });
        self.parts.constraints.extend((!is_undone).then_some(new));
    }

    fn add_region(&mut self, region: CellSet) -> Result<(), Refusal> {
        if region.len() != REGIONS || !is_joined(region) {
            return Err(Refusal::Apart);
        }
        self.parts.regions.retain(|&other| (other & region).is_empty());
        self.parts.regions.push(region);
        Ok(())
    }

    /// Takes away one thing: the one that is drawn on top.
    fn remove_at(&mut self, area: CellSet) {
        let is_there = |cells: CellSet| !(cells & area).is_empty();
        let Parts { regions, extra_houses, constraints } = &mut self.parts;
        if let Some(top) = constraints.iter().rposition(|it| is_there(it.cells())) {
            constraints.remove(top);
        } else if let Some(top) = extra_houses.iter().rposition(|&it| is_there(it)) {
            extra_houses.remove(top);
        } else {
            regions.retain(|&region| !is_there(region));
        }
    }

    /// Whether there were any.
    fn remove_constraints(&mut self, test: impl Fn(&Constraint) -> bool) -> bool {
        let count = self.parts.constraints.len();
        self.parts.constraints.retain(|constraint| !test(constraint));
        self.parts.constraints.len() < count
    }

    fn has_houses(&self, houses: &[CellSet]) -> bool {
        houses.iter().all(|house| self.parts.extra_houses.contains(house))
    }
}

fn is_joined(cells: CellSet) -> bool {
    let start: CellSet = cells.first().into_iter().collect();
    cells.iter().fold(start, |joined, _| joined | (joined.neighbours() & cells)) == cells
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, regions) = (self.rules().map_err(|_| fmt::Error)?, self.unfinished_regions());
        if rules.kind() != Kind::Classic {
            write!(f, "{rules}")?;
        }
        if regions.is_empty() {
            return Ok(());
        }
        let number = |cell| regions.iter().position(|it| it.contains(cell)).map_or(0, |at| at + 1);
        f.write_str("~")?;
        Cell::all().try_for_each(|cell| write!(f, "{}", number(cell)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(text: &str, tool: &str, cells: &[usize], sum: Option<u32>) -> Result<String, Refusal> {
        let cells = Vec::from_iter(cells.iter().filter_map(|&index| Cell::new(index)));
        Ok(Draft::read(text).unwrap().drawn(tool, &cells, sum)?.to_string())
    }

    #[test]
    fn a_tool_adds_replaces_or_takes_away() {
        for (before, tool, cells, sum, after) in [
            ("", "thermometer", &[1, 0, 10][..], None, Ok("thermo:t121122")),
            ("thermo:t1112", "thermometer", &[0, 1, 2], None, Ok("thermo:t111213")),
            ("kropki:w1112", "black_dot", &[1, 0], None, Ok("kropki:b1112")),
            ("kropki:w1112", "white_dot", &[1, 0], None, Ok("")),
            ("mixed:c1112s3", "cage", &[1, 2], None, Ok("mixed:c1213")),
            ("mixed:c1112s3-t1121", "remove", &[0], None, Ok("mixed:c1112s3")),
            ("mixed:falling", "diagonal_2", &[], None, Ok("diagonal")),
            ("mixed:alldots", "all_black_dots", &[], None, Ok("mixed:nonconsecutive")),
            ("", "cage", &[0, 1], Some(18), Err(Refusal::Sum)),
            ("", "cage", &[0, 10], Some(9), Err(Refusal::Apart)),
            ("6x6", "odd", &[0], None, Err(Refusal::Unfit)),
        ] {
            assert_eq!(drawn(before, tool, cells, sum), after.map(String::from), "{before} {tool}");
        }
    }

    #[test]
    fn regions_are_kept_beside_the_rules_until_the_last_draws_itself() {
        let row = |row: usize| Vec::from_iter(9 * row..9 * row + 9);
        let seven =
            (0..7).fold(String::new(), |text, at| drawn(&text, "region", &row(at), None).unwrap());
        assert!(seven.starts_with("~111111111222") && seven.ends_with("7000000000000000000"));
        let whole = drawn(&seven, "region", &row(7), None).unwrap();
        assert!(whole.starts_with("jigsaw:111") && whole.ends_with("8999999999"));
        assert!(drawn(&whole, "remove", &[80], None).unwrap().ends_with("8000000000"));
    }
}
