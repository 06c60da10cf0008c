//! A game that an option gives, such as `--from`.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use tenpin::Game;

use super::options::{InputOptions, Wanted};
use super::{advice, plain};
use crate::cli::{CommandLine, Flag};
use crate::diagnostic::{Diagnostic, Origin, Place, Result};
use crate::render::Console;

pub struct GivenText {
    flag: Flag,
    /// It is empty if the option is missing.
    text: &'static [u8],
    options: InputOptions,
}

pub struct GivenGame {
    pub name: Option<Vec<u8>>,
    pub game: Game,
}

impl GivenText {
    pub fn new(line: &CommandLine, flag: Flag) -> Result<GivenText> {
        let text = line.value(flag).unwrap_or_default();
        Ok(GivenText { flag, text, options: InputOptions::new(line)? })
    }

    /// No text is a game that has not begun.
    pub fn read(&self, console: &mut Console) -> Result<GivenGame> {
        let &GivenText { flag, text, ref options } = self;
        if flag == Flag::Against && matches!(text, [b'1'..=b'3', b'0'..=b'9', b'0'..=b'9']) {
            let message = format!("{flag} takes balls; to beat a score, ask `solve chance`");
            return Err(Diagnostic::refusal("not_a_game", message));
        }
        if text.is_empty() {
            return Ok(GivenGame { name: None, game: Game::with_rules(options.rules) });
        }
        let place = Place { origin: Origin::Flag(flag.row().name), line: 1 };
        let entry = options.reader(Wanted::AnyGames).read(text);
        let entry = entry.map_err(|error| plain::explain(&error, text, place.origin).at(place))?;
        if let Some(doubt) = &entry.doubt {
            let diagnostic =
                advice::doubt(doubt, options.is_strict).pointing(text, doubt.span()).at(place);
            if options.is_strict {
                return Err(diagnostic);
            }
            console.report(diagnostic);
        }
        Ok(GivenGame {
            name: entry.name.map(|name| name.to_string().into_bytes()),
            game: entry.game,
        })
    }
}
