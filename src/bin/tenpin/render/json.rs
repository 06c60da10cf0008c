//! Writes any value as a line of JSON.

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use serde::{Serialize, Serializer};

use super::stream::Stream;
use crate::text::is_control;

pub fn write_line(out: &mut Stream, value: &impl Serialize) {
    out.write(line(value));
}

/// JSON is read on terminals too, so this escapes more controls than JSON asks.
pub fn line(value: &impl Serialize) -> String {
    let mut line = serde_json::to_string(value).expect("every key is a string");
    if may_hold_control(&line) {
        for character in core::mem::take(&mut line).chars() {
            match is_control(character) {
                true => line += &format!("\\u{:04x}", u32::from(character)),
                false => line.push(character),
            }
        }
    }
    line + "\n"
}

/// In UTF-8, each control that serde leaves has one of these bytes. With no early exit the search
/// takes 16 bytes at a time.
fn may_hold_control(line: &str) -> bool {
    line.bytes().fold(false, |found, byte| found | matches!(byte, 0x7f..=0x81 | 0xc2 | 0xd8))
}

/// For `serialize_with`: a value as the string that it displays as.
pub fn displayed<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}
