import { isDown } from '../draw/figures.js';
import { distance } from '../draw/plane.js';
import { standing } from '../draw/scene.js';
import { bottomUp, onPiece } from '../draw/terrain.js';

/** @import {Standing} from '../draw/figures.js' */
/** @import {MapView} from '../map/view.js' */
/** @import {Point, View} from '../page/types.js' */

/**
 * The figure or ghost that a finger means: the one under it, or whose banner it is on, or that is near.
 * @param {MapView} map
 * @param {View} view
 * @param {Point} point
 * @param {number} slack how many pixels it may miss by
 * @param {(figure: Standing) => boolean} wanted
 * @returns {Standing | undefined}
 */
export function figureAt(map, view, point, slack, wanted = () => true) {
  const figures = standing({ figures: view.scene.figures, marks: view.position.marks }).filter(
    (it) => !isDown(it) && wanted(it),
  );
  const miss = (/** @type {Standing} */ it) => (distance(it.at, point) - it.base / 2) * map.camera.scale;
  const [nearest] = figures.filter((it) => miss(it) <= slack).sort((a, b) => miss(a) - miss(b));
  const named = map.labelAt(point);
  return (nearest && miss(nearest) <= 0 ? nearest : figures.find((it) => it.id === named)) ?? nearest;
}

/**
 * The topmost piece of terrain at a point, as its name and what it does.
 * @type {(map: MapView, view: View, point: Point) => {name: string, effect: string} | undefined}
 */
export function pieceAt({ art, camera }, { scene }, point) {
  const pieces = scene.table.terrain ?? [];
  const top = bottomUp(art, pieces)
    .reverse()
    .find((i) => onPiece(pieces[i], point, 6 / camera.scale));
  return top === undefined
    ? undefined
    : { name: pieces[top].name ?? art.lookOf(pieces[top]).replace('-', ' '), effect: scene.effects[top] };
}

/** @type {(view: View, figure: string | undefined) => import('../page/types.js').Unit | undefined} */
export const unitOf = (view, figure) =>
  view.position.units.find((it) => figure !== undefined && it.figures.includes(figure));
