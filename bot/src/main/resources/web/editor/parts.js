import { choice, flag, names, number, numbers, optionsOf, point, text } from './fields.js';
import { reformed } from './shapes.js';

/** @import {Json} from '../page/types.js' */
/** @import {Editor} from './editor.js' */
/** @import {Field, Option} from './fields.js' */

// The fields of each kind of part, as docs/scenarios.md has them. The server alone says what is allowed.

export const EDGES = ['north', 'east', 'south', 'west'];

/** @type {Option[]} */
const KINDS = [
  ['wall', 'Blocks all'],
  ['impassable', 'Impassable'],
  ['cover', 'Cover'],
  ['obstacle', 'Obstacle'],
  ['platform', 'Raised level'],
  ['stairs', 'Stairs'],
  ['narrows', 'Narrows'],
  ['swing', 'Swing'],
  ['area', 'Open ground'],
];

/** @type {Record<string, {name: string, numbers?: string[]}>} */
const FORMS = {
  rect: { name: 'Rectangle', numbers: ['west', 'south', 'east', 'north'] },
  circle: { name: 'Circle', numbers: ['east', 'north', 'radius'] },
  line: { name: 'Line', numbers: ['from east', 'north', 'to east', 'north', 'width'] },
  polygon: { name: 'Free shape' },
};

/** @type {Record<string, Record<string, string>>} */
export const OBJECTIVES = {
  swordplay: { reach: 'Reach a place', hold: 'Hold a place', defeat: 'Defeat someone', survive: 'Survive' },
  medieval: {
    hold: 'Hold a place',
    loot: 'Carry off loot',
    exit: 'Get off an edge',
    'kill-general': 'Kill the general',
    survive: 'Survive',
  },
};

/** @type {(editor: Editor) => Option[]} */
export const looks = ({ visit }) => [
  [undefined, 'As usual'],
  ...optionsOf(Object.keys(visit.art.artwork.looks).map((it) => it.replace('-', ' '))),
];

/** @type {(editor: Editor) => string[]} */
export const landmarks = ({ draft }) =>
  (draft.get('/table/terrain') ?? []).flatMap((/** @type {Json} */ it) => it.name ?? []);

/** @type {(editor: Editor, side: number) => string[]} */
export const namesOn = ({ draft }, side) =>
  (draft.get(`/sides/${side}/figures`) ?? []).flatMap((/** @type {Json} */ it) => it.name ?? []);

/** @type {(editor: Editor, piece: Json) => Field[]} */
export function pieceFields(editor, piece) {
  const [form] = Object.keys(piece.shape);
  const forms = choice(
    'shape',
    'Shape',
    Object.entries(FORMS).map(([key, it]) => [key, it.name]),
  );
  const measures = FORMS[form].numbers;
  return [
    text('name', 'Name'),
    choice('look', 'Looks like', looks(editor)),
    choice('kind', 'In play', KINDS),
    { ...forms, control: (shape, set) => forms.control(form, (other) => set(reformed(shape, String(other)))) },
    ...(editor.battle ? [flag('rough', 'Rough going'), flag('stopsRiders', 'Stops riders')] : []),
    ...(['platform', 'stairs'].includes(piece.kind) || 'height' in piece ? [number('height', 'Height in inches')] : []),
    ...(piece.kind === 'stairs' || 'up' in piece
      ? [choice('up', 'Climbs to the', [[undefined, 'none'], ...optionsOf(EDGES)])]
      : []),
    ...(measures ? [numbers(`shape/${form}`, 'In inches', measures)] : []),
  ];
}

/** @type {(editor: Editor) => Field[]} */
export const sideFields = ({ battle }) => [
  text('name', 'Name'),
  text('letter', 'Letter for its figures'),
  ...(battle ? [choice('edge', 'Its edge', optionsOf(EDGES)), number('deployWithin', 'Deploys within', '9')] : []),
];

/** @type {(editor: Editor) => Field[]} */
export const forceFields = ({ battle, figureTypes }) =>
  battle
    ? [
        text('name', 'Name'),
        choice('troop', 'Troops', optionsOf(figureTypes.map((it) => it.name))),
        number('count', 'How many'),
        number('ranks', 'Ranks', 'as fits'),
        flag('mounted', 'Mounted'),
        number('arrives', 'Arrives on turn', 'at the start'),
        text('general', 'General with them'),
        names('personalities', 'Others of note'),
        point('at', 'Stands at'),
      ]
    : [
        text('name', 'Name'),
        choice(
          'skill',
          'Skill',
          figureTypes.map((it) => [it.skill, `${it.name} (${it.skill})`]),
        ),
        number('count', 'How many', '1'),
        number('arrives', 'Arrives on turn', 'at the start'),
        point('at', 'Stands at'),
      ];

/** @type {(editor: Editor) => Field[]} */
export const lootFields = ({ draft }) => [
  text('name', 'Name'),
  choice('tempts', 'Tempts', [
    [undefined, 'Both sides'],
    ...optionsOf(draft.get('/sides').map((/** @type {Json} */ it) => it.name)),
  ]),
  point('at', 'Lies at'),
];

/** @type {(editor: Editor, objective: Json, side: number) => Field[]} */
export function objectiveFields(editor, { type }, side) {
  const place = choice('landmark', 'Named terrain', optionsOf(landmarks(editor)));
  /** @type {Record<string, Field[] | undefined>} */
  const fields = {
    reach: [place, choice('figure', 'Who must', [[undefined, 'Anyone'], ...optionsOf(namesOn(editor, side))])],
    hold: [place, number('turns', 'For turns')],
    defeat: [choice('figure', 'Whom', optionsOf(namesOn(editor, 1 - side)))],
    loot: [number('items', 'Items')],
    exit: [choice('edge', 'Edge', optionsOf(EDGES)), number('figures', 'Figures')],
  };
  return fields[type] ?? [];
}

/**
 * An objective of a type, with a first guess at the rest.
 * @type {(editor: Editor, type: string, side: number) => Json}
 */
export function newObjective(editor, type, side) {
  const landmark = landmarks(editor).at(-1);
  /** @type {Record<string, Json>} */
  const guesses = {
    reach: { landmark },
    hold: { landmark, turns: 3 },
    defeat: { figure: namesOn(editor, 1 - side)[0] },
    loot: { items: 1 },
    exit: { edge: editor.draft.get(`/sides/${1 - side}/edge`), figures: 5 },
  };
  return { type, ...guesses[type] };
}
