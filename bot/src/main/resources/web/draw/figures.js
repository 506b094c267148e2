import { GOLD, INK, PAPER, cross, disc, flood, polyline, trace } from './art.js';
import { boxOf, distance, mean, radians, stride } from './plane.js';

/** @import {Figure, Point} from '../page/types.js' */
/** @import {Art, Pen} from './art.js' */
/** @import {Label} from './labels.js' */
/** @import {Camera} from './plane.js' */

/** @typedef {Figure & {at: Point, ghost?: boolean}} Standing */

const DOWN = ['out', 'dead', 'unconscious'];
const GONE = ['fled', 'exited', 'reserve'];

/**
 * The rim of a figure in each kind of trouble.
 * @type {Record<string, string | undefined>}
 */
const RIMS = {
  routing: GOLD,
  fleeing: GOLD,
  wavering: GOLD,
  looting: '#f08c1a',
  tempted: '#f08c1a',
  dazed: '#9a9a9a',
  prone: '#9a9a9a',
};

/**
 * A figure that fights alone is drawn larger than its base while that is too small to make out.
 * @type {(camera: Camera, figure: Figure) => number}
 */
const radiusOf = ({ scale }, { base, group }) =>
  Math.max(2, (base * scale) / 2, group ? 0 : Math.min(9, 0.75 * base * scale));

/** @param {Figure} figure */
export const isDown = (figure) => figure.status.some((it) => DOWN.includes(it));

/**
 * @param {Figure} figure
 * @returns {figure is Standing}
 */
export const isPlaced = (figure) => Boolean(figure.at) && !figure.status.some((it) => GONE.includes(it));

/** @type {(pen: Pen, camera: Camera, art: Art, figures: Standing[], chosen: string[]) => void} */
export function drawFigures(pen, camera, art, figures, chosen) {
  const seen = figures
    .map((figure) => ({
      figure,
      at: camera.toScreen(figure.at),
      radius: radiusOf(camera, figure),
    }))
    .filter((it) => camera.shows(it.at, 2 * it.radius));
  for (const { figure, at, radius } of seen.filter((it) => isDown(it.figure))) {
    trace(pen, cross(at, radius * 0.55), `${art.artwork.sides[figure.side]}80`, radius * 0.35);
  }
  const upright = seen.filter((it) => !isDown(it.figure));
  const halo = new Path2D();
  const picked = new Set(chosen);
  upright.filter((it) => picked.has(it.figure.id)).forEach((it) => disc(it.at, it.radius * 1.2 + 3, halo));
  trace(pen, halo, INK, 2);
  flood(pen, halo, GOLD);
  for (const { figure, at, radius } of upright) {
    pen.globalAlpha = figure.ghost ? 0.55 : 1;
    if (figure.facing !== undefined && radius > 3) {
      const way = radians(figure.facing);
      const nose = [
        stride(at, way - 0.6, radius * 0.9),
        stride(at, way, radius * 1.45),
        stride(at, way + 0.6, radius * 0.9),
      ];
      flood(pen, polyline(nose), INK);
    }
    const token = art.token(figure.side, figure.icon, 2 * radius * devicePixelRatio);
    pen.drawImage(token, at[0] - radius, at[1] - radius, 2 * radius, 2 * radius);
    if (!figure.ghost) drawTrouble(pen, figure, at, radius);
  }
  pen.globalAlpha = 1;
}

/** @type {(pen: Pen, figure: Figure, at: Point, radius: number) => void} */
function drawTrouble(pen, figure, at, radius) {
  const rim = figure.status.map((it) => RIMS[it]).find(Boolean);
  if (rim) trace(pen, disc(at, radius), rim, radius / 3);
  if (figure.status.includes('wounded')) {
    const spot = disc(stride(at, -0.8, radius), radius * 0.4);
    flood(pen, spot, '#e5231b');
    trace(pen, spot, PAPER, radius / 7);
  }
}

/**
 * A banner for each group, with its strength, and a name for each figure that is in none.
 * @type {(camera: Camera, art: Art, figures: Standing[]) => Label[]}
 */
export function banners(camera, art, figures) {
  /** @type {Map<string, Standing[]>} */
  const bodies = new Map();
  for (const figure of figures.filter((it) => !isDown(it))) {
    const key = figure.group ? `${figure.side} ${figure.group}` : figure.id;
    if (!bodies.get(key)?.push(figure)) bodies.set(key, [figure]);
  }
  return [...bodies.values()].map((members) => {
    // The banner stays with the main body, however far stragglers have run.
    const centre = mean(members.map((it) => it.at));
    const bearer = members.reduce((a, b) => (distance(a.at, centre) <= distance(b.at, centre) ? a : b));
    const body = members.filter((it) => distance(it.at, bearer.at) < 4).map((it) => camera.toScreen(it.at));
    return {
      text: bearer.group ? `${bearer.group} ${members.length}` : bearer.name,
      beside: boxOf(body, radiusOf(camera, bearer) + 2),
      style: 'banner',
      colour: art.artwork.sides[bearer.side],
      below:
        bearer.facing === undefined ? !bearer.group || !bearer.side : Math.cos((bearer.facing * Math.PI) / 180) > 0,
      key: bearer.id,
    };
  });
}
