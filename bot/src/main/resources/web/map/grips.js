import { GOLD, INK, PAPER, disc, flood, penOf, polyline, trace } from '../draw/art.js';
import { distance, radians, stride } from '../draw/plane.js';

/** @import {Camera} from '../draw/plane.js' */
/** @import {Point} from '../page/types.js' */
/** @import {Drag} from './view.js' */

/**
 * A handle to drag, which is the same size at any zoom.
 * @typedef {object} Grip
 * @property {string} name
 * @property {string} kind `turn`, `widen`, `corner`, or `spare` for a corner that is yet to be made
 * @property {Point} at
 * @property {number} [outwards] the bearing on which it stands off from that point, on a stalk
 * @property {(from: Point) => Drag} drag
 */

const STALK = 34;
const REACH = 20;

/** @type {(camera: Camera, grip: Grip) => Point} */
export const gripPlace = (camera, { at, outwards }) =>
  outwards === undefined ? camera.toScreen(at) : stride(camera.toScreen(at), radians(outwards), STALK);

/** @type {(camera: Camera, grips: Grip[], point: Point) => Grip | undefined} */
export function gripAt(camera, grips, point) {
  const away = (/** @type {Grip} */ grip) => distance(gripPlace(camera, grip), camera.toScreen(point));
  return grips
    .filter((it) => away(it) < (it.outwards === undefined ? 0.7 : 1) * REACH)
    .sort((a, b) => away(a) - away(b))[0];
}

/** @type {(canvas: HTMLCanvasElement, camera: Camera, grips: Grip[]) => void} */
export function drawGrips(canvas, camera, grips) {
  const pen = penOf(canvas);
  for (const grip of grips) {
    const at = gripPlace(camera, grip);
    const knob = disc(at, grip.kind === 'spare' ? 4 : grip.kind === 'corner' ? 7 : 13);
    trace(pen, polyline([camera.toScreen(grip.at), at]), INK, 1.5);
    flood(pen, knob, grip.kind === 'spare' ? PAPER : GOLD);
    trace(pen, knob, INK, 1.5);
    if (grip.outwards !== undefined) trace(pen, symbol(at, radians(grip.outwards), grip.kind === 'turn'), INK, 2);
  }
}

/**
 * An arrow with two heads: bent across the stalk to turn, or straight along it to widen.
 * @type {(at: Point, way: number, bent: boolean) => Path2D}
 */
function symbol(at, way, bent) {
  const path = new Path2D();
  const pivot = stride(at, way, -4);
  if (bent) path.arc(...pivot, 8, way - 1.2, way + 1.2);
  else polyline([stride(at, way, -8), stride(at, way, 8)], path);
  for (const hand of [-1, 1]) {
    const tip = bent ? stride(pivot, way + 1.2 * hand, 8) : stride(at, way, 8 * hand);
    const back = bent ? way - 0.6 * hand : way + (hand > 0 ? Math.PI : 0);
    polyline([stride(tip, back - 0.7, 4.5), tip, stride(tip, back + 0.7, 4.5)], path);
  }
  return path;
}
