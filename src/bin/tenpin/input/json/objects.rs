//! Flat JSON objects, each of which is a row of a table whose titles are its keys.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::items::{each_item, span_of, text_of};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::cells::TableRow;
use crate::input::intake::Intake;
use crate::input::table::{self, Header, Readability, TableReader};
use crate::input::title::Title;

/// So many sets of keys keep their layouts.
const MOST_KINDS: usize = 16;
/// So many of the window's keys are remembered for the objects that lack them.
const MOST_KEYS: usize = 64;
/// A key is remembered only if one object in so many has it.
const RAREST_KEY: usize = 10;

#[derive(Default)]
pub struct ObjectReader {
    /// The objects of the window, by which each layout is chosen.
    window: Vec<Object>,
    /// The keys that many objects of the window have. R and others write no key for a missing value.
    common_keys: Vec<(String, Title)>,
    kinds: Vec<Kind>,
}

/// The objects that have one set of keys.
struct Kind {
    keys: Vec<String>,
    /// If they give no games, this is the error, until it has been reported.
    reader: core::result::Result<TableReader, Option<Diagnostic>>,
}

struct Object {
    keys: Vec<String>,
    row: TableRow,
}

impl Object {
    fn parse(line: &[u8], number: u64) -> Option<Object> {
        if !line.trim_ascii_start().starts_with(b"{") {
            return None;
        }
        let (mut keys, mut row) = (Vec::new(), TableRow::default());
        row.restart(line, number);
        let parsed = each_item(line, |key, item| {
            keys.extend(key.map(String::from));
            match text_of(item) {
                Some(text) => row.push_quoted(span_of(item, line), text.as_bytes()),
                None => row.push_plain(span_of(item, line)),
            }
        });
        parsed.ok().map(|()| Object { keys, row })
    }
}

impl ObjectReader {
    pub fn new(window: &[&[u8]]) -> ObjectReader {
        let window: Vec<Object> = window.iter().filter_map(|line| Object::parse(line, 0)).collect();
        let mut times: BTreeMap<&String, usize> = BTreeMap::new();
        for key in window.iter().flat_map(|object| &object.keys) {
            *times.entry(key).or_default() += 1;
        }
        let common = times.into_iter().filter(|&(_, times)| RAREST_KEY * times >= window.len());
        let titled = |(key, _): (&String, _)| (key.clone(), Title::new(key.as_bytes()));
        let common_keys = common.take(MOST_KEYS).map(titled).collect();
        ObjectReader { window, common_keys, kinds: Vec::new() }
    }

    /// Says whether `line` was an object, and has been accounted for.
    pub fn take(&mut self, intake: &mut Intake, line: &[u8]) -> Result<bool> {
        let Some(object) = Object::parse(line, intake.place.line) else { return Ok(false) };
        let kind = match self.kinds.iter().position(|kind| kind.keys == object.keys) {
            Some(kind) => kind,
            None => self.add_kind(intake, &object)?,
        };
        match &mut self.kinds[kind].reader {
            Ok(reader) => {
                reader.end_merged_cells();
                reader.read(&object.row);
                reader.deliver(intake, &object.row)?;
            }
            // The library takes some objects that make no table, such as an unfinished game's.
            Err(_) if intake.reader.read(line).is_ok() => return Ok(false),
            Err(question) => match question.take() {
                Some(question) => intake.refuse(question),
                None => intake.account.refused += 1,
            },
        }
        Ok(true)
    }

    fn add_kind(&mut self, intake: &mut Intake, object: &Object) -> Result<usize> {
        let criteria = intake.criteria();
        let (header, rows) = (self.header_of(object, intake), self.rows_like(object));
        header.require_given_columns(criteria.options)?;
        let layout = table::choose_layout(&header, &rows, criteria)?;
        let reader = match Readability::new(layout, &header, &rows, criteria) {
            Readability::Readable(layout) => Ok(TableReader::new(layout, intake)),
            Readability::Unreadable { question, .. } => Err(Some(question)),
        };
        if self.kinds.len() == MOST_KINDS {
            // A file of so many kinds would spend its time in searching the window.
            (self.window, self.kinds) = Default::default();
        }
        self.kinds.push(Kind { keys: object.keys.clone(), reader });
        Ok(self.kinds.len() - 1)
    }

    /// The object's keys. After them come those that it lacks, and so has empty cells for, if
    /// `--column` names them or they differ from one of its own only in a number.
    fn header_of(&self, object: &Object, intake: &Intake) -> Header {
        let own = Header::new(object.keys.iter().map(String::as_bytes));
        let given: Vec<Title> = intake.options.columns.titles().map(Title::new).collect();
        let is_missing = |(key, title): &&(String, Title)| {
            let has_sibling = own.titles.iter().any(|it| it.pattern == title.pattern);
            !object.keys.contains(key)
                && (has_sibling && !title.numbers.is_empty()
                    || given.iter().any(|it| it.is_like(title)))
        };
        let missing = self.common_keys.iter().filter(is_missing).map(|(key, _)| key);
        let keys = object.keys.iter().chain(missing).map(String::as_bytes);
        Header { is_of_object: true, ..Header::new(keys) }
    }

    fn rows_like(&self, object: &Object) -> Vec<TableRow> {
        let alike = self.window.iter().filter(|other| other.keys == object.keys);
        let rows: Vec<TableRow> = alike.map(|other| other.row.clone()).collect();
        if rows.is_empty() { [object.row.clone()].into() } else { rows }
    }
}
