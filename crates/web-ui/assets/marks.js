// What is drawn on a board besides its pieces.
/** @import { Layout } from "./layout.js" */
/** @import { Picker } from "./picker.js" */
/** @import { Move, Point, Position } from "./types.js" */

import { shape } from "./dom.js";
import { distance, through } from "./layout.js";
import { label, square } from "./surface.js";

export class Marks {
  #layout;
  #isChequered;

  /**
   * @param {Layout} layout
   * @param {boolean} isChequered
   */
  constructor(layout, isChequered) {
    this.#layout = layout;
    this.#isChequered = isChequered;
  }

  /**
   * What lies under the pieces.
   * @param {Position} position
   * @param {Picker} picker
   */
  below({ last, check, winningLine, singledOut, forbidden }, picker) {
    const route = last?.[1] ?? [];
    const marks = route.length > 1 ? this.#route("last", route) : [];
    if (check !== null) marks.push(this.#disc("danger", check, 0.6));
    marks.push(...winningLine.map((point) => this.#disc("danger", point, 0.58)));
    marks.push(...singledOut.map((point) => this.#disc("duty", point, 0.54)));
    marks.push(...forbidden.map((point) => this.#cross(point)));
    if (picker.selected !== undefined) marks.push(this.#disc("choice", picker.selected, 0.56));
    if (picker.premove) marks.push(...this.#route("premove", picker.premove));
    return marks;
  }

  /**
   * What lies over them.
   * @param {Position} position
   * @param {Picker} picker
   * @param {Point | undefined} pointed The cell under the mouse or a dragged piece.
   */
  above({ last, pieces, numbered, winningLine, advice, mistake }, picker, pointed) {
    const kinds = new Map(pieces);
    const marks = picker.destinations().map((point) => {
      const growth = point === pointed ? 0.06 : 0;
      return kinds.has(point)
        ? this.#disc("target", point, 0.46)
        : this.#disc("destination", point, 0.16 + growth);
    });
    for (const [, path] of picker.routesOnShow(pointed)) {
      if (path.length > 2) marks.push(...this.#trail("choice", path));
    }
    if (picker.tentative) marks.push(...this.#crosshair(picker.tentative));

    const placed = last?.[1].length === 1 ? last[1][0] : undefined;
    if (winningLine.length > 0 && numbered.length === 0) {
      marks.push(this.#line("won", [winningLine[0], winningLine[winningLine.length - 1]]));
    }
    if (placed !== undefined && numbered.length === 0)
      marks.push(this.#disc("latest", placed, 0.13));
    numbered.forEach((point, place) => {
      const name = `number kind-${kinds.get(point)}${point === placed ? " latest" : ""}`;
      marks.push(label(name, this.#layout.at(point), String(place + 1), place < 99 ? 0.5 : 0.4));
    });
    if (mistake) marks.push(...this.#arrow("mistake", mistake));
    if (advice) marks.push(...this.#arrow("advice", advice));
    return marks;
  }

  /**
   * The way that a piece has gone, or is to go.
   * @param {string} name
   * @param {Point[]} path
   */
  #route(name, path) {
    const ends = this.#isChequered
      ? [
          shape("path", {
            class: `${name} wash`,
            d: path.map((it) => square(this.#layout.at(it))).join(""),
          }),
        ]
      : [this.#disc(name, path[0], 0.2), this.#disc(name, path[path.length - 1], 0.52)];
    return path.length > 2 ? [...ends, ...this.#trail(name, path)] : ends;
  }

  /**
   * @param {string} name
   * @param {Point[]} path
   */
  #trail(name, path) {
    return [
      this.#line(`${name} trail`, path),
      ...path.slice(1).map((it) => this.#disc(name, it, 0.11)),
    ];
  }

  /**
   * Lines across the board through a move that awaits its second tap, since a finger hides the cell.
   * @param {Move} move
   */
  #crosshair([, path]) {
    const end = path[path.length - 1];
    const { x, y } = this.#layout.at(end);
    const { width, height } = this.#layout;
    const d = `M0 ${y}H${x - 0.6}M${x + 0.6} ${y}H${width}M${x} 0V${y - 0.6}M${x} ${y + 0.6}V${height}`;
    const ring = this.#disc("target", end, 0.6);
    return path.length === 1 ? [shape("path", { class: "choice trail", d }), ring] : [ring];
  }

  /**
   * @param {string} name
   * @param {Point[]} path
   */
  #arrow(name, path) {
    if (path.length < 2) return path.map((point) => this.#disc(name, point, 0.3));
    const spots = path.map((point) => this.#layout.at(point));
    const [before, tip] = spots.slice(-2);
    const [x, y] = [tip.x - before.x, tip.y - before.y].map(
      (it) => (0.4 * it) / distance(before, tip),
    );
    const base = { x: tip.x - x, y: tip.y - y };
    const wings = [0.6, -0.6].map((side) => ({ x: base.x + side * y, y: base.y - side * x }));
    return [
      shape("path", { class: `${name} shaft`, d: through([...spots.slice(0, -1), base]) }),
      shape("path", { class: name, d: `${through([tip, ...wings])}Z` }),
    ];
  }

  /** @param {Point} point */
  #cross(point) {
    const { x, y } = this.#layout.at(point);
    return shape("path", { class: "forbidden", d: `M${x - 0.2} ${y - 0.2}l.4 .4m0 -.4l-.4 .4` });
  }

  /**
   * @param {string} name
   * @param {Point[]} path
   */
  #line(name, path) {
    return shape("path", { class: name, d: through(path.map((point) => this.#layout.at(point))) });
  }

  /**
   * @param {string} name
   * @param {Point} point
   * @param {number} r
   */
  #disc(name, point, r) {
    const { x, y } = this.#layout.at(point);
    return shape("circle", { class: name, cx: x, cy: y, r });
  }
}
