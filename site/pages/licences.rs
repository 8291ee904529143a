//! `licences.txt`: the notices that must travel with the code and the font in a site.

use crate::pipeline::Plan;
use crate::site::Site;
use anyhow::Result;

const NOTICES: &str =
    concat!(include_str!("licences.txt"), "\n", include_str!("../pdf/fonts/OFL.txt"));

pub fn plan(_: &Site, plan: &mut Plan) -> Result<()> {
    plan.file("licences.txt", |_| Ok(NOTICES.into()));
    Ok(())
}
