use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::{Failure, validate};
use crate::course::{hyphenated, unused};
use crate::pages::Audience;
use crate::pages::book::{self, Book, GLOSSARY, INDEX, Leaf};

pub(super) fn run(
    folder: &Path,
    files: &[PathBuf],
    audience: &Audience,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let leaves = if files.is_empty() { book::course() } else { leaves_of(files)? };
    let refused = |path: &Path, error| Failure::Refused(format!("{}: {error}", path.display()));
    fs::create_dir_all(folder).map_err(|error| refused(folder, error))?;
    let write = |slug: &str, page: String| {
        let path = folder.join(format!("{slug}.html"));
        fs::write(&path, page).map_err(|error| refused(&path, error))
    };
    let mut book = Book::new(&leaves, audience);
    write(INDEX, book.index())?;
    write(GLOSSARY, book.glossary())?;
    for (index, leaf) in leaves.iter().enumerate() {
        write(&leaf.slug, book.leaf(index).map_err(Failure::Refused)?)?;
    }
    Ok(writeln!(output, "{}", folder.join(format!("{INDEX}.html")).display())?)
}

/// A page is named after its file, since two lessons may have one title.
fn leaves_of(files: &[PathBuf]) -> Result<Vec<Leaf>, Failure> {
    let mut leaves = Vec::new();
    let mut taken = Vec::from(["", INDEX, GLOSSARY].map(str::to_owned));
    for file in files {
        let lesson = validate::read_lesson(file)?.into();
        let stem = hyphenated(&file.file_stem().unwrap_or_default().to_string_lossy());
        let slug = unused(stem, &taken);
        taken.push(slug.clone());
        leaves.push(Leaf { slug, chapter: "Lessons", lesson });
    }
    Ok(leaves)
}
