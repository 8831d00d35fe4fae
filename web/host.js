// What the app asks of the page. `src/host/browser.rs` declares these functions.

/** @returns {HTMLCanvasElement} */
export const canvas = () => document.getElementById("app");

/** @returns {string} */
export const page_address = () => location.href.split("#")[0];

/** What the address bar has refused so far, and the timer that will try it again. */
let unwritten;
addEventListener("hashchange", () => {
  clearTimeout(unwritten?.retry);
  unwritten = undefined;
});

/** @returns {string} */
export const fragment = () => unwritten?.text ?? writtenFragment();

/** @returns {string} */
function writtenFragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    // The app will say what is wrong with it.
    return location.hash.slice(1);
  }
}

/**
 * After many changes in a few seconds, WebKit throws and Chromium ignores them.
 * @param {string} text @param {boolean} isNewEntry
 */
export function set_fragment(text, isNewEntry) {
  clearTimeout(unwritten?.retry);
  unwritten = undefined;
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", `#${encodeURI(text)}`);
  } catch {
    // It is tried again below.
  }
  if (writtenFragment() !== text) unwritten = { text, retry: setTimeout(set_fragment, 2000, text, isNewEntry) };
}

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {boolean} */
export const prefers_less_motion = () => lessMotion.matches;

/** @param {string} title */
export function set_title(title) {
  document.title = title;
}

/** @param {string} key @returns {string | null} */
export const stored = (key) => localStorage.getItem(key);

/** @param {string} key @param {string | undefined} text Without one, the key is removed. */
export function store(key, text) {
  if (text === undefined) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

/** The address holds for as long as the app is open. @param {string} html @returns {string} */
export const address_of_page = (html) =>
  URL.createObjectURL(new Blob([html], { type: "text/html;charset=utf-8" }));

/** @param {string | undefined} address */
export function set_book_link(address) {
  const link = document.getElementById("page");
  link.hidden = address === undefined;
  link.href = address ?? "book/index.html";
}

/** @param {string} name @param {Uint8Array} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let wantsFullScreen = false;
let hasLeftFullScreen = false;
document.addEventListener("fullscreenchange", () => {
  hasLeftFullScreen = wantsFullScreen && !document.fullscreenElement;
  // The size may stay the same, and the app draws a frame only when something happens.
  dispatchEvent(new Event("resize"));
});

/** @returns {boolean} */
export const has_left_full_screen = () => hasLeftFullScreen;

/** @param {boolean} isOn */
export function fill_screen(isOn) {
  wantsFullScreen = isOn;
  hasLeftFullScreen = false;
  // Some tablets and frames refuse, and presenting works without it.
  const asked = isOn
    ? document.documentElement.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  asked?.catch(() => {});
}

/** @param {string} region @param {string} text */
export function announce(region, text) {
  const element = document.getElementById(region);
  if (element.textContent !== text) element.textContent = text;
}

export function report_ready() {
  document.getElementById("cover").hidden = true;
  canvas().focus();
}

/** @param {string} cause */
export function report_failure(cause) {
  dispatchEvent(new CustomEvent("hitlab-failed", { detail: cause }));
}
