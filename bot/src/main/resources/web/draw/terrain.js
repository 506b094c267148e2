import { flood, footprint, polyline, trace } from './art.js';
import { boxOf, distance, inBox, lengthOf, mean, outlineOf } from './plane.js';
import { ORNAMENTS, stakes, swing, treads } from './scenery.js';

/** @import {Layout, Piece, Point} from '../page/types.js' */
/** @import {Art, Pen} from './art.js' */
/** @import {Label} from './labels.js' */
/** @import {Camera} from './plane.js' */

const TILE_PIXELS_AN_INCH = 36;
const GRID_INCHES = 6;

/**
 * The indexes of a table's pieces, from the bottom up.
 * @type {(art: Art, pieces: Piece[]) => number[]}
 */
export function bottomUp(art, pieces) {
  const layer = (/** @type {number} */ i) => art.artwork.layers.indexOf(pieces[i].kind);
  return [...pieces.keys()].sort((a, b) => layer(a) - layer(b) || (pieces[a].height ?? 0) - (pieces[b].height ?? 0));
}

/**
 * Whether a point is on a piece, or within a margin of it.
 * @type {(piece: Piece, point: Point, margin: number) => boolean}
 */
export function onPiece(piece, point, margin) {
  const { points, radius } = outlineOf(piece.shape);
  let within = false;
  for (const [i, a] of points.entries()) {
    const b = points[(i + 1) % points.length];
    const share =
      ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / (lengthOf([a, b]) ** 2 || 1);
    const held = Math.max(0, Math.min(1, share));
    if (distance(point, [a[0] + held * (b[0] - a[0]), a[1] + held * (b[1] - a[1])]) <= radius + margin) return true;
    if (a[1] > point[1] !== b[1] > point[1] && point[0] < a[0] + ((b[0] - a[0]) * (point[1] - a[1])) / (b[1] - a[1])) {
      within = !within;
    }
  }
  return within;
}

/**
 * Draws the ground and all that is on it, and gives the names of its landmarks.
 * @type {(pen: Pen, camera: Camera, art: Art, table: Layout) => Label[]}
 */
export function drawTerrain(pen, camera, art, table) {
  const origin = camera.toScreen([0, table.depth]);
  const inch = camera.scale;
  const placing = new DOMMatrix().translate(...origin).scale(Math.max(0.35, inch / TILE_PIXELS_AN_INCH));
  const cloth = new Path2D();
  cloth.rect(...origin, table.width * inch, table.depth * inch);
  trace(pen, cloth, '#1d140d', 12);
  trace(pen, cloth, '#7a5a35', 8);
  flood(pen, cloth, art.paint(pen, art.artwork.looks[art.ground(table.look)], placing));
  pen.save();
  pen.clip(cloth);
  drawGrid(pen, camera, table);
  const pieces = table.terrain ?? [];
  /** @type {Label[]} */
  const names = [];
  for (const piece of bottomUp(art, pieces).map((i) => pieces[i])) {
    const outline = outlineOf(piece.shape);
    const points = outline.points.map(camera.toScreen);
    const radius = Math.max(1, outline.radius * inch);
    const reach = radius + inch + Math.max(camera.width, camera.height) / 2;
    if (!points.length || !inBox(boxOf(points, reach), [camera.width / 2, camera.height / 2])) continue;
    const name = art.lookOf(piece);
    const placed = { piece, look: art.artwork.looks[name], points, radius, path: footprint(points, radius), inch };
    if (piece.kind === 'swing') swing(pen, placed);
    else if (name === 'stakes') stakes(pen, placed);
    else drawPiece(pen, placed, name, art.paint(pen, placed.look, placing));
    if (piece.name) names.push({ text: piece.name, beside: boxOf([mean(points)]), style: 'place' });
  }
  pen.restore();
  return names;
}

/** @type {(pen: Pen, placed: import('./scenery.js').Placed, name: string, paint: string | CanvasPattern) => void} */
function drawPiece(pen, placed, name, paint) {
  const { piece, path, look, inch } = placed;
  const raised = ['wall', 'obstacle', 'platform', 'stairs'].includes(piece.kind) && name !== 'ditch';
  if (raised) {
    const drop = inch * Math.min(0.5, 0.12 + 0.12 * (piece.height ?? 0));
    pen.translate(drop, drop);
    flood(pen, path, '#2a211840');
    pen.translate(-drop, -drop);
  }
  flood(pen, path, paint);
  if (['platform', 'narrows', 'stairs'].includes(piece.kind)) flood(pen, path, '#ffffff30');
  // The edge is broken where figures may simply walk in.
  const open = piece.kind === 'cover' || piece.kind === 'narrows';
  trace(pen, path, piece.kind === 'area' ? `${look.edge}40` : look.edge, raised ? 1.8 : 1.3, open ? [6, 5] : []);
  (piece.kind === 'stairs' ? treads : ORNAMENTS[name])?.(pen, placed);
}

/** @type {(pen: Pen, camera: Camera, table: Layout) => void} */
function drawGrid(pen, camera, { width, depth }) {
  const grid = new Path2D();
  for (let at = GRID_INCHES; at < Math.min(1000, Math.max(width, depth)); at += GRID_INCHES) {
    polyline([camera.toScreen([at, 0]), camera.toScreen([at, depth])], grid);
    polyline([camera.toScreen([0, at]), camera.toScreen([width, at])], grid);
  }
  trace(pen, grid, '#2a211818', 1);
}
