//! Characters in bytes that came from a user, and so may be anything.

/// One character of a byte string.
#[derive(Clone, Copy)]
pub(crate) struct Decoded {
    /// A byte that is not UTF-8 is read as Latin-1.
    pub character: char,
    pub length: usize,
}

impl Decoded {
    pub fn is_utf8(self) -> bool {
        self.length > 1 || self.character.is_ascii()
    }
}

/// The first character. `str::from_utf8` would cost a kilobyte, and stop at a Latin-1 name.
pub(crate) fn decode(bytes: &[u8]) -> Option<Decoded> {
    let lead = *bytes.first()?;
    let length = lead.leading_ones() as usize;
    let multibyte = || {
        let mut code = u32::from(lead) & (0x7f >> length);
        for byte in bytes.get(1..length)? {
            code = code << 6 | u32::from(byte.checked_sub(0x80).filter(|&bits| bits < 0x40)?);
        }
        char::from_u32(code).filter(|character| character.len_utf8() == length)
    };
    Some(match matches!(length, 2..=4).then(multibyte).flatten() {
        Some(character) => Decoded { character, length },
        None => Decoded { character: lead.into(), length: 1 },
    })
}

/// Takes the first character off `bytes`.
pub(crate) fn take(bytes: &mut &[u8]) -> Option<Decoded> {
    let decoded = decode(bytes)?;
    *bytes = bytes.get(decoded.length..)?;
    Some(decoded)
}

/// Unicode's white space, and the byte-order mark.
pub(crate) fn is_blank(character: char) -> bool {
    matches!(
        u32::from(character),
        0x09..=0x0d | 0x20 | 0x85 | 0xa0 | 0x1680 | 0x2000..=0x200a | 0x2028 | 0x2029 | 0x202f
            | 0x205f | 0x3000 | 0xfeff
    )
}
