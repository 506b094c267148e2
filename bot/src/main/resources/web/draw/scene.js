import { penOf } from './art.js';
import { banners, drawFigures, isDown, isPlaced } from './figures.js';
import { drawLabels } from './labels.js';
import { OVERHEAD, drawMarks } from './marks.js';
import { boxOf, clamp } from './plane.js';
import { drawTerrain } from './terrain.js';

/** @import {Figure, Layout, Mark} from '../page/types.js' */
/** @import {Art} from './art.js' */
/** @import {Standing} from './figures.js' */
/** @import {Label, Written} from './labels.js' */
/** @import {Box, Camera} from './plane.js' */

/**
 * @typedef {object} Picture
 * @property {Layout} table
 * @property {Figure[]} figures
 * @property {Mark[]} marks
 * @property {string[]} [chosen] the figures that are selected
 * @property {Label[]} [names] in place of the figures' own banners
 * @property {boolean} [wordless]
 * @property {boolean} [whole] whether all the table matters, and not just where the figures are
 */

/**
 * Each figure where it stands, and then each ghost. A figure that is yet to deploy stands where its ghost is.
 * @param {Pick<Picture, 'figures' | 'marks'>} picture
 * @returns {Standing[]}
 */
export function standing({ figures, marks }) {
  const ghosts = new Map(marks.filter((it) => it.style === 'ghost').map((it) => [it.figure, it]));
  const shades = figures.flatMap((figure) => {
    const ghost = ghosts.get(figure.id);
    return ghost ? [{ ...figure, at: ghost.points[0], facing: ghost.facing, ghost: Boolean(figure.at) }] : [];
  });
  return [...figures.filter(isPlaced), ...shades];
}

/**
 * The part of the table where the fighting is, or the whole of a small one.
 * @param {Picture} picture
 * @returns {Box}
 */
export function theAction(picture) {
  const { width, depth } = picture.table;
  const places = standing(picture).filter((it) => !isDown(it));
  if (picture.whole || !places.length || Math.max(width, depth) <= 26)
    return boxOf(
      [
        [0, 0],
        [width, depth],
      ],
      0.4,
    );
  const { low, high } = boxOf(
    places.map((it) => it.at),
    3.5,
  );
  return boxOf(
    [low, high].map(([x, y]) => [clamp(x, 0, width), clamp(y, 0, depth)]),
    0.4,
  );
}

/**
 * Makes the camera as large as the canvas is on the screen, and the canvas as sharp.
 * @type {(canvas: HTMLCanvasElement, camera: Camera) => void}
 */
export function measure(canvas, camera) {
  const sharpness = Math.min(2, devicePixelRatio);
  [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
  canvas.width = Math.round(camera.width * sharpness);
  canvas.height = Math.round(camera.height * sharpness);
  penOf(canvas).scale(sharpness, sharpness);
}

/**
 * Draws a whole picture, and says where its labels went.
 * @type {(canvas: HTMLCanvasElement, camera: Camera, art: Art, picture: Picture) => Written[]}
 */
export function drawScene(canvas, camera, art, picture) {
  const pen = penOf(canvas);
  const figures = standing(picture);
  pen.clearRect(0, 0, camera.width, camera.height);
  const places = drawTerrain(pen, camera, art, picture.table);
  const under = drawMarks(
    pen,
    camera,
    picture.marks.filter((it) => !OVERHEAD.includes(it.style)),
  );
  drawFigures(pen, camera, art, figures, picture.chosen ?? []);
  const over = drawMarks(
    pen,
    camera,
    picture.marks.filter((it) => OVERHEAD.includes(it.style)),
  );
  if (picture.wordless) return [];
  const names =
    picture.names ??
    banners(
      camera,
      art,
      figures.filter((it) => !it.ghost),
    );
  return drawLabels(pen, camera, [...over, ...names, ...under, ...places]);
}
