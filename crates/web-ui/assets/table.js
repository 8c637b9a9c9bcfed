// A page with a board: it sends moves until they are answered, and steps through the move list.
/** @import { Move, PackedPosition, Patch, Position, Request, Setup } from "./types.js" */

import { Board } from "./board.js";
import { byId, parse } from "./dom.js";
import { pointOf } from "./layout.js";
import { play } from "./sound.js";
import { recall, remember } from "./storage.js";

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last", f: "flip" };

export class Table {
  #setup;
  #send;
  #board;
  #isFlipped = false;
  #listeners = new AbortController();
  /** @type {Position | undefined} */
  #position;
  /**
   * The move that the lobby has yet to answer. It outlasts a lost connection and a reload.
   * @type {{turn: string, move: Move} | null}
   */
  #pending = recall("sessionStorage", "move");

  /**
   * @param {Setup} setup
   * @param {(request: Request) => boolean} send
   */
  constructor(setup, send) {
    this.#setup = setup;
    this.#send = send;
    this.#board = this.#makeBoard();
    const { signal } = this.#listeners;
    byId("table").addEventListener("click", (event) => this.#click(event), { signal });
    byId("table").addEventListener("submit", (event) => this.#submit(event), { signal });
    addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /** @returns {undefined} */
  close() {
    this.#listeners.abort();
    this.#board.close();
  }

  /** @param {Patch} patch */
  apply({ board, moves, position, isRefused }) {
    // A page that has connected again is sent everything afresh.
    if (board) byId("moves").replaceChildren();
    if (board && board.seat !== this.#setup.seat) this.#turnBoard(board);
    if (moves) {
      for (const old of [...byId("moves").children].slice(moves.kept)) old.remove();
      byId("moves").append(parse(moves.html));
    }
    if (isRefused) this.#setPending(null);
    if (position) this.#advance(unpack(position, this.#setup.board.cells));
    else if (isRefused) this.#show(true);
    if (board) this.#sendPending();
    if (moves || position) this.#markMove();
  }

  /** @param {Position} position */
  #advance(position) {
    const { turn, isOver, isNewTurn, last, check } = position;
    const wasHeard = last !== null && last[0] === this.#pending?.move[0];
    if (turn !== this.#pending?.turn || isOver) this.#setPending(null);
    if (isNewTurn && check !== null) play("check");
    else if (isNewTurn && !wasHeard) play(last?.[2].length ? "capture" : "move");
    this.#position = position;
    const premove = this.#show(true);
    if (premove) this.#play(premove, false);
  }

  /** @param {boolean} animates */
  #show(animates) {
    if (!this.#position) return undefined;
    const move = this.#position.isOwnTurn ? this.#pending?.move : undefined;
    return this.#board.show(
      move?.[1].length ? anticipate(this.#position, move) : this.#position,
      animates,
    );
  }

  /**
   * @param {Move} move
   * @param {boolean} wasDragged
   */
  #play(move, wasDragged) {
    if (!this.#position) return;
    this.#setPending({ turn: this.#position.turn, move });
    this.#sendPending();
    if (move[1].length > 0) play(move[2].length > 0 ? "capture" : "move");
    this.#show(!wasDragged);
  }

  /** @param {{turn: string, move: Move} | null} pending */
  #setPending(pending) {
    if (pending !== this.#pending) remember("sessionStorage", "move", pending);
    this.#pending = pending;
  }

  #sendPending() {
    if (this.#pending)
      this.#send({ type: "move", turn: this.#pending.turn, text: this.#pending.move[0] });
  }

  #makeBoard() {
    const { board, seat } = this.#setup;
    const degrees = (board.rotations[seat ?? 0] ?? 0) + (this.#isFlipped ? 180 : 0);
    byId("moves").style.setProperty("--seats", String(Math.min(this.#setup.colours.length, 3)));
    byId("far-plates").className = `plates ${this.#isFlipped ? "lower" : "upper"}`;
    byId("near-plate").className = `plates ${this.#isFlipped ? "upper" : "lower"}`;
    return new Board(byId("board"), this.#setup, degrees, {
      chose: (move, wasDragged) => this.#play(move, wasDragged),
      changed({ tentative, rivals }) {
        byId("confirm").hidden = !tentative;
        byId("which-capture").hidden = rivals.length === 0;
      },
    });
  }

  /** @param {Setup} setup */
  #turnBoard(setup) {
    this.#setup = setup;
    const focused = document.activeElement?.getAttribute("data-cell");
    this.#board.close();
    this.#board = this.#makeBoard();
    this.#show(false);
    if (focused)
      /** @type {HTMLElement} */ (document.querySelector(`[data-cell="${focused}"]`)).focus();
  }

  #markMove() {
    const list = byId("moves");
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const shown = list.children[(this.#position?.ply ?? 0) - 1];
    if (!(shown instanceof HTMLElement)) return;
    shown.setAttribute("aria-current", "step");
    list.scrollTo(shown.offsetLeft - list.clientWidth / 2, shown.offsetTop - list.clientHeight / 2);
  }

  /** @param {string} step */
  #step(step) {
    if (step === "flip") {
      this.#isFlipped = !this.#isFlipped;
      return this.#turnBoard(this.#setup);
    }
    const [ply, last] = [this.#position?.ply ?? 0, byId("moves").childElementCount];
    const wanted = { first: 0, previous: Math.max(0, ply - 1), next: ply + 1, last }[step];
    this.#send({ type: "look", ply: wanted });
  }

  /** @param {MouseEvent} event */
  #click({ target, clientX }) {
    const control = target instanceof Element ? target.closest("button, #graph") : null;
    const moves = [...byId("moves").children];
    if (control?.id === "graph") {
      const { left, width } = control.getBoundingClientRect();
      this.#send({
        type: "look",
        ply: Math.max(0, Math.round((moves.length * (clientX - left)) / width)),
      });
    }
    if (!(control instanceof HTMLElement)) return;
    if (control.id === "confirm") this.#board.confirm();
    if (control.dataset.step) this.#step(control.dataset.step);
    if (control.dataset.move) this.#play([control.dataset.move, [], []], false);
    if (moves.includes(control)) this.#send({ type: "look", ply: moves.indexOf(control) + 1 });
  }

  /** @param {SubmitEvent} event */
  #submit({ target }) {
    if (!(target instanceof HTMLFormElement) || target.id !== "typed-move") return;
    this.#play([String(new FormData(target).get("text")), [], []], false);
    target.reset();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const isTyping =
      event.target instanceof Element && event.target.closest("input, select, dialog");
    if (isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (event.key === "Escape") this.#board.cancel();
    const step = KEYS[event.key];
    if (!step) return;
    event.preventDefault();
    this.#step(step);
  }
}

/**
 * @param {PackedPosition} packed
 * @param {Record<string, string>} names Each cell's name, which is also the move that fills it.
 * @returns {Position}
 */
function unpack({ pieces, moves = [], placements = [], ...rest }, names) {
  const placing = Object.entries(names)
    .map(([cell, name]) => /** @type {Move} */ ([name, [pointOf(cell)], []]))
    .filter(([, [point]]) => (placements[point >> 5] >> (point & 31)) & 1);
  return {
    last: null,
    check: null,
    advice: null,
    forbidden: [],
    winningLine: [],
    numbered: [],
    singledOut: [],
    ...rest,
    pieces: pieces.map((piece) => [piece & 1023, piece >> 10]),
    moves: [...moves, ...placing],
  };
}

/**
 * How the board will look once a move has been accepted.
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
function anticipate(position, move) {
  const [, path, captured] = move;
  const pieces = new Map(position.pieces);
  const kind = position.places ? position.own[0] : pieces.get(path[0]);
  for (const point of [path[0], ...captured]) pieces.delete(point);
  if (kind !== undefined) pieces.set(path[path.length - 1], kind);
  const quiet = { check: null, moves: [], singledOut: [], forbidden: [], isOwnTurn: false };
  return { ...position, ...quiet, pieces: [...pieces], last: move };
}
