//! Finds the columns that hold balls. The titles give candidates, and the rows choose among them.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;
use tenpin::{Form, Reader};

use super::ball_columns::{BOXES, BallColumns, FRAMES};
use super::header::Header;
use super::sample::Sample;
use super::score_cell::is_likely_score;
use crate::cli::is_balls;
use crate::input::title::Role;

/// The games of a row.
#[derive(Default)]
pub struct FoundBalls {
    pub games: Vec<BallColumns>,
    /// Whether the rows overruled the plainest reading of the titles.
    pub is_inferred: bool,
}

/// The `written` header is the sample's, with the suffixes that pandas may have added.
pub fn find(sample: &Sample, written: &Header, reader: Reader) -> FoundBalls {
    let candidates = spread_candidates(sample, written);
    let legal_games = |game: &BallColumns| match game.trial(sample, reader) {
        (legal, all) if 2 * legal > all => legal,
        _ => 0,
    };
    let fit = |games: &[BallColumns]| -> usize {
        if candidates.len() > 1 { games.iter().map(legal_games).sum() } else { 0 }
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
    let plain_header = header.without_pandas_suffixes();
    !find(&Sample::new(&plain_header, &[]), header, Reader::new()).games.is_empty()
}

/// Each way to read the titles as games that are spread over cells, the plainest first.
fn spread_candidates(sample: &Sample, written: &Header) -> Vec<Vec<BallColumns>> {
    let mut candidates = Vec::new();
    for header in [written, sample.header] {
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
        let numbered = firsts.map(|first| places.games(form, first, |it| Role::Number(number(it))));
        // Balls are bare numbers too, but titles stand in their order.
        found.extend(numbered.filter(|games| games.iter().all(|game| game.columns().is_sorted())));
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
    let is_finished = |cell: &[u8]| reader.finished_only().read(cell).is_ok();
    let is_begun = |cell: &[u8]| cell.iter().any(|byte| b"Xx/-".contains(byte)) && is_balls(cell);
    // Among scores, `-` and `x` are no balls, but say that nobody bowled.
    let titled_as_games = sample.with_role(Role::Game);
    let has_scores = titled_as_games.iter().any(|&it| sample.filled(it).any(is_likely_score));
    let may_hold_games = |game: &BallColumns| {
        let cells = || sample.rows.iter().map(|row| game.whole_text(row));
        cells().any(|cell| is_finished(cell) || is_begun(cell) && (cell.len() > 3 || !has_scores))
    };
    let sure = sample.with_role(Role::WholeGame).into_iter().map(|it| whole(sample, it));
    let unsure = titled_as_games.iter().map(|&it| whole(sample, it));
    let Some(first) = sure.chain(unsure.filter(may_hold_games)).next() else { return Vec::new() };

    let first_title = sample.title(first.columns()[0]);
    let is_alike = |column: &usize| sample.title(*column).stem() == first_title.stem();
    let alike = sample.columns.clone().filter(is_alike).map(|column| whole(sample, column));
    let is_empty = |game: &BallColumns| sample.filled(game.columns()[0]).next().is_none();
    alike.filter(|game| *game == first || may_hold_games(game) || is_empty(game)).collect()
}

fn whole(sample: &Sample, column: usize) -> BallColumns {
    let later = &sample.header.titles[column + 1..];
    BallColumns::Whole {
        column,
        takes_rest: later.iter().all(|title| title.pattern.is_empty())
            && !sample.header.is_of_object,
        may_be_number: sample.header.role(column) != Role::WholeGame,
    }
}

/// The first column that holds whole games, whatever its title.
pub fn find_untitled(sample: &Sample) -> FoundBalls {
    let column = sample.columns.clone().find(|&column| holds_games(sample, column));
    FoundBalls {
        games: column.map(|it| whole(sample, it)).into_iter().collect(),
        is_inferred: true,
    }
}

/// Whether most cells of a column are whole games, whatever its title.
pub fn holds_games(sample: &Sample, column: usize) -> bool {
    let is_game = |cell: &[u8]| cell.len() >= FRAMES && tenpin::score(cell).is_ok();
    sample.filled(column).take(3).any(is_game) && sample.is_mostly(column, is_game)
}
