//! Decides whether two names mean the same bowler.

use alloc::string::String;

use unicode_normalization::UnicodeNormalization;

use crate::text;

/// A name as it is compared. Two names have the same key if they differ only in case, in white
/// space or in Unicode normal form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameKey(String);

impl NameKey {
    pub fn new(name: &[u8]) -> NameKey {
        // Nearly all names are one word of ASCII, and this way makes `--bowler` twice as fast.
        if let Ok(word) = str::from_utf8(name)
            && name.iter().all(u8::is_ascii_graphic)
        {
            return NameKey(word.to_ascii_lowercase());
        }
        let is_unseen = |character| matches!(character, '\u{feff}' | '\u{200b}');
        let plain: String = text::decode(name).nfkd().filter(|&it| !is_unseen(it)).collect();
        let mut key = String::new();
        for word in plain.split_whitespace() {
            if !key.is_empty() {
                key.push(' ');
            }
            // Going through capitals makes `ß` equal to `SS`, and the two small sigmas alike.
            key.extend(word.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase));
        }
        NameKey(key)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
