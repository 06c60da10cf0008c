//! `make share`: writes the man page and the shells' completions from the table of options. They
//! are committed, so that installing needs no generator and the program carries none.

mod bash;
mod fish;
mod man;
mod shared;
#[path = "../../src/bin/tenpin/cli/table.rs"]
#[allow(dead_code, reason = "the program uses the rest")]
mod table;
mod zsh;

use std::path::{Path, PathBuf};
use std::{fs, io};

fn files() -> [(PathBuf, String); 4] {
    let share = Path::new(env!("CARGO_MANIFEST_DIR")).join("share");
    [
        (share.join("tenpin.1"), man::page()),
        (share.join("tenpin.bash"), bash::script()),
        (share.join("tenpin.fish"), fish::script()),
        (share.join("tenpin.zsh"), zsh::script()),
    ]
}

fn main() -> io::Result<()> {
    files().into_iter().try_for_each(|(path, text)| fs::write(path, text))
}

#[test]
fn the_committed_files_are_in_step_with_the_table() {
    for (path, text) in files() {
        let committed = fs::read_to_string(&path).unwrap();
        assert!(committed == text, "{} is out of date: run `make share`", path.display());
    }
}
