//! The order in which *New Game* offers one level's catalog.

/// The puzzle numbers offered since the last reshuffle, the latest last.
///
/// Drawing at random from the rest is a shuffle, and unlike a stored order it
/// stays good when the site is rebuilt with a catalog of another size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rotation(pub Vec<u32>);

impl Rotation {
    /// Offers a number from 1 to `catalog_size`, chosen by the random value `luck`.
    pub fn draw(&mut self, catalog_size: u32, luck: u32) -> u32 {
        let mut offered = vec![false; catalog_size as usize + 1];
        for &number in &self.0 {
            if let Some(offered) = offered.get_mut(number as usize) {
                *offered = true;
            }
        }
        let numbers = 1..catalog_size + 1;
        let mut choices: Vec<_> = numbers.clone().filter(|&n| !offered[n as usize]).collect();
        if choices.is_empty() {
            let latest = self.0.pop();
            self.0.clear();
            choices = numbers.filter(|&number| Some(number) != latest).collect();
        }
        let number = (luck as usize).checked_rem(choices.len()).map_or(1, |index| choices[index]);
        self.0.push(number);
        number
    }

    /// Counts the numbers that `other` offered as offered here too.
    pub fn merge(&mut self, other: &Self) {
        let mut merged: Vec<_> = other.0.iter().filter(|n| !self.0.contains(n)).copied().collect();
        merged.append(&mut self.0);
        self.0 = merged;
    }
}
