//! The page's files and storage, through `web/host.js`. There are no threads.

use std::io;

use egui::Context;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{FileKind, Job, SaveReport, Storage, too_large};

#[wasm_bindgen(module = "/web/host.js")]
extern "C" {

    fn address_of_page(html: &str) -> String;
    fn download(name: &str, bytes: &[u8]);
    fn fill_screen(is_on: bool);
    fn page_address() -> String;
    #[wasm_bindgen(catch)]
    fn stored(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn store(key: &str, text: Option<&str>) -> Result<(), JsValue>;

    pub fn canvas() -> web_sys::HtmlCanvasElement;
    /// Has a screen reader say `text`, if the region does not hold it already.
    pub fn announce(region: &str, text: &str);
    /// What follows the `#` in the address bar.
    pub fn fragment() -> String;
    /// A new entry in the history is one that Back returns from.
    pub fn set_fragment(fragment: &str, is_new_entry: bool);
    pub fn set_title(title: &str);
    /// Points the link that a screen reader finds at the open step's page, if the book has one.
    pub fn set_book_link(address: Option<&str>);
    pub fn prefers_less_motion() -> bool;
    /// Whether the user has left the full screen through the browser, while the app wanted it.
    pub fn has_left_full_screen() -> bool;
    pub fn report_ready();
    pub fn report_failure(cause: &str);
}

#[wasm_bindgen(module = "/web/gestures.js")]
extern "C" {
    async fn pick_files(accept: &str, multiple: bool) -> JsValue;
    /// Returns whether the browser allowed it.
    fn open_tab(address: &str) -> bool;
    pub fn copy_text(text: &str);
    /// Whether the last text has reached the clipboard.
    pub fn has_copied() -> bool;
}

fn io_error(thrown: JsValue) -> io::Error {
    io::Error::other(String::from(js_sys::Error::from(thrown).message()))
}

impl<T: 'static> Job<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce() -> T + 'static) -> Self {
        Self::of_future(ctx, async { work() })
    }

    fn of_future(ctx: &Context, future: impl Future<Output = T> + 'static) -> Self {
        let (job, finish) = Self::awaiting(ctx);
        spawn_local(async { finish(future.await) });
        job
    }
}

impl Job<Option<ChosenFile>> {
    /// Not every browser says when its chooser is cancelled, so a new one may always take its place.
    pub fn is_dialog_open(&self) -> bool {
        false
    }
}

/// Shows the licences of what hitlab is made of. An error says what to do instead.
pub fn show_notices() -> Result<(), String> {
    open_address("NOTICES.txt")
}

/// A file that the user picked or dropped.
#[derive(Clone, PartialEq)]
pub struct ChosenFile(web_sys::File);

impl ChosenFile {
    pub fn dropped(file: &dyn egui::DroppedFile) -> Option<Self> {
        file.web_file().cloned().map(Self)
    }

    pub fn name(&self) -> String {
        self.0.name()
    }

    pub fn read<T: 'static>(
        &self,
        ctx: &Context,
        limit: u64,
        then: impl FnOnce(io::Result<Vec<u8>>) -> T + 'static,
    ) -> Job<T> {
        let file = self.0.clone();
        let bytes = async move {
            if file.size() > limit as f64 {
                return Err(too_large(limit));
            }
            let buffer = JsFuture::from(file.array_buffer()).await.map_err(io_error)?;
            Ok(js_sys::Uint8Array::new(&buffer).to_vec())
        };
        Job::of_future(ctx, async { then(bytes.await) })
    }

    pub fn watch(&self, _ctx: &Context) -> Watch {
        Watch
    }
}

/// A page gets a file as it was when it was chosen, and never hears of a change.
pub struct Watch;

impl Watch {
    pub fn has_changed(&self) -> bool {
        false
    }
}

async fn picked(extensions: &[&str], multiple: bool) -> Vec<ChosenFile> {
    let accept = format!(".{}", extensions.join(",."));
    let files = js_sys::Array::from(&pick_files(&accept, multiple).await);
    files.iter().filter_map(|file| file.dyn_into().ok().map(ChosenFile)).collect()
}

pub fn pick(ctx: &Context, kind: &FileKind) -> Job<Option<ChosenFile>> {
    let files = picked(kind.extensions, false);
    Job::of_future(ctx, async { files.await.pop() })
}

pub fn pick_several(ctx: &Context, kind: &FileKind) -> Job<Vec<ChosenFile>> {
    Job::of_future(ctx, picked(kind.extensions, true))
}

/// Opens a web page in a new tab. An error says what to do instead.
pub fn open_address(address: &str) -> Result<(), String> {
    let refusal = || format!("The browser did not allow a new tab. Open {address} yourself.");
    open_tab(address).then_some(()).ok_or_else(refusal)
}

/// Shows `html` in a new tab, at the element whose id is `anchor`. An error says what to do instead.
pub fn show_page(name: &str, html: &str, anchor: &str) -> Result<(), String> {
    if open_tab(&format!("{}#{anchor}", address_of_page(html))) {
        return Ok(());
    }
    download(name, html.as_bytes());
    Err(format!("The browser did not allow a new tab, so the page was downloaded. Open {name}."))
}

/// Downloads `bytes`.
pub fn save_as(ctx: &Context, name: &str, bytes: Vec<u8>) -> Job<SaveReport> {
    download(name, &bytes);
    let report = SaveReport { is_saved: true, sentence: format!("Downloaded {name}.") };
    Job::spawn(ctx, || report)
}

pub fn set_full_screen(_ctx: &Context, is_on: bool) {
    fill_screen(is_on);
}

/// The address that links start with.
pub fn own_site() -> Option<String> {
    Some(page_address())
}

pub struct LocalStorage;

const KEY: &str = "hitlab-state";

impl Storage for LocalStorage {
    fn read(&self) -> io::Result<Option<Vec<u8>>> {
        Ok(stored(KEY).map_err(io_error)?.map(String::into_bytes))
    }

    fn write(&self, text: &str) -> io::Result<()> {
        store(KEY, Some(text)).map_err(io_error)
    }

    fn set_aside(&self, reason: &str) -> io::Result<String> {
        let mut names = (1..).map(|number| format!("{KEY}-{reason}-{number}"));
        let free = names.find(|name| !matches!(stored(name), Ok(Some(_)))).unwrap_or_default();
        stored(KEY)
            .and_then(|text| store(&free, text.as_deref()))
            .and_then(|()| store(KEY, None))
            .map_err(io_error)?;
        Ok(format!("\"{free}\" in this site's local storage"))
    }
}
