//! Tells the rows that sum up others, such as `Team Total`, from those of bowlers.

/// What a label may make of its row.
#[derive(Clone, Copy, PartialEq)]
pub enum SummaryLabel {
    /// It is a summary, whatever its figures.
    Sure,
    /// It is one if it has the highest score above it. Otherwise it is somebody's name.
    High,
    Low,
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

impl SummaryLabel {
    pub fn of(label: &[u8]) -> Option<SummaryLabel> {
        let is_gap = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric();
        let mut words = label.rsplit(is_gap).filter(|word| !word.is_empty()).map(SummaryWord::of);
        let last = words.next()??;
        let mut found = None;
        for word in [Some(last)].into_iter().chain(words) {
            match word? {
                SummaryWord::Ending if last == SummaryWord::Ending => {
                    return Some(SummaryLabel::Sure);
                }
                SummaryWord::Ending => found = Some(SummaryLabel::Sure),
                SummaryWord::Key(label) => found = found.or(Some(label)),
                SummaryWord::Filler => {}
            }
        }
        found
    }
}

impl SummaryWord {
    fn of(word: &[u8]) -> Option<SummaryWord> {
        let mut space = [0; 16];
        let lower = space.get_mut(..word.len())?;
        lower.iter_mut().zip(word).for_each(|(lower, byte)| *lower = byte.to_ascii_lowercase());
        Some(match &*lower {
            b"total" | b"totals" | b"subtotal" | b"average" | b"averages" | b"avg" => Self::Ending,
            b"sum" | b"mean" | b"median" | b"ave" | b"overall" | b"series" | b"handicap"
            | b"hcp" | b"hdcp" | b"gesamt" | b"summe" | b"schnitt" | b"durchschnitt"
            | b"totale" | b"totales" | b"totaal" | b"totalt" | b"summa" | b"suma" | b"promedio"
            | b"moyenne" | b"gemiddelde" | b"snitt" => Self::Key(SummaryLabel::Sure),
            b"high" | b"highest" | b"best" | b"max" | b"maximum" => Self::Key(SummaryLabel::High),
            b"low" | b"lowest" | b"worst" | b"min" | b"minimum" => Self::Key(SummaryLabel::Low),
            b"team" | b"league" | b"season" | b"grand" | b"game" | b"games" | b"score"
            | b"pins" | b"pinfall" | b"scratch" | b"with" | b"w" | b"per" => Self::Filler,
            _ if !word.is_ascii() => {
                let words = ["합계", "평균", "合計", "合计", "平均", "Итого"];
                words.iter().find(|known| known.as_bytes() == word)?;
                Self::Key(SummaryLabel::Sure)
            }
            _ => return None,
        })
    }
}

/// The highest and the lowest of some scores.
#[derive(Clone, Copy)]
pub struct ScoreBounds {
    high: u16,
    low: u16,
    count: u64,
}

impl ScoreBounds {
    pub const NONE: ScoreBounds = ScoreBounds { high: 0, low: u16::MAX, count: 0 };

    pub fn with(self, score: u16) -> ScoreBounds {
        ScoreBounds { high: self.high.max(score), low: self.low.min(score), count: self.count + 1 }
    }

    /// Whether a `row` with this label gives one of these bounds.
    fn are_given_by(self, row: ScoreBounds, label: SummaryLabel) -> bool {
        let is_same =
            if label == SummaryLabel::High { row.high == self.high } else { row.low == self.low };
        is_same && self.count > row.count
    }
}

/// What the rows above have shown.
pub struct RowsAbove {
    table: ScoreBounds,
    /// Since the last summary rows that came after a bowler's.
    section: ScoreBounds,
    follows_summary: bool,
    /// Whether a `High` label, and a `Low` one, has been somebody's name.
    is_bowler: [bool; 2],
}

impl RowsAbove {
    pub fn new() -> RowsAbove {
        let none = ScoreBounds::NONE;
        RowsAbove { table: none, section: none, follows_summary: false, is_bowler: [false; 2] }
    }

    /// Whether the next row, with this label and these scores, is a summary.
    pub fn are_summed_up_by(&mut self, label: SummaryLabel, row: ScoreBounds) -> bool {
        let is_summary = label == SummaryLabel::Sure || {
            let is_bowler = &mut self.is_bowler[usize::from(label == SummaryLabel::Low)];
            let gives_bound =
                [self.table, self.section].iter().any(|it| it.are_given_by(row, label));
            let is_summary = gives_bound && (self.follows_summary || !*is_bowler);
            *is_bowler |= !is_summary;
            is_summary
        };
        self.follows_summary |= is_summary;
        is_summary
    }

    pub fn add(&mut self, score: u16) {
        if core::mem::take(&mut self.follows_summary) {
            self.section = ScoreBounds::NONE;
        }
        (self.table, self.section) = (self.table.with(score), self.section.with(score));
    }
}
