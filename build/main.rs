//! Writes a recording twin of every function that a lesson can show.
//! `docs/architecture.md` explains the scheme.

#[cfg(feature = "app")]
mod twins;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "app")]
    write_twins()?;
    Ok(())
}

#[cfg(feature = "app")]
fn write_twins() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::PathBuf};

    let mut files = Vec::new();
    for folder in ["shapes", "collide", "timing", "rules", "bugs"] {
        println!("cargo::rerun-if-changed=src/{folder}");
        for entry in fs::read_dir(format!("src/{folder}"))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                let name = path.file_name().unwrap_or_default().display();
                files.push((format!("{folder}/{name}"), fs::read_to_string(&path)?));
            }
        }
    }
    files.sort();
    match twins::generate(files) {
        Ok(generated) => {
            let out = PathBuf::from(env::var("OUT_DIR")?);
            fs::write(out.join("twins.rs"), generated.twins)?;
            fs::write(out.join("copies.rs"), generated.copies)?;
        }
        Err(refusal) => println!("cargo::error={refusal}"),
    }
    Ok(())
}
