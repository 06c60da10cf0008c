//! Shows what an entry printed: short, and harmless to a terminal.

const QUOTED_BYTES: usize = 60;
const EXCERPT_LINES: usize = 20;
const EXCERPT_COLUMNS: usize = 160;

/// Escapes control characters, so that nothing an entry prints or holds can drive the terminal.
pub fn printable(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '\n' | '"' | '\'' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}

/// The start of one line of output, with every byte visible.
pub fn quoted(bytes: &[u8]) -> String {
    let (shown, rest) = bytes.split_at(bytes.len().min(QUOTED_BYTES));
    let more = if rest.is_empty() { "" } else { "..." };
    format!("\"{}\"{more}", shown.escape_ascii())
}

/// The first lines of `messages`. Each gets a margin, so that an entry which prints `PASS` cannot
/// be mistaken for the judge.
pub fn excerpt(messages: &[u8]) -> String {
    let text = String::from_utf8_lossy(messages.trim_ascii_end());
    let show = |(number, line): (usize, &str)| match line.char_indices().nth(EXCERPT_COLUMNS) {
        _ if number == EXCERPT_LINES => "  ...".into(),
        Some((cut, _)) => format!("  | {}...", &line[..cut]),
        None => format!("  | {line}"),
    };
    let lines: Vec<String> = text.lines().take(EXCERPT_LINES + 1).enumerate().map(show).collect();
    lines.join("\n")
}
