//! An answer of `tenpin solve`, in sentences and cards, or as JSON.
//!
//! Each form has one wording for all answers. A piece of it opens with the letters of each [`Kind`]
//! that has it, in `<>`. A `$` and a letter stand for a part of the answer: see [`Form::write_part`].

use tenpin::Game;

use super::card::{Sheet, Style};
use super::numbers::{decimal, exact, optional, percent, whole};
use super::{Stream, histogram, json};
use crate::commands::Answer;

#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Kind {
    MinPins = b'P',
    Game = b'G',
    MaxGap = b'X',
    Range = b'R',
    Count = b'C',
    /// One line of the table of all counts.
    CountRow = b'T',
    Summary = b'S',
    Forecast = b'F',
    Certain = b'E',
    Need = b'N',
    /// As `Need`, but the next ball may miss.
    NeedLater = b'L',
    Chance = b'H',
    Win = b'W',
}

const TEXT: &str = concat!(
    "<P>The fewest pins that score at least $s are $p",
    "<G>This game scores $a",
    "<X>The widest gap is $d. ",
    "<XR>With a pin count of $p, scores run from $a to $b",
    "<N>To reach $s, the next ball must take at least $n",
    "<L>Even a miss with the next ball keeps $s in reach",
    "<NL>.\nThe way with the fewest pins takes $f more",
    "<PGXRNL>:\n$A<XR>$B",
    "<E>A score of $s or more is certain.\n",
    "<C>The number of games that score $s is $g.\n",
    "<T>$s\t$g\n",
    "<S>Games   $e (every game counts once; try --average)",
    "<F>This bowler's forecast",
    "<SF>\nMean    <S>$4<F>$1",
    "<SF>\nMedian  $m\nMode    $s (<S>games: $g<F>chance: $c",
    "<SF>)\n\n$H",
    "<H>The chance of $s or more is $c.\n",
    "<W>Win   $c\nTie   $t\nLose  $l\n",
);

/// Numbers of games are strings, since they pass 2^53.
const JSON: &str = concat!(
    "{",
    r#"<X>"gap":$d,"#,
    r#"<PXR>"pins":$p,"#,
    r#"<PG>"score":$a$A"#,
    r#"<XR>"low":{"score":$a$A},"high":{"score":$b$B}"#,
    r#"<CTENLH>"score":$s,"#,
    r#"<CT>"games":"$g""#,
    r#"<ENL>"certain":<E>true<NL>false<ENL>,"next":$n$A"#,
    r#"<H>"chance":$c"#,
    r#"<S>"games":"$e","#,
    r#"<SF>"mean":$4,"median":$m,"mode":$s,"mode_<S>games":"$g"<F>chance":$c"#,
    r#"<SF>,"histogram":[$H]"#,
    r#"<W>"win":$c,"tie":$t,"lose":$l"#,
);

pub struct Form {
    is_json: bool,
    sheet: Sheet,
}

impl Form {
    pub fn new(is_json: bool, style: Style) -> Form {
        Form { is_json, sheet: Sheet::new(style) }
    }

    pub fn write(&mut self, out: &mut Stream, answer: &Answer) {
        let (mut is_tag, mut is_meant, mut last) = (false, true, 0);
        for byte in if self.is_json { JSON } else { TEXT }.bytes() {
            match byte {
                b'<' => (is_tag, is_meant) = (true, false),
                b'>' => is_tag = false,
                _ if is_tag => is_meant |= byte == answer.kind as u8,
                _ if !is_meant || byte == b'$' => {}
                _ if last == b'$' => self.write_part(out, answer, byte),
                _ => out.repeat(byte, 1),
            }
            last = byte;
        }
        if self.is_json {
            out.text("}\n");
        }
    }

    #[inline(never)] // saves 270 bytes
    fn write_part(&mut self, out: &mut Stream, answer: &Answer, letter: u8) {
        let Answer { game, best, summary, .. } = answer;
        let number = match letter {
            b's' => answer.score.into(),
            b'g' => answer.games,
            b'e' => summary.total,
            b'm' => summary.median.into(),
            b'f' => answer.further_pins.into(),
            b'p' => game.pins().into(),
            b'a' => game.min_score().into(),
            b'b' => best.min_score().into(),
            b'd' => (best.min_score() - game.min_score()).into(),
            b'n' => return optional(out, answer.next, "null"),
            b'1' | b'4' => return decimal(out, summary.mean, usize::from(letter - b'0'), 0),
            b'c' => return self.write_chance(out, answer.chance),
            b't' => return self.write_chance(out, answer.tie),
            b'l' => return self.write_chance(out, answer.lose),
            b'A' => return self.write_game(out, game),
            b'B' => return self.write_game(out, best),
            b'H' if self.is_json => return histogram::write_json(out, summary),
            _ => return histogram::write_text(out, summary, &self.sheet.style),
        };
        whole(out, number, 0);
    }

    fn write_chance(&self, out: &mut Stream, chance: f64) {
        if self.is_json { exact(out, chance) } else { percent(out, chance) }
    }

    fn write_game(&mut self, out: &mut Stream, game: &Game) {
        if self.is_json { json::notation(out, game) } else { self.sheet.draw(out, None, game) }
    }
}
