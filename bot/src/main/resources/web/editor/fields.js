import { el } from '../page/dom.js';

/** @import {Draft} from './draft.js' */

/**
 * One labelled control, and the key that it edits. One that is left empty takes its key out.
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {(value: any, set: (value: unknown) => void) => HTMLElement} control
 * @property {boolean} [wide]
 * @property {boolean} [several] whether it is a set of controls
 */

/** @typedef {[unknown, string]} Option its value, and its label */

/**
 * @param {Partial<HTMLInputElement>} properties
 * @param {(input: HTMLInputElement) => void} changed
 */
function input(properties, changed) {
  const node = el('input', properties);
  node.onchange = () => changed(node);
  return node;
}

/** @type {(key: string, label: string, wide?: boolean) => Field} */
export const text = (key, label, wide = false) => ({
  key,
  label,
  wide,
  control: (value, set) => input({ value: value ?? '' }, (it) => set(it.value.trim() || undefined)),
});

/** @type {(key: string, label: string, placeholder?: string) => Field} */
export const number = (key, label, placeholder = '') => ({
  key,
  label,
  control: (value, set) => numberInput(value, set, { placeholder }),
});

/**
 * What is not a number is kept as it was typed, so that the server names the mistake.
 * @type {(value: unknown, set: (value: unknown) => void, properties: Partial<HTMLInputElement>) => HTMLElement}
 */
const numberInput = (value, set, properties) =>
  input({ inputMode: 'decimal', value: String(value ?? ''), ...properties }, (it) => {
    const typed = it.value.trim();
    const read = Number(typed.replace(/^(-?\d+),(\d{1,2})$/, '$1.$2'));
    set(!typed ? undefined : Number.isFinite(read) ? read : typed);
  });

/**
 * A row of numbers that stand together in a list, such as a point.
 * @type {(key: string, label: string, names: string[]) => Field}
 */
export const numbers = (key, label, names) => ({
  key,
  label,
  wide: true,
  several: true,
  control: (value, set) =>
    el(
      'div',
      { className: 'numbers' },
      ...names.map((name, i) => {
        /** @param {unknown} typed */
        const put = (typed) =>
          set(Number.isFinite(typed) ? names.map((_, j) => (j === i ? typed : (value?.[j] ?? 0))) : value);
        return el('label', {}, name, numberInput(value?.[i], put, {}));
      }),
    ),
});

/** @type {(key: string, label: string) => Field} */
export const point = (key, label) => numbers(key, label, ['inches east', 'inches north']);

/** @type {(key: string, label: string) => Field} */
export const flag = (key, label) => ({
  key,
  label,
  control: (value, set) => input({ type: 'checkbox', checked: Boolean(value) }, (it) => set(it.checked)),
});

/** @type {(key: string, label: string) => Field} */
export const names = (key, label) => ({
  key,
  label,
  control: (value, set) =>
    input({ value: (value ?? []).join(', ') }, (it) =>
      set(
        it.value
          .split(',')
          .map((name) => name.trim())
          .filter(Boolean),
      ),
    ),
});

/**
 * A value that is none of the options is shown as it is, so that looking at a field never changes it.
 * @type {(key: string, label: string, options: Option[]) => Field}
 */
export const choice = (key, label, options) => ({
  key,
  label,
  control(value, set) {
    /** @type {Option[]} */
    const all = options.some(([it]) => it === value) ? options : [[value, String(value ?? 'Choose…')], ...options];
    const select = el('select', {}, ...all.map(([it, words]) => el('option', { selected: it === value }, words)));
    select.onchange = () => set(all[select.selectedIndex][0]);
    return select;
  },
});

/** @type {(key: string, label: string, options: string[]) => Field} */
export const several = (key, label, options) => ({
  key,
  label,
  wide: true,
  several: true,
  control: (value = [], set) =>
    el(
      'div',
      { className: 'numbers' },
      ...options.map((option) => {
        const tick = input({ type: 'checkbox', checked: value.includes(option) }, (it) =>
          set(options.filter((each) => (each === option ? it.checked : value.includes(each)))),
        );
        return el('label', {}, option, tick);
      }),
    ),
});

/** @type {(words: string[]) => Option[]} */
export const optionsOf = (words) => words.map((it) => [it, it]);

/**
 * The controls for one part of a draft.
 * @type {(draft: Draft, pointer: string, fields: Field[]) => HTMLElement}
 */
export function form(draft, pointer, fields) {
  const rows = fields.map(({ key, label, control, wide, several }) => {
    const place = `${pointer}/${key}`;
    const node = control(draft.get(place), (value) => draft.set(place, value));
    const row = several ? el('fieldset', {}, el('legend', {}, label), node) : el('label', {}, label, node);
    row.classList.toggle('whole', Boolean(wide));
    row.dataset.place = place;
    return row;
  });
  return el('div', { className: 'fields' }, ...rows);
}
