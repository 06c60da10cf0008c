//! The reader's items that came after release f818609. The test is that this compiles.

use std::fmt::{Debug, Display};

use tenpin::{Entry, Error, ErrorKind, Form, Layout, Progress, Reader, Reading, Rules};

super::implements! {
    Layout: Copy, Debug, Default, Display, Eq;
}

const _: Reader = Reader::new().rules(Rules::CurrentFrame);
const _: fn(Reader, Layout) -> Reader = Reader::layout;
const _: fn(Reader, &[&[u8]]) -> Layout = Reader::choose;
const _: fn(Reader, Form) -> Layout =
    |reader, columns| reader.choose_for_cells(columns, &[&[b"10", b""]]);
const _: fn(&Reader, &[u8], &mut [u16]) -> Progress = Reader::score_lines;
const _: fn(Layout) -> Layout = Layout::only_suspected;
const _: fn(Layout) -> bool = Layout::is_inferred;

const _: fn(Entry<'_>) -> Option<&[u8]> = |entry| entry.date;
const _: fn(&Error) -> Option<Rules> = Error::other_rules;
const _: fn(ErrorKind) -> &'static str = ErrorKind::name;
const _: fn(Reading) -> &'static str = Reading::name;
const _: Reading = Reading::DashIsLabel;
