//! The table of options as the program reads it.
//!
//! Each string of [`table`](super::table) comes with 16 bytes of address and length. Packed at
//! compile time it needs two, which saves about 2 KB. So the program asks the methods here, and never
//! touches the rows themselves.

use super::table::{COMMANDS, Command, FLAGS, Flag, QUESTIONS, Question, Value};

/// `$body` for each `$row` of `$table`, as an array. A constant cannot use `map`.
macro_rules! each {
    ($row:ident in $table:ident => $body:expr) => {{
        let $row = &$table[0];
        let (mut results, mut index) = ([$body; $table.len()], 0);
        while index < $table.len() {
            let $row = &$table[index];
            results[index] = $body;
            index += 1;
        }
        results
    }};
}

/// A function from the place of a row in `$table`, and a column, to that one of `$cells`.
macro_rules! pack {
    ($name:ident, $row:ident in $table:ident => $cells:expr) => {
        fn $name(row: usize, column: usize) -> &'static str {
    const CELLS: &[&str] = const { &each!($row in $table => $cells) }.as_flattened();
            const BOUNDS: [u16; CELLS.len() + 1] = bounds(CELLS);
            const BYTES: [u8; BOUNDS[CELLS.len()] as usize] = joined(CELLS);
            const TEXT: &str = match str::from_utf8(&BYTES) {
                Ok(text) => text,
                Err(_) => unreachable!(),
            };
            cell(TEXT, &BOUNDS, row * const { CELLS.len() / $table.len() } + column)
        }
    };
}

/// Where each cell starts once they are joined, and where the last ends.
const fn bounds<const N: usize>(cells: &[&str]) -> [u16; N] {
    let (mut bounds, mut index) = ([0; N], 0);
    while index < cells.len() {
        bounds[index + 1] = bounds[index] + cells[index].len() as u16;
        index += 1;
    }
    bounds
}

const fn joined<const N: usize>(mut cells: &[&str]) -> [u8; N] {
    let mut bytes = [0; N];
    let mut room = bytes.as_mut_slice();
    while let [cell, later @ ..] = cells {
        let (place, rest) = room.split_at_mut(cell.len());
        place.copy_from_slice(cell.as_bytes());
        (cells, room) = (later, rest);
    }
    bytes
}

fn cell(text: &'static str, bounds: &[u16], index: usize) -> &'static str {
    text.get(bounds[index].into()..bounds[index + 1].into()).unwrap_or_default()
}

pack!(command_text, row in COMMANDS => [row.name, row.operands, row.summary, row.details, row.example]);
pack!(question_text, row in QUESTIONS => [row.name, row.operand, row.help]);
pack!(flag_text, row in FLAGS => [row.name, row.value.name(), row.help, choices(row.value)]);

const fn choices(value: Value) -> &'static str {
    if let Value::Choice(words) = value { words } else { "" }
}

/// 0 to 0 for an option that takes no number. A limit of `u64::MAX` is cut to `u16::MAX`.
const fn limits(value: Value) -> [u16; 2] {
    let Value::Number(least, most) = value else { return [0, 0] };
    assert!(least < most && (most < u16::MAX as u64 || most == u64::MAX));
    [least as u16, most as u16]
}

const fn one_bit_each(commands: &[Command]) -> u8 {
    match commands {
        [command, others @ ..] => 1 << *command as u8 | one_bit_each(others),
        [] => 0,
    }
}

impl Command {
    pub const ALL: &[Command] = &each!(row in COMMANDS => row.command);

    pub fn name(self) -> &'static str {
        command_text(self as usize, 0)
    }

    pub fn operands(self) -> &'static str {
        command_text(self as usize, 1)
    }

    pub fn summary(self) -> &'static str {
        command_text(self as usize, 2)
    }

    pub fn details(self) -> &'static str {
        command_text(self as usize, 3)
    }

    pub fn example(self) -> &'static str {
        command_text(self as usize, 4)
    }

    pub fn takes(self, flag: Flag) -> bool {
        const TAKERS: &[u8] = &each!(row in FLAGS => one_bit_each(row.commands));
        TAKERS[flag as usize] >> self as u8 & 1 == 1
    }
}

impl Question {
    pub const ALL: &[Question] = &each!(row in QUESTIONS => row.question);

    pub fn name(self) -> &'static str {
        question_text(self as usize, 0)
    }

    pub fn operand(self) -> &'static str {
        question_text(self as usize, 1)
    }

    pub fn help(self) -> &'static str {
        question_text(self as usize, 2)
    }
}

impl Flag {
    pub const ALL: &[Flag] = &each!(row in FLAGS => row.flag);

    pub fn name(self) -> &'static str {
        flag_text(self as usize, 0)
    }

    /// Empty if it takes no value.
    pub fn value_name(self) -> &'static str {
        flag_text(self as usize, 1)
    }

    pub fn help(self) -> &'static str {
        flag_text(self as usize, 2)
    }

    /// Empty unless its value is one of a few words.
    pub fn choices(self) -> &'static str {
        flag_text(self as usize, 3)
    }

    /// The least and the most, if its value is a number.
    pub fn limits(self) -> Option<(u64, u64)> {
        const LIMITS: &[[u16; 2]] = &each!(row in FLAGS => limits(row.value));
        match LIMITS[self as usize] {
            [_, 0] => None,
            [least, u16::MAX] => Some((least.into(), u64::MAX)),
            [least, most] => Some((least.into(), most.into())),
        }
    }
}
