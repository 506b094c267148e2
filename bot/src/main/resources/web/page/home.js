import { Camera } from '../draw/plane.js';
import { drawScene, measure, theAction } from '../draw/scene.js';
import { Draft } from '../editor/draft.js';
import { button, el, fill } from './dom.js';
import { confirmFirst, openDialog, trying } from './messages.js';
import { seatingForm } from './seating.js';

/** @import {Visit} from './main.js' */
/** @import {Checked, Entry, Json, LaidOut, Listed, Shelf} from './types.js' */

/** @type {Record<string, string>} */
const RULES = { swordplay: 'Swordfights', medieval: 'Battles' };

/**
 * The first screen: the owner's games, and the scenarios to play or to edit.
 * @param {Visit} visit
 */
export async function open(visit) {
  /** @type {Shelf} */
  const { games, scenarios, blanks } = await visit.api.ask('shelf');
  if (visit.leaving.aborted) return;
  const draft = Draft.saved();
  const own = [
    draft && button(`Go on with “${draft.title ?? ''}”`, () => visit.go({ editing: true }), { className: 'primary' }),
    ...blanks.map((it) =>
      button(it.rules === 'medieval' ? 'A blank battlefield' : 'A blank table for swordsmen', () =>
        edit(visit, it.scenario),
      ),
    ),
    fileButton(visit),
  ];
  const building = section(
    'Build your own',
    el('p', {}, 'Start from a blank table, or from any scenario here.'),
    el('div', { className: 'choices' }, ...own),
  );
  /** @param {Listed[]} some */
  const listed = (some) => el('div', { className: 'games' }, ...some.map((it) => gameButton(visit, it)));
  const [going, over] = [games.filter((it) => !it.over), games.filter((it) => it.over)];
  fill(
    visit.root,
    el(
      'div',
      { className: 'home' },
      el(
        'header',
        {},
        el('h1', {}, 'Montjoy'),
        el('p', {}, 'Musketeers’ swordfights and medieval battles. You move the figures, and I know the rules.'),
      ),
      going.length > 0 && section('Your games', listed(going)),
      visit.hello.role === 'edit' && building,
      ...Object.entries(RULES).map(([rules, title]) =>
        section(
          title,
          el(
            'div',
            { className: 'shelf' },
            ...scenarios.filter((it) => it.rules === rules).map((it) => scenarioCard(visit, it)),
          ),
        ),
      ),
      visit.hello.role === 'owner' && building,
      over.length > 0 && section('Finished games', listed(over)),
      el(
        'footer',
        {},
        'Simple Sword Play Rules is by Allan Tidmarsh. Simple Medieval Rules is by Mark Wheadon, adapted by Toby Shaw. ',
        'The icons are by Lorc, Delapouite, Skoll, Carl Olsen and Cathelineau, of game-icons.net (CC BY 3.0).',
      ),
    ),
  );
}

/** @type {(title: string, ...content: Node[]) => HTMLElement} */
const section = (title, ...content) => el('section', {}, el('h2', {}, title), ...content);

/** @type {(visit: Visit, listed: Listed) => HTMLElement} */
function gameButton(visit, { game, title, status, yours }) {
  const label = el('span', {}, el('strong', {}, title), yours && el('mark', {}, 'Your turn'), el('small', {}, status));
  return button(label, () => visit.go({ game }));
}

/** @type {(visit: Visit, entry: Entry) => HTMLElement} */
function scenarioCard(visit, entry) {
  const figures = entry.picture.scene.figures.length;
  const copy = trying(async () => edit(visit, (await visit.api.ask('check', { scenario: entry.name })).scenario));
  const choose = () =>
    openDialog(
      entry.title,
      el('p', {}, entry.description),
      seatingForm(visit, entry.sides, { scenario: entry.name }),
      button('Edit a copy', copy, { className: 'wide' }),
    );
  const words = el(
    'span',
    {},
    el('strong', {}, entry.title),
    el('small', {}, entry.sides.join(' v ')),
    el('small', {}, `${figures} figures`),
  );
  return el('button', { type: 'button', onclick: choose }, thumbnail(visit, entry.picture), words);
}

/** @type {(visit: Visit, laidOut: LaidOut) => HTMLElement} */
function thumbnail({ art, leaving }, { scene, marks }) {
  const canvas = el('canvas', { ariaHidden: 'true' });
  const picture = { ...scene, marks: marks.filter((it) => it.style === 'ghost'), wordless: true };
  const camera = new Camera();
  const draw = () => {
    measure(canvas, camera);
    camera.frame(theAction(picture));
    camera.scale = Math.max(camera.scale, camera.width / scene.table.width, camera.height / scene.table.depth);
    drawScene(canvas, camera, art, picture);
  };
  art.events.addEventListener('load', draw, { signal: leaving });
  new ResizeObserver(draw).observe(canvas);
  return canvas;
}

/** @type {(visit: Visit, scenario: Json) => void} */
function edit(visit, scenario) {
  const begin = () => {
    Draft.begin(scenario);
    visit.go({ editing: true });
  };
  const draft = Draft.saved();
  if (draft) confirmFirst(`Replace your draft, “${draft.title ?? ''}”?`, 'Replace it', begin);
  else begin();
}

/**
 * The server reads the file's bytes, as it does those of a file sent in the chat.
 * @param {Visit} visit
 */
function fileButton(visit) {
  const input = el('input', { type: 'file', hidden: true });
  input.onchange = trying(async () => {
    const [file] = input.files ?? [];
    const reader = new FileReader();
    await new Promise((done) => Object.assign(reader, { onloadend: done }).readAsDataURL(file));
    input.value = '';
    /** @type {Checked} */
    const { scenario, mistakes } = await visit.api.ask('check', { file: String(reader.result).split(',')[1] ?? '' });
    if (scenario) edit(visit, scenario);
    else
      openDialog(
        `${file.name} has mistakes`,
        el('ul', {}, ...mistakes.map((it) => el('li', {}, `Line ${it.line}: ${it.why}.`))),
      );
  });
  return el(
    'span',
    {},
    input,
    button('Open a scenario file', () => input.click()),
  );
}
