//! The model of a bowler: a skill, the record that it may be taken from, and games bowled with it.

mod bowler;
mod levels;
mod record;
mod skill;

pub use bowler::Bowler;
pub use record::Record;
pub(crate) use skill::Leave;
pub use skill::Skill;
