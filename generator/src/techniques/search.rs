//! One search for a technique: for its first use, as the rater wants, or for all of them.

use crate::{Candidate, Deduction, Evidence, Technique, Width};
use std::cell::RefCell;

/// The step that a search stopped at.
pub type Found<W> = Option<Deduction<W>>;

/// A technique's code offers each use that it finds, and stops at the first that comes back.
#[derive(Clone, Copy)]
pub struct Search<'a, W: Width> {
    pub(crate) technique: Technique,
    /// If there is one, it takes every use, so that the search runs to its end.
    pub(crate) collection: Option<&'a RefCell<Vec<Deduction<W>>>>,
}

impl<W: Width> Search<'_, W> {
    pub(super) fn placing(self, candidate: Candidate<W>, evidence: Evidence<W>) -> Found<W> {
        let (technique, digits) = (self.technique, candidate.digit.into());
        let evidence = Evidence { digits, pattern: vec![candidate], ..evidence };
        self.offer(Deduction { technique, place: Some(candidate), remove: Vec::new(), evidence })
    }

    /// A pattern that strikes nothing out is no step, so its evidence is never gathered.
    pub(super) fn removing(
        self,
        remove: Vec<Candidate<W>>,
        why: impl FnOnce() -> Evidence<W>,
    ) -> Found<W> {
        let evidence = (!remove.is_empty()).then(why)?;
        self.offer(Deduction { technique: self.technique, place: None, remove, evidence })
    }

    fn offer(self, step: Deduction<W>) -> Found<W> {
        let Some(collection) = self.collection else { return Some(step) };
        collection.borrow_mut().push(step);
        None
    }
}
