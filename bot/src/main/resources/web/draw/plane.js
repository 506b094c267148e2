/** @import {Point, Shape} from '../page/types.js' */

/** @typedef {{low: Point, high: Point}} Box */

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {(points: Point[]) => Point} */
export const mean = (points) => between([0, 0], points.reduce(plus), 1 / points.length);

/**
 * The angle on the screen of a bearing, which is in degrees clockwise from north.
 * @param {number} bearing
 */
export const radians = (bearing) => ((bearing - 90) * Math.PI) / 180;

/** @type {(from: Point, angle: number, length: number) => Point} */
export const stride = (from, angle, length) => [from[0] + length * Math.cos(angle), from[1] + length * Math.sin(angle)];

/** @type {(points: Point[], margin?: number) => Box} */
export function boxOf(points, margin = 0) {
  const [xs, ys] = [points.map((it) => it[0]), points.map((it) => it[1])];
  return {
    low: [Math.min(...xs) - margin, Math.min(...ys) - margin],
    high: [Math.max(...xs) + margin, Math.max(...ys) + margin],
  };
}

/** @type {(box: Box, point: Point, margin?: number) => boolean} */
export const inBox = ({ low, high }, [x, y], margin = 0) =>
  x >= low[0] - margin && x <= high[0] + margin && y >= low[1] - margin && y <= high[1] + margin;

/** @type {(path: Point[]) => number} */
export const lengthOf = (path) => path.slice(1).reduce((sum, it, i) => sum + distance(path[i], it), 0);

/**
 * The point that is so far along a path.
 * @type {(path: Point[], length: number) => Point}
 */
export function along(path, length) {
  let left = length;
  for (let i = 1; i < path.length; i++) {
    const leg = distance(path[i - 1], path[i]);
    if (left < leg) return between(path[i - 1], path[i], left / leg);
    left -= leg;
  }
  return path[path.length - 1];
}

/**
 * Any shape in one form: all that lies within a radius of a point, a line or a polygon.
 * @param {Shape} shape
 * @returns {{points: Point[], radius: number}}
 */
export function outlineOf({ rect, circle, line, polygon }) {
  if (rect) {
    const [west, south, east, north] = rect;
    return {
      points: [
        [west, south],
        [east, south],
        [east, north],
        [west, north],
      ],
      radius: 0,
    };
  }
  if (circle) return { points: [[circle[0], circle[1]]], radius: Math.max(0, circle[2]) };
  if (line)
    return {
      points: [
        [line[0], line[1]],
        [line[2], line[3]],
      ],
      radius: Math.max(0, line[4] / 2),
    };
  return { points: polygon ?? [], radius: 0 };
}

/** Which part of the table a canvas shows, and how large. */
export class Camera {
  /** @type {Point} */
  centre = [0, 0];
  /** Pixels to the inch. */
  scale = 10;
  width = 0;
  height = 0;
  /**
   * The parts of the canvas that controls lie over, in pixels.
   * @type {Box[]}
   */
  covered = [];

  /** @type {(point: Point) => Point} */
  toScreen = ([x, y]) => [
    this.width / 2 + (x - this.centre[0]) * this.scale,
    this.height / 2 - (y - this.centre[1]) * this.scale,
  ];

  /** @type {(pixel: Point) => Point} */
  toTable = ([x, y]) => [
    this.centre[0] + (x - this.width / 2) / this.scale,
    this.centre[1] - (y - this.height / 2) / this.scale,
  ];

  /** @type {(pixel: Point, margin?: number) => boolean} */
  shows = (pixel, margin = 0) => inBox({ low: [0, 0], high: [this.width, this.height] }, pixel, margin);

  /**
   * @param {Box} box
   * @param {number} foot how many pixels to keep clear at the bottom
   */
  frame({ low, high }, foot = 0) {
    this.scale = Math.max(0.1, Math.min(this.width / (high[0] - low[0]), (this.height - foot) / (high[1] - low[1])));
    this.centre = minus(between(low, high, 0.5), [0, foot / 2 / this.scale]);
  }
}
