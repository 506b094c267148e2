import { INK, PAPER, flood, polyline, trace } from './art.js';
import { between, clamp } from './plane.js';

/** @import {Point} from '../page/types.js' */
/** @import {Pen} from './art.js' */
/** @import {Box, Camera} from './plane.js' */

/**
 * @typedef {object} Label
 * @property {string} text
 * @property {Box} beside what it names, in pixels
 * @property {'banner' | 'note' | 'place'} style
 * @property {string} [colour]
 * @property {boolean} [below] whether it is best under what it names
 * @property {string} [key] what a tap on it means
 */

/** @typedef {Box & {key?: string}} Written */

const LONGEST_LABEL = 26;
const LABEL_HEIGHT = 18;
const FONTS = {
  banner: '600 12px system-ui, sans-serif',
  note: '600 12px system-ui, sans-serif',
  place: 'italic 12px Georgia, serif',
};

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.low[0] < b.high[0] && b.low[0] < a.high[0] && a.low[1] < b.high[1] && b.low[1] < a.high[1];

/**
 * Where a label's middle might go, best first.
 * @type {(label: Label, width: number) => Point[]}
 */
function placesFor({ beside: { low, high }, style, below }, width) {
  const [x, y] = between(low, high, 0.5);
  /** @type {(rank: number) => Point[]} */
  const row = (rank) => {
    const gap = (rank + 0.5) * (LABEL_HEIGHT + 2);
    /** @type {Point[]} */
    const pair = [
      [x, high[1] + gap],
      [x, low[1] - gap],
    ];
    return below ? pair : pair.reverse();
  };
  if (style !== 'banner') return [[x, y], ...row(0.5)];
  return [
    row(0)[0],
    row(1)[0],
    row(0)[1],
    [high[0] + width / 2 + 2, y],
    [low[0] - width / 2 - 2, y],
    row(2)[0],
    row(1)[1],
  ];
}

/**
 * Writes each label where it hides no other, nor what a banner names. Those that come first get the best places, and one
 * with no room is left out until the map is zoomed in.
 * @type {(pen: Pen, camera: Camera, labels: Label[]) => Written[]}
 */
export function drawLabels(pen, camera, labels) {
  const seen = labels.filter((it) => camera.shows(between(it.beside.low, it.beside.high, 0.5), 10));
  const bodies = seen.filter((it) => it.style === 'banner').map((it) => it.beside);
  /** @type {Written[]} */
  const written = [];
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle' });
  for (const label of seen) {
    const letters = [...label.text];
    const longest = label.style === 'note' ? 2 * LONGEST_LABEL : LONGEST_LABEL;
    const text = letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : label.text;
    pen.font = FONTS[label.style];
    const half = pen.measureText(text).width / 2 + 5;
    /** @type {Box[]} */
    const free = placesFor(label, 2 * half)
      .map(([x, y]) => [clamp(x, half, camera.width - half), Math.max(y, LABEL_HEIGHT / 2)])
      .map(
        ([x, y]) =>
          /** @type {Box} */ ({ low: [x - half, y - LABEL_HEIGHT / 2], high: [x + half, y + LABEL_HEIGHT / 2] }),
      )
      .filter((box) => ![...camera.covered, ...written].some((it) => overlap(it, box)));
    const box =
      free.find((it) => !bodies.some((body) => overlap(body, it))) ?? (label.style === 'place' ? null : free[0]);
    if (box) {
      drawLabel(pen, label, text, box);
      written.push({ ...box, key: label.key });
    }
  }
  return written;
}

/** @type {(pen: Pen, label: Label, text: string, box: Box) => void} */
function drawLabel(pen, { style, colour = INK, beside }, text, { low, high }) {
  const [x, y] = between(low, high, 0.5);
  if (style === 'place') {
    pen.setLineDash([]);
    Object.assign(pen, { strokeStyle: `${PAPER}b0`, lineWidth: 3 });
    pen.strokeText(text, x, y);
  } else {
    const plate = new Path2D();
    plate.roundRect(...low, high[0] - low[0], LABEL_HEIGHT, 5);
    if (style === 'banner') {
      /** @type {Point} */
      const foot = [clamp(x, beside.low[0], beside.high[0]), clamp(y, beside.low[1], beside.high[1])];
      trace(pen, polyline([[x, y], foot]), colour, 1.5);
    }
    flood(pen, plate, style === 'banner' ? `${colour}e8` : `${PAPER}e8`);
  }
  pen.fillStyle = style === 'banner' ? '#fff' : colour;
  pen.fillText(text, x, y + 0.5);
}
