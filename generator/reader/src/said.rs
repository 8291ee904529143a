//! What the data has said of a puzzle's rules. Every grid becomes an item here, so that none is
//! answered under fewer rules than its data gives.

use crate::text::names::{self, Naming};
use crate::{Fault, Found, Item, layouts};
use sudoku_press_generator::{AnySudoku, Grid, Kind, Level, Rules, RulesError, Sudoku};

/// A grid or a fault, with its line.
pub type Reading = (usize, Result<Grid, Fault>);

/// More words than this are a sentence, and not a kind's name.
const LONGEST_NAME: usize = 4;

#[derive(Clone, Default)]
pub struct Said {
    /// The kind of a puzzle whose data names none.
    pub assumed: Kind,
    pub kind: Option<Kind>,
    /// The rules, if they came whole.
    pub layout: Option<Rules>,
    pub fault: Option<Fault>,
    pub hint: Option<Naming>,
}

impl Said {
    pub fn add_kind(&mut self, naming: Naming) {
        match (self.kind.unwrap_or_default(), naming) {
            (Kind::Classic, Ok(kind)) => self.kind = Some(kind),
            (old, Ok(new)) if new == old || new == Kind::Classic => {}
            (old, Ok(new)) => self.add_kind(Err(Fault::Mixed(old, new))),
            (_, Err(fault)) => _ = self.fault.get_or_insert(fault),
        }
    }

    pub fn add_rules(&mut self, rules: Result<Rules, Fault>) {
        self.add_kind(rules.as_ref().map(Rules::kind).map_err(Fault::clone));
        self.layout = rules.ok().filter(|it| it.kind().layout().is_some()).or(self.layout.take());
    }

    /// Takes text that stands where a kind's name should.
    pub fn add_name(&mut self, name: &str) {
        if names::is_rules_word(name) {
            match name.parse() {
                Err(RulesError::Wide(kind)) => self.add_kind(Ok(kind)),
                rules => self.add_rules(rules.map_err(Fault::Rules)),
            }
        } else if let Some(naming) = names::rule_called(name) {
            self.add_kind(naming);
        } else if !["", "9x9", "puzzle"].contains(&names::squashed(name).as_str())
            && name.parse::<Level>().is_err()
        {
            if name.split_whitespace().count() <= LONGEST_NAME {
                names::rules_among(name).into_iter().for_each(|naming| self.add_kind(naming));
            }
            // Other programs have kinds that are no rules, such as "daily".
            self.hint = Some(Err(Fault::UnknownRule(name.chars().take(40).collect())));
        }
    }

    /// Takes a title or a remark, which may or may not be about the rules.
    pub fn add_remark(&mut self, text: &str) {
        if !matches!(self.hint, Some(Err(_))) {
            self.hint = names::mentioned(text).or(self.hint.take());
        }
    }

    /// Rules with the size that the grid should have.
    pub fn shape(&self) -> Rules {
        Rules::of(self.kind.unwrap_or(self.assumed)).unwrap_or_default()
    }

    /// Only a stand-in, if no kind was named.
    pub fn rules(&self) -> Result<Rules, Fault> {
        match (&self.fault, &self.layout, self.kind) {
            (Some(fault), ..) => Err(fault.clone()),
            (_, Some(rules), _) => Ok(rules.clone()),
            (.., Some(kind)) => Rules::of(kind).map_err(RulesError::into),
            _ => Ok(self.shape()),
        }
    }

    /// The item for a puzzle whose form may have named its rules.
    pub fn puzzle(&self, line: usize, sudoku: AnySudoku, names_rules: bool) -> Item {
        match sudoku {
            AnySudoku::Narrow(Sudoku { givens, .. }) if !names_rules => {
                self.item((line, Ok(givens)))
            }
            AnySudoku::Narrow(Sudoku { rules, givens }) => {
                let mut said = self.clone();
                said.add_rules(Ok(rules));
                said.item((line, Ok(givens)))
            }
            AnySudoku::Wide(_) => {
                let mut said = self.clone();
                said.add_kind(Ok(sudoku.kind()));
                said.fault.take().map_or(Ok(said.found(line, sudoku)), |it| Err(it.at(line)))
            }
        }
    }

    /// The item for a grid that is written with no rules of its own.
    pub fn item(&self, (line, grid): Reading) -> Item {
        let found = self.rules().and_then(|rules| {
            let grid = grid.map_err(|fault| fault.in_size(rules.size()))?;
            if let Some(regions) = layouts::regions_in(&grid) {
                return Err(Fault::LoneMap(regions?));
            }
            Ok(self.found(line, Sudoku::new(rules, grid).into()))
        });
        found.map_err(|fault| fault.at(line))
    }

    fn found(&self, line: usize, sudoku: AnySudoku) -> Found {
        let (is_bare, hint) = (self.kind.is_none(), self.hint.clone());
        Found { sudoku, line, label: None, is_bare, hint, is_called_solution: false }
    }
}
