//! Games as text: one reader for every way that people write them, and one writer.
//!
//! | Step | Files |
//! |---|---|
//! | A row is cut into tokens, once | `symbol`, `token`, `line`, `json`, `row` |
//! | A name, labels or dates may lead the balls | `lead`, `stamp`, `name` |
//! | The rest is parsed, as a pure function of the `layout` | `parse`, `run`, `forms`, `balls` |
//! | The best reading of a row is taken, and the others give a `doubt` or mend an `error` | `choice` |
//! | The choices of many rows vote for their file's layout | `window` |
//!
//! Most lines need none of that: `fast` reads those that can have no other reading. `reader` is
//! the way in, and `hole` writes.

mod balls;
mod choice;
mod doubt;
mod error;
mod fast;
mod forms;
mod hole;
mod json;
mod layout;
mod lead;
mod line;
mod name;
mod parse;
mod reader;
mod row;
mod run;
mod stamp;
mod symbol;
mod token;
mod window;

pub use doubt::{Doubt, Reading};
pub use error::{Error, ErrorKind};
pub use layout::{Form, Layout};
pub use name::Name;
pub use reader::{Entry, Reader, read, score, score_lines};
