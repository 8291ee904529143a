//! The last stage: gives a grid the rules that stand around it. Those are a map of regions just
//! before or after it, a kind that a title mentions, or else the reader's kind.

use crate::{Fault, Found, Item, ReadError};
use sudoku_press_generator::{Kind, Rules};

#[derive(Default)]
pub struct Settler {
    kind: Kind,
    /// A map that awaits its grid, or a grid that may await its map.
    waiting: Option<Item>,
    has_had_map: bool,
    pub has_had_items: bool,
}

impl Settler {
    pub fn of_kind(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub fn settle(&mut self, items: Vec<Item>, is_last: bool) -> Vec<Item> {
        let mut settled = Vec::with_capacity(items.len());
        for item in items {
            let is_map = matches!(item, Err(ReadError { fault: Fault::LoneMap(_), .. }));
            (self.has_had_map, self.has_had_items) = (self.has_had_map || is_map, true);
            match (self.waiting.take(), item) {
                (Some(Ok(found)), Err(ReadError { fault: Fault::LoneMap(rules), .. }))
                | (Some(Err(ReadError { fault: Fault::LoneMap(rules), .. })), Ok(found))
                    if takes_map(&found, &rules) =>
                {
                    settled.push(self.ruled(Ok(Found { is_bare: false, ..found.under(rules) })));
                }
                (earlier, item) => {
                    settled.extend(earlier.map(|earlier| self.ruled(earlier)));
                    match item {
                        Ok(Found { is_bare: true, .. }) => self.waiting = Some(item),
                        Err(_) if is_map => self.waiting = Some(item),
                        _ => settled.push(self.ruled(item)),
                    }
                }
            }
        }
        settled.extend(self.waiting.take_if(|_| is_last).map(|last| self.ruled(last)));
        settled
    }

    /// The grid that is waiting, unless there is reason to expect a map for it.
    pub fn release(&mut self) -> Option<Item> {
        let expects_map = self.has_had_map || self.kind == Kind::Jigsaw;
        let is_whole = |last: &mut Item| !expects_map && last.as_ref().is_ok_and(Found::is_proper);
        self.waiting.take_if(is_whole).map(|last| self.ruled(last))
    }

    fn ruled(&self, item: Item) -> Item {
        let mut found = item?;
        let hint = found.hint.take().or(self.has_had_map.then_some(Ok(Kind::Jigsaw)));
        let is_open = found.is_bare && self.kind == Kind::Classic;
        let kind = match hint {
            Some(Err(fault)) if !found.is_proper() => return Err(fault.at(found.line)),
            Some(Ok(kind)) if is_open && kind.size() == 9 && !found.is_proper() => kind,
            _ if found.is_bare => self.kind,
            _ => return Ok(found),
        };
        let rules = Rules::of(kind).map_err(|lack| Fault::from(lack).at(found.line))?;
        Ok(found.under(rules))
    }
}

/// A proper classic puzzle is not spoilt by the map of a Jigsaw next to it.
fn takes_map(found: &Found, map: &Rules) -> bool {
    let is_jigsaw = || found.clone().under(map.clone()).is_proper() || !found.is_proper();
    found.is_bare && found.sudoku.kind() == Kind::Classic && is_jigsaw()
}
