//! Flat JSON objects, each of which is a row of a table whose titles are its keys.

use alloc::string::String;
use alloc::vec::Vec;

use super::items::{each_item, span_of};
use crate::diagnostic::Result;
use crate::input::cells::TableRow;
use crate::input::intake::Intake;
use crate::input::table::{self, Header, TableReader};

/// So many sets of keys keep their layouts.
const MOST_KINDS: usize = 16;

#[derive(Default)]
pub struct ObjectReader {
    /// The objects of the window, by which each layout is chosen.
    window: Vec<Object>,
    /// For each set of keys so far, its reader, or none if it gives no games.
    kinds: Vec<(Vec<String>, Option<TableReader>)>,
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
            match item.starts_with('"').then(|| serde_json::from_str::<String>(item)) {
                Some(Ok(text)) => row.push_quoted(span_of(item, line), text.as_bytes()),
                _ => row.push_plain(span_of(item, line)),
            }
        });
        parsed.ok().map(|()| Object { keys, row })
    }
}

impl ObjectReader {
    pub fn new(window: &[&[u8]]) -> ObjectReader {
        let window = window.iter().filter_map(|line| Object::parse(line, 0)).collect();
        ObjectReader { window, kinds: Vec::new() }
    }

    /// Says whether `line` was an object, and has been accounted for.
    pub fn take(&mut self, intake: &mut Intake, line: &[u8]) -> Result<bool> {
        let Some(object) = Object::parse(line, intake.place.line) else { return Ok(false) };
        let known = self.kinds.iter().position(|(keys, _)| *keys == object.keys);
        let kind = match known {
            Some(kind) => kind,
            None => self.add_kind(intake, &object)?,
        };
        match &mut self.kinds[kind].1 {
            Some(reader) => {
                reader.end_merged_cells();
                reader.read(&object.row);
                reader.deliver(intake, &object.row)?;
            }
            // The library takes some objects that make no table, such as an unfinished game's.
            None if intake.reader.read(line).is_ok() => return Ok(false),
            None if known.is_some() => intake.account.refused += 1,
            None => {
                let question = table::which_columns(
                    &header_of(&object),
                    &self.rows_like(&object),
                    intake.criteria(),
                );
                intake.refuse(question);
            }
        }
        Ok(true)
    }

    fn add_kind(&mut self, intake: &mut Intake, object: &Object) -> Result<usize> {
        let header = header_of(object);
        let mut given = intake.options.columns.titles();
        if let Some(title) = given.find(|title| header.columns_named(title).is_empty()) {
            return Err(header.no_such_column(title));
        }
        let layout = table::choose_layout(&header, &self.rows_like(object), intake.criteria())?;
        let layout = layout.filter(|layout| layout.has_balls() || intake.takes_scores());
        if self.kinds.len() == MOST_KINDS {
            // A file of so many kinds would spend its time in searching the window.
            *self = ObjectReader::default();
        }
        self.kinds
            .push((object.keys.clone(), layout.map(|layout| TableReader::new(layout, intake))));
        Ok(self.kinds.len() - 1)
    }

    fn rows_like(&self, object: &Object) -> Vec<TableRow> {
        let alike = self.window.iter().filter(|other| other.keys == object.keys);
        let rows: Vec<TableRow> = alike.map(|other| other.row.clone()).collect();
        if rows.is_empty() { [object.row.clone()].into() } else { rows }
    }
}

fn header_of(object: &Object) -> Header {
    Header { is_of_object: true, ..Header::new(object.keys.iter().map(String::as_bytes)) }
}
