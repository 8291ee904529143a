//! The order in which *New Game* offers one level's catalog.

/// The puzzle numbers offered since the last reshuffle, the latest last.
///
/// Drawing at random from the rest is a shuffle, and unlike a stored order it
/// stays good when the site is rebuilt with a catalog of another size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rotation(pub Vec<u32>);

impl Rotation {
    /// Offers a number from 1 to `catalog_size`, chosen by the random value `luck`.
    /// It is none of `passed_over`, unless they are the whole catalog.
    pub fn draw(&mut self, catalog_size: u32, passed_over: &[u32], luck: u32) -> u32 {
        let all_but = |lists: [&[u32]; 2]| {
            let mut is_out = vec![false; catalog_size as usize + 1];
            for &number in lists.into_iter().flatten() {
                if let Some(is_out) = is_out.get_mut(number as usize) {
                    *is_out = true;
                }
            }
            (1..catalog_size + 1).filter(|&number| !is_out[number as usize]).collect::<Vec<_>>()
        };
        let passed_over = if all_but([passed_over, &[]]).is_empty() { &[] } else { passed_over };
        let mut choices = all_but([passed_over, &self.0]);
        if choices.is_empty() {
            choices = all_but([passed_over, self.0.pop().as_slice()]);
            self.0.clear();
        }
        if choices.is_empty() {
            choices = all_but([passed_over, &[]]);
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
