//! The judge's command line, which golf/golf.mk fills in from make's variables.

use crate::cases::Coverage;
use std::ffi::OsString;
use std::path::PathBuf;

pub const USAGE: &str = "usage: judge [--quick] [--watch] [--listing] [--] ENTRY [GAMES]";

pub struct JudgeOptions {
    /// One entry, or a folder of them.
    pub entry: PathBuf,
    /// The golfer's own file of games.
    pub games: Option<PathBuf>,
    pub coverage: Coverage,
    pub watches: bool,
    /// Whether to show the bytes of each instruction of an assembly entry.
    pub lists: bool,
}

impl JudgeOptions {
    pub fn parse(arguments: impl Iterator<Item = OsString>) -> Option<Self> {
        let mut arguments = arguments.peekable();
        let (mut coverage, mut watches, mut lists) = (Coverage::Full, false, false);
        while let Some(flag) = arguments.next_if(|it| it.as_encoded_bytes().starts_with(b"--")) {
            match flag.to_str()? {
                "--quick" => coverage = Coverage::Quick,
                "--watch" => watches = true,
                "--listing" => lists = true,
                "--" => break,
                _ => return None,
            }
        }
        let mut paths = arguments.map(PathBuf::from);
        let options = Self { entry: paths.next()?, games: paths.next(), coverage, watches, lists };
        paths.next().is_none().then_some(options)
    }
}
