//! Finds what a word names, or nearly names.

use super::Misuse;
use super::table::{Command, Flag, Question};

impl Flag {
    pub fn named(word: &[u8]) -> Option<Flag> {
        // Many games begin with a miss, and need not be held against every name.
        word.first().filter(|initial| initial.is_ascii_lowercase())?;
        Flag::ALL.iter().copied().find(|flag| flag.name().as_bytes() == word)
    }

    pub fn near(word: &[u8]) -> Option<Flag> {
        Flag::ALL.iter().copied().find(|flag| is_near(flag.name().as_bytes(), word))
    }
}

impl Question {
    pub fn named(word: &[u8]) -> Option<Question> {
        Question::ALL.iter().copied().find(|question| question.name().as_bytes() == word)
    }
}

impl Command {
    pub fn named(word: &'static [u8]) -> Result<Command, Misuse> {
        let mut near = None;
        for &command in Command::ALL[1..].iter().rev() {
            let name = command.name().as_bytes();
            if name == word {
                return Ok(command);
            }
            if is_near(name, word) {
                near = Some(command);
            }
        }
        Err(Misuse::UnknownCommand(word, near))
    }
}

/// Whether `typed` differs from `name` only in its length, or by one slip of the fingers.
fn is_near(name: &[u8], typed: &[u8]) -> bool {
    let (shorter, longer) = (name.len().min(typed.len()), name.len().max(typed.len()));
    let same =
        |in_name: usize, in_typed: usize| name[in_name] == typed[in_typed].to_ascii_lowercase();
    let (mut head, mut tail) = (0, 0);
    while head < shorter && same(head, head) {
        head += 1;
    }
    while tail < shorter && same(name.len() - 1 - tail, typed.len() - 1 - tail) {
        tail += 1;
    }
    head == shorter && head > 2 || head + tail + 2 >= longer.max(4)
}
