//! The table `[daily]`: which kind and level each day of the week has.

use super::offer::{Fault, Listed, Offer};
use crate::load::settings::Track;
use serde::Deserialize;

/// From Monday.
pub type Week = [Track; 7];

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DailyTable {
    week: Listed,
}

impl DailyTable {
    pub fn week(&self, offer: &Offer) -> Result<Option<Week>, Fault> {
        let Some(list) = &self.week else { return Ok(None) };
        let days = list.get_ref().iter().map(|name| offer.track_named(name));
        let days = days.collect::<Result<Vec<_>, _>>()?;
        let message = format!("a week has seven days, from Monday, and this names {}", days.len());
        days.try_into().map(Some).map_err(|_| (list.span().start, message))
    }
}
