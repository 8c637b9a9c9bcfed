// Choosing a move by pointing at cells. It knows no rules, only the moves that it is handed.
/** @import { Move, Point, Position } from "./types.js" */

/**
 * @typedef {object} PickOptions
 * @property {boolean} confirms Whether a move takes a second tap.
 * @property {boolean} isFinger
 * @property {boolean} premoves Whether one can be chosen before the player's turn.
 */

const endOf = (/** @type {Move} */ [, path]) => path[path.length - 1];

export class Picker {
  /** @type {Point | undefined} */
  selected;
  /**
   * The captures that join the two cells picked, until the player has said which.
   * @type {Move[]}
   */
  rivals = [];
  /**
   * The move that awaits its second tap.
   * @type {Move | undefined}
   */
  tentative;
  /**
   * The cells of a move that is to be played when the turn comes, if it is legal then.
   * @type {Point[] | undefined}
   */
  premove;
  /** @type {Position | undefined} */
  #position;
  #nameOf;

  /** @param {(point: Point) => string} nameOf */
  constructor(nameOf) {
    this.#nameOf = nameOf;
  }

  /**
   * Turns to another position, and gives the premove if it can be played there.
   * @param {Position} position
   */
  follow(position) {
    const isSame = position.turn === this.#position?.turn && position.ply === this.#position.ply;
    if (position.ply < (this.#position?.ply ?? 0)) this.premove = undefined;
    this.#position = position;
    if (!isSame) [this.rivals, this.tentative] = [[], undefined];
    if (this.selected !== undefined && !this.canTakeUp(this.selected)) this.selected = undefined;
    const { premove } = this;
    if (position.isOwnTurn || position.own.length === 0) this.premove = undefined;
    if (!premove || !position.isOwnTurn) return undefined;
    const fitting = position.moves.filter(
      (move) => move[1][0] === premove[0] && endOf(move) === premove.at(-1),
    );
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  clear() {
    [this.selected, this.rivals, this.tentative, this.premove] = [
      undefined,
      [],
      undefined,
      undefined,
    ];
  }

  /** @param {Point} point */
  canTakeUp(point) {
    const { pieces = [], own = [], places = true } = this.#position ?? {};
    return !places && pieces.some(([at, kind]) => at === point && own.includes(kind));
  }

  /** Where the selected piece can go or, among rivals, the landings that tell them apart. */
  destinations() {
    if (this.rivals.length === 0) return this.#moves().map(endOf);
    const isShared = (/** @type {Point} */ point) =>
      this.rivals.every(([, path]) => path.includes(point));
    return this.rivals.flatMap(([, path]) => path.filter((point) => !isShared(point)));
  }

  /**
   * The moves whose whole way is worth drawing.
   * @param {Point | undefined} pointed
   */
  routesOnShow(pointed) {
    if (this.tentative) return [this.tentative];
    return this.rivals.length > 0
      ? this.rivals
      : this.#moves().filter((move) => endOf(move) === pointed);
  }

  /**
   * Points at a cell, and gives the move that this completes. An illegal move is given too, with no
   * path, so that the lobby can say what is wrong with it.
   * @param {Point} point
   * @param {PickOptions} options
   * @returns {Move | undefined}
   */
  pick(point, { confirms, premoves, isFinger }) {
    const position = this.#position;
    if (!position || position.own.length === 0) return undefined;
    const { tentative, premove, selected } = this;
    [this.tentative, this.premove] = [undefined, undefined];
    if (tentative && endOf(tentative) === point) {
      if (position.isOwnTurn) return tentative;
      this.premove = tentative[1];
      return undefined;
    }

    const fitting = this.#fitting(point);
    if (fitting.length === 1 && !confirms) return fitting[0];
    if (fitting.length === 1) [this.tentative, this.rivals] = [fitting[0], []];
    else if (fitting.length > 1) this.rivals = fitting;
    else if (this.canTakeUp(point) || (selected === undefined && !position.places)) {
      const takes = this.canTakeUp(point) && point !== selected && (position.isOwnTurn || premoves);
      [this.selected, this.rivals] = [takes ? point : undefined, []];
    } else {
      const path = selected === undefined ? [point] : [selected, point];
      this.clear();
      if (position.isOwnTurn) return [path.map(this.#nameOf).join("-"), [], []];
      const isTaken = position.places && position.pieces.some(([at]) => at === point);
      if (!premoves || premove || isTaken) return undefined;
      // Almost any stone is legal, so one stray tap must not be enough to place it.
      if (position.places && (confirms || isFinger)) this.tentative = ["", path, []];
      else this.premove = path;
    }
    return undefined;
  }

  /** @param {Point} point */
  #fitting(point) {
    if (this.rivals.length > 0) {
      return this.rivals.filter(
        ([, path, captured]) => path.includes(point) || captured.includes(point),
      );
    }
    const moves = this.#position?.places ? this.#position.moves : this.#moves();
    return moves.filter((move) => endOf(move) === point);
  }

  #moves() {
    return this.#position?.moves.filter(([, path]) => path[0] === this.selected) ?? [];
  }
}
