//! Takes givens out of a full grid, and tells whether what is left is at its level.

use super::recipe::Recipe;
use crate::propagation::Ladder;
use crate::rungs::{Field, Rung};
use crate::{CellSet, Grid, Kind, Rules, Solutions, solve};

pub struct Dig<'a> {
    recipe: &'a Recipe,
    rules: &'a Rules,
    solution: &'a Grid,
    homes: [CellSet; 9],
}

impl<'a> Dig<'a> {
    pub fn new(recipe: &'a Recipe, rules: &'a Rules, solution: &'a Grid) -> Self {
        Self { recipe, rules, solution, homes: solution.homes() }
    }

    /// What is left when every group goes that the level's rung can do without.
    pub fn trim(&self, groups: &[CellSet]) -> CellSet {
        if (self.rules.kind(), self.recipe.enough) == (Kind::Classic, Rung::Singles) {
            let ladder = Ladder::new(self.solution);
            return self.remove(groups, |rest, group| {
                ladder.stuck_without(rest, group, Rung::Singles).is_none()
            });
        }
        // The puzzle so far is finished, so it is enough to see the rung win the group back.
        self.remove(groups, |rest, group| self.field(rest).reaches(self.recipe.enough, group))
    }

    /// What is left of a classic grid when every group goes that one solution can do without.
    /// None if X-Wings finish that.
    pub fn strip(&self, groups: &[CellSet]) -> Option<CellSet> {
        let ladder = Ladder::new(self.solution);
        let givens = self.remove(groups, |rest, group| ladder.is_unique_without(rest, group));
        (!ladder.finishes(givens, Rung::XWing)).then_some(givens)
    }

    pub fn is_at_level(&self, givens: CellSet) -> bool {
        let (mut field, all) = (self.field(givens), self.rules.cells());
        givens.len() <= self.recipe.most_givens
            && !self.recipe.too_easy.is_some_and(|rung| field.reaches(rung, all))
            && field.reaches(self.recipe.enough, all)
            && self.needs_extra_houses(givens)
    }

    fn needs_extra_houses(&self, givens: CellSet) -> bool {
        self.rules.extra_houses().is_empty()
            || matches!(solve(&self.solution.keeping(givens)), Solutions::Many(_))
    }

    fn field(&self, givens: CellSet) -> Field<'a> {
        Field::new(self.rules, &self.homes, givens)
    }

    /// Tries each group in turn. `can_spare` is given the givens that would be left, and the group.
    fn remove(&self, groups: &[CellSet], can_spare: impl Fn(CellSet, CellSet) -> bool) -> CellSet {
        // Fewer givens never help, so groups that can go together could also go one by one.
        let all = self.rules.cells();
        let together = (all.len() - self.recipe.fewest_givens).min(all.len() * 4 / 9);
        let (first, rest) = groups.split_at(groups.len() * together.saturating_sub(1) / all.len());
        let gone = first.iter().fold(CellSet::EMPTY, |gone, &group| gone | group);
        let (givens, untried) =
            if can_spare(all - gone, gone) { (all - gone, rest) } else { (all, groups) };
        untried.iter().fold(givens, |givens, &group| {
            let is_bare = givens.len() <= self.recipe.fewest_givens;
            if !is_bare && can_spare(givens - group, group) { givens - group } else { givens }
        })
    }
}
