/** @import {Lines} from './types.js' */

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element. Strings among its children become text, so nothing that a player wrote is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

/**
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((it) => (it ? [it] : [])));
  return parent;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Partial<HTMLButtonElement>} properties
 */
export function button(label, onclick, properties = {}) {
  return el('button', { type: 'button', onclick, ...properties }, label);
}

/**
 * A paragraph for each line, with its dice drawn as dice.
 * @param {Lines} lines
 */
export function paragraphs(lines) {
  return lines.map((runs) =>
    el(
      'p',
      {},
      ...runs.map(({ text, bold, dice }) =>
        dice
          ? el(
              'span',
              { className: 'dice', role: 'img', ariaLabel: text },
              ...dice.map((die) => el('i', { className: `die pips${die.pips}${die.hit ? ' hit' : ''}` })),
            )
          : el(bold ? 'strong' : 'span', {}, text),
      ),
    ),
  );
}
