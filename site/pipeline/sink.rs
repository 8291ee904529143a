//! Where finished files go.

use super::File;
use anyhow::Result;

pub trait Sink: Sync {
    /// What is left of a file after the slow part of the work.
    type Prepared: Send;

    /// The slow part, which runs on any thread in any order.
    fn prepare(&self, file: &File) -> Result<Self::Prepared>;

    /// The rest, which runs in the plan's order, so that the result is reproducible.
    fn accept(&mut self, prepared: Self::Prepared) -> Result<()>;
}

/// Two sinks both get every file.
impl<A: Sink, B: Sink> Sink for (&mut A, &mut B) {
    type Prepared = (A::Prepared, B::Prepared);

    fn prepare(&self, file: &File) -> Result<Self::Prepared> {
        Ok((self.0.prepare(file)?, self.1.prepare(file)?))
    }

    fn accept(&mut self, (a, b): Self::Prepared) -> Result<()> {
        self.0.accept(a)?;
        self.1.accept(b)
    }
}
