//! Writes any value as JSON.

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use serde::{Serialize, Serializer};

use super::stream::Stream;
use crate::text::is_control;

pub fn write_line(out: &mut Stream, value: &impl Serialize) {
    out.write(text(value) + "\n");
}

/// JSON is read on terminals too, so this escapes more controls than JSON asks.
pub fn text(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("every key is a string");
    if !json.contains(is_control) {
        return json;
    }
    let escaped = |character: char| match is_control(character) {
        true => format!("\\u{:04x}", u32::from(character)),
        false => character.into(),
    };
    json.chars().map(escaped).collect()
}

/// For `serialize_with`: a value as the string that it displays as.
pub fn displayed<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}
