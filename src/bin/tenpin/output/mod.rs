//! All that is printed: buffered streams, errors, and each form of each answer.

pub mod answer;
pub mod card;
mod console;
pub mod csv;
pub mod help;
mod histogram;
pub mod json;
pub mod numbers;
mod report;
pub mod scores;
pub mod standings;
mod stream;
mod text;
mod view;
mod width;

pub use console::{Buffers, Console, Status, Stop};
pub use report::{Level, Phrase, Place, Report, Source};
pub use stream::Stream;
pub use text::Safe;
pub use view::View;
