/** @import {Artwork, Look, Piece, Point} from '../page/types.js' */

export const INK = '#2a2118';
export const PAPER = '#fbf5e4';
export const GOLD = '#ffd21f';

/** @typedef {CanvasRenderingContext2D} Pen */

/** The server's artwork, made ready to draw with. A tile is fetched when it is first needed. */
export class Art {
  /** @type {Map<string, CanvasPattern | null>} */
  #patterns = new Map();
  /** @type {Map<string, HTMLCanvasElement>} */
  #tokens = new Map();
  /** Says `load` when a tile has arrived, so that whatever was drawn without it can be drawn again. */
  events = new EventTarget();

  /** @param {Artwork} artwork */
  constructor(artwork) {
    this.artwork = artwork;
  }

  /** @param {Piece} piece */
  lookOf(piece) {
    return this.#named(piece.look) ?? this.artwork.usual[piece.kind] ?? this.ground();
  }

  /** @param {string} [name] */
  ground(name) {
    return this.#named(name) ?? 'earth';
  }

  /**
   * @param {Pen} pen
   * @param {Look} look
   * @param {DOMMatrix} placing
   */
  paint(pen, { colour, tile }, placing) {
    if (!tile) return colour;
    if (!this.#patterns.has(tile)) {
      this.#patterns.set(tile, null);
      const image = new Image();
      image.onload = () => {
        this.#patterns.set(tile, pen.createPattern(image, 'repeat'));
        this.events.dispatchEvent(new Event('load'));
      };
      image.src = tile;
    }
    const pattern = this.#patterns.get(tile);
    pattern?.setTransform(placing);
    return pattern ?? colour;
  }

  /**
   * A figure's token, at least so many pixels wide. The sides differ in shape as well as in colour.
   * @param {number} side
   * @param {string | undefined} icon
   * @param {number} pixels
   */
  token(side, icon, pixels) {
    const size = 2 ** Math.min(8, Math.max(4, Math.ceil(Math.log2(pixels))));
    const key = `${side} ${icon} ${size}`;
    const known = this.#tokens.get(key);
    if (known) return known;
    const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const pen = penOf(canvas);
    pen.scale(size / 100, size / 100);
    const body = new Path2D();
    body.roundRect(4, 4, 92, 92, side ? 24 : 46);
    flood(pen, body, this.artwork.sides[side]);
    trace(pen, body, PAPER, 6);
    if (icon) {
      pen.transform(68 / 512, 0, 0, 68 / 512, 16, 16);
      flood(pen, new Path2D(this.artwork.icons[icon]), '#fff');
    }
    this.#tokens.set(key, canvas);
    return canvas;
  }

  /** @param {string} [name] */
  #named(name = '') {
    const word = name.trim().toLowerCase().replace(/[ _]/g, '-');
    return Object.hasOwn(this.artwork.looks, word) ? word : undefined;
  }
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {Pen} */ (canvas.getContext('2d'));

/** @type {(pen: Pen, path: Path2D, paint: string | CanvasPattern) => void} */
export function flood(pen, path, paint) {
  pen.fillStyle = paint;
  pen.fill(path);
}

/** @type {(pen: Pen, path: Path2D, colour: string, width: number, dashes?: number[]) => void} */
export function trace(pen, path, colour, width, dashes = []) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineJoin: 'round', lineCap: 'round' });
  pen.setLineDash(dashes);
  pen.stroke(path);
}

/** @type {(points: Point[], path?: Path2D) => Path2D} */
export function polyline(points, path = new Path2D()) {
  points.forEach((it, i) => (i ? path.lineTo(...it) : path.moveTo(...it)));
  return path;
}

/** @type {(centre: Point, radius: number, path?: Path2D) => Path2D} */
export function disc([x, y], radius, path = new Path2D()) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** @type {(centre: Point, arm: number, path?: Path2D) => Path2D} */
export function cross([x, y], arm, path = new Path2D()) {
  polyline(
    [
      [x - arm, y - arm],
      [x + arm, y + arm],
    ],
    path,
  );
  return polyline(
    [
      [x - arm, y + arm],
      [x + arm, y - arm],
    ],
    path,
  );
}

/**
 * All that lies within a radius of a point, a line or a polygon.
 * @type {(points: Point[], radius: number) => Path2D}
 */
export function footprint(points, radius) {
  if (points.length === 1) return disc(points[0], radius);
  const path = points.length === 2 ? new Path2D() : polyline(points);
  if (points.length === 2) {
    const [a, b] = points;
    const across = Math.atan2(b[1] - a[1], b[0] - a[0]) + Math.PI / 2;
    path.arc(...a, radius, across, across + Math.PI);
    path.arc(...b, radius, across + Math.PI, across);
  }
  path.closePath();
  return path;
}
