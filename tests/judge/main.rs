//! The slow golf tests, which `make test-judge` runs. `.ci/golf` installs what they need.

mod assembly;
mod cases;
mod harness;
mod languages;
mod reports;
mod rules;
#[path = "../support/mod.rs"]
mod support;
