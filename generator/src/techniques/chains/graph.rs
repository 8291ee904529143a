//! The links between the nodes of a position that one technique may use.

use super::lists::Lists;
use super::nodes::Nodes;
use crate::techniques::almost_locked;
use crate::techniques::sight::two_places;
use crate::{Candidate, Candidates, CellSet, Choice, Demand, Ground, Technique, Width};

/// A larger almost locked set is too much to check in the middle of a chain.
const MOST_CELLS_IN_SET: usize = 4;

pub struct Graph<'a, W: Width> {
    pub nodes: Nodes<'a, W>,
    /// For each node, those that cannot be true with it.
    pub weak: Lists,
    /// Nodes of which at most one is false: the two sides of a choice, or the digits of a set.
    pub strong: Lists,
    /// Why each of the `strong` lists holds.
    pub grounds: Vec<Ground<W>>,
    /// For a forcing step, every choice of the position.
    pub choices: Vec<Choice<W>>,
    /// The candidates of each of the `choices`.
    pub options: Lists,
    /// For a forcing step, each demand with the candidates of its cells.
    pub demands: Vec<(Demand<W>, Vec<usize>)>,
    /// The weak links that a demand makes, sorted: two candidates, and the demand's place.
    unfit: Vec<(usize, usize, usize)>,
}

impl<'a, W: Width> Graph<'a, W> {
    /// Each technique from AIC to the forcing chain adds links to the one before. A net keeps to
    /// candidates, and its choices stand in for strong links.
    pub fn new(position: &'a Candidates<W>, technique: Technique) -> Self {
        use Technique::{Aic, AlsChain, ForcingChain, ForcingNet, GroupedChain, XChain, XyChain};
        let mut graph = Self {
            nodes: Nodes::of_candidates(position),
            weak: Lists::new(),
            strong: Lists::new(),
            grounds: Vec::new(),
            choices: Vec::new(),
            options: Lists::new(),
            demands: Vec::new(),
            unfit: Vec::new(),
        };
        let chains_from = |first| (first..ForcingNet).contains(&technique);
        if chains_from(XyChain) {
            graph.link_in_cells();
        }
        if chains_from(XChain) && technique != XyChain {
            graph.link_in_houses();
        }
        if chains_from(GroupedChain) {
            graph.link_groups();
        }
        if chains_from(AlsChain) {
            graph.link_in_sets();
        }
        if technique >= ForcingChain {
            graph.list_choices_and_demands();
        }
        if technique == ForcingChain {
            graph.link_by_demands();
        }
        graph.link_clashes(technique >= Aic);
        graph
    }

    /// Why `one` and `other`, which have a weak link, cannot both be true.
    pub fn weak_ground(&self, one: usize, other: usize) -> Ground<W> {
        let link = self.unfit_with(one).find(|link| link.1 == other);
        link.map_or(Ground::Clash, |link| Ground::Unfit(self.demands[link.2].0))
    }

    /// The candidates that the demand at `place` strikes out, given those that are false already.
    pub fn struck_by(&self, place: usize, is_false: impl Fn(usize) -> bool) -> Vec<usize> {
        let ((demand, members), mut digits) = (&self.demands[place], self.nodes.digits);
        let candidate = |member: usize| self.nodes.candidates[member];
        for Candidate { cell, digit } in
            members.iter().filter(|&&it| is_false(it)).map(|&it| candidate(it))
        {
            digits[cell.index()].remove(digit);
        }
        demand.narrow(self.nodes.position, &mut digits);
        let is_kept =
            |Candidate { cell, digit }: Candidate<W>| digits[cell.index()].contains(digit);
        members.iter().copied().filter(|&it| !is_kept(candidate(it)) && !is_false(it)).collect()
    }

    fn link(&mut self, ground: Ground<W>, nodes: impl IntoIterator<Item = usize>) {
        self.grounds.push(ground);
        self.strong.end_with(nodes);
    }

    fn link_in_cells(&mut self) {
        for cell in self.nodes.position.unsolved().iter() {
            if self.nodes.digits[cell.index()].len() == 2 {
                self.grounds.push(Ground::Left(Choice::Digits(cell)));
                self.strong.end_with(self.nodes.in_cell(cell));
            }
        }
    }

    fn link_in_houses(&mut self) {
        let position = self.nodes.position;
        for &house in position.rules().houses() {
            for digit in W::digits() {
                if let Some(cells) = two_places(position, digit, house) {
                    let nodes = cells.map(|cell| self.nodes.number(cell, digit));
                    self.link(Ground::Left(Choice::Places(house, digit)), nodes);
                }
            }
        }
    }

    /// Splits a digit's places in a house into those that another house crosses, and the rest.
    fn link_groups(&mut self) {
        let position = self.nodes.position;
        let (houses, is_several) = (position.rules().houses(), |cells: CellSet<W>| {
            !cells.is_empty() && cells.only().is_none()
        });
        for &house in houses {
            let empty = house.cells() & position.unsolved();
            let crossings = houses.iter().map(|other| other.cells() & empty);
            for crossing in crossings.filter(|&cells| is_several(cells) && cells != empty) {
                for digit in W::digits() {
                    let places = position.cells_for(digit) & empty;
                    let (group, rest) = (places & crossing, places - crossing);
                    if is_several(group)
                        && !rest.is_empty()
                        && let Some(rest) = self.nodes.add(rest, digit)
                        && let Some(group) = self.nodes.add(group, digit)
                    {
                        self.link(Ground::Left(Choice::Places(house, digit)), [group, rest]);
                    }
                }
            }
        }
    }

    fn link_in_sets(&mut self) {
        let (position, mut nodes) = (self.nodes.position, Vec::new());
        let mut sets = almost_locked::all(position, MOST_CELLS_IN_SET);
        // A set of one cell is linked already. A chain takes the first link that serves.
        sets.retain(|(cells, _)| cells.only().is_none());
        sets.sort_by_cached_key(|(_, digits)| digits.len());
        for (cells, digits) in sets {
            let node = |digit| self.nodes.add(position.cells_for(digit) & cells, digit);
            nodes.extend(digits.iter().filter_map(node));
            self.link(Ground::Set(cells), nodes.drain(..));
        }
    }

    fn list_choices_and_demands(&mut self) {
        let (nodes, position) = (&self.nodes, self.nodes.position);
        for cell in position.unsolved().iter().filter(|cell| nodes.digits[cell.index()].len() > 1) {
            self.choices.push(Choice::Digits(cell));
            self.options.end_with(nodes.in_cell(cell));
        }
        for &house in position.rules().houses() {
            for digit in W::digits() {
                let places = position.cells_for(digit) & house.cells();
                if !places.is_empty() && places.only().is_none() {
                    self.choices.push(Choice::Places(house, digit));
                    self.options.end_with(places.iter().map(|cell| nodes.number(cell, digit)));
                }
            }
        }
        self.demands.extend(Demand::all(position).map(|demand| {
            let empty = demand.cells(position.rules()) & position.unsolved();
            (demand, empty.iter().flat_map(|cell| nodes.in_cell(cell)).collect())
        }));
    }

    /// Two candidates are linked if a demand cannot be met with both, and they do not clash anyway.
    fn link_by_demands(&mut self) {
        let (candidates, rules) = (&self.nodes.candidates, self.nodes.position.rules());
        let mut unfit = Vec::new();
        for (place, (_, members)) in self.demands.iter().enumerate() {
            for &one in members {
                let Candidate { cell, digit } = candidates[one];
                let clashes = |other: usize| match candidates[other] {
                    it if it.digit == digit => rules.peers(cell).contains(it.cell),
                    it => it.cell == cell,
                };
                for other in self.struck_by(place, clashes).into_iter().filter(|&it| it != one) {
                    unfit.extend([(one, other, place), (other, one, place)]);
                }
            }
        }
        unfit.sort_unstable();
        unfit.dedup_by_key(|link| (link.0, link.1));
        self.unfit = unfit;
    }

    fn link_clashes(&mut self, also_in_cells: bool) {
        let mut weak = Lists::new();
        for (number, &node) in self.nodes.all.iter().enumerate() {
            self.nodes.each_seeing(node, |other| weak.add(other));
            if let Some(one) = self.nodes.candidates.get(number).filter(|_| also_in_cells) {
                self.nodes.in_cell(one.cell).filter(|&it| it != number).for_each(|it| weak.add(it));
            }
            weak.end_with(self.unfit_with(number).map(|link| link.1));
        }
        self.weak = weak;
    }

    fn unfit_with(&self, node: usize) -> impl Iterator<Item = &(usize, usize, usize)> {
        let first = self.unfit.partition_point(|link| link.0 < node);
        self.unfit[first..].iter().take_while(move |link| link.0 == node)
    }
}
