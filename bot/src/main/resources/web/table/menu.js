import { button, el, paragraphs } from '../page/dom.js';
import { closeDialog, confirmFirst, download, openDialog, trying } from '../page/messages.js';
import { CORRECTION } from './tools.js';

/** @import {Table} from './table.js' */

/** @param {Table} table */
export function openMenu(table) {
  const { view, orders, visit } = table;
  const plays = view.stage === 'play' && view.sides.some((it) => it.mine);
  const owner = visit.hello.role === 'owner';
  /** @type {(label: string, work: () => unknown) => HTMLElement} */
  const item = (label, work) =>
    button(label, () => {
      closeDialog();
      work();
    });
  openDialog(
    view.title,
    el(
      'div',
      { className: 'menu' },
      plays && item('Type an order', () => typeOrder(table)),
      plays && item('Take back the last step', () => undo(table)),
      view.umpire && view.stage === 'play' && item('Correct a figure’s place', () => table.use(CORRECTION)),
      ...view.sides.map(
        (it, side) => it.invitable && item(`A link for a friend to play the ${it.name}`, () => invite(table, side)),
      ),
      owner && item('A link to watch', () => invite(table)),
      view.stage !== 'lobby' && item('Save the battle report', () => saveReport(table)),
      item('How to play and win', () => explainGame(view)),
      item('About this game', () => openDialog('About this game', ...paragraphs(view.about))),
      plays && item('Concede', () => orders.send({ kind: 'concede' })),
      owner && item('All games and scenarios', () => visit.go({})),
    ),
  );
}

/**
 * @param {Table} table
 * @param {number} [side] none for a link that only watches
 */
export function invite({ feed }, side) {
  const make = trying(async () => {
    /** @type {{link: string}} */
    const { link } = await feed.api.ask('invite', { side });
    const field = el('input', { value: link, readOnly: true, ariaLabel: 'The link', onfocus: () => field.select() });
    const copy = button(
      'Copy',
      trying(() => navigator.clipboard.writeText(link).then(() => (copy.textContent = 'Copied'))),
      { className: 'primary' },
    );
    const local = ['127.0.0.1', 'localhost', '[::1]'].includes(new URL(link).hostname);
    sessionStorage.setItem(key, 'given');
    openDialog(
      side === undefined ? 'A link to watch' : 'Your friend’s link',
      el(
        'p',
        {},
        side === undefined ? 'It shows the game, and nobody’s sealed orders.' : 'Whoever has it plays that side.',
      ),
      el('div', { className: 'entry' }, field, isSecureContext && copy),
      local &&
        el(
          'p',
          { className: 'hint' },
          'It opens only on this computer. For other devices on your network, start Montjoy with WEB_BIND=0.0.0.0 and this computer’s address, as in WEB_URL=http://192.168.1.20:1415.',
        ),
    );
  });
  const key = `invited ${feed.api.game} ${side}`;
  if (sessionStorage.getItem(key)) confirmFirst('A new link ends the one that you gave out.', 'Make a new link', make);
  else void make();
}

/** @param {Table} table */
export const saveReport = ({ feed }) =>
  trying(async () => download('report.html', 'text/html', (await feed.api.ask('report')).html))();

/** @param {import('../page/types.js').View} view */
export function explainGame({ title, sides, aim, position }) {
  const mine = sides.filter((it) => it.mine).map((it) => `the ${it.name}`);
  openDialog(
    title,
    el('p', {}, mine.length ? `You play ${mine.join(' and ')}.` : 'You are watching.'),
    ...paragraphs(aim),
    el('p', {}, `Tap anyone for their numbers. Drag open ground to look around, and pinch to zoom. ${position.hint}`),
    button('To the table', closeDialog, { className: 'primary wide' }),
  );
}

/** @param {Table} table */
function undo({ view, orders, timeline }) {
  const go = () => {
    timeline.skip();
    void orders.send({ kind: 'undo' });
  };
  if (!view.position.ready) return go();
  confirmFirst(
    'Go back to before the last Ready, and lose the orders given since? To cancel one order, tap its group.',
    'Go back',
    go,
  );
}

/** @param {Table} table */
function typeOrder({ orders }) {
  const field = el('input', { ariaLabel: 'Your order', required: true, autofocus: true, autocapitalize: 'off' });
  const form = el('form', { className: 'entry' }, field, el('button', { className: 'primary' }, 'Give it'));
  form.onsubmit = (event) => {
    event.preventDefault();
    closeDialog();
    void orders.send({ kind: 'typed', text: field.value });
  };
  openDialog('Type an order', el('p', {}, 'Say who is to do what, in your own words.'), form);
}
