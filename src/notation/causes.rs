//! Each cause of a refusal, with its message and its help.

/// Declares [`ErrorKind`], and keeps its words in one string: a `match` would give each message and
/// each help a pointer and a length of their own.
macro_rules! causes {
    ($($(#[$doc:meta])* $kind:ident: $message:literal, $help:literal;)*) => {
        /// The cause of an [`Error`](super::Error).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $($(#[$doc])* $kind,)*
        }

        const WORDS: &str = concat!($($message, $help),*);
        const LENGTHS: &[usize] = &[$($message.len(), $help.len()),*];
    };
}

// A message has a `#` for each number. Where the help is empty, another cause's serves.
causes! {
    /// Nothing but separators, or a comment.
    Empty: "the game is empty",
        "write one like 'X 7/ 9- X -8 8/ -6 X X X81'";
    /// More than 4,096 bytes.
    TooLong: "the line is longer than 4096 bytes",
        "write one game a line";
    /// Words, such as a title or a header row.
    NotAGame: "this line is not a game",
        "start a title with `#`, end a name with `:`, or name columns with `--header`";
    /// A character that is neither a ball nor a separator.
    UnknownSymbol: "frame # has an unknown symbol",
        "a ball is 0-9, X, /, -, F or G";
    /// A byte among the balls that is not UTF-8.
    NotUtf8: "frame # has invalid UTF-8",
        "save the text as UTF-8";
    /// More pins than stand.
    TooManyPins: "frame # knocks down # pins, but a rack holds 10",
        "a second ball counts only the pins that were left";
    /// `/` at a fresh rack.
    SpareOnFirstBall: "frame # has a spare on a first ball",
        "all ten with one ball is a strike: write `X`";
    /// `X` where `/` is meant.
    StrikeOnSecondBall: "frame # has a strike on a second ball",
        "all ten with two balls is a spare: write `/`";
    /// A split on a second ball, or of 0, 9 or 10 pins.
    ImpossibleSplit: "frame # has an impossible split",
        "a split is a first ball that takes 1 to 8 pins";
    /// A separator inside a frame.
    MissingBall: "frame # lacks its second ball",
        "write `-` for a miss, and no separator inside a frame";
    /// Two symbols together in a list of single balls.
    NotOneBall: "frame # has two symbols for one ball",
        "in a list of balls, each stands alone and is at most 10";
    /// `10` could be a strike, or one pin and a miss.
    AmbiguousTen: "frame # is ambiguous: `10` may be a strike, or one pin and a miss", "";
    /// An empty cell could be a miss, or nothing.
    AmbiguousEmptyCell: "frame # is ambiguous: an empty cell may be a miss, or no ball at all",
        "write `0` in the cell for a miss";
    /// A ball after the last.
    ExtraBall: "frame # has an extra ball",
        "only the tenth has fill balls, and only its total may follow a game";
    /// A frame after the tenth.
    ExtraFrame: "too many frames: the game ends with frame #", "";
    /// The game stops before a fill ball that it earned.
    MissingFillBall: "the game is unfinished: frame # lacks a fill ball",
        "`tenpin card` shows each frame, of an unfinished game too";
    /// The game stops before the end of the tenth frame.
    Unfinished: "the game is unfinished: frame # of 10 is still to bowl", "";
    /// A ball in the frame of a strike, where brackets or columns state the frames.
    BallAfterStrike: "frame # has a ball after its strike",
        "only a blank or `0` may stand beside a strike";
    /// A blank in a column where a ball is due.
    MissingCell: "frame # has a blank where a ball is due", "";
    /// Hyphens between frames or balls, where they would be misses.
    HyphensBetween: "hyphens stand between the frames, but `-` is a miss",
        "put spaces in their place";
    /// A name that only a space ends, whose last word may be a mistyped ball.
    AmbiguousName: "this may be part of the name, or a mistyped ball",
        "mend the ball, or end the name with `:`";
    /// A date or a time, with no game after it.
    OnlyDate: "this is a date or a time, not a game", "";
    /// A total after the game that is not its score.
    WrongTotal: "the recorded total is #, but the balls score #", "";
}

const _: () = assert!(super::LINE_LIMIT == 4096, "a message above names the limit");

impl ErrorKind {
    /// A name for programs to tell it by, which will not change.
    pub fn name(self) -> &'static str {
        match self {
            ErrorKind::Empty => "empty",
            ErrorKind::TooLong => "too_long",
            ErrorKind::NotAGame => "not_a_game",
            ErrorKind::UnknownSymbol => "unknown_symbol",
            ErrorKind::NotUtf8 => "not_utf8",
            ErrorKind::TooManyPins => "too_many_pins",
            ErrorKind::SpareOnFirstBall => "spare_on_first_ball",
            ErrorKind::StrikeOnSecondBall => "strike_on_second_ball",
            ErrorKind::ImpossibleSplit => "impossible_split",
            ErrorKind::MissingBall => "missing_ball",
            ErrorKind::NotOneBall => "not_one_ball",
            ErrorKind::AmbiguousTen => "ambiguous_ten",
            ErrorKind::AmbiguousEmptyCell => "ambiguous_empty_cell",
            ErrorKind::ExtraBall => "extra_ball",
            ErrorKind::ExtraFrame => "extra_frame",
            ErrorKind::MissingFillBall => "missing_fill_ball",
            ErrorKind::Unfinished => "unfinished",
            ErrorKind::BallAfterStrike => "ball_after_strike",
            ErrorKind::MissingCell => "missing_cell",
            ErrorKind::HyphensBetween => "hyphens_between",
            ErrorKind::AmbiguousName => "ambiguous_name",
            ErrorKind::OnlyDate => "only_date",
            ErrorKind::WrongTotal => "wrong_total",
        }
    }

    pub(super) fn message(self) -> &'static str {
        words(2 * self as usize)
    }

    pub(super) fn help(self) -> &'static str {
        use ErrorKind::*;
        let like = match self {
            AmbiguousTen => return super::Reading::TenIsStrike.help(),
            OnlyDate => NotAGame,
            MissingCell => AmbiguousEmptyCell,
            ExtraFrame => ExtraBall,
            Unfinished | WrongTotal => MissingFillBall,
            _ => self,
        };
        words(2 * like as usize + 1)
    }
}

/// The string at `index` of all the messages and helps.
fn words(index: usize) -> &'static str {
    const STARTS: [u16; LENGTHS.len() + 1] = {
        let (mut starts, mut index) = ([0; _], 0);
        while index < LENGTHS.len() {
            starts[index + 1] = starts[index] + LENGTHS[index] as u16;
            index += 1;
        }
        starts
    };
    WORDS.get(STARTS[index].into()..STARTS[index + 1].into()).unwrap_or_default()
}
