import { boxOf, distance, mean, minus, outlineOf, plus } from '../draw/plane.js';
import { standing } from '../draw/scene.js';
import { bottomUp, onPiece } from '../draw/terrain.js';
import { cornersOf, shifted, snapped } from './shapes.js';

/** @import {Picture} from '../draw/scene.js' */
/** @import {Grip} from '../map/grips.js' */
/** @import {Drag} from '../map/view.js' */
/** @import {Json, Mark, Piece, Point} from '../page/types.js' */
/** @import {Editor} from './editor.js' */

/**
 * A part of the draft that stands at a point: a group, a swordsman or an item of loot.
 * @typedef {{pointer: string, name: string, at: Point, side?: number, body: import('../draw/figures.js').Standing[]}} Pin
 */

const TERRAIN = '/table/terrain';

/** The editor's map: it shows the draft, and moves and shapes its parts. */
export class Placing {
  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @returns {Picture} */
  picture() {
    const { draft, laidOut, selected, mistakes, map, visit } = this.editor;
    const pins = this.#pins();
    /** @type {(style: string, pointer: string) => Mark[]} */
    const ring = (style, pointer) => {
      const piece = this.#pieces()[Number(/^\/table\/terrain\/(\d+)/.exec(pointer)?.[1])];
      const pin = pins.find((it) => `${pointer}/`.startsWith(`${it.pointer}/`));
      return piece ? [{ style, ...outlineOf(piece.shape) }] : pin ? [{ style, points: [pin.at], radius: 0.8 }] : [];
    };
    const size = (/** @type {'width' | 'depth'} */ key) =>
      draft.get(`/table/${key}`) > 0 ? draft.get(`/table/${key}`) : 24;
    return {
      table: { ...draft.get('/table'), width: size('width'), depth: size('depth') },
      figures: pins.flatMap((it) => it.body),
      marks: [
        ...(laidOut?.marks.filter((it) => it.style !== 'loot' && it.style !== 'ghost') ?? []),
        ...pins.filter((it) => it.side === undefined).map((it) => ({ style: 'loot', points: [it.at] })),
        ...ring('chosen', selected ?? ''),
        ...mistakes.flatMap((it) => ring('mistake', it.place ?? '')),
      ],
      names: pins.map(({ pointer, name, at, side }) => ({
        text: name,
        beside: boxOf([map.camera.toScreen(at)], 0.7 * map.camera.scale),
        style: 'banner',
        colour: side === undefined ? '#7a5a10' : visit.art.artwork.sides[side],
        below: side === 0,
        key: pointer,
      })),
      whole: true,
    };
  }

  /** @returns {Grip[]} */
  grips() {
    const { draft, selected } = this.editor;
    const shape = selected && draft.get(`${selected}/shape`);
    return (shape ? cornersOf(shape) : []).map(({ at, spare, to }) => ({
      name: spare ? 'A new corner' : 'A corner',
      kind: spare ? 'spare' : 'corner',
      at,
      drag: (from) => this.#drag(`${selected}/shape`, from, (by) => to(snapped(plus(at, by)))),
    }));
  }

  /** @param {Point} at */
  tap(at) {
    this.editor.select(this.#pinAt(at)?.pointer ?? this.#pieceAt(at) ?? null);
  }

  /**
   * Terrain can cover the table, so only the selected piece is dragged: elsewhere the map pans.
   * @param {Point} from
   */
  grab(from) {
    const { draft, selected, map } = this.editor;
    const pin = this.#pinAt(from);
    if (pin) {
      this.editor.select(pin.pointer);
      return this.#drag(`${pin.pointer}/at`, from, (by) => snapped(plus(pin.at, by)));
    }
    const piece = selected && draft.get(selected);
    if (!piece?.shape || !onPiece(piece, from, 12 / map.camera.scale)) return null;
    const { shape } = piece;
    return this.#drag(`${selected}/shape`, from, (by) => shifted(shape, by));
  }

  /** @param {Point} at */
  describe(at) {
    const piece = this.#pieceAt(at);
    return (
      this.#pinAt(at)?.name ?? (piece ? (this.editor.draft.get(piece).name ?? this.editor.draft.get(piece).kind) : '')
    );
  }

  /**
   * @param {string} pointer
   * @param {Point} from
   * @param {(by: Point) => unknown} value
   * @returns {Drag}
   */
  #drag(pointer, from, value) {
    const { draft, map } = this.editor;
    return {
      move(to) {
        draft.put(pointer, value(minus(to, from)));
        map.caption(snapped(to).join(', '), to);
        map.redraw();
      },
      drop(at) {
        map.caption();
        draft.set(pointer, value(minus(at, from)));
      },
      cancel() {
        map.caption();
        draft.revert();
        map.redraw();
      },
    };
  }

  /** @returns {Piece[]} */
  #pieces() {
    return this.editor.draft.get(TERRAIN) ?? [];
  }

  /** @param {Point} at */
  #pieceAt(at) {
    const { visit, map } = this.editor;
    const pieces = this.#pieces();
    const top = bottomUp(visit.art, pieces)
      .reverse()
      .find((i) => onPiece(pieces[i], at, 10 / map.camera.scale));
    return top === undefined ? undefined : `${TERRAIN}/${top}`;
  }

  /** @param {Point} at */
  #pinAt(at) {
    const { map } = this.editor;
    const away = (/** @type {Pin} */ pin) => Math.min(...[pin, ...pin.body].map((it) => distance(it.at, at)));
    const pins = this.#pins();
    const near = pins.filter((it) => away(it) < 0.5 + 6 / map.camera.scale).sort((a, b) => away(a) - away(b));
    return near[0] ?? pins.find((it) => it.pointer === map.labelAt(at));
  }

  /**
   * A force that names no point is pinned where the server has laid it out.
   * @returns {Pin[]}
   */
  #pins() {
    const { draft, battle, laidOut, laidOutFrom } = this.editor;
    const placed = laidOut ? standing({ figures: laidOut.scene.figures, marks: laidOut.marks }) : [];
    // A side's figures are listed part by part.
    const parts = [0, 1].flatMap((side) =>
      (laidOutFrom?.get(`/sides/${side}/${battle ? 'groups' : 'figures'}`) ?? []).flatMap(
        (/** @type {Json} */ it, /** @type {number} */ i) => Array(it.count ?? 1).fill(i),
      ),
    );
    const partOf = new Map(laidOut?.scene.figures.map((it, i) => [it.id, parts[i]]));
    /** @type {(list: string, side?: number) => Pin[]} */
    const pinned = (list, side) =>
      (draft.get(list) ?? []).flatMap((/** @type {Json} */ { name = '?', at }, /** @type {number} */ i) => {
        const pointer = `${list}/${i}`;
        const own = placed.filter((it) => it.side === side && partOf.get(it.id) === i);
        const was = laidOutFrom?.get(`${pointer}/at`) ?? (own.length ? mean(own.map((it) => it.at)) : at);
        // Its figures keep up with it, though the server has yet to lay it out there.
        const body = own.map((it) => ({ ...it, at: plus(it.at, minus(at ?? was, was)) }));
        return was ? [{ pointer, name, at: at ?? was, side, body }] : [];
      });
    return [
      ...[0, 1].flatMap((side) => pinned(`/sides/${side}/${battle ? 'groups' : 'figures'}`, side)),
      ...pinned('/loot'),
    ];
  }
}
