//! Cuts the fonts down to the characters that hitlab can need, to keep the download small.

mod variations;

use std::error::Error;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use damascene_fonts_inter::INTER_VARIABLE;
use epaint_default_fonts::HACK_REGULAR;
use skera::{DEFAULT_DROP_TABLES, Plan, SubsetFlags, subset_font};
use skrifa::raw::collections::IntSet;
use skrifa::{FontRef, MetadataProvider, Tag};

/// What a teacher's lesson or a learner's code may be written in.
const ON_SCREEN: &[RangeInclusive<char>] = &[
    ' '..='\u{036f}', // Latin, with its accents and the letters of African languages
    '\u{0370}'..='\u{052f}', // Greek and Cyrillic
    '\u{1e00}'..='\u{1fff}', // more Latin, as for Vietnamese and Welsh, and ancient Greek
    '\u{2000}'..='\u{27ff}', // punctuation, currencies, arrows, mathematics, keys, lines and shapes
    '\u{fffd}'..='\u{fffd}', // the sign for a character that is missing
];

/// What the figures' own words need. An SVG file carries these with it.
const IN_FIGURES: &[RangeInclusive<char>] =
    &[' '..='~', '°'..='°', '×'..='×', '’'..='’', '…'..='…', '←'..='↓', '★'..='★'];

/// The OpenType features that egui's shaper applies to these scripts by itself.
const FEATURES: [&[u8; 4]; 7] = [b"calt", b"ccmp", b"kern", b"liga", b"locl", b"mark", b"mkmk"];

pub fn write_subsets(folder: &Path) -> Result<(), Box<dyn Error>> {
    for (name, whole) in [("inter", INTER_VARIABLE), ("hack", HACK_REGULAR)] {
        let mut on_screen = subset(whole, ON_SCREEN)?;
        for unused in variations::unused_bytes(&on_screen)? {
            on_screen[unused].fill(0);
        }
        fs::write(folder.join(format!("{name}.ttf")), on_screen)?;
        fs::write(folder.join(format!("{name}-for-figures.ttf")), subset(whole, IN_FIGURES)?)?;
    }
    fs::write(folder.join("drawable.rs"), drawable_ranges()?)?;
    Ok(())
}

/// The characters that the text on the screen can have, as Rust.
fn drawable_ranges() -> Result<String, Box<dyn Error>> {
    let map = FontRef::new(INTER_VARIABLE)?.charmap();
    let kept = ON_SCREEN.iter().cloned().flatten();
    let codes: Vec<u32> = kept.filter(|&letter| map.map(letter).is_some()).map(u32::from).collect();
    let range = |run: &[u32]| format!("{}..={}", run[0], run[run.len() - 1]);
    let ranges: Vec<String> = codes.chunk_by(|a, b| a + 1 == *b).map(range).collect();
    Ok(format!("&[{}]", ranges.join(", ")))
}

fn subset(whole: &[u8], kept: &[RangeInclusive<char>]) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(whole)?;
    let characters = kept.iter().cloned().flatten().map(u32::from).collect();
    let dropped_tables = DEFAULT_DROP_TABLES.iter().copied().collect();
    let features = FEATURES.into_iter().map(Tag::new).collect();
    let plan = Plan::new(
        &IntSet::empty(),
        &characters,
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &dropped_tables,
        &IntSet::all(),
        &features,
        // All names stay, since the copyright notice and the licence are among them.
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
