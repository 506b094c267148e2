import { clamp } from '../draw/plane.js';
import { button, el } from '../page/dom.js';
import { choice, form, number, optionsOf, several, text } from './fields.js';
import { PALETTES } from './palette.js';
import {
  EDGES,
  OBJECTIVES,
  forceFields,
  looks,
  lootFields,
  newObjective,
  objectiveFields,
  pieceFields,
  sideFields,
} from './parts.js';
import { shifted, snapped } from './shapes.js';
import { playTab } from './trial.js';

/** @import {Child} from '../page/dom.js' */
/** @import {Json, Point} from '../page/types.js' */
/** @import {Editor} from './editor.js' */
/** @import {Field} from './fields.js' */

/**
 * Each tab, with the pointers of the parts that it edits.
 * @type {Record<string, {holds: RegExp, content: (editor: Editor) => Child[]}>}
 */
export const TABS = {
  Table: { holds: /^(?!\/(table\/terrain|sides|loot))/, content: tableTab },
  Terrain: { holds: /^\/table\/terrain/, content: terrainTab },
  Forces: { holds: /^\/sides(?!\/\d\/objective)/, content: (editor) => [0, 1].flatMap((side) => forces(editor, side)) },
  Goals: { holds: /^\/(loot|sides\/\d\/objective)/, content: goalsTab },
  Play: { holds: /^(?!)/, content: playTab },
};

/** @type {(editor: Editor) => Child[]} */
function tableTab(editor) {
  const { draft, blank, battle } = editor;
  const house = blank.houseRules.map(({ name, setting, settings }) =>
    choice(name, name.replaceAll('-', ' '), [[undefined, `as usual (${setting})`], ...optionsOf(settings)]),
  );
  return [
    form(draft, '', [
      text('title', 'Title', true),
      text('description', 'Description', true),
      number('table/width', 'Width in inches'),
      number('table/depth', 'Depth in inches'),
      choice('table/look', 'Ground', looks(editor)),
      number('turns', 'Turn limit', 'none'),
      battle ? number('breakPoint', 'Beaten at % lost', '50') : several('table/openEdges', 'Edges to flee by', EDGES),
    ]),
    part(editor, '/houseRules', 'House rules', house),
  ];
}

/** @type {(editor: Editor) => Child[]} */
function terrainTab(editor) {
  const { draft, map } = editor;
  const pointer = '/table/terrain';
  const adders = Object.entries(PALETTES[draft.get('/rules')]).map(([label, piece]) =>
    button(`+ ${label}`, () => {
      const shape = shifted(piece.shape, map.camera.centre);
      editor.select(draft.add(pointer, { ...piece, name: unused(draft.get(pointer), label.toLowerCase()), shape }));
    }),
  );
  return [
    el('div', { className: 'choices palette' }, ...adders),
    el('p', { className: 'hint' }, 'Tap a piece on the map, and then drag it or its gold corners.'),
    ...list(
      editor,
      pointer,
      (it) => it.name ?? it.look ?? it.kind,
      (it) => pieceFields(editor, it),
    ),
  ];
}

/** @type {(editor: Editor, side: number) => Child[]} */
function forces(editor, side) {
  const { draft, battle } = editor;
  const pointer = `/sides/${side}/${battle ? 'groups' : 'figures'}`;
  const add = () => {
    const others = draft.get(pointer) ?? [];
    const everyone = draft.get('/sides').flatMap((/** @type {Json} */ it) => it.figures ?? []);
    const at = musterPoint(draft.scenario, side, others.length);
    const force = battle
      ? { name: unused(others, 'Company'), troop: 'man-at-arms', count: 8, at }
      : { name: unused(everyone, 'Swordsman'), skill: 2, at };
    editor.select(draft.add(pointer, force));
  };
  return [
    part(editor, `/sides/${side}`, draft.get(`/sides/${side}/name`), sideFields(editor), `side side${side}`),
    ...list(
      editor,
      pointer,
      (it) => (battle ? `${it.name ?? ''}: ${it.count ?? ''} ${it.troop}` : it.name),
      () => forceFields(editor),
    ),
    el('div', { className: 'choices' }, button(`+ Add to the ${draft.get(`/sides/${side}/name`) ?? 'side'}`, add)),
  ];
}

/** @type {(editor: Editor) => Child[]} */
function goalsTab(editor) {
  const { draft, battle, map } = editor;
  const types = OBJECTIVES[draft.get('/rules')];
  const objectives = [0, 1].flatMap((side) => {
    const pointer = `/sides/${side}/${battle ? 'objectives' : 'objective'}`;
    /** @param {string} type */
    const add = (type) => {
      const objective = newObjective(editor, type, side);
      if (!battle) draft.set(pointer, objective);
      editor.select(battle ? draft.add(pointer, objective) : pointer);
    };
    const fields = (/** @type {Json} */ it) => objectiveFields(editor, it, side);
    const only = !battle && draft.get(pointer);
    return [
      el('h3', { className: `side${side}` }, draft.get(`/sides/${side}/name`)),
      ...(battle
        ? list(editor, pointer, (it) => types[it.type], fields)
        : [only && removable(editor, pointer, types[only.type], fields(only))]),
      !only &&
        el(
          'div',
          { className: 'choices palette' },
          ...Object.entries(types).map(([type, label]) => button(`+ ${label}`, () => add(type))),
        ),
    ];
  });
  const addLoot = () =>
    editor.select(draft.add('/loot', { name: unused(draft.get('/loot'), 'baggage'), at: snapped(map.camera.centre) }));
  const loot = [
    el('h3', {}, 'Loot'),
    ...list(
      editor,
      '/loot',
      (it) => it.name,
      () => lootFields(editor),
    ),
    button('+ Loot', addLoot),
  ];
  return [
    el('p', { className: 'hint' }, 'Beating the enemy always wins. These are other ways.'),
    ...objectives,
    ...(battle ? loot : []),
  ];
}

/** @type {(editor: Editor, pointer: string, title: (item: Json) => string, fields: (item: Json) => Field[]) => Child[]} */
const list = (editor, pointer, title, fields) =>
  (editor.draft.get(pointer) ?? []).map((/** @type {Json} */ item, /** @type {number} */ i) =>
    removable(editor, `${pointer}/${i}`, title(item), fields(item)),
  );

/** @type {(editor: Editor, pointer: string, title: string, fields: Field[]) => HTMLElement} */
function removable(editor, pointer, title, fields) {
  const node = part(editor, pointer, title, fields);
  const remove = () => {
    editor.draft.set(pointer, undefined);
    editor.select(null);
  };
  if (editor.selected === pointer) node.append(button('Remove', remove, { className: 'wide' }));
  return node;
}

/**
 * A heading that opens to show a part's fields. Only the selected part is open.
 * @type {(editor: Editor, pointer: string, title: string | undefined, fields: Field[], look?: string) => HTMLElement}
 */
function part(editor, pointer, title, fields, look = '') {
  const open = editor.selected === pointer;
  const heading = button(title ?? 'No name', () => editor.select(open ? null : pointer), {
    ariaExpanded: String(open),
  });
  const node = el('div', { className: `part ${look}` }, heading, open && form(editor.draft, pointer, fields));
  node.dataset.place = pointer;
  return node;
}

/** @type {(others: Json[] | undefined, name: string) => string} */
function unused(others = [], name) {
  let candidate = name;
  for (let n = 2; others.some((it) => it.name === candidate); n++) candidate = `${name} ${n}`;
  return candidate;
}

/**
 * Where a side's next force is first put: in a row near its own edge, from the middle outwards.
 * @type {(scenario: Json, side: number, nth: number) => Point}
 */
function musterPoint({ table: { width, depth }, sides }, side, nth) {
  const edge = sides[side].edge ?? (side ? 'north' : 'south');
  const offset = Math.ceil(nth / 2) * (nth % 2 ? 1 : -1) * (sides[side].groups ? 7 : 3);
  const row = (/** @type {number} */ length) => clamp(length / 2 + offset, 2, length - 2);
  /** @type {Record<string, Point>} */
  const points = {
    south: [row(width), 6],
    north: [row(width), depth - 6],
    west: [6, row(depth)],
    east: [width - 6, row(depth)],
  };
  return snapped(points[edge]);
}
