//! The engine, tested through its public interface.

mod rater;
mod rater_on_public_data;
