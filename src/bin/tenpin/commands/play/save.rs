//! `--save FILE`: earlier games stay as they were written, and the live one follows them.
//!
//! A line of the file is one bowler's game, as `--json` prints it. Its `line` is the bowler's place
//! in the order, so a new game begins wherever that stops rising.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashSet;
use serde::Deserialize;
use serde_json::{Map, Value};
use tenpin::Reader;

use super::lane::{Lane, MOST_BOWLERS};
use crate::diagnostic::{Diagnostic, Origin, Place, Result};
use crate::input::{self, StoredGame};
use crate::linux::{Errno, File, LockedFile, STDERR, STDIN, STDOUT, SaveError};
use crate::render::{NamedGame, game_json};
use crate::text::printable;

const MIB: usize = 1 << 20;
/// Each save writes the whole file, so the earlier games may take up no more than this.
const EARLIER_LIMIT: usize = 8 * MIB;
/// This leaves room for the largest live game: 1,000 bowlers whose names are all escapes.
const FILE_LIMIT: usize = EARLIER_LIMIT + 2 * MIB;

pub struct SaveFile {
    path: &'static [u8],
    file: LockedFile,
    /// The lines before the live game.
    earlier: Vec<u8>,
    /// The live game as it was last saved, or `None` after a save has failed.
    live: Option<String>,
}

/// The keys that tie a bowler's game to the others.
#[derive(Deserialize)]
struct Seat {
    line: Option<u64>,
    #[serde(default)]
    turn: bool,
}

struct SavedLine<'a> {
    text: &'a [u8],
    /// The offset of its first byte in the file.
    start: usize,
    /// Its number as an editor shows it, from 1.
    number: u64,
    stored: StoredGame,
    seat: Seat,
}

impl SaveFile {
    /// Gives the file's last game too, if that is unfinished. Nothing is written yet.
    pub fn open(path: &'static [u8]) -> Result<(SaveFile, Option<Lane>)> {
        let file = LockedFile::open(path).map_err(|error| failure(path, error))?;
        if [&STDIN, &STDOUT, &STDERR].iter().any(|stream| stream.is_same_as(file.file())) {
            return Err(cannot_save(path, "it is also the input or an output"));
        }
        let mut text =
            read_all(file.file()).map_err(|errno| Diagnostic::io("read", path, errno))?;
        let too_large = || {
            let cause = format!("it holds more than {} MiB", EARLIER_LIMIT / MIB);
            cannot_save(path, &cause).help("start a new file")
        };
        if text.len() > FILE_LIMIT {
            return Err(too_large());
        }
        let last_game = last_game(path, &text)?;
        let mut resumed = None;
        if last_game.iter().any(|line| !line.stored.game.is_over()) {
            resumed = Some(resume(path, &last_game)?);
            text.truncate(last_game[0].start);
        }
        if text.len() > EARLIER_LIMIT {
            return Err(too_large());
        }
        if text.last().is_some_and(|&byte| byte != b'\n') {
            text.push(b'\n');
        }
        file.check_replaceable().map_err(|error| failure(path, error))?;
        Ok((SaveFile { path, file, earlier: text, live: None }, resumed))
    }

    /// Notes how the game starts, so that nothing is written until it changes.
    pub fn begin(&mut self, lane: &Lane) {
        self.live = Some(json_lines(lane));
    }

    pub fn save(&mut self, lane: &Lane) -> Result {
        let live = json_lines(lane);
        if self.live.take().is_none_or(|saved| saved != live) {
            let parts = [self.earlier.as_slice(), live.as_bytes()];
            self.file.replace(&parts).map_err(|error| failure(self.path, error))?;
        }
        self.live = Some(live);
        Ok(())
    }
}

fn json_lines(lane: &Lane) -> String {
    let marked = lane.turn().filter(|_| !lane.is_turn_evident());
    lane.games().enumerate().map(|(place, game)| json_line(&game, marked == Some(place))).collect()
}

/// `turn` marks whose turn it is, only where the balls would suggest somebody else.
fn json_line(game: &NamedGame, turn: bool) -> String {
    let mut line = String::new();
    game_json::write_members(&mut line, game);
    line + if turn { ",\"turn\":true}\n" } else { "}\n" }
}

/// Reads the whole file, or a little over [`FILE_LIMIT`] bytes of a longer one.
fn read_all(file: &File) -> core::result::Result<Vec<u8>, Errno> {
    let (mut text, mut buffer) = (Vec::new(), vec![0; 64 * 1024]);
    while text.len() <= FILE_LIMIT
        && let length @ 1.. = file.read(&mut buffer)?
    {
        text.extend(&buffer[..length]);
    }
    Ok(text)
}

/// The lines of the file's last game. Any line that is no game refuses the whole file.
fn last_game<'a>(path: &'static [u8], text: &'a [u8]) -> Result<Vec<SavedLine<'a>>> {
    let (mut lines, mut names, mut end) = (Vec::<SavedLine>::new(), HashSet::new(), 0);
    for (whole, number) in text.split_inclusive(|&byte| byte == b'\n').zip(1..) {
        let (start, text) = (end, input::without_mark(whole).trim_ascii());
        end += whole.len();
        if text.is_empty() {
            continue;
        }
        let (Some(Ok(stored)), Ok(seat)) =
            (StoredGame::read(text, Reader::new()), serde_json::from_slice::<Seat>(text))
        else {
            return Err(foreign(path, number, "this line is no game that tenpin wrote"));
        };
        let follows = lines.last().is_some_and(|last| {
            last.seat.line.is_some_and(|place| Some(place) < seat.line)
                && last.stored.game.rules() == stored.game.rules()
        });
        if !follows || names.contains(&stored.name) {
            (lines, names) = Default::default();
        }
        names.insert(stored.name.clone());
        lines.push(SavedLine { text, start, number, stored, seat });
    }
    Ok(lines)
}

fn resume(path: &'static [u8], lines: &[SavedLine]) -> Result<Lane> {
    if let Some(line) = lines.get(MOST_BOWLERS) {
        return Err(foreign(path, line.number, &format!("a game has over {MOST_BOWLERS} bowlers")));
    }
    if let Some(line) = lines.iter().find(|line| !line.can_be_written_again()) {
        return Err(foreign(path, line.number, "this line holds more than `play` would keep"));
    }
    let games = lines.iter().map(|line| (line.name().unwrap_or_default(), &line.stored.game));
    let turn = lines.iter().position(|line| line.seat.turn);
    Ok(Lane::resume(lines[0].stored.game.rules(), &Vec::from_iter(games), turn))
}

impl SavedLine<'_> {
    fn name(&self) -> Option<&[u8]> {
        self.stored.name.as_deref().map(str::as_bytes)
    }

    /// Whether a save would keep each of its values. One that was edited by hand may have a key of
    /// its own, or balls that differ from its marks.
    fn can_be_written_again(&self) -> bool {
        let line = self.seat.line.unwrap_or_default();
        let game = NamedGame { name: self.name(), game: &self.stored.game, recorded: None, line };
        let again: Value = json_line(&game, self.seat.turn).parse().expect("tenpin wrote it");
        serde_json::from_slice::<Map<String, Value>>(self.text)
            .is_ok_and(|saved| saved.iter().all(|(key, value)| again.get(key) == Some(value)))
    }
}

pub fn cannot_save(path: &[u8], cause: &str) -> Diagnostic {
    Diagnostic::failure("save_file", format!("cannot save in {}: {cause}", printable(path)))
}

fn foreign(path: &'static [u8], line: u64, cause: &str) -> Diagnostic {
    cannot_save(path, cause)
        .at(Place { origin: Origin::File(path), line })
        .help("name a new file, or one that `tenpin play` wrote")
}

fn failure(path: &[u8], error: SaveError) -> Diagnostic {
    match error {
        SaveError::Busy => cannot_save(path, "another `tenpin play` has it open"),
        SaveError::NotRegular => cannot_save(path, "it is not a regular file"),
        SaveError::Changed => cannot_save(path, "another program has changed it"),
        SaveError::System(errno) => Diagnostic::io("save in", path, errno),
    }
}
