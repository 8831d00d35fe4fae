//! The table as CSV, in which no cell becomes a formula.

use super::Marking;

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl Marking {
    pub fn csv(&self, columns: &[usize]) -> String {
        let titles = columns
            .iter()
            .map(|&index| format!("{}: {}", self.columns[index].group, self.columns[index].title));
        let mut rows: Vec<Vec<String>> = vec![
            ["file", "name", "date", "note"].map(str::to_owned).into_iter().chain(titles).collect(),
        ];
        for (row, paper) in self.papers.iter().enumerate() {
            let about = [paper.file.clone(), paper.name.clone(), paper.date.clone(), paper.note()];
            rows.push(
                about
                    .into_iter()
                    .chain(columns.iter().map(|&column| self.cell(row, column).in_full()))
                    .collect(),
            );
        }
        let mut writer = ::csv::Writer::from_writer(Vec::new());
        for row in rows {
            writer
                .write_record(row.iter().map(|cell| as_text(cell)))
                .expect("the rows are equally long");
        }
        let bytes = writer.into_inner().expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("it was given only text")
    }
}

/// Where a comma is the decimal sign, a spreadsheet splits at `;`, so a formula can start there too.
fn as_text(cell: &str) -> String {
    let defused = |part: &str| match part.trim_start_matches([' ', '"']).starts_with(FORMULA_STARTS)
    {
        true => format!("'{part}"),
        false => part.to_owned(),
    };
    cell.replace(char::is_control, " ").split(';').map(defused).collect::<Vec<_>>().join(";")
}
