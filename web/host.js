// What the app asks of the page. `src/host/browser.rs` declares these functions.

/** @returns {HTMLCanvasElement} */
export const canvas = () => document.getElementById("app");

/** @returns {string} */
export const page_address = () => location.href.split("#")[0];

/** @returns {string} */
export function fragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    // The app will say what is wrong with it.
    return location.hash.slice(1);
  }
}

/** @param {string} text @param {boolean} isNewEntry */
export function set_fragment(text, isNewEntry) {
  history[isNewEntry ? "pushState" : "replaceState"](null, "", `#${encodeURI(text)}`);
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

/** @param {string} accept @param {boolean} multiple @returns {Promise<File[]>} */
export function pick_files(accept, multiple) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...input.files]);
    input.click();
  });
}

/** @param {string} address @returns {boolean} */
export function open_tab(address) {
  // "noopener" would hide whether the tab was allowed.
  const tab = open(address);
  if (tab) tab.opener = null;
  return tab !== null;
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

/**
 * `navigator.clipboard` is missing on plain HTTP, which is how a classroom server runs. Copying a
 * selection works on any page. It moves the focus, so it waits until the app's frame is over.
 * @param {string} value
 */
export function copy_text(value) {
  setTimeout(() => {
    const focused = document.activeElement;
    const area = Object.assign(document.createElement("textarea"), { value, readOnly: true });
    area.className = "unseen";
    for (const type of ["copy", "focusin", "focusout"]) {
      area.addEventListener(type, (event) => event.stopPropagation());
    }
    document.body.append(area);
    area.select();
    document.execCommand("copy");
    area.remove();
    focused.focus({ preventScroll: true });
  });
}

/** @param {boolean} isOn */
export function fill_screen(isOn) {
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
