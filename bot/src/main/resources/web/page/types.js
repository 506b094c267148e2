// What the server sends and takes, as its records have it. Only the type checker loads this file.

/** @typedef {[number, number]} Point Inches east and north on the table, or pixels right and down on the screen. */
/** @typedef {{rect?: number[], circle?: number[], line?: number[], polygon?: Point[]}} Shape */
/** @typedef {{kind: string, shape: Shape, name?: string, look?: string, height?: number, up?: string}} Piece */
/** @typedef {{width: number, depth: number, look?: string, terrain?: Piece[]}} Layout */
/**
 * @typedef {object} Figure
 * @property {string} id
 * @property {string} name
 * @property {string} [group]
 * @property {number} side
 * @property {number} base
 * @property {string} [icon]
 * @property {Point} [at]
 * @property {number} [facing]
 * @property {string[]} status
 */
/** @typedef {{table: Layout, effects: string[], figures: Figure[]}} Scene */
/** @typedef {{style: string, points: Point[], radius?: number, facing?: number, label?: string, figure?: string}} Mark */
/** @typedef {{colour: string, edge: string, tile?: string}} Look */
/**
 * @typedef {object} Artwork
 * @property {Record<string, string>} icons
 * @property {Record<string, Look>} looks
 * @property {Record<string, string>} usual
 * @property {string[]} layers
 * @property {string[]} sides
 */
/** @typedef {{text?: string, bold?: boolean, dice?: {pips: number, hit: boolean}[]}[][]} Lines */
/** @typedef {{label: string, detail: string, code: string}} Action */
/** @typedef {{kind: string, at: Point, outwards: number}} Handle */
/** @typedef {{name: string, figures: string[], note: string, active: boolean, handles: Handle[]}} Unit */
/** @typedef {{kind: string, figure: string, at: Point, target?: string}} Gesture */
/**
 * @typedef {object} Position
 * @property {string} question
 * @property {string} hint
 * @property {Unit[]} units
 * @property {string} [up]
 * @property {Mark[]} marks
 * @property {Action} [ready]
 * @property {Action[]} actions
 */
/**
 * @typedef {object} Sketch
 * @property {string} title
 * @property {string[]} lines
 * @property {string} caption
 * @property {Mark[]} marks
 * @property {Action[]} actions
 * @property {Action[]} more
 * @property {boolean} atOnce
 */
/** @typedef {{lines: Lines, buttons: Action[]}} Notice */
/** @typedef {{kind: string, text?: string, to?: Point}} Deed */
/**
 * @typedef {object} Beat
 * @property {Record<string, Point[]>} moves
 * @property {{by: string, at: string, shot: boolean}[]} blows
 * @property {string[]} falls
 * @property {boolean} together
 */
/** @typedef {{beat: Beat, caption: Lines}} Moment */
/** @typedef {{id: string, at?: Point, status?: string[]}} Spot */
/** @typedef {{turn: number, moments: Moment[], story: Lines, spots: Spot[], lost: number[]}} Step */
/**
 * @typedef {object} Team
 * @property {string} name
 * @property {string[]} players
 * @property {boolean} mine
 * @property {boolean} awaited
 * @property {boolean} invitable
 * @property {number} lost
 * @property {number} limit
 */
/**
 * @typedef {object} View
 * @property {string} game
 * @property {string} title
 * @property {Lines} about
 * @property {Lines} aim how each side wins
 * @property {'lobby' | 'play' | 'over'} stage
 * @property {string} status
 * @property {Team[]} sides
 * @property {boolean} umpire
 * @property {Scene} scene
 * @property {Position} position
 * @property {string} stamp
 * @property {number} decision
 * @property {number} steps
 * @property {Step} [latest]
 * @property {Notice} [vote]
 */
/** @typedef {{scene: Scene, marks: Mark[], figureTypes: FigureType[]}} LaidOut */
/** @typedef {{name: string, skill?: number}} FigureType */
/** @typedef {{name: string, rules: string, title: string, description?: string, sides: string[], picture: LaidOut}} Entry */
/** @typedef {Record<string, any>} Json A scenario, or a part of one, which may be half written. */
/**
 * @typedef {object} Blank
 * @property {string} rules
 * @property {Json} scenario
 * @property {{name: string, setting: string, settings: string[]}[]} houseRules
 * @property {FigureType[]} figureTypes
 */
/** @typedef {{game: string, title: string, status: string, over: boolean, yours: boolean}} Listed */
/** @typedef {{games: Listed[], scenarios: Entry[], blanks: Blank[]}} Shelf */
/** @typedef {{line: number, place?: string, why: string}} Mistake */
/** @typedef {{mistakes: Mistake[], picture?: LaidOut, scenario?: Json}} Checked */
/** @typedef {{role: 'owner' | 'play' | 'watch' | 'edit', chat: boolean}} Hello */

export {};
