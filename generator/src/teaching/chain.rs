//! A chain in words: as one paragraph, or a link at a time.

use super::Wording;
use super::terms::{Term, digit_and_cell};
use crate::rules::Primitive;
use crate::techniques::two_places;
use crate::{Candidates, CellSet, Deduction, Link, Rules, Technique, Width};

/// The links of `step` if it is a chain, and otherwise none.
pub fn links<W: Width>(step: &Deduction<W>) -> &[Link<W>] {
    match step.technique {
        Technique::XChain | Technique::XyChain | Technique::Aic => &step.evidence.links,
        _ => &[],
    }
}

/// A chain whose ends are different digits needs words for how a candidate can clash with both.
pub fn variant<W: Width>(step: &Deduction<W>) -> Option<&'static str> {
    let (start, end) = (links(step).first()?.from, links(step).last()?.to);
    let variant = if start.cell == end.cell { "one_cell" } else { "two_cells" };
    (start.digit != end.digit).then_some(variant)
}

/// What a link's two candidates share, and so why it holds: its cells, and its name unless it is one cell.
pub fn ground<W: Width>(position: &Candidates<W>, link: Link<W>) -> (CellSet<W>, Option<Term>) {
    let (rules, Link { from, to, strong }) = (position.rules(), link);
    let both = CellSet::from(from.cell) | to.cell.into();
    if from.cell == to.cell {
        return (both, None);
    }
    let mut shared = rules.houses_at(from.cell).filter(|house| both.is_subset(house.cells()));
    let house = shared.find(|&house| !strong || two_places(position, to.digit, house).is_some());
    let house = house.map(|house| (house.cells(), Term::house(house)));
    let ground = house.or_else(|| keeping_apart(rules, both).next());
    ground.map_or((both, None), |(cells, name)| (cells, Some(name)))
}

/// Each constraint by which `cells` differ: the cells that differ with them, and its name.
pub fn keeping_apart<W: Width>(
    rules: &Rules<W>,
    cells: CellSet<W>,
) -> impl Iterator<Item = (CellSet<W>, Term)> {
    rules.constraints().iter().filter_map(move |constraint| {
        let mut primitives = Vec::new();
        constraint.lower(rules.constraints(), &mut primitives);
        let mut groups = primitives.iter().filter(|it| matches!(it, Primitive::Differ(_)));
        let group = groups.find(|group| cells.is_subset(group.cells()))?;
        Some((group.cells(), Term::constraint(constraint)))
    })
}

impl Wording {
    /// A chain's supposition, and then a sentence for each link. Any other step has none.
    pub fn walk<W: Width>(&self, position: &Candidates<W>, step: &Deduction<W>) -> Vec<String> {
        let links = links(step);
        let sentence = |(index, &link): (usize, &Link<W>)| {
            let mut values = digit_and_cell(link.to);
            values.extend([
                // Strong links are at the even places.
                ("forced", forced(links[index - index % 2])),
                ("previous_cell", Term::cell(link.from.cell)),
                ("previous_digit", Term::Digit(link.from.digit)),
            ]);
            let house = ground(position, link).1;
            let key = match (link.strong, house.is_some()) {
                (true, false) => "chain_end_in_cell",
                (true, true) => "chain_end_in_house",
                (false, false) => "chain_step_in_cell",
                (false, true) => "chain_step_in_house",
            };
            values.extend(house.map(|house| ("house", house)));
            self.sentence(key, &values)
        };
        self.supposition(links).into_iter().chain(links.iter().enumerate().map(sentence)).collect()
    }

    /// A sentence for each strong link, with the weak one that follows it.
    pub(super) fn whole_chain<W: Width>(&self, links: &[Link<W>]) -> Option<String> {
        let mut sentences = vec![self.supposition(links)?];
        for pair in links.chunks(2) {
            let mut values = vec![("forced", forced(pair[0]))];
            values.extend(pair.get(1).into_iter().flat_map(|weak| digit_and_cell(weak.to)));
            let key = if pair.len() == 2 { "chain_step" } else { "chain_end" };
            sentences.push(self.sentence(key, &values));
        }
        Some(sentences.join(" "))
    }

    /// Where a chain began and where it led, for someone who has just walked along it.
    pub(super) fn ends_of_chain<W: Width>(&self, links: &[Link<W>]) -> Option<String> {
        let end = Term::phrase("chain_only_other_digit", digit_and_cell(links.last()?.to));
        Some([self.supposition(links)?, self.sentence("chain_end", &[("forced", end)])].join(" "))
    }

    fn supposition<W: Width>(&self, links: &[Link<W>]) -> Option<String> {
        Some(self.sentence("chain_start", &digit_and_cell(links.first()?.from)))
    }
}

/// What a strong link makes true.
fn forced<W: Width>(Link { from, to, .. }: Link<W>) -> Term {
    let in_cell = from.cell == to.cell;
    let key = if in_cell { "chain_only_other_digit" } else { "chain_only_other_place" };
    Term::phrase(key, digit_and_cell(to))
}
