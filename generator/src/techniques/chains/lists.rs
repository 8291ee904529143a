//! Many short lists of indexes in one allocation, since a graph is built anew for every step.

use std::ops::Index;

pub struct Lists {
    items: Vec<usize>,
    /// Where each list begins, and where the last ends.
    bounds: Vec<usize>,
}

impl Lists {
    pub fn new() -> Self {
        Self { items: Vec::with_capacity(1024), bounds: vec![0] }
    }

    /// Adds `item` to the list that is being written.
    pub fn add(&mut self, item: usize) {
        self.items.push(item);
    }

    /// Adds `items` to the list that is being written, and ends it.
    pub fn end_with(&mut self, items: impl IntoIterator<Item = usize>) {
        self.items.extend(items);
        self.bounds.push(self.items.len());
    }

    pub fn iter(&self) -> impl Iterator<Item = &[usize]> {
        self.bounds.windows(2).map(|ends| &self.items[ends[0]..ends[1]])
    }

    /// For each index below `count`, the lists that have it.
    pub fn inverted(&self, count: usize) -> Self {
        let mut bounds = vec![0; count + 1];
        self.items.iter().for_each(|&item| bounds[item + 1] += 1);
        (0..count).for_each(|item| bounds[item + 1] += bounds[item]);
        let (mut items, mut free) = (vec![0; self.items.len()], bounds.clone());
        for (place, list) in self.iter().enumerate() {
            for &item in list {
                items[free[item]] = place;
                free[item] += 1;
            }
        }
        Self { items, bounds }
    }
}

impl Index<usize> for Lists {
    type Output = [usize];

    fn index(&self, place: usize) -> &[usize] {
        &self.items[self.bounds[place]..self.bounds[place + 1]]
    }
}
