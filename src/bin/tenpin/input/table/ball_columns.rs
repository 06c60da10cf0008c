//! Finds the columns that hold balls. The titles give candidates, and the rows choose among them.

use alloc::vec::Vec;
use alloc::{format, vec};

use hashbrown::HashMap;
use tenpin::{Entry, Error, ErrorKind, Form, Layout, Reader};

use super::header::Header;
use super::sample::Sample;
use super::score_cell::ScoreCell;
use crate::cli::is_balls;
use crate::input::cells::TableRow;
use crate::input::title::Role;

const FRAMES: usize = 10;
/// Two for each frame, and a third for the last.
const BOXES: usize = 2 * FRAMES + 1;
/// So many rows choose among the candidates.
const TRIAL_ROWS: usize = 100;

/// Where one game's balls stand in a row.
#[derive(Clone, PartialEq)]
pub enum BallColumns {
    /// A ball or a frame in each, in the order of the game.
    Spread { form: Form, columns: Vec<usize> },
    Whole {
        column: usize,
        /// It is the last column, so its commas need no quotes.
        takes_rest: bool,
        /// Its title is `game`, so that a number in it is no ball.
        may_be_number: bool,
    },
}

impl BallColumns {
    pub fn columns(&self) -> &[usize] {
        match self {
            BallColumns::Spread { columns, .. } => columns,
            BallColumns::Whole { column, .. } => core::slice::from_ref(column),
        }
    }

    /// The error is `Empty` if the row has no balls here.
    pub fn read<'r>(&self, row: &'r TableRow, reader: Reader) -> Result<Entry<'r>, Error> {
        match self {
            BallColumns::Spread { form, columns } => {
                reader.read_cells(*form, &gather(row, columns)[..columns.len()])
            }
            BallColumns::Whole { .. } => reader.read(self.whole_text(row)),
        }
    }

    fn whole_text<'r>(&self, row: &'r TableRow) -> &'r [u8] {
        let &BallColumns::Whole { column, takes_rest, may_be_number } = self else { return b"" };
        match row.value(column) {
            _ if takes_rest && row.first_filled(column + 1).is_some() => {
                &row.written[row.span(column).start..]
            }
            cell if may_be_number && ScoreCell::new(cell).number().is_some() => b"",
            cell => cell,
        }
    }

    /// The column and the bytes of `row` for a `span` that [`BallColumns::read`] gave.
    pub fn locate(
        &self,
        row: &TableRow,
        span: core::ops::Range<usize>,
    ) -> (usize, core::ops::Range<usize>) {
        match self {
            BallColumns::Spread { columns, .. } => {
                let column = columns[span.start.min(columns.len() - 1)];
                (column, row.span(column))
            }
            &BallColumns::Whole { column, takes_rest, .. } => {
                let start = row.span(column).start;
                match takes_rest && row.first_filled(column + 1).is_some() {
                    true => (column, start + span.start..start + span.end),
                    false => (column, row.span_within(column, span)),
                }
            }
        }
    }

    /// How the library is to read these columns in all rows.
    pub fn choose_layout(&self, rows: &[&TableRow], reader: Reader) -> Layout {
        match self {
            BallColumns::Spread { form, columns } => {
                let rows: Vec<_> = rows.iter().map(|row| gather(row, columns)).collect();
                let rows: Vec<&[&[u8]]> = rows.iter().map(|row| &row[..columns.len()]).collect();
                reader.choose_for_cells(*form, &rows)
            }
            BallColumns::Whole { .. } => {
                reader.choose(&rows.iter().map(|row| self.whole_text(row)).collect::<Vec<_>>())
            }
        }
    }

    /// The columns as a message names them.
    pub fn quoted(&self, header: &Header) -> alloc::string::String {
        match self.columns() {
            [first, .., last] => format!("{} to {}", header.quoted(*first), header.quoted(*last)),
            columns => header.quoted(columns[0]),
        }
    }

    /// How many of the first rows hold a finished, legal game here, and how many hold anything.
    fn trial(&self, sample: &Sample, reader: Reader) -> (usize, usize) {
        let rows = &sample.rows[..sample.rows.len().min(TRIAL_ROWS)];
        let reader = reader.layout(self.choose_layout(rows, reader)).finished_only();
        let reads = rows.iter().map(|row| self.read(row, reader).map_err(|error| error.kind()));
        let filled = reads.filter(|read| read.as_ref().err() != Some(&ErrorKind::Empty));
        filled.fold((0, 0), |(legal, all), read| (legal + usize::from(read.is_ok()), all + 1))
    }

    /// Whether they hold figures such as running totals, which only their titles make balls of.
    pub fn hold_other_figures(&self, sample: &Sample, reader: Reader) -> bool {
        let mut cells = self.columns().iter().flat_map(|&column| sample.filled(column));
        let is_cut_short = matches!(self, BallColumns::Whole { takes_rest: true, column, .. }
            if sample.filled(column + 1).next().is_some());
        cells.all(|cell| ScoreCell::new(cell).number().is_some()) && !is_cut_short && {
            let (legal, all) = self.trial(sample, reader);
            4 * legal < all
        }
    }
}

fn gather<'r>(row: &'r TableRow, columns: &[usize]) -> [&'r [u8]; BOXES] {
    let mut cells: [&[u8]; BOXES] = [b""; _];
    cells.iter_mut().zip(columns).for_each(|(cell, &column)| *cell = row.value(column));
    cells
}

/// The games of a row.
#[derive(Default)]
pub struct FoundBalls {
    pub games: Vec<BallColumns>,
    /// Whether the rows overruled the plainest reading of the titles.
    pub is_inferred: bool,
}

pub fn find(sample: &Sample, reader: Reader) -> FoundBalls {
    let candidates = spread_candidates(sample);
    let fit = |games: &Vec<BallColumns>| match games[0].trial(sample, reader) {
        _ if candidates.len() == 1 => 0,
        (legal, all) if 2 * legal > all => legal,
        _ => 0,
    };
    // Of equals, this takes the first.
    let Some((index, games)) = candidates.iter().enumerate().rev().max_by_key(|(_, it)| fit(it))
    else {
        return FoundBalls { games: whole_games(sample, reader), is_inferred: false };
    };
    let is_game = |(number, game): &(usize, &BallColumns)| {
        *number == 0 || !game.hold_other_figures(sample, reader)
    };
    let games = games.iter().enumerate().filter(is_game).map(|(_, game)| game.clone()).collect();
    FoundBalls { games, is_inferred: index > 0 }
}

/// Whether the titles alone name the columns of a game.
pub fn are_titled(header: &Header) -> bool {
    let sample = Sample { header, rows: &[], columns: 0..header.width() };
    !find(&sample, Reader::new()).games.is_empty()
}

/// Each way to read the titles as games that are spread over cells, the plainest first.
fn spread_candidates(sample: &Sample) -> Vec<Vec<BallColumns>> {
    let mut candidates = Vec::new();
    for header in [sample.header, &sample.header.without_pandas_suffixes()] {
        // A merged cell at the end of the header may have lost its delimiters.
        let end = sample.columns.end + if sample.columns.end == header.width() { 2 } else { 0 };
        let roles: Vec<(usize, Role)> =
            (sample.columns.start..end).map(|column| (column, header.role(column))).collect();
        let places = Places::of(&roles);
        let number = |place: usize| place as u32;
        let box_at = |place: usize| {
            let frame = ((place - 1) / 2).min(FRAMES - 1);
            Role::Box(number(frame + 1), number(place - 2 * frame))
        };
        let mut found = vec![
            places.games(Form::Grid, 1, box_at),
            Places::of(&unmerged(&roles)).games(Form::Grid, 1, box_at),
        ];
        found.extend(
            [0, 1].map(|first| places.games(Form::Balls, first, |it| Role::Ball(number(it)))),
        );
        found.push(places.games(Form::Frames, 1, |place| Role::Frame(number(place))));
        // pandas counts its columns from 0, whatever they hold, so labels may come first.
        let firsts = if places.has(Role::Number(0)) { 0..4 } else { 1..2 };
        let form =
            if places.has(Role::Number(number(BOXES - 2))) { Form::Balls } else { Form::Frames };
        found.extend(firsts.map(|first| places.games(form, first, |it| Role::Number(number(it)))));
        for games in found.into_iter().filter(|games| !games.is_empty()) {
            for candidate in with_each_ending(games, header) {
                if !candidates.contains(&candidate) {
                    candidates.push(candidate);
                }
            }
        }
    }
    candidates
}

/// The roles with each frame's title that stands over merged cells turned into its boxes. The
/// cells under such a title are blank after the first, or repeat it.
fn unmerged(roles: &[(usize, Role)]) -> Vec<(usize, Role)> {
    let (mut boxes, mut frame, mut ball) = (Vec::new(), None, 0);
    for &(column, role) in roles {
        let titled = if let Role::Number(it) | Role::Frame(it) = role { Some(it) } else { None };
        if role != Role::Blank && titled != frame {
            (frame, ball) = (titled, 0);
        }
        ball += 1;
        boxes.extend(frame.map(|frame| (column, Role::Box(frame, ball))));
    }
    boxes
}

/// For each role, the columns that have it.
struct Places(HashMap<Role, Vec<usize>>);

impl Places {
    fn of(roles: &[(usize, Role)]) -> Places {
        let mut places: HashMap<Role, Vec<usize>> = HashMap::new();
        for (index, &(column, role)) in roles.iter().enumerate() {
            // A title that stands twice in a row is over merged cells, and begins no second game.
            if index == 0 || roles[index - 1].1 != role {
                places.entry(role).or_default().push(column);
            }
        }
        Places(places)
    }

    fn has(&self, role: Role) -> bool {
        self.0.contains_key(&role)
    }

    /// A game for each time that the titles come, from that of the `first` place on.
    fn games(&self, form: Form, first: usize, title: impl Fn(usize) -> Role) -> Vec<BallColumns> {
        let game = |time: usize| {
            let column = |place| self.0.get(&title(place))?.get(time).copied();
            let columns: Vec<usize> = (first..first + most_cells(form)).map_while(column).collect();
            (columns.len() >= fewest_cells(form)).then_some(BallColumns::Spread { form, columns })
        };
        (0..).map_while(game).collect()
    }
}

fn fewest_cells(form: Form) -> usize {
    if form == Form::Frames { FRAMES } else { BOXES - 1 }
}

/// Fill balls may stand in an eleventh and a twelfth frame.
fn most_cells(form: Form) -> usize {
    if form == Form::Frames { FRAMES + 2 } else { BOXES }
}

/// The `games` with the `Bonus` columns after them, which may hold fill balls, and without. Under
/// bare numbers that count from 0, the last column may be a total, so it is tried without that too.
fn with_each_ending(games: Vec<BallColumns>, header: &Header) -> [Vec<BallColumns>; 2] {
    let (mut longer, mut shorter) = (games.clone(), games);
    for (longer, shorter) in longer.iter_mut().zip(&mut shorter) {
        if let BallColumns::Spread { form, columns } = longer {
            let after = columns[columns.len() - 1] + 1..;
            let fills = after.take_while(|&column| header.role(column) == Role::Fill);
            columns.extend(fills.take(most_cells(*form) - columns.len()));
        }
        if let BallColumns::Spread { form, columns } = shorter
            && header.titles.iter().take(2).any(|title| title.role == Role::Number(0))
            && columns.len() > fewest_cells(*form)
        {
            columns.pop();
        }
    }
    [longer, shorter]
}

/// The columns with the surest title for a whole game, or that title and a number.
fn whole_games(sample: &Sample, reader: Reader) -> Vec<BallColumns> {
    let is_written_game = |cell: &[u8]| {
        let has_mark = cell.iter().any(|byte| b"Xx/-".contains(byte));
        reader.finished_only().read(cell).is_ok() || has_mark && is_balls(cell)
    };
    let may_hold_games =
        |game: &BallColumns| sample.rows.iter().any(|row| is_written_game(game.whole_text(row)));
    let sure = sample.with_role(Role::WholeGame).into_iter().map(|it| whole(sample, it));
    let unsure = sample.with_role(Role::Game).into_iter().map(|it| whole(sample, it));
    let Some(first) = sure.chain(unsure.filter(may_hold_games)).next() else { return Vec::new() };

    let first_title = sample.title(first.columns()[0]);
    let is_alike = |column: &usize| sample.title(*column).stem() == first_title.stem();
    let alike = sample.columns.clone().filter(is_alike).map(|column| whole(sample, column));
    let is_empty = |game: &BallColumns| sample.filled(game.columns()[0]).next().is_none();
    alike.filter(|game| *game == first || may_hold_games(game) || is_empty(game)).collect()
}

pub fn whole(sample: &Sample, column: usize) -> BallColumns {
    let later = &sample.header.titles[column + 1..];
    BallColumns::Whole {
        column,
        takes_rest: later.iter().all(|title| title.pattern.is_empty())
            && !sample.header.is_of_object,
        may_be_number: sample.header.role(column) != Role::WholeGame,
    }
}

/// Whether most cells of a column are whole games, whatever its title.
pub fn holds_games(sample: &Sample, column: usize) -> bool {
    let is_game = |cell: &[u8]| cell.len() >= FRAMES && tenpin::score(cell).is_ok();
    sample.filled(column).take(3).any(is_game) && sample.is_mostly(column, is_game)
}
