//! Cuts a text into rows of cells, whichever separator it has.

use crate::sim::lag::LONGEST_PATTERN;

const MOST_COLUMNS: usize = 100;
/// So many frames that are each a millisecond longer than the last would hardly be chance.
const COUNTED_LINES: usize = 5;
/// In lines.
const LONGEST_PREAMBLE: usize = 50;
/// What Excel and pygame may write just before the numbers.
const NO_HEADERS: [&str; 2] = ["sep=", "Hello from the pygame"];

pub struct Row {
    /// From 1.
    pub line: u64,
    pub cells: Vec<String>,
}

pub struct Rows {
    /// Enough for a header and the longest pattern.
    pub first: Vec<Row>,
    /// How many come after those.
    pub more: usize,
}

/// A number, which may have a decimal comma, or `ms` after it.
pub fn number_in(cell: &str) -> Option<f64> {
    let digits = cell.strip_suffix("ms").unwrap_or(cell).trim_end();
    digits.replacen(',', ".", 1).parse().ok().filter(|number: &f64| number.is_finite())
}

pub fn read(text: &str) -> Result<Rows, String> {
    // A list may be pasted as a program has printed it.
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let text =
        text.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&text);
    if let Some(row) = spaced_list(text) {
        return Ok(on_their_own_rows(&row));
    }
    let (skipped_lines, text) = without_preamble(text);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator_of(text))
        .has_headers(false)
        .flexible(true)
        .comment(Some(b'#'))
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let mut rows = Rows { first: Vec::new(), more: 0 };
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).map_err(|error| error.to_string())? {
        if record.iter().all(str::is_empty) {
            continue;
        }
        if rows.first.len() > LONGEST_PATTERN {
            rows.more += 1;
            continue;
        }
        let end = reader.position();
        let ends_its_line = text.as_bytes()[..end.byte() as usize].ends_with(b"\n");
        let line = skipped_lines + end.line() - u64::from(ends_its_line);
        rows.first.push(Row { line, cells: record.iter().map(str::to_owned).collect() });
    }
    match &rows.first[..] {
        [only] if only.cells.len() > 1 && number_in(&only.cells[0]).is_some() => {
            Ok(on_their_own_rows(only))
        }
        all if all.iter().any(|row| row.cells.len() > MOST_COLUMNS) => {
            Err(format!("it has more than {MOST_COLUMNS} columns"))
        }
        _ => Ok(rows),
    }
}

/// Leaves out what comes before the header, such as a title, and counts those lines.
fn without_preamble(text: &str) -> (u64, &str) {
    let lines: Vec<&str> = text.split_inclusive('\n').take(LONGEST_PREAMBLE).collect();
    let has_number = |line: &&str| {
        let cells = line.split([',', ';', '\t']).map(|cell| cell.trim().trim_matches('"'));
        !is_blank(line) && cells.filter_map(number_in).next().is_some()
    };
    let Some(first_numbers) = lines.iter().position(has_number) else { return (0, text) };
    let header = lines[..first_numbers].iter().rposition(|line| !is_blank(line));
    let is_header =
        |&index: &usize| !NO_HEADERS.iter().any(|start| lines[index].starts_with(start));
    let start = header.filter(is_header).unwrap_or(first_numbers);
    let length: usize = lines[..start].iter().map(|line| line.len()).sum();
    (start as u64, &text[length..])
}

fn is_blank(line: &str) -> bool {
    line.starts_with('#')
        || line.chars().all(|letter| letter.is_whitespace() || ",;".contains(letter))
}

/// One line of numbers with spaces between them, so that a comma inside a number is a decimal one.
fn spaced_list(text: &str) -> Option<Row> {
    let line = Some(text.trim()).filter(|line| !line.contains('\n'))?;
    let words = line.split_whitespace().map(|word| word.trim_end_matches([',', ';']));
    let cells = words.filter(|word| !["", "ms"].contains(word));
    let is_list = cells.clone().count() > 1 && cells.clone().all(|cell| number_in(cell).is_some());
    is_list.then(|| Row { line: 1, cells: cells.map(str::to_owned).collect() })
}

/// For a list that is all on one line.
fn on_their_own_rows(row: &Row) -> Rows {
    let cells = row.cells.iter().filter(|cell| !cell.is_empty());
    let rows = cells.clone().map(|cell| Row { line: row.line, cells: vec![cell.clone()] });
    let first: Vec<Row> = rows.take(LONGEST_PATTERN + 1).collect();
    Rows { more: cells.count() - first.len(), first }
}

/// A text with one number on each line gets the tab, which it does not have.
fn separator_of(text: &str) -> u8 {
    let lines = text.lines().map(str::trim).filter(|line| !is_blank(line));
    let first_lines: Vec<&str> = lines.take(COUNTED_LINES).collect();
    let first = first_lines.first().copied().unwrap_or_default();
    // `16,7` is one number, unless what is before the comma counts the lines.
    let before_comma = first_lines.iter().map_while(|line| line.split_once(',')?.0.parse().ok());
    let counts_lines = is_counter(&before_comma.collect::<Vec<u64>>());
    if first.contains(';') && !first.contains('\t') {
        b';'
    } else if first.contains(',')
        && !first.contains('\t')
        && (number_in(first).is_none() || counts_lines)
    {
        b','
    } else {
        b'\t'
    }
}

/// Three numbers are enough if they start where counting does.
fn is_counter(numbers: &[u64]) -> bool {
    let rises_by_one = numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    matches!(numbers, [0, 1, 2, ..] | [1, 2, 3, ..])
        || (numbers.len() == COUNTED_LINES && rises_by_one)
}
