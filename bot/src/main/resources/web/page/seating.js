import { reason } from './api.js';
import { el, fill } from './dom.js';

/** @import {Visit} from './main.js' */

/** @type {(legend: string, name: string, choices: [string, string][]) => HTMLElement} */
const radios = (legend, name, choices) =>
  el(
    'fieldset',
    { className: 'radios' },
    el('legend', {}, legend),
    ...choices.map(([value, label], i) =>
      el('label', {}, el('input', { type: 'radio', name, value, checked: i === 0 }), label),
    ),
  );

/**
 * Asks who plays whom, and starts the game.
 * @param {Visit} visit
 * @param {string[]} sides
 * @param {{scenario: string} | {draft: string}} what
 */
export function seatingForm({ api, hello, go }, sides, what) {
  const play = el('button', { className: 'primary wide' }, 'Play');
  const fault = el('p', { className: 'mistake', role: 'alert' });
  const form = el(
    'form',
    {},
    radios(
      'Your side',
      'side',
      sides.map((name, side) => [String(side), name]),
    ),
    radios('Against', 'seating', [
      ['recruit', 'Computer: recruit (easy)'],
      ['veteran', 'Computer: veteran (hard)'],
      ['friend', hello.chat ? 'Someone in the channel' : 'A friend, by a link'],
      ['both', 'Myself: both sides'],
    ]),
    fault,
    play,
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    const chosen = new FormData(form);
    play.disabled = true;
    try {
      const { game, link } = await api.ask('start', {
        ...what,
        side: Number(chosen.get('side')),
        seating: chosen.get('seating'),
      });
      go(link ? { token: new URL(link).hash.slice(1) } : { game });
    } catch (failure) {
      fill(fault, reason(failure));
      play.disabled = false;
    }
  };
  return form;
}
