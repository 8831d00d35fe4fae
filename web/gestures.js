// What a browser allows only straight after a click or a key press. The app acts a frame later, and
// for WebKit that can be too late. The page then offers a real button, whose click is in time.
// `src/host/browser.rs` declares these functions.

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const offerBox = /** @type {HTMLDialogElement} */ (element("offer"));
const offerText = /** @type {HTMLTextAreaElement} */ (element("offer-text"));

// The app listens on the whole document, and would take these for its own.
for (const type of ["copy", "keydown", "keyup"]) offerBox.addEventListener(type, (event) => event.stopPropagation());
element("offer-no").onclick = () => offerBox.close();
offerBox.onclose = () => element("app").focus();

/**
 * It moves the focus, so call it only once the app's frame is over.
 * @param {string} words
 * @param {string} label
 * @param {() => boolean} act Returns whether it has worked.
 * @param {string} text Something that the user can select and copy by hand.
 */
function offer(words, label, act, text = "") {
  element("offer-words").textContent = words;
  element("offer-yes").textContent = label;
  element("offer-yes").onclick = () => act() && offerBox.close();
  offerText.value = text;
  offerText.hidden = text === "";
  if (!offerBox.open) offerBox.showModal();
}

/**
 * A later call takes the place of an earlier one that is still waiting.
 * @param {string} accept
 * @param {boolean} multiple
 * @returns {Promise<File[]>}
 */
export function pick_files(accept, multiple) {
  // iOS may forget an input that is not in the document, and the chosen file with it.
  const input = /** @type {HTMLInputElement} */ (element("chooser"));
  Object.assign(input, { accept, multiple, value: "" });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    const choose = () => {
      input.click();
      return true;
    };
    try {
      // Unlike `click`, this says when it is refused.
      input.showPicker();
    } catch {
      setTimeout(offer, 0, "This browser needs one more click.", "Choose a file", choose);
    }
  });
}

/** @param {string} address @returns {boolean} */
export function open_tab(address) {
  try {
    // "noopener" would hide whether the tab was allowed.
    const tab = open(address);
    if (tab) tab.opener = null;
    return tab !== null;
  } catch {
    // A lesson's link can be any text after its `https://`.
    return false;
  }
}

let hasCopied = false;

/** @returns {boolean} */
export const has_copied = () => hasCopied;

/** Unlike `navigator.clipboard`, this works on plain HTTP. @param {HTMLTextAreaElement} area */
function copyFrom(area) {
  area.select();
  hasCopied = document.execCommand("copy");
  return hasCopied;
}

/** @param {string} value */
export function copy_text(value) {
  hasCopied = false;
  // It moves the focus, so it waits until the app's frame is over.
  setTimeout(() => {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    const area = Object.assign(document.createElement("textarea"), { value, readOnly: true, className: "unseen" });
    for (const type of ["copy", "focusin", "focusout"]) {
      area.addEventListener(type, (event) => event.stopPropagation());
    }
    document.body.append(area);
    copyFrom(area);
    area.remove();
    focused.focus({ preventScroll: true });
    if (!hasCopied) offer("This browser did not let hitlab copy by itself.", "Copy", () => copyFrom(offerText), value);
  });
}
