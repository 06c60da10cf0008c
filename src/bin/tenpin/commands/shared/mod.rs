//! What several commands need: `stats` and `trend` share `groups` and `footer`, and `sim` and
//! `solve` share `skill`.

pub mod footer;
pub mod groups;
pub mod skill;
