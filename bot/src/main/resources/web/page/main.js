import { Art } from '../draw/art.js';
import { Api, Refusal, pause, reason } from './api.js';
import { byId, el, fill } from './dom.js';
import { closeDialog, warn } from './messages.js';

/** @import {Hello} from './types.js' */

/**
 * Where the page is. It is kept in the tab's history, so that a reload or Back returns there and the token is never
 * left in the address bar.
 * @typedef {{token: string, game?: string, editing?: boolean}} Place
 */

/**
 * What every screen is given.
 * @typedef {object} Visit
 * @property {Api} api
 * @property {Art} art
 * @property {Hello} hello
 * @property {HTMLElement} root
 * @property {AbortSignal} leaving
 * @property {(place: Partial<Place>) => void} go
 */

let screen = new AbortController();

/** @type {(title: string, ...lines: string[]) => void} */
function explain(title, ...lines) {
  fill(byId('screen'), el('div', { className: 'notice' }, el('h1', {}, title), ...lines.map((it) => el('p', {}, it))));
}

/** @type {(place: Place, leaving: AbortSignal) => Promise<void>} */
async function enter({ token, game, editing }, leaving) {
  const api = new Api(token, game);
  const artwork = fetch('art.json').then(
    (it) => it.json(),
    () => Promise.reject(new Refusal(0, 'Montjoy cannot be reached just now.')),
  );
  /** @type {[Hello, import('./types.js').Artwork]} */
  const [hello, pictures] = await Promise.all([api.ask('hello'), artwork]);
  const chooses = hello.role === 'edit' || (hello.role === 'owner' && !game);
  const { open } = await (!chooses
    ? import('../table/table.js')
    : editing
      ? import('../editor/editor.js')
      : import('./home.js'));
  if (leaving.aborted) return;
  /** @param {Partial<Place>} place */
  const go = (place) => {
    history.pushState({ token, ...place }, '');
    void route();
  };
  warn();
  await open({ api, art: new Art(pictures), hello, root: byId('screen'), leaving, go });
}

async function route() {
  screen.abort();
  screen = new AbortController();
  const leaving = screen.signal;
  closeDialog();
  document.title = 'Montjoy';
  if (location.hash) history.replaceState({ token: location.hash.replace(/[^\w.-]/g, '') }, '', location.pathname);
  const advice = 'Ask for a link with /table in Discord, or open the one that “montjoy web” printed.';
  if (!history.state) return explain('This table opens by a link', advice);
  while (!leaving.aborted) {
    try {
      return await enter(history.state, leaving);
    } catch (failure) {
      if (leaving.aborted) return;
      if (!(failure instanceof Refusal && failure.passing)) {
        warn();
        screen.abort();
        return explain('The table is closed to you', reason(failure), advice);
      }
      warn(`${reason(failure)} Trying again…`);
      await pause(2000);
    }
  }
}

addEventListener('popstate', route);
void route();
