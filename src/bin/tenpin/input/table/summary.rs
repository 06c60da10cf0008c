//! Tells the rows that sum up others, such as `Team Total`, from those of bowlers.

use alloc::vec;
use alloc::vec::Vec;

/// What a label may make of its row.
#[derive(Clone, Copy, PartialEq)]
pub enum SummaryLabel {
    /// It is a summary, whatever its figures.
    Sure,
    /// It is one if it has the highest score above it. Otherwise it is somebody's name.
    High,
    Low,
    /// As `High` or `Low`, but these are such common names that another summary must be above it.
    Max,
    Min,
}

/// What a word says about the label that it is in.
#[derive(Clone, Copy, PartialEq)]
enum SummaryWord {
    /// It may follow any name, as in `Owls Total`.
    Ending,
    /// It makes a summary with other known words only, so that `Mean Gene` is a bowler.
    Key(SummaryLabel),
    Filler,
}

#[rustfmt::skip]
const WORDS: [(SummaryWord, &[&str]); 7] = [
    (SummaryWord::Ending, &["total", "totals", "subtotal", "average", "averages", "avg"]),
    (SummaryWord::Key(SummaryLabel::Sure), &[
        "sum", "mean", "median", "ave", "overall", "series", "handicap", "hcp", "hdcp", "gesamt",
        "summe", "schnitt", "durchschnitt", "totale", "totales", "totaal", "totalt", "summa", "suma",
        "promedio", "moyenne", "gemiddelde", "snitt", "합계", "평균", "合計", "合计", "平均", "Итого",
        "ИТОГО", "итого", "Всего", "Сумма", "Среднее", "gesamtsumme", "gesamtergebnis", "mittelwert",
        "somme", "somma", "media", "média", "razem", "Średnia", "celkem", "průměr", "yhteensä",
        "keskiarvo", "medelvärde", "genomsnitt", "gennemsnit", "gjennomsnitt", "toplam",
        "ortalama", "Összesen", "Átlag", "총계", "총점", "总计", "總計", "小計", "小计", "points",
    ]),
    (SummaryWord::Key(SummaryLabel::High), &["high", "highest", "best", "maximum"]),
    (SummaryWord::Key(SummaryLabel::Max), &["max"]),
    (SummaryWord::Key(SummaryLabel::Low), &["low", "lowest", "worst", "minimum"]),
    (SummaryWord::Key(SummaryLabel::Min), &["min"]),
    (SummaryWord::Filler, &[
        "team", "league", "season", "grand", "game", "games", "score", "pins", "pinfall", "scratch",
        "with", "per",
    ]),
];

/// A bit for each pair of bytes that ends one of the words. It rules most names out at a glance,
/// which saves a third of the time for a sheet of scores.
static ENDINGS: [u64; 64] = {
    let (mut endings, mut kind) = ([0; 64], 0);
    while kind < WORDS.len() {
        let mut words = WORDS[kind].1;
        while let [word, rest @ ..] = words {
            let [.., before, last] = *word.as_bytes() else { unreachable!() };
            endings[glance(before)] |= 1 << glance(last);
            words = rest;
        }
        kind += 1;
    }
    endings
};

fn is_gap(byte: &u8) -> bool {
    byte.is_ascii() && !byte.is_ascii_alphanumeric()
}

/// Six bits of a byte, which are the same in either case, and differ for letters and digits.
const fn glance(byte: u8) -> usize {
    (byte.to_ascii_uppercase() % 64) as usize
}

impl SummaryLabel {
    #[inline(always)]
    pub fn of(label: &[u8]) -> Option<SummaryLabel> {
        let &[.., before, last] = label else { return None };
        if !is_gap(&last) && ENDINGS[glance(before)] >> glance(last) & 1 == 0 {
            return None;
        }
        SummaryLabel::of_likely(label)
    }

    fn of_likely(label: &[u8]) -> Option<SummaryLabel> {
        // A remark may follow in parentheses, as in `Average (all)`.
        SummaryLabel::of_words(label)
            .or_else(|| SummaryLabel::of_words(&label[..memchr::memchr(b'(', label)?]))
    }

    /// As [`SummaryLabel::of`], for a cell in a column of numbers or dates.
    #[inline]
    pub fn among_figures(cell: &[u8]) -> Option<SummaryLabel> {
        if let [b'0'..=b'9', ..] = cell { None } else { SummaryLabel::of(cell) }
    }

    fn of_words(label: &[u8]) -> Option<SummaryLabel> {
        let mut words = label.rsplit(is_gap).filter(|word| !word.is_empty()).map(SummaryWord::of);
        let mut found = match words.next()?? {
            SummaryWord::Ending => return Some(SummaryLabel::Sure),
            SummaryWord::Key(label) => Some(label),
            SummaryWord::Filler => None,
        };
        for word in words {
            match word? {
                SummaryWord::Ending => found = Some(SummaryLabel::Sure),
                // `High Series` has no game's score, so the word that is sure counts.
                SummaryWord::Key(label) => found = found.or(Some(label)),
                SummaryWord::Filler => {}
            }
        }
        found
    }
}

/// Whether `cell` makes a total of a row that adds up, though alone it may be a name or a remark.
pub fn hints_at_total(cell: &[u8]) -> bool {
    SummaryLabel::of(cell) == Some(SummaryLabel::Sure)
        || cell.eq_ignore_ascii_case(b"team")
        || cell.first_chunk::<5>().is_some_and(|start| start.eq_ignore_ascii_case(b"total"))
}

impl SummaryWord {
    fn of(word: &[u8]) -> Option<SummaryWord> {
        let is_word = |known: &&str| word.eq_ignore_ascii_case(known.as_bytes());
        WORDS.iter().find(|(_, words)| words.iter().any(is_word)).map(|&(meaning, _)| meaning)
    }
}

/// The highest and the lowest of some scores, and their sum.
#[derive(Clone, Copy)]
pub struct ScoreTally {
    high: u16,
    low: u16,
    count: u64,
    sum: u64,
}

impl ScoreTally {
    pub const NONE: ScoreTally = ScoreTally { high: 0, low: u16::MAX, count: 0, sum: 0 };

    pub fn with(self, score: u16) -> ScoreTally {
        ScoreTally {
            high: self.high.max(score),
            low: self.low.min(score),
            count: self.count + 1,
            sum: self.sum + u64::from(score),
        }
    }

    /// Whether `row` has the high bound, or else the low one, and is not all that they cover.
    fn are_given_by(self, row: ScoreTally, is_high: bool) -> bool {
        let is_same = if is_high { row.high == self.high } else { row.low == self.low };
        is_same && self.count > row.count
    }
}

/// What the rows above have shown.
pub struct RowsAbove {
    table: ScoreTally,
    /// Since the last summary rows that came after a bowler's.
    section: ScoreTally,
    /// The section's sum for each of a row's games.
    section_by_game: Vec<u64>,
    follows_summary: bool,
    /// Whether a `Low` label, and a `High` one, has been somebody's name.
    is_bowler: [bool; 2],
}

impl RowsAbove {
    pub fn new(games_in_row: usize) -> RowsAbove {
        RowsAbove {
            table: ScoreTally::NONE,
            section: ScoreTally::NONE,
            section_by_game: vec![0; games_in_row],
            follows_summary: false,
            is_bowler: [false; 2],
        }
    }

    /// Whether they hold more games than a row's `count`, and have that row's `sum`.
    #[inline]
    pub fn add_up_to(&self, sum: u64, count: usize) -> bool {
        self.table.sum == sum && self.table.count > count as u64
            || self.section.sum == sum && self.section.count > count as u64
    }

    /// Whether each of a row's several `scores` is the sum of its column in this section. That is
    /// too unlikely to be chance, so such a row needs no label that is known.
    pub fn add_up_by_game_to(&self, scores: impl Iterator<Item = Option<u16>>) -> bool {
        let sums = self.section_by_game.iter().map(|&sum| Some(sum));
        self.section_by_game.len() > 1 && sums.eq(scores.map(|score| score.map(u64::from)))
    }

    /// Whether the next row, with this label and these scores, is a summary.
    pub fn are_summed_up_by(&mut self, label: SummaryLabel, row: ScoreTally) -> bool {
        use SummaryLabel::*;
        let is_summary = label == Sure || {
            let is_high = matches!(label, High | Max);
            let has_bound =
                [self.table, self.section].iter().any(|it| it.are_given_by(row, is_high));
            let is_bowler = &mut self.is_bowler[usize::from(is_high)];
            let is_summary =
                has_bound && (self.follows_summary || matches!(label, High | Low) && !*is_bowler);
            *is_bowler |= !is_summary && matches!(label, High | Low);
            is_summary
        };
        self.follows_summary |= is_summary;
        is_summary
    }

    /// `game` is the score's place among the games of its row.
    #[inline]
    pub fn add(&mut self, game: usize, score: u16) {
        if core::mem::take(&mut self.follows_summary) {
            self.section = ScoreTally::NONE;
            self.section_by_game.fill(0);
        }
        self.section_by_game[game] += u64::from(score);
        (self.table, self.section) = (self.table.with(score), self.section.with(score));
    }
}
