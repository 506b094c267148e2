import { distance, minus, plus } from '../draw/plane.js';
import { figureAt } from './hits.js';

/** @import {Drag} from '../map/view.js' */
/** @import {Mark, Point} from '../page/types.js' */
/** @import {Table} from './table.js' */

/**
 * Something to do with a drag, in place of giving orders.
 * @typedef {{name: string, hint: string, grab: (table: Table, from: Point) => Drag | null}} Tool
 */

/** @type {Tool} */
export const RULER = {
  name: 'Ruler',
  hint: 'Drag from one point to another to measure. Two fingers still move the map.',
  grab(table, from) {
    /** @type {(to: Point, held: boolean) => void} */
    const stretch = (to, held) => {
      const length = `${distance(from, to).toFixed(1)}"`;
      table.sketchOver([{ style: 'ruler', points: [from, to], label: held ? undefined : length }]);
      table.map.caption(held ? length : '', to);
    };
    return { move: (to) => stretch(to, true), drop: (at) => stretch(at, false), cancel: () => putAway(table) };
  },
};

/** @type {Tool} */
export const CORRECTION = {
  name: 'Correcting',
  hint: 'As the host, drag any figure to where it should be. Everyone is told, and it can be undone.',
  grab(table, from) {
    const figure = figureAt(table.map, table.view, from, 14, (it) => !it.ghost);
    if (!figure) return null;
    /** @type {(finger: Point) => Point} */
    const place = (finger) =>
      /** @type {Point} */ (plus(figure.at, minus(finger, from)).map((it) => Math.round(it * 10) / 10));
    return {
      move(to) {
        /** @type {Mark} */
        const ghost = { style: 'ghost', points: [place(to)], facing: figure.facing, figure: figure.id };
        table.sketchOver([ghost, { style: 'later', points: [figure.at, place(to)] }]);
        table.map.caption(`Put ${figure.name} here`, to);
      },
      drop(at) {
        putAway(table);
        void table.orders.send({ kind: 'correct', text: figure.id, to: place(at) });
      },
      cancel: () => putAway(table),
    };
  },
};

/** @param {Table} table */
function putAway(table) {
  table.sketchOver([]);
  table.map.caption();
}
