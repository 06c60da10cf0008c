//! The commands, the questions and the options, each stated once. Parsing, `--help`, the man page
//! and the shells' completions all come from here.

use tenpin::Skill;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CommandName {
    Score,
    Card,
    Stats,
    Trend,
    Play,
    Sim,
    Solve,
    Help,
}

pub struct CommandRow {
    pub command: CommandName,
    /// Empty for scoring, which needs no word.
    pub name: &'static str,
    pub operands: &'static str,
    pub summary: &'static str,
    pub details: &'static str,
    pub example: &'static str,
}

/// In the order of [`CommandName`].
pub static COMMANDS: [CommandRow; 8] = [
    CommandRow {
        command: CommandName::Score,
        name: "",
        operands: "[GAME | FILE]...",
        summary: "score ten-pin bowling games",
        details: "\
X is a strike, / a spare, - a miss and F a foul; or list the counts. A FILE has
a game a line, or is CSV or JSON. With no GAME or FILE it reads standard input.

Exit status: 1 if a game was refused, 2 for wrong usage or failed I/O.",
        example: "tenpin 'X 7/ 9- X -8 8/ -6 X X X81'",
    },
    CommandRow {
        command: CommandName::Card,
        name: "card",
        operands: "[GAME | FILE]...",
        summary: "draw score sheets",
        details: "A game may be unfinished.",
        example: "tenpin card 'Ana: X 7/ 9- X (8)/ F6'",
    },
    CommandRow {
        command: CommandName::Stats,
        name: "stats",
        operands: "[GAME | FILE]...",
        summary: "sum up each bowler's games",
        details: "A file may hold scores alone. An average drops its fraction, as in a league.",
        example: "tenpin sim --games 9 --plain | tenpin stats",
    },
    CommandRow {
        command: CommandName::Trend,
        name: "trend",
        operands: "[GAME | FILE]...",
        summary: "show whether each bowler is improving",
        details: "\
Games go by their dates, or else by their order. A verdict needs 10 games.
It holds 1,000,000 games in all.",
        example: "tenpin sim --games 40 --plain | tenpin trend",
    },
    CommandRow {
        command: CommandName::Play,
        name: "play",
        operands: "[NAME]...",
        summary: "keep score as a game is bowled",
        details: "\
Type balls, `undo [N]`, `fix NAME FRAME BALLS`, `help` or `quit`. A line may
name its bowler, as in `Bo 7`. With no NAME, bowlers join as they appear.",
        example: "echo X 7/ 9- | tenpin play Ana Bo",
    },
    CommandRow {
        command: CommandName::Sim,
        name: "sim",
        operands: "",
        summary: "simulate games",
        details: "A seed and a skill always give the same games.",
        example: "tenpin sim --games 3 --average 200",
    },
    CommandRow {
        command: CommandName::Solve,
        name: "solve",
        operands: "QUESTION",
        summary: "give the odds of a score or a win, and solve puzzles",
        details: "\
A name in --from or --against, as in `Ana: X 7/`, picks that bowler's games
in the file of --like.

Exit status: 1 if there is no answer.",
        example: "tenpin solve chance 200 --from 'X 7/ 9/ X X' --average 170",
    },
    CommandRow {
        command: CommandName::Help,
        name: "help",
        operands: "[COMMAND]",
        summary: "explain a command",
        details: "`man tenpin` has them all.",
        example: "tenpin help solve",
    },
];

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    MinPins,
    MaxGap,
    Range,
    Game,
    Count,
    Summary,
    Need,
    Chance,
    Win,
}

pub struct QuestionRow {
    pub question: Question,
    pub name: &'static str,
    /// In brackets if it may be left out.
    pub operand: &'static str,
    pub help: &'static str,
}

const fn ask(
    question: Question,
    name: &'static str,
    operand: &'static str,
    help: &'static str,
) -> QuestionRow {
    QuestionRow { question, name, operand, help }
}

pub static QUESTIONS: [QuestionRow; 9] = [
    ask(Question::Chance, "chance", "SCORE", "a bowler's chance of SCORE or more"),
    ask(Question::Win, "win", "", "a bowler's chances against another"),
    ask(Question::Need, "need", "SCORE", "what it takes to reach SCORE"),
    ask(Question::Summary, "summary", "", "a histogram of all games, or a forecast"),
    ask(Question::Count, "count", "[SCORE]", "how many games have SCORE, or each score"),
    ask(Question::MinPins, "min-pins", "SCORE", "the fewest pins that score at least SCORE"),
    ask(Question::MaxGap, "max-gap", "", "the widest gap between two scores at equal pins"),
    ask(Question::Range, "range", "PINS", "the lowest and highest score with PINS"),
    ask(Question::Game, "game", "SCORE", "a game with SCORE"),
];

/// What follows an option.
#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    None,
    Path,
    /// Any text, with the name that it has in the help.
    Text(&'static str),
    /// One of these words, which have a space between them.
    Choice(&'static str),
    /// A whole number within these limits.
    Number(u64, u64),
}

impl Value {
    pub const fn name(self) -> &'static str {
        match self {
            Value::None => "",
            Value::Path => "FILE",
            Value::Text(name) => name,
            Value::Choice(_) => "WORD",
            Value::Number(..) => "N",
        }
    }
}

/// `--help` lists the options under these headings, in this order.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Common,
    Files,
    Experts,
}

pub struct FlagRow {
    pub flag: Flag,
    pub topic: Topic,
    pub name: &'static str,
    pub value: Value,
    pub commands: &'static [CommandName],
    pub help: &'static str,
}

/// Makes [`Flag`] and [`FLAGS`] from one list, so that they are in one order.
macro_rules! flags {
    ($($topic:ident { $($flag:ident $name:literal $value:expr, $commands:expr, $help:literal;)* })*) => {
        #[derive(Clone, Copy, PartialEq)]
        pub enum Flag { $($($flag,)*)* }

        pub static FLAGS: [FlagRow; [$($($name,)*)*].len()] = {
            use {CommandName::*, Value::*};
            [$($(FlagRow {
                flag: Flag::$flag,
                topic: Topic::$topic,
                name: $name,
                value: $value,
                commands: $commands,
                help: $help,
            },)*)*]
        };
    };
}

const AVERAGE: Value =
    Value::Number(*Skill::AVERAGES.start() as u64, *Skill::AVERAGES.end() as u64);
const ALL: &[CommandName] = {
    use CommandName::*;
    &[Score, Card, Stats, Trend, Play, Sim, Solve, Help]
};
const BOWLING: &[CommandName] = {
    use CommandName::*;
    &[Score, Card, Stats, Trend, Play, Sim, Solve]
};
const READING: &[CommandName] = {
    use CommandName::*;
    &[Score, Card, Stats, Trend, Sim, Solve]
};

flags! {
    Common {
        Games "games" Number(1, u64::MAX), &[Sim, Solve], "how many games in a row (1)";
        Seed "seed" Number(0, u64::MAX), &[Sim], "repeat a run";
        From "from" Text("GAME"), &[Solve], "the game so far";
        Average "average" AVERAGE, &[Sim, Solve], "the bowler's mean score, from 60 to 260 (150)";
        Like "like" Path, &[Sim, Solve], "take the skill from the games in FILE";
        Against "against" Text("GAME"), &[Solve], "the opponent's game so far (a new one)";
        AgainstAverage "against-average" AVERAGE, &[Solve], "the opponent's mean score (the same)";
        Strikes "strikes" Text("N|A-B"), &[Solve], "count only games with this many strikes";
        Spares "spares" Text("N|A-B"), &[Solve], "count only games with this many spares";
        Exactly "exactly" None, &[Solve], "make min-pins take no higher score";
        By "by" Text("COLUMNS"), &[Stats], "group by these, as in team,month or year (bowler)";
        Sort "sort" Choice("average high total games group"), &[Stats], "order by";
        Handicap "handicap" Text("PERCENT:BASE"), &[Stats], "add a handicap, such as 90:220";
        Save "save" Path, &[Play], "keep the games in FILE, and resume an unfinished one";
        Bowler "bowler" Text("NAME"), READING, "take only this bowler's games";
        Rules "rules" Choice("traditional current-frame"), BOWLING, "how to score";
        Plain "plain" None, &[Sim], "print plain games, not cards";
        Json "json" None, &[Score, Card, Stats, Trend, Play, Sim, Solve], "print JSON lines";
        Csv "csv" None, &[Score, Stats], "print CSV with a header";
        Ascii "ascii" None, &[Card, Trend, Play, Sim, Solve], "draw with ASCII only";
        Color "color" Choice("auto always never"), &[Card, Trend, Play, Sim, Solve], "when to use color";
        Help "help" None, ALL, "explain the command";
        Version "version" None, ALL, "print the version";
    }
    Files {
        File "file" Path, &[Score, Card, Stats, Trend], "read games from FILE; - is standard input";
        Column "column" Text("ROLE=TITLE"), READING, "give a column its ROLE: name, score or date";
        Header "header" Text("NAMES"), READING, "name the columns, as in name,game,balls";
        Dates "dates" Choice("dmy mdy ymd"), READING, "the order in 1/5/2026 or 26-01-05";
        As "as" Choice("balls frames grid"), READING, "read only one form";
        Strict "strict" None, READING, "refuse a game that is in doubt";
    }
    Experts {
        Engine "engine" Choice("auto rust asm avx2"), &[Score], "the kernel to use";
        ErrorFormat "error-format" Choice("human json"), ALL, "how to write errors";
    }
}

/// The options that have one letter too.
pub static LETTERS: [(u8, Flag); 2] = [(b'h', Flag::Help), (b'V', Flag::Version)];

/// The options that cannot be given together.
pub static RIVALS: [[Flag; 2]; 3] =
    [[Flag::Plain, Flag::Json], [Flag::Csv, Flag::Json], [Flag::Average, Flag::Like]];

impl CommandName {
    pub fn row(self) -> &'static CommandRow {
        &COMMANDS[self as usize]
    }
}

impl Flag {
    pub fn row(self) -> &'static FlagRow {
        &FLAGS[self as usize]
    }

    pub fn letter(self) -> Option<char> {
        LETTERS.iter().find(|(_, flag)| *flag == self).map(|&(letter, _)| letter.into())
    }
}
