// What the organiser's desk needs beyond plain forms: files, printing, and lists that refresh
// themselves.

import { showPreferences } from "./storage.js";

const REFRESH = 3000;

/** What the lobby last sent for each part of the page that is kept up to date, by its id. */
const shown = new Map(
  [...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.innerHTML]),
);

/**
 * Whether a change now could move a button from under a finger, or lose what is being typed.
 * @param {Element} part
 */
function isInUse(part) {
  return (
    part.querySelector("details[open], :is(button, summary):is(:focus-visible, :active)") !== null
  );
}

async function refresh() {
  const response = document.hidden ? undefined : await fetch(location.href).catch(() => undefined);
  if (response?.ok) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const [id, html] of shown) {
      const [part, fresh] = [document.getElementById(id), page.getElementById(id)];
      if (!part || !fresh || fresh.innerHTML === html || isInUse(part)) continue;
      shown.set(id, fresh.innerHTML);
      part.replaceChildren(...fresh.childNodes);
    }
  }
  setTimeout(refresh, REFRESH);
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if ("prints" in target.dataset) print();
  if ("goesBack" in target.dataset) history.back();
});

// A file goes as its bytes, since only the lobby can tell in which encoding it was saved.
document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.dataset.into) return;
  const field = /** @type {HTMLInputElement} */ (
    target.form?.elements.namedItem(target.dataset.into)
  );
  const bytes = new Uint8Array((await target.files?.[0]?.arrayBuffer()) ?? new ArrayBuffer(0));
  field.value = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
});

showPreferences();
if (shown.size > 0) setTimeout(refresh, REFRESH);
