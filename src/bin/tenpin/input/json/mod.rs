//! JSON, which `serde_json` parses: a document's rows, and the objects among them or on lines.

mod document;
mod items;
mod objects;
mod stored;

pub use document::{DOCUMENT_LIMIT, each_row, is_document, too_long};
pub use objects::ObjectReader;
pub use stored::StoredGame;
