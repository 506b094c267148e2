import { between, boxOf, distance, outlineOf, plus } from '../draw/plane.js';

/** @import {Point, Shape} from '../page/types.js' */

/**
 * A point of a shape that can be dragged, and the shape that dragging it makes.
 * @typedef {{at: Point, spare?: boolean, to: (point: Point) => Shape}} Corner
 */

const SMALLEST = 0.2;

/** @param {number} inches */
const tenth = (inches) => Math.round(inches * 10) / 10;

/** @type {(point: Point) => Point} */
export const snapped = ([x, y]) => [tenth(x), tenth(y)];

/** @type {(shape: Shape, by: Point) => Shape} */
export function shifted(shape, by) {
  const points = outlineOf(shape).points.map((it) => snapped(plus(it, by)));
  if (shape.rect) return { rect: [...points[0], ...points[2]] };
  if (shape.circle) return { circle: [...points[0], shape.circle[2]] };
  return shape.line ? { line: [...points.flat(), shape.line[4]] } : { polygon: points };
}

/**
 * A shape of another form, in about the same place and of about the same size.
 * @type {(shape: Shape, form: string) => Shape}
 */
export function reformed(shape, form) {
  const { points, radius } = outlineOf(shape);
  const box = boxOf(points, radius);
  const [[west, south], [east, north], [x, y]] = [box.low, box.high, between(box.low, box.high, 0.5)].map(snapped);
  const rect = [west, south, Math.max(east, west + 1), Math.max(north, south + 1)];
  if (form === 'circle') return { circle: [x, y, tenth(Math.max(east - west, north - south) / 2)] };
  if (form === 'line')
    return { line: east - west >= north - south ? [west, y, east, y, 0.5] : [x, south, x, north, 0.5] };
  return form === 'rect' ? { rect } : { polygon: outlineOf({ rect }).points };
}

/** @type {(shape: Shape) => Corner[]} */
export function cornersOf(shape) {
  const { points, radius } = outlineOf(shape);
  if (shape.circle) {
    return [
      {
        at: plus(points[0], [radius, 0]),
        to: (it) => ({ circle: [...points[0], Math.max(SMALLEST, tenth(distance(points[0], it)))] }),
      },
    ];
  }
  /** @type {(i: number, point: Point) => Shape} */
  const moved = (i, point) => {
    const others = points.map((it, j) => (j === i ? point : it));
    if (shape.line) return { line: [...others.flat(), shape.line[4]] };
    if (shape.polygon) return { polygon: others };
    const { low, high } = boxOf([point, points[(i + 2) % 4]]);
    return { rect: [...low, ...snapped([Math.max(high[0], low[0] + SMALLEST), Math.max(high[1], low[1] + SMALLEST)])] };
  };
  /** @type {Corner[]} */
  const spares = (shape.polygon ?? []).map((at, i) => ({
    at: between(at, points[(i + 1) % points.length], 0.5),
    spare: true,
    to: (it) => ({ polygon: [...points.slice(0, i + 1), it, ...points.slice(i + 1)] }),
  }));
  return [...points.map((at, i) => ({ at, to: (/** @type {Point} */ it) => moved(i, it) })), ...spares];
}
