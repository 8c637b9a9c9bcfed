// The shapes of what the lobby sends. No page loads this file: it is for the type checker.
// They are made in src/browser/patch.rs, and in board.rs and plates.rs of src/pages.

/**
 * A cell as one number: its row times 32, plus its column.
 * @typedef {number} Point
 */

/**
 * A cell as the referee writes it: `row,column`.
 * @typedef {string} Cell
 */

/** @typedef {[text: string, path: Point[], captured: Point[]]} Move */

/**
 * @typedef {object} Camp
 * @property {Cell[]} cells
 * @property {number | null} home
 * @property {number | null} goal
 * @property {boolean} is_closed
 */

/**
 * The referee's diagram of an empty board.
 * @typedef {object} Diagram
 * @property {"points" | "squares" | "dark-squares" | "holes"} grid
 * @property {number} rows
 * @property {number} columns
 * @property {Record<Cell, string>} cells
 * @property {[Cell, Cell][]} lines
 * @property {Record<Cell, "star-point" | "corners">} marks
 * @property {Camp[]} camps
 * @property {{row?: [number, string], column?: [number, string], cell?: [Cell, string]}[]} labels
 * @property {{is_at_top: boolean, digits: string[], chinese: string[]}[]} numerals
 * @property {{corner: Cell, traditional: string}[]} inscriptions
 * @property {number[]} rotations
 */

/**
 * @typedef {object} Setup
 * @property {Diagram} board
 * @property {string} game
 * @property {string} label
 * @property {Record<"forbidden" | "destination" | "tentative" | "premove", string>} remarks
 * @property {{html: string, label: string}[]} kinds
 * @property {number | null} seat
 * @property {number[]} colours
 * @property {boolean} hasChineseNumerals
 */

/**
 * @typedef {object} Position
 * @property {string} turn
 * @property {boolean} isNewTurn
 * @property {boolean} isOver
 * @property {number} ply
 * @property {[point: Point, kind: number][]} pieces
 * @property {Move | null} last
 * @property {Point | null} check
 * @property {Point[]} forbidden
 * @property {Point[]} winningLine
 * @property {Point[]} numbered
 * @property {Point[] | null} advice
 * @property {Point[]} [mistake]
 * @property {Move[]} moves
 * @property {Point[]} singledOut
 * @property {number[]} own
 * @property {boolean} isOwnTurn
 * @property {boolean} places
 */

/**
 * A position as it is sent, without what is empty. A piece is its kind times 1,024 plus its point,
 * and the placements have a bit for each column, row by row.
 * @typedef {Pick<Position, "turn" | "isNewTurn" | "isOver" | "ply" | "own" | "isOwnTurn" | "places">
 *   & Partial<Omit<Position, "pieces">> & {pieces: number[], placements?: number[]}} PackedPosition
 */

/**
 * @typedef {object} SeatState
 * @property {boolean} isOnMove
 * @property {{text: string, isLow: boolean, left: number[]} | null} clock
 */

/**
 * @typedef {object} Patch
 * @property {string} [version]
 * @property {number} [ping]
 * @property {string} [path]
 * @property {boolean} [replaces]
 * @property {string} [address]
 * @property {string} [title]
 * @property {Record<string, string>} [html]
 * @property {{kept: number, html: string}} [moves]
 * @property {Setup} [board]
 * @property {PackedPosition} [position]
 * @property {SeatState[]} [seats]
 * @property {boolean} [isRefused]
 * @property {{text: string, isProblem: boolean}[]} [notices]
 * @property {"call" | "end"} [sound]
 * @property {object} [form]
 * @property {object} [seek]
 * @property {boolean} [isFinal]
 */

/**
 * One of the requests in src/browser/request.rs.
 * @typedef {{type: string} & Record<string, unknown>} Request
 */

export {};
