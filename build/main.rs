//! Generates what the app needs: the course's list, the twins of shown functions, and the fonts.
//! `docs/architecture.md` explains each.

#[cfg(feature = "app")]
mod course;
#[cfg(feature = "app")]
mod fonts;
#[cfg(feature = "app")]
mod shown;
#[cfg(feature = "app")]
mod twins;

fn main() {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "app")]
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

#[cfg(feature = "app")]
fn generate() -> Result<(), Box<dyn std::error::Error>> {
    use std::path::PathBuf;
    use std::{env, fs};

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let topics = course::topics()?;
    fs::write(out.join("course.rs"), course::entries(&topics))?;

    let mut homes = vec![twins::Home::Library];
    homes.extend(topics.into_iter().map(twins::Home::Topic));
    for (name, text) in twins::generate(&homes, &shown::read(&homes)?)? {
        fs::write(out.join(name), text)?;
    }
    fonts::write_subsets(&out)
}
