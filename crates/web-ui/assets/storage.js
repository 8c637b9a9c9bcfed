// What the browser keeps for itself. Some refuse to keep anything, and must still work.

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @returns {any}
 */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} store
 * @param {string} key
 * @param {unknown} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
  } catch {}
}

const USUAL = {
  theme: "system",
  pieces: "characters",
  sound: "on",
  confirm: "small",
  premove: "on",
};

/** @type {Record<string, string>} */
export const preferences = { ...USUAL, ...recall("localStorage", "preferences") };

/**
 * @param {string} key
 * @param {string} value
 */
export function prefer(key, value) {
  preferences[key] = value;
  remember("localStorage", "preferences", preferences);
  showPreferences();
}

/** Applies the preferences to the page's styles, and to the settings form if it is on show. */
export function showPreferences() {
  const { theme, pieces } = preferences;
  Object.assign(document.documentElement.dataset, { theme, pieces });
  for (const select of document.querySelectorAll("select")) {
    if (select.dataset.preference) select.value = preferences[select.dataset.preference];
  }
}
