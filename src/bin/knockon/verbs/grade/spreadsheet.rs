//! CSV files as spreadsheets save them, and cells that a spreadsheet leaves alone.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};
use knockon::text::{decode_all, printable};

use crate::judge::MIB;
use crate::judge::code::regex;
use crate::terminal::language::tr;

const LARGEST: u64 = 16 * MIB;
/// Without it, Excel does not read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Table {
    pub rows: Vec<Vec<String>>,
    /// Excel saves with `;` where a comma is the decimal point, and with tabs as "Unicode Text".
    pub delimiter: u8,
}

impl Table {
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST + 1).read_to_end(&mut bytes)?;
        let is_workbook =
            bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
        ensure!(!is_workbook, tr!("sheet.workbook"));
        ensure!(bytes.len() as u64 <= LARGEST, tr!("sheet.large", mib = LARGEST / MIB));
        let text = decode_all(&bytes);
        ensure!(!text.contains(['\0', '\u{fffd}']), tr!("sheet.not-text"));
        let text = regex!(r"^sep=.\s*\n").replace(&text, "");

        let parse = |delimiter| {
            let mut builder = csv::ReaderBuilder::new();
            builder.has_headers(false).flexible(true).delimiter(delimiter);
            let records = builder.from_reader(text.as_bytes()).into_records().flatten();
            Self {
                rows: records.map(|row| row.iter().map(Into::into).collect()).collect(),
                delimiter,
            }
        };
        // The delimiter is the one that splits the most rows, and then into the most cells.
        let widths = |table: &Self| {
            let widths = table.rows.iter().map(Vec::len).filter(|&width| width > 1);
            (widths.clone().count(), widths.sum::<usize>())
        };
        Ok([b'\t', b';', b','].map(parse).into_iter().max_by_key(widths).expect("there are three"))
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut builder = csv::WriterBuilder::new();
        builder.terminator(csv::Terminator::CRLF).flexible(true).delimiter(self.delimiter);
        let mut csv = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
        self.rows.iter().try_for_each(|row| csv.write_record(row))?;
        Ok(csv.into_inner()?)
    }
}

/// Text as a cell. It starts with an apostrophe if a spreadsheet would take it for a formula, or
/// would change it, as it does `007`, `1-2`, `TRUE` and `MAR1`.
pub fn cell(text: &str) -> String {
    let text = printable(text);
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@', '#', '\'', '＝', '＋', '－', '＠']);
    let value = regex!(
        r"(?ix) ^ \s* (?: true | false | (?:
            [\d\s.,:/%$¥€£()+e年月日时分秒-] | [ap]m? | t
            | (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) (?:uary|ruary|ch|il|e|y|ust|t|t?ember|o?ber)?
        )+ ) \s* $"
    );
    let is_value = value.is_match(&text) && regex!(r"(?i)\d|true|false").is_match(&text);
    // From twelve digits on, Excel shows a number as 2.02E+11, and saves it so.
    let is_kept = text.len() < 12 && text.parse::<u64>().is_ok_and(|it| it.to_string() == text);
    if is_formula || is_value && !is_kept { format!("'{text}") } else { text }
}

/// The text of a cell, without what keeps it from being read as a number: `'007`, or `="007"`.
pub fn text(cell: &str) -> &str {
    let quoted = cell.trim().strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or(cell.strip_prefix('\'')).unwrap_or(cell).trim()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheet_keeps_every_name_as_it_is() {
        let changed = "=1+1|+86|-x.cpp|@li| =A1|007|1-2|1e5|202312345678|TRUE|false|MAR1|1-Sept|\
                       3月1日|1/2|(5)|$5|9 AM|#N/A|'x|December 2024";
        for name in changed.split('|') {
            assert_eq!(cell(name), format!("'{name}"));
            assert_eq!(text(&cell(name)), name.trim());
        }
        for name in ["张三.cpp", "2023123456", "007.cpp", "e", "a=b", "May", "Mark1", "B2023001"]
        {
            assert_eq!(cell(name), name);
        }
        assert_eq!(cell("\t=1\r\u{1b}[2J"), r"\t=1\r\u{1b}[2J");
    }
}
