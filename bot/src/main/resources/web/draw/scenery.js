import { INK, PAPER, cross, disc, flood, polyline, trace } from './art.js';
import { along, between, boxOf, clamp, lengthOf, radians, stride } from './plane.js';

/** @import {Look, Piece, Point} from '../page/types.js' */
/** @import {Pen} from './art.js' */

/**
 * A piece of terrain, in pixels.
 * @typedef {{piece: Piece, look: Look, points: Point[], radius: number, path: Path2D, inch: number}} Placed
 */

const BRASS = '#d9a520';
const MOST_ORNAMENTS = 200;

/** @type {(run: Point[], gap: number) => Point[]} */
function spaced(run, gap) {
  const length = lengthOf(run);
  const count = clamp(Math.round(length / gap), 1, MOST_ORNAMENTS);
  return Array.from({ length: count + 1 }, (_, i) => along(run, (length * i) / count));
}

/** @type {(placed: Placed) => Point[]} */
const rimOf = ({ points }) => (points.length > 2 ? [...points, points[0]] : points);

/** @type {(pen: Pen, placed: Placed) => void} */
export function stakes(pen, placed) {
  const arm = Math.max(2.5, placed.inch * 0.17);
  const poles = new Path2D();
  spaced(rimOf(placed), 2.7 * arm).forEach((at) => cross(at, arm, poles));
  trace(pen, poles, placed.look.colour, arm / 2);
}

/** @type {(pen: Pen, placed: Placed) => void} */
export function swing(pen, { points, inch }) {
  const [grasp, landing = grasp] = points;
  const radius = inch * 0.42;
  trace(pen, disc(landing, radius), '#6b5d4a', 1.5, [3, 4]);
  trace(pen, polyline([grasp, landing]), '#8a6410', 2, [1, 5]);
  trace(pen, disc(grasp, radius), INK, inch * 0.17);
  trace(pen, disc(grasp, radius), BRASS, inch * 0.1);
  for (let candle = 0; candle < 6; candle++) {
    flood(pen, disc(stride(grasp, (candle * Math.PI) / 3, radius), radius / 4), PAPER);
  }
}

/** @type {(pen: Pen, placed: Placed) => void} */
export function treads(pen, { piece, points, look, inch }) {
  const way = radians(90 * Math.max(0, ['north', 'east', 'south', 'west'].indexOf(piece.up ?? '')));
  const { low, high } = boxOf(points);
  const middle = between(low, high, 0.5);
  const upright = piece.up !== 'east' && piece.up !== 'west';
  const lines = new Path2D();
  for (const [x, y] of spaced([low, upright ? [low[0], high[1]] : [high[0], low[1]]], inch * 0.4)) {
    polyline([[x, y], upright ? [high[0], y] : [x, high[1]]], lines);
  }
  trace(pen, lines, look.edge, 1);
  const tip = stride(middle, way, inch * 0.2);
  const chevron = polyline([stride(tip, way + 2.3, inch * 0.5), tip, stride(tip, way - 2.3, inch * 0.5)]);
  trace(pen, chevron, PAPER, inch * 0.22);
  trace(pen, chevron, INK, inch * 0.1);
}

/** @type {(pen: Pen, placed: Placed) => void} */
function foliage(pen, placed) {
  const size = placed.points.length === 1 ? placed.radius / 2.4 : Math.max(placed.radius, placed.inch * 0.3);
  const clumps =
    placed.points.length === 1
      ? [0, 1, 2, 3, 4, 5, 6].map((i) => stride(placed.points[0], i * 0.9, size * 1.5))
      : spaced(rimOf(placed), size * 1.4);
  const [leaves, light] = [new Path2D(), new Path2D()];
  for (const at of clumps) {
    disc(at, size * 1.1, leaves);
    disc(stride(at, 4, size * 0.3), size * 0.5, light);
  }
  trace(pen, leaves, placed.look.edge, 2);
  flood(pen, leaves, placed.look.colour);
  flood(pen, light, '#ffffff26');
}

/**
 * @param {(pen: Pen, box: import('./plane.js').Box, placed: Placed) => void} draw
 * @returns {(pen: Pen, placed: Placed) => void}
 */
const inside = (draw) => (pen, placed) => {
  pen.save();
  pen.clip(placed.path);
  draw(pen, boxOf(placed.points, placed.radius), placed);
  pen.restore();
};

/** @type {(share: number, colour: string) => (pen: Pen, placed: Placed) => void} */
const hollow = (share, colour) =>
  inside((pen, { low, high }, { look }) => {
    const round = disc(between(low, high, 0.5), (share * Math.min(high[0] - low[0], high[1] - low[1])) / 2);
    flood(pen, round, colour);
    trace(pen, round, look.edge, 1);
  });

const planks = inside((pen, { low, high }, { inch }) => {
  const wide = high[0] - low[0] >= high[1] - low[1];
  const seams = new Path2D();
  for (const [x, y] of spaced([low, wide ? [low[0], high[1]] : [high[0], low[1]]], inch * 0.45)) {
    polyline([[x, y], wide ? [high[0], y] : [x, high[1]]], seams);
  }
  trace(pen, seams, '#2a211840', 1);
});

/**
 * What is added to a piece of each look, over its plain shape.
 * @type {Record<string, ((pen: Pen, placed: Placed) => void) | undefined>}
 */
export const ORNAMENTS = {
  tree: foliage,
  hedge: foliage,
  table: planks,
  bench: planks,
  barrel: hollow(0.7, '#c79a62'),
  well: hollow(0.6, '#4f86a3'),
  hearth: hollow(0.6, '#ef8a2b'),
  crate: inside((pen, { low, high }, { look }) =>
    trace(
      pen,
      polyline(
        [
          [low[0], high[1]],
          [high[0], low[1]],
        ],
        polyline([low, high]),
      ),
      look.edge,
      1.2,
    ),
  ),
};
