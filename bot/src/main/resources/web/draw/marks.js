import { GOLD, INK, PAPER, cross, disc, flood, footprint, polyline, trace } from './art.js';
import { along, boxOf, lengthOf, radians, stride } from './plane.js';

/** @import {Mark, Point} from '../page/types.js' */
/** @import {Pen} from './art.js' */
/** @import {Label} from './labels.js' */
/** @import {Camera} from './plane.js' */

/**
 * Draws a mark, and gives the place for its label.
 * @typedef {(pen: Pen, points: Point[], radius: number, mark: Mark) => Point} Marker
 */

const BLOOD = '#c4161c';

/** @type {(colour: string, width: number, dashes: number[], head: boolean) => Marker} */
const arrow = (colour, width, dashes, head) => (pen, points) => {
  const [end, length] = [points[points.length - 1], lengthOf(points)];
  const path = polyline(points);
  trace(pen, path, `${PAPER}a0`, width + 2.5, dashes);
  trace(pen, path, colour, width, dashes);
  if (head && length > 10) {
    const back = along(points, length - 8);
    const way = Math.atan2(back[1] - end[1], back[0] - end[0]);
    flood(
      pen,
      polyline([stride(end, way, -3), stride(end, way - 0.55, 8 + width), stride(end, way + 0.55, 8 + width)]),
      colour,
    );
  }
  return along(points, length / 2);
};

/** @type {(colour: string) => Marker} */
const ring =
  (colour) =>
  (pen, [centre], radius) => {
    flood(pen, disc(centre, radius), `${colour}14`);
    trace(pen, disc(centre, radius), colour, 1.5, [5, 5]);
    return stride(centre, Math.PI * 0.6, radius);
  };

/** @type {(colour: string) => Marker} */
const pin =
  (colour) =>
  (pen, [at]) => {
    flood(pen, disc(at, 7), colour);
    trace(pen, disc(at, 7), INK, 1.5);
    flood(pen, disc(at, 2), INK);
    return [at[0], at[1] - 18];
  };

/** @type {Record<string, Marker | undefined>} */
const MARKERS = {
  path: arrow(INK, 2.5, [], true),
  later: arrow('#6b5d4a', 2, [2, 6], false),
  trail: arrow('#2a211860', 1.2, [], false),
  shot: arrow('#8a4b00', 2.5, [7, 6], true),
  charge: arrow(BLOOD, 4, [], true),
  reach: ring('#1f5f8b'),
  command: ring('#7a3fa0'),
  loot: pin(GOLD),
  goal: pin('#c78bf0'),
  hazard: pin('#ff9447'),
  ruler(pen, points, radius, mark) {
    points.forEach((it) => trace(pen, disc(it, 4), INK, 2));
    return arrow(INK, 2, [], false)(pen, points, radius, mark);
  },
  arc(pen, [from], radius, { facing = 0 }) {
    const way = radians(facing);
    const wedge = polyline([from]);
    wedge.arc(...from, radius, way - Math.PI / 4, way + Math.PI / 4);
    wedge.closePath();
    flood(pen, wedge, '#ff9d2e1c');
    trace(pen, wedge, '#8a4b00a0', 1);
    return stride(from, way, radius);
  },
  zone(pen, points, radius) {
    flood(pen, footprint(points, radius), '#ffffff24');
    trace(pen, footprint(points, radius), PAPER, 2, [8, 6]);
    return points[0];
  },
  chosen(pen, points, radius) {
    trace(pen, footprint(points, radius + 1), INK, 5);
    trace(pen, footprint(points, radius + 1), GOLD, 3);
    return points[0];
  },
  mistake(pen, points, radius) {
    trace(pen, footprint(points, radius + 3), PAPER, 6);
    trace(pen, footprint(points, radius + 3), BLOOD, 3, [6, 5]);
    return points[0];
  },
  carried(pen, [at], radius) {
    trace(pen, disc(at, radius), `${INK}90`, 1);
    return at;
  },
  clash(pen, [at], radius) {
    trace(pen, cross(at, radius + 3), INK, 5);
    trace(pen, cross(at, radius + 3), GOLD, 2.5);
    return at;
  },
  missile(pen, points) {
    trace(pen, polyline(points), INK, 1.5);
    return points[0];
  },
};

/** The marks that are drawn over the figures. All others lie under them. */
export const OVERHEAD = ['shot', 'charge', 'ruler', 'hazard', 'clash', 'missile'];

/** @type {(pen: Pen, camera: Camera, marks: Mark[]) => Label[]} */
export function drawMarks(pen, camera, marks) {
  return marks.flatMap((mark) => {
    const at = MARKERS[mark.style]?.(pen, mark.points.map(camera.toScreen), (mark.radius ?? 0) * camera.scale, mark);
    return at && mark.label ? [{ text: mark.label, beside: boxOf([at]), style: 'note' }] : [];
  });
}
