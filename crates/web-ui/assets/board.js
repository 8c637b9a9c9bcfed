// A board that can be played on by tapping, dragging or the keyboard.
/** @import { Spot } from "./layout.js" */
/** @import { Move, Point, Position, Setup } from "./types.js" */

import { Cells } from "./cells.js";
import { shape } from "./dom.js";
import { distance, Layout, pointOf } from "./layout.js";
import { Marks } from "./marks.js";
import { Picker } from "./picker.js";
import { Pieces } from "./pieces.js";
import { preferences } from "./storage.js";
import { surface } from "./surface.js";

/** A cell of fewer pixels than this is too small for a finger to be sure of. */
const SMALL_CELL = 28;
/** How far a piece is pulled, in cells, before that is a drag and not a tap. */
const DRAG_START = 0.3;

/**
 * @typedef {object} Listener
 * @property {(move: Move, wasDragged: boolean) => void} chose
 * @property {(picker: Picker) => void} changed
 */

/**
 * A finger or a mouse button that is down on the board.
 * @typedef {{start: Spot, piece?: Point, wasSelected: boolean, isDragging: boolean}} Press
 */

export class Board {
  #root;
  #listener;
  #layout;
  #picker;
  #marks;
  #pieces;
  #cells;
  #below;
  #above;
  #sizer;
  /** @type {Position | undefined} */
  #position;
  /** @type {Press | undefined} */
  #press;
  /** @type {Point | undefined} */
  #pointed;
  #lastRelease = 0;

  /**
   * @param {HTMLElement} root
   * @param {Setup} setup
   * @param {number} degrees How far it is turned clockwise.
   * @param {Listener} listener
   */
  constructor(root, setup, degrees, listener) {
    const { board } = setup;
    const layout = new Layout(board, degrees);
    const names = new Map(Object.entries(board.cells).map(([cell, name]) => [pointOf(cell), name]));
    const layer = { viewBox: `0 0 ${layout.width} ${layout.height}`, "aria-hidden": "true" };
    this.#root = root;
    this.#listener = listener;
    this.#layout = layout;
    this.#picker = new Picker((point) => names.get(point) ?? "");
    this.#marks = new Marks(layout, board.grid.endsWith("squares"));
    this.#pieces = new Pieces(setup, layout);
    this.#cells = new Cells(setup, layout, (point) => {
      // A click right after a release belongs to a tap that #up has already handled.
      if (performance.now() - this.#lastRelease > 400) this.#pick(point, false, false);
    });
    this.#below = shape("svg", layer);
    this.#above = shape("svg", layer);

    root.className = `${board.grid} ${setup.game}`;
    root.setAttribute("role", "group");
    root.setAttribute("aria-label", setup.label);
    root.closest("main")?.style.setProperty("--aspect", String(layout.width / layout.height));
    this.#pieces.element.setAttribute("aria-hidden", "true");
    const wood = shape("svg", { ...layer, class: "surface" }, ...surface(setup, layout));
    root.replaceChildren(wood, this.#below, this.#pieces.element, this.#above, this.#cells.element);
    this.#sizer = new ResizeObserver(() => root.style.setProperty("--unit", `${this.#unit()}px`));
    this.#sizer.observe(root);

    root.onpointerdown = (event) => this.#down(event);
    root.onpointermove = (event) => this.#move(event);
    root.onpointerup = (event) => this.#up(event);
    root.onpointercancel = () => this.#release();
    root.onpointerleave = () => this.#pointAt(undefined);
    root.oncontextmenu = () => !this.cancel();
  }

  close() {
    this.#sizer.disconnect();
  }

  /**
   * Shows a position, and gives the premove if it can be played there.
   * @param {Position} position
   * @param {boolean} animates
   */
  show(position, animates) {
    this.#pieces.arrange(position.pieces, position.last, animates && this.#position !== undefined);
    this.#position = position;
    const premove = this.#picker.follow(position);
    this.#draw();
    return premove;
  }

  /** Plays the move that awaits its second tap. */
  confirm() {
    const point = this.#picker.tentative?.[1].at(-1);
    if (point !== undefined) this.#pick(point, false, false);
  }

  /** Forgets whatever was being chosen, and says whether there was anything. */
  cancel() {
    const { selected, tentative, premove } = this.#picker;
    this.#picker.clear();
    this.#draw();
    return (selected ?? tentative ?? premove) !== undefined;
  }

  #unit() {
    return this.#root.getBoundingClientRect().width / this.#layout.width;
  }

  /** @param {PointerEvent} event */
  #spot({ clientX, clientY }) {
    const { left, top } = this.#root.getBoundingClientRect();
    return { x: (clientX - left) / this.#unit(), y: (clientY - top) / this.#unit() };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const start = this.#spot(event);
    const point = this.#layout.pointAt(start);
    const wasSelected = point === this.#picker.selected;
    this.#press = { start, wasSelected, isDragging: false };
    if (point === undefined || !this.#picker.canTakeUp(point) || this.#picker.rivals.length > 0)
      return;
    if (!wasSelected) this.#pick(point, false, false);
    if (this.#picker.selected !== point) return;
    this.#press.piece = point;
    this.#root.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [press, spot] = [this.#press, this.#spot(event)];
    if (press?.piece !== undefined) {
      press.isDragging ||= distance(press.start, spot) > DRAG_START;
      if (press.isDragging) this.#pieces.hold(press.piece, spot);
    }
    if (event.pointerType === "mouse" || press?.isDragging)
      this.#pointAt(this.#layout.pointAt(spot));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#release();
    const point = this.#layout.pointAt(this.#spot(event));
    if (!press) return;
    this.#lastRelease = performance.now();
    if (point === undefined) return void this.cancel();
    // The press that took a piece up does not put it down again.
    if (point === press.piece && (press.isDragging || !press.wasSelected)) return;
    this.#pick(point, event.pointerType !== "mouse", press.isDragging);
  }

  #release() {
    const press = this.#press;
    if (press?.piece !== undefined) this.#pieces.hold(press.piece);
    [this.#press, this.#pointed] = [undefined, undefined];
    return press;
  }

  /** @param {Point | undefined} point */
  #pointAt(point) {
    if (point === this.#pointed) return;
    this.#pointed = point;
    this.#drawAbove();
  }

  /**
   * @param {Point} point
   * @param {boolean} isFinger
   * @param {boolean} wasDragged
   */
  #pick(point, isFinger, wasDragged) {
    const isUnsure = isFinger && this.#unit() < SMALL_CELL;
    const confirms = preferences.confirm === "on" || (preferences.confirm === "small" && isUnsure);
    const move = this.#picker.pick(point, {
      confirms,
      isFinger,
      premoves: preferences.premove === "on",
    });
    if (move) this.#choose(move, wasDragged);
    else this.#draw();
  }

  /**
   * @param {Move} move
   * @param {boolean} wasDragged
   */
  #choose(move, wasDragged) {
    this.cancel();
    this.#listener.chose(move, wasDragged);
  }

  #draw() {
    if (!this.#position) return;
    this.#below.replaceChildren(...this.#marks.below(this.#position, this.#picker));
    this.#drawAbove();
    this.#cells.describe(this.#position, this.#picker);
    this.#listener.changed(this.#picker);
  }

  #drawAbove() {
    if (!this.#position) return;
    const { pieces, places, moves, own } = this.#position;
    const { tentative, premove } = this.#picker;
    this.#above.replaceChildren(...this.#marks.above(this.#position, this.#picker, this.#pointed));
    const hovered = places ? moves.find(([, path]) => path[0] === this.#pointed) : undefined;
    const path = tentative?.[1] ?? premove ?? hovered?.[1] ?? [];
    this.#pieces.showGhost(path.at(-1), places ? own[0] : new Map(pieces).get(path[0]));
  }
}
