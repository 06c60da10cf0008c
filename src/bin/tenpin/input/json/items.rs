//! The items of a JSON array or object, in their order, each still as it was written.

use alloc::string::String;
use core::fmt;
use core::ops::Range;

use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::input::lines::ROW_LIMIT;

/// The keys under which an object holds a game's balls.
pub const BALL_KEYS: [&str; 4] = ["game", "balls", "rolls", "frames"];

/// Gives `visit` each item of `text`, with its key if it has one. Any other value has none.
pub fn each_item<'t>(
    text: &'t [u8],
    visit: impl FnMut(Option<&str>, &'t str),
) -> serde_json::Result<()> {
    // The parser would copy all of a string, only to say that it is one.
    if !matches!(text.trim_ascii_start(), [b'[' | b'{', ..]) {
        return Ok(());
    }
    let mut parser = serde_json::Deserializer::from_slice(text);
    parser.deserialize_any(Items(visit))?;
    parser.end()
}

/// What a `value` says, if it is a string. One that no row could hold is not copied.
pub fn text_of(value: &str) -> Option<String> {
    const LONGEST_ESCAPE: usize = r"\u0041".len();
    let is_text = value.starts_with('"') && value.len() <= LONGEST_ESCAPE * ROW_LIMIT;
    is_text.then(|| serde_json::from_str(value).ok())?
}

/// Where an `item` of `text` stands in it.
pub fn span_of(item: &str, text: &[u8]) -> Range<usize> {
    let start = item.as_ptr().addr() - text.as_ptr().addr();
    start..start + item.len()
}

struct Items<F>(F);

impl<'t, F: FnMut(Option<&str>, &'t str)> Visitor<'t> for Items<F> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'t>>(mut self, mut array: A) -> Result<(), A::Error> {
        while let Some(item) = array.next_element::<&RawValue>()? {
            self.0(None, item.get());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'t>>(mut self, mut object: A) -> Result<(), A::Error> {
        while let Some((key, item)) = object.next_entry::<&RawValue, &RawValue>()? {
            self.0(Some(&text_of(key.get()).unwrap_or_default()), item.get());
        }
        Ok(())
    }
}
