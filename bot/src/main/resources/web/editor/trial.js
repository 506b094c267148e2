import { Refusal, pause, reason } from '../page/api.js';
import { button, el, fill } from '../page/dom.js';
import { download } from '../page/messages.js';
import { seatingForm } from '../page/seating.js';

/** @import {Child} from '../page/dom.js' */
/** @import {Json} from '../page/types.js' */
/** @import {Editor} from './editor.js' */

/** @typedef {{trial: {wins: number[], draws: number}, played: number, of: number, verdict: string}} Progress */

/** @type {(editor: Editor) => Child[]} */
export function playTab(editor) {
  const { draft, visit, mistakes } = editor;
  if (mistakes.length)
    return [el('p', {}, 'Mend the mistakes above, and then you can try it, play it or download it.')];
  const sides = draft.get('/sides').map((/** @type {Json} */ it) => it.name);
  const file = `${
    draft
      .get('/title')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'scenario'
  }.json`;
  const outcome = el('div', { className: 'trial', role: 'status' });
  const tryOut = button('Is it fair?', async () => {
    tryOut.disabled = true;
    await runTrial(editor, sides, outcome).catch((failure) =>
      fill(outcome, el('p', { className: 'mistake' }, reason(failure))),
    );
    tryOut.disabled = false;
  });
  return [
    el(
      'div',
      { className: 'choices' },
      tryOut,
      button('Download', () => download(file, 'application/json', `${JSON.stringify(draft.scenario, null, 2)}\n`)),
    ),
    outcome,
    seatingForm(visit, sides, { draft: draft.text }),
  ];
}

/**
 * Has the computer play itself, a few games to a request, until they are done or the player leaves the tab.
 * @type {(editor: Editor, sides: string[], outcome: HTMLElement) => Promise<void>}
 */
async function runTrial({ visit, draft }, sides, outcome) {
  const bar = el('progress', { ariaLabel: 'Games played' });
  const words = el('p', {}, 'The computer is playing both sides…');
  fill(outcome, bar, words);
  /** @type {Progress | undefined} */
  let progress;
  while (outcome.isConnected && (!progress || progress.played < progress.of)) {
    try {
      progress = /** @type {Progress} */ (await visit.api.ask('trial', { draft: draft.text, trial: progress?.trial }));
      const { trial, played, of, verdict } = progress;
      Object.assign(bar, { max: of, value: played });
      const count = `In ${played} games: ${sides[0]} ${trial.wins[0]}, ${sides[1]} ${trial.wins[1]}, drawn ${trial.draws}.`;
      fill(words, played === of && el('strong', {}, `${verdict} `), count);
    } catch (failure) {
      if (!(failure instanceof Refusal && failure.passing)) throw failure;
      fill(words, `${reason(failure)} Waiting…`);
      await pause(1000);
    }
  }
}
