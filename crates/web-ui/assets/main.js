// Joins the page to its socket. The lobby renders the pages and knows the rules; these scripts
// draw the board, move the pieces, tick the clocks and keep the socket alive.
/** @import { Patch, Request } from "./types.js" */

import { runClocks } from "./clocks.js";
import { notify, notifyOfLastPage, operateControls } from "./controls.js";
import { byId, morph, parse } from "./dom.js";
import { Socket } from "./socket.js";
import { play } from "./sound.js";
import { recall, remember, showPreferences } from "./storage.js";
import { Table } from "./table.js";

/** @type {Table | undefined} */
let table;
/** The address that the lobby was last showing here. */
let shownPath = "";
/** Whether the address bar is already at the page that is on its way. */
let isInHistory = true;

const here = () => location.pathname + location.search;

const socket = new Socket({
  opened() {
    isInHistory = true;
    const wait = recall("sessionStorage", "wait");
    const seek = wait?.path === here() ? wait.seek : null;
    socket.send({ type: "open", path: here(), form: recall("localStorage", "form"), seek });
  },
  heard: apply,
  lost() {
    byId("offline").hidden = false;
  },
});

/** @param {Request} request */
function send(request) {
  const isSent = socket.send(request);
  if (!isSent) byId("offline").hidden = false;
  return isSent;
}

/** @param {Patch} patch */
function apply(patch) {
  if (patch.version && patch.version !== document.documentElement.dataset.version) {
    return location.reload();
  }
  if (patch.html) byId("offline").hidden = true;
  if (patch.path) turnTo(patch.path, patch.replaces ?? false);
  if (patch.path || patch.seek)
    remember("sessionStorage", "wait", { path: here(), seek: patch.seek });
  if (patch.address) {
    shownPath = patch.address;
    history.replaceState(null, "", shownPath);
  }
  if (patch.title) document.title = patch.title;
  if (patch.form) remember("localStorage", "form", patch.form);
  for (const [region, html] of Object.entries(patch.html ?? {})) {
    if (region === "page") showPage(html, patch.board !== undefined);
    else morph(byId(region), parse(html));
  }
  if (patch.board) table ??= new Table(patch.board, send);
  table?.apply(patch);
  if (patch.seats) runClocks(patch.seats, () => socket.send({ type: "refresh" }));
  if (patch.sound) play(patch.sound);
  for (const { text, isProblem } of patch.notices ?? []) notify(text, isProblem);
}

/**
 * @param {string} path
 * @param {boolean} replaces
 */
function turnTo(path, replaces) {
  if (path !== here())
    history[isInHistory || replaces ? "replaceState" : "pushState"](null, "", path);
  isInHistory = false;
  if (path === shownPath) return;
  // After a reconnection the page stays as it is, with whatever is being typed in it.
  table = table?.close();
  byId("page").replaceChildren();
  if (shownPath) byId("page").focus({ preventScroll: true });
  scrollTo(0, 0);
  shownPath = path;
}

/**
 * @param {string} html
 * @param {boolean} hasBoard
 */
function showPage(html, hasBoard) {
  if (table && hasBoard) return;
  if (table || hasBoard) byId("page").replaceChildren();
  table = table?.close();
  morph(byId("page"), parse(html));
  document.body.classList.toggle("at-table", hasBoard);
  showPreferences();
}

addEventListener("popstate", () => {
  isInHistory = true;
  send({ type: "go", path: here() });
});

showPreferences();
operateControls(send);
notifyOfLastPage();
