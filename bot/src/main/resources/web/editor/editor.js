import { MapView } from '../map/view.js';
import { Refusal, pause, reason } from '../page/api.js';
import { button, el, fill } from '../page/dom.js';
import { warn } from '../page/messages.js';
import { Draft } from './draft.js';
import { Placing } from './placing.js';
import { TABS } from './tabs.js';

/** @import {Visit} from '../page/main.js' */
/** @import {Blank, Checked, Json, LaidOut, Mistake, Shelf} from '../page/types.js' */

const BETWEEN_CHECKS_MS = 250;
const CONTROLS = 'input, select, button';

/** @param {Visit} visit */
export async function open(visit) {
  /** @type {Shelf} */
  const { blanks } = await visit.api.ask('shelf');
  const scenario = Draft.saved() ?? blanks[0].scenario;
  if (!visit.leaving.aborted)
    new Editor(visit, scenario, blanks.find((it) => it.rules === scenario.rules) ?? blanks[0]).show();
}

/** The screen that edits a scenario. After each change the server lays the draft out, or says what is wrong with it. */
export class Editor {
  /**
   * The pointer of the part that is open.
   * @type {string | null}
   */
  selected = null;
  /** @type {Mistake[]} */
  mistakes = [];
  /**
   * The draft as it was when it last had no mistakes.
   * @type {LaidOut | undefined}
   */
  laidOut;
  /** @type {Draft | undefined} */
  laidOutFrom;
  #tab = 'Terrain';
  #checking = false;
  #size = '';
  #title = el('h1');
  #undo = button('Undo', () => this.draft.undo(), { className: 'plain' });
  #tabs = el('nav', { className: 'tabs', ariaLabel: 'Parts of the scenario' });
  #faults = el('div', { className: 'faults', role: 'status' });
  #content = el('div');
  #panel = el('section', { className: 'panel' }, this.#faults, this.#content);
  #element = el('div', { className: 'editor' });

  /**
   * @param {Visit} visit
   * @param {Json} scenario
   * @param {Blank} blank of the same rules
   */
  constructor(visit, scenario, blank) {
    this.visit = visit;
    this.blank = blank;
    this.battle = scenario.rules === 'medieval';
    this.draft = new Draft(scenario, () => this.#changed());
    /** @type {MapView} */
    this.map = new MapView(visit.art, new Placing(this));
  }

  get figureTypes() {
    return (this.laidOut ?? this.blank).figureTypes;
  }

  show() {
    const home = button('‹', () => this.visit.go({}), { className: 'plain', ariaLabel: 'All scenarios' });
    const header = el('header', { className: 'bar' }, home, this.#title, this.#undo);
    fill(this.visit.root, fill(this.#element, header, this.map.element, this.#tabs, this.#panel));
    this.#changed();
  }

  /** @param {string | null} pointer */
  select(pointer) {
    this.selected = pointer;
    if (pointer) this.#tab = Object.keys(TABS).find((it) => TABS[it].holds.test(pointer)) ?? this.#tab;
    this.#render();
    this.#content.querySelector('[aria-expanded=true]')?.parentElement?.scrollIntoView({ block: 'nearest' });
  }

  #changed() {
    const size = `${this.draft.get('/table/width')} ${this.draft.get('/table/depth')}`;
    if (size !== this.#size) this.map.fit();
    this.#size = size;
    if (!this.#checking) void this.#check();
    // A field says that it has changed as it loses focus, and whatever was tapped must still be there to be tapped.
    setTimeout(() => this.#render(), BETWEEN_CHECKS_MS);
    this.map.redraw();
  }

  async #check() {
    this.#checking = true;
    this.#element.ariaBusy = 'true';
    for (let checked = ''; checked !== this.draft.text && !this.visit.leaving.aborted;) {
      const draft = this.draft.text;
      try {
        /** @type {[Checked, unknown]} */
        const [{ mistakes, picture }] = await Promise.all([
          this.visit.api.ask('check', { draft }),
          pause(BETWEEN_CHECKS_MS),
        ]);
        this.mistakes = mistakes;
        if (picture) Object.assign(this, { laidOut: picture, laidOutFrom: new Draft(JSON.parse(draft), () => {}) });
        checked = draft;
        warn();
      } catch (failure) {
        const passing = failure instanceof Refusal && failure.passing;
        if (passing) warn(`${reason(failure)} Your draft is kept. Trying again…`);
        else [checked, this.mistakes] = [draft, [{ line: 0, why: reason(failure) }]];
        await pause(passing ? 2000 : 0);
      }
    }
    this.#checking = false;
    this.#render();
    this.#element.ariaBusy = 'false';
  }

  #render() {
    const controls = () => [...this.#element.querySelectorAll(`:is(.tabs, .panel > :last-child) :is(${CONTROLS})`)];
    const active = document.activeElement;
    const focused = controls().findIndex((it) => it === active);
    fill(this.#title, this.draft.get('/title'));
    this.#undo.disabled = !this.draft.canUndo;
    fill(this.#tabs, ...Object.keys(TABS).map((name) => this.#tabButton(name)));
    fill(
      this.#faults,
      ...this.mistakes.map((it) => button(sentence(it), () => this.select(partOf(it)), { className: 'mistake' })),
    );
    this.map.redraw();
    // A field that is being typed in is left alone. The rest catches up when it is left.
    if (active instanceof HTMLInputElement && active.type === 'text' && this.#content.contains(active)) {
      active.onblur = () => setTimeout(() => this.#render(), BETWEEN_CHECKS_MS);
    } else {
      fill(this.#content, ...TABS[this.#tab].content(this));
      /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
    }
    this.#markMistakes();
  }

  /** @param {string} name */
  #tabButton(name) {
    const wrong = this.mistakes.some((it) => it.place && TABS[name].holds.test(it.place));
    const turnTo = () => {
      this.#tab = name;
      this.#panel.scrollTop = 0;
      this.select(null);
    };
    return button(wrong ? `${name} ⚠` : name, turnTo, { ariaCurrent: String(name === this.#tab) });
  }

  /** Puts each mistake under the smallest field or part on show that holds it. */
  #markMistakes() {
    const rows = [...this.#content.querySelectorAll('[data-place]')].reverse();
    this.#content.querySelectorAll('[data-place] > .mistake').forEach((it) => it.remove());
    for (const mistake of this.mistakes) {
      const row = rows.find((it) => `${mistake.place}/`.startsWith(`${it.getAttribute('data-place')}/`));
      row?.append(el('p', { className: 'mistake' }, sentence(mistake)));
    }
  }
}

/** @param {Mistake} mistake */
const sentence = ({ why }) => why[0].toUpperCase() + why.slice(1).replace(/\.?$/, '.');

/**
 * The part that opens to show a mistake.
 * @param {Mistake} mistake
 */
const partOf = ({ place = '' }) =>
  /^\/(table\/terrain\/\d+|loot\/\d+|houseRules|sides\/\d(\/\w+s\/\d+|\/objective\b)?)/.exec(place)?.[0] ??
  (place || '/');
