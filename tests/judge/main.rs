//! The slow golf tests, which `make test-judge` runs. `.ci/golf` installs what they need.

mod assembly;
mod cases;
mod editing;
mod entries;
mod harness;
mod images;
mod languages;
mod loaders;
mod reports;
mod rules;
mod searches;
#[path = "../support/mod.rs"]
mod support;
