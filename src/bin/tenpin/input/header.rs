//! Which columns of a table hold the balls, the bowler and the recorded total.

use tenpin::Form;

use super::record::{NO_COLUMN, Record};
use super::title::{Role, Title};

const FRAMES: usize = 10;
/// Two for each frame, and a third for the last.
pub const BOXES: usize = 2 * FRAMES + 1;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Balls {
    #[default]
    None,
    /// A column numbers the frames, so no row is a game.
    FramePerRow,
    /// One column holds the game.
    Whole,
    /// The same, unless that column holds the game's number.
    WholeOrNumber,
    Cells(Form),
}

#[derive(Default)]
pub struct Header {
    pub balls: Balls,
    pub name: usize,
    pub total: usize,
    /// The most cells of a row, or [`NO_COLUMN`] where a whole game takes the rest of it.
    pub width: usize,
    /// Each frame's name stands over merged cells, so a row of 1, 2, 1, 2 may follow.
    pub is_merged: bool,
    count: usize,
    columns: [u16; BOXES],
}

/// By number, the first column that has it.
type Places = [u16; BOXES + 1];
const NO_PLACE: u16 = NO_COLUMN as u16;

impl Header {
    /// Those that hold the balls, in the order of the game.
    pub fn columns(&self) -> &[u16] {
        &self.columns[..self.count]
    }

    pub fn has_balls(&self) -> bool {
        self.count > 0
    }

    pub fn of(names: &Record) -> Header {
        let mut header = Header::default();
        header.read(names);
        header
    }

    /// Forgets all, and reads the columns' `names`.
    pub fn read(&mut self, names: &Record) {
        (self.name, self.total) = (surest(names, Role::Bowler), surest(names, Role::Total));
        (self.balls, self.count, self.width, self.is_merged) = (Balls::None, 0, names.len, false);
        if !self.find_cells(names) {
            self.find_whole_game(names);
        }
        // Beside `game 1` and `game 2`, or `1` and `2`, a total is no one game's.
        if !self.has_balls()
            && (surest(names, Role::Series) != NO_COLUMN
                || surest(names, Role::Number) != NO_COLUMN)
        {
            self.total = NO_COLUMN;
        }
    }

    fn find_cells(&mut self, names: &Record) -> bool {
        let mut places = [[NO_PLACE; _]; 5];
        let (mut frame, mut ball) = (0, 0);
        // A merged cell at the end of the header may have lost its delimiters.
        for column in 0..names.len + 2 {
            let title = Title::new(names.cell(column));
            if let Some(places) = places[..4].get_mut(title.role as usize) {
                note(places, title.role, title.numbers, column);
            }
            // The cells under a frame's name are blank after the first, or repeat it.
            let is_frame = matches!(title.role, Role::Number | Role::Frame);
            let number = if is_frame { title.numbers[0] } else { 0 };
            if ball < 3 && (title.role == Role::Blank || number == frame) {
                ball += 1;
                note(&mut places[4], Role::Box, [frame, ball - 1], column.wrapping_sub(1));
                note(&mut places[4], Role::Box, [frame, ball], column);
            } else {
                (frame, ball) = (number, 1);
            }
        }
        let [numbers, frames, balls, boxes, merged] = &places;
        if self.take(boxes, Form::Grid)
            || self.take(balls, Form::Balls)
            || self.take(numbers, Form::Balls)
        {
            return true;
        }
        let has_frames = self.take(frames, Form::Frames) || self.take(numbers, Form::Frames);
        self.is_merged = has_frames && self.take(merged, Form::Grid);
        has_frames
    }

    /// Takes the first of `places`, if they are enough for a game. They may count from 0.
    fn take(&mut self, places: &Places, form: Form) -> bool {
        let (fewest, most) =
            if form == Form::Frames { (FRAMES, FRAMES + 2) } else { (BOXES - 1, BOXES) };
        let first = usize::from(places[0] == NO_PLACE || places[most] != NO_PLACE);
        let mut count = 0;
        while count < most && places[first + count] != NO_PLACE {
            count += 1;
        }
        if count < fewest {
            return false;
        }
        self.columns.copy_from_slice(&places[first..first + BOXES]);
        (self.balls, self.count) = (Balls::Cells(form), count);
        self.width = self.width.max(usize::from(self.columns[count - 1]) + 1);
        true
    }

    fn find_whole_game(&mut self, names: &Record) {
        if names.len > 1 && surest(names, Role::FrameNumber) != NO_COLUMN {
            self.balls = Balls::FramePerRow;
            return;
        }
        let (mut column, mut balls) = (surest(names, Role::Game), Balls::Whole);
        if column == NO_COLUMN {
            (column, balls) = (surest(names, Role::GameOrNumber), Balls::WholeOrNumber);
        }
        if column != NO_COLUMN {
            (self.balls, self.columns[0], self.count) = (balls, column as u16, 1);
            if names.first_filled(column + 1).is_none() {
                self.width = NO_COLUMN;
            }
        }
    }

    /// Whether `row` is the 1, 2, 1, 2 below a merged header, and no bowler's game.
    pub fn is_continued_in(&self, row: &Record) -> bool {
        for place in 0..BOXES - 1 {
            let ball = Title::new(row.cell(self.columns[place].into())).numbers[0];
            if usize::from(ball) != place % 2 + 1 {
                return false;
            }
        }
        matches!(Title::new(row.cell(self.name)).role, Role::Blank | Role::Bowler)
    }

    /// Takes from that row the names that the row above it lacks.
    pub fn continue_in(&mut self, row: &Record) {
        if self.name == NO_COLUMN {
            self.name = surest(row, Role::Bowler);
        }
        if self.total == NO_COLUMN {
            self.total = surest(row, Role::Total);
        }
    }
}

/// Puts `column` among the `places` of a `role`, if its `numbers` have a place in a game.
fn note(places: &mut Places, role: Role, numbers: [u8; 2], column: usize) {
    let (number, ball) = (usize::from(numbers[0]), usize::from(numbers[1]));
    let place = match (role, number, ball) {
        (Role::Box, 1..=FRAMES, 1 | 2) | (Role::Box, FRAMES, 3) => 2 * (number - 1) + ball,
        (Role::Box, ..) | (Role::Frame, 0, _) => return,
        // Balls are bare numbers too, so these count only in their order.
        (Role::Number, 2..=BOXES, _) if places[number - 1] == NO_PLACE => return,
        _ => number,
    };
    if let Some(free @ &mut NO_PLACE) = places.get_mut(place) {
        *free = column as u16;
    }
}

/// The first column with the surest name for `role`, or [`NO_COLUMN`].
fn surest(names: &Record, role: Role) -> usize {
    let (mut surest, mut rank) = (NO_COLUMN, usize::MAX);
    for column in 0..names.len {
        let title = Title::new(names.cell(column));
        if title.role == role && title.rank < rank {
            (surest, rank) = (column, title.rank);
        }
    }
    surest
}

/// The column called `name`, or else the first whose name is like it, or [`NO_COLUMN`].
pub fn column_named(names: &Record, name: &[u8]) -> usize {
    let (title, mut alike) = (Title::new(name), NO_COLUMN);
    for column in 0..names.len {
        let own = names.cell(column);
        if own == name {
            return column;
        }
        if title.is_like(&Title::new(own)) {
            alike = alike.min(column);
        }
    }
    alike
}
