//! Files on a desktop's disk: written whole or not at all, and the one that holds the state.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Storage;

/// A crash or a full disk leaves the old file as it was.
pub(super) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = temporary_beside(path)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path).map(drop).map_err(|failure| failure.error)
}

/// It gets the permissions of any new file, so that a saved scene can be put on a web server.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    tempfile::Builder::new().make_in(folder, |name| File::create_new(name))
}

/// A folder that holds `state.toml`.
pub struct HomeFolder(pub PathBuf);

impl HomeFolder {
    /// `HITLAB_HOME`, or else the user's usual place for a program's data.
    pub fn find() -> Option<Self> {
        let chosen = std::env::var_os("HITLAB_HOME").filter(|folder| !folder.is_empty());
        let usual =
            || Some(directories::ProjectDirs::from("", "", "hitlab")?.data_dir().to_owned());
        chosen.map(PathBuf::from).or_else(usual).map(Self)
    }

    fn file(&self) -> PathBuf {
        self.0.join("state.toml")
    }

    fn naming_folder(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.0.display()))
    }
}

impl Storage for HomeFolder {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.file()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(|error| self.naming_folder(error)),
        }
    }

    fn write(&self, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.0)
            .and_then(|()| write_whole(&self.file(), text.as_bytes()))
            .map_err(|error| self.naming_folder(error))
    }

    fn set_aside(&self, reason: &str) -> io::Result<String> {
        let mut names = (1..).map(|number| self.0.join(format!("state-{reason}-{number}.toml")));
        let free = names.find(|name| !name.exists()).unwrap_or_default();
        fs::rename(self.file(), &free).map_err(|error| self.naming_folder(error))?;
        Ok(free.display().to_string())
    }
}

/// Forgets all that it is given, so that a figure neither reads nor changes the user's work.
pub struct NoStorage;

impl Storage for NoStorage {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write(&self, _text: &str) -> io::Result<()> {
        Ok(())
    }

    fn set_aside(&self, _reason: &str) -> io::Result<String> {
        Err(io::ErrorKind::NotFound.into())
    }
}
