// Where a board's cells lie. Lengths are in units of the distance between neighbouring cells.
/** @import { Cell, Diagram, Point } from "./types.js" */

/** @typedef {{x: number, y: number}} Spot */

/** @param {Cell} cell */
export function pointOf(cell) {
  const [row, column] = cell.split(",").map(Number);
  return row * 32 + column;
}

/** @param {Point} point */
export function rowAndColumn(point) {
  return [point >> 5, point & 31];
}

export class Layout {
  #middle;
  #pitch;
  #turn;

  /**
   * @param {Diagram} board
   * @param {number} degrees How far it is turned clockwise.
   */
  constructor(board, degrees) {
    this.#pitch = board.grid === "holes" ? { x: 0.5, y: Math.sqrt(3) / 2 } : { x: 1, y: 1 };
    this.#middle = { x: (board.columns - 1) / 2, y: (board.rows - 1) / 2 };
    this.#turn = (degrees * Math.PI) / 180;
    this.points = Object.keys(board.cells).map(pointOf);

    // Margins are narrow, since a phone needs all its width for the cells.
    const [across, down] = [(board.columns - 1) * this.#pitch.x, (board.rows - 1) * this.#pitch.y];
    const margins = {
      points: board.numerals.length > 0 ? [0.58, 0.92] : [0.95, 0.95],
      squares: [1.1, 1.1],
      "dark-squares": [0.7, 0.7],
      holes: [0.85 + (down - across) / 2, 0.85],
    }[board.grid];
    this.width = across + 2 * margins[0];
    this.height = down + 2 * margins[1];
  }

  /**
   * A place among the cells, or beyond them.
   * @param {number} row
   * @param {number} column
   * @returns {Spot}
   */
  between(row, column) {
    const x = (column - this.#middle.x) * this.#pitch.x;
    const y = (row - this.#middle.y) * this.#pitch.y;
    const [cos, sin] = [Math.cos(this.#turn), Math.sin(this.#turn)];
    const round = (/** @type {number} */ length) => Math.round(length * 1000) / 1000;
    return {
      x: round(this.width / 2 + x * cos - y * sin),
      y: round(this.height / 2 + x * sin + y * cos),
    };
  }

  /** @param {Point} point */
  at(point) {
    const [row, column] = rowAndColumn(point);
    return this.between(row, column);
  }

  /**
   * The cell under a finger, if there is one.
   * @param {Spot} spot
   */
  pointAt(spot) {
    return this.#nearest((it) => distance(it, spot), 0.75);
  }

  /**
   * The next cell from `point` in a direction on the screen.
   * @param {Point} point
   * @param {Spot} direction
   */
  next(point, direction) {
    const from = this.at(point);
    return this.#nearest(({ x, y }) => {
      const ahead = (x - from.x) * direction.x + (y - from.y) * direction.y;
      const aside = Math.abs((x - from.x) * direction.y - (y - from.y) * direction.x);
      return ahead > 0.1 ? ahead + 1.5 * aside : Infinity;
    }, 4);
  }

  /**
   * @param {(spot: Spot) => number} measure
   * @param {number} limit
   */
  #nearest(measure, limit) {
    let [nearest, least] = [/** @type {Point | undefined} */ (undefined), limit];
    for (const point of this.points) {
      const length = measure(this.at(point));
      if (length < least) [nearest, least] = [point, length];
    }
    return nearest;
  }
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * The data of an SVG path through some places.
 * @param {Spot[]} spots
 */
export function through(spots) {
  return `M${spots.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}

/**
 * The transform that puts an element of one unit on a place.
 * @param {Spot} spot
 */
export function placed({ x, y }) {
  return `translate(${100 * x - 50}%, ${100 * y - 50}%)`;
}
