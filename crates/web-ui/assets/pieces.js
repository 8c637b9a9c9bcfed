// The pieces on a board, and how they get from one position to the next.
/** @import { Layout, Spot } from "./layout.js" */
/** @import { Move, Point, Setup } from "./types.js" */

import { element, parse } from "./dom.js";
import { distance, placed } from "./layout.js";

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{kind: number, element: HTMLElement}} Piece */

export class Pieces {
  element = element("div", "pieces");
  /** @type {Map<Point, Piece>} */
  #standing = new Map();
  #ghost = element("div", "ghost");
  #faces;
  #layout;

  /**
   * @param {Setup} setup
   * @param {Layout} layout
   */
  constructor({ kinds }, layout) {
    this.#faces = kinds.map(({ html }) => parse(html));
    this.#layout = layout;
    this.element.append(this.#ghost);
  }

  /**
   * Sets out a position. A piece that has moved goes there, by the way of `last` if that is its move.
   * @param {[Point, number][]} pieces
   * @param {Move | null} last
   * @param {boolean} animates
   */
  arrange(pieces, last, animates) {
    const wanted = new Map(pieces);
    const lifted = [...this.#standing].filter(([point, { kind }]) => wanted.get(point) !== kind);
    for (const [point] of lifted) this.#standing.delete(point);
    const path = last?.[1] ?? [];
    for (const [point, kind] of pieces.filter(([point]) => !this.#standing.has(point))) {
      const spot = this.#layout.at(point);
      const away = (/** @type {Point} */ from) => distance(this.#layout.at(from), spot);
      const isLast = path.at(-1) === point;
      const sources = lifted.filter(
        ([from, it]) => it.kind === kind || (isLast && from === path[0]),
      );
      const [source] = sources.sort(([a], [b]) => away(a) - away(b));
      if (source) lifted.splice(lifted.indexOf(source), 1)[0][1].element.remove();
      const piece = this.#put(point, kind);
      if (!source || !animates || REDUCED_MOTION.matches) continue;
      const way = isLast && source[0] === path[0] ? path : [source[0], point];
      const frames = way.map((it) => ({
        transform: placed(this.#layout.at(it)),
        zIndex: 1,
        easing: "ease-in-out",
      }));
      piece.animate(frames, Math.min(80 + 110 * (way.length - 1), 800));
    }
    for (const [, { element }] of lifted) {
      if (!animates || REDUCED_MOTION.matches) element.remove();
      else element.animate({ opacity: [1, 0] }, 200).onfinish = () => element.remove();
    }
  }

  /**
   * Drags a cell's piece to `spot`. Without a spot, it puts the piece back.
   * @param {Point} point
   * @param {Spot} [spot]
   */
  hold(point, spot) {
    const piece = this.#standing.get(point)?.element;
    piece?.classList.toggle("held", spot !== undefined);
    piece?.style.setProperty("transform", placed(spot ?? this.#layout.at(point)));
  }

  /**
   * Shows a faint piece on a cell, or hides it if the cell or the kind is missing.
   * @param {Point | undefined} point
   * @param {number | undefined} kind
   */
  showGhost(point, kind) {
    if (point === undefined || kind === undefined) return this.#ghost.replaceChildren();
    this.#ghost.replaceChildren(this.#faces[kind].cloneNode(true));
    this.#ghost.style.transform = placed(this.#layout.at(point));
  }

  /**
   * @param {Point} point
   * @param {number} kind
   */
  #put(point, kind) {
    const piece = element("div", "");
    piece.append(this.#faces[kind].cloneNode(true));
    piece.style.transform = placed(this.#layout.at(point));
    this.element.append(piece);
    this.#standing.set(point, { kind, element: piece });
    return piece;
  }
}
