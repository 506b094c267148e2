import { mean } from '../draw/plane.js';
import { button, el, fill, paragraphs } from '../page/dom.js';
import { openDialog, trying } from '../page/messages.js';
import { RECENT_STEPS } from './feed.js';
import { unitOf } from './hits.js';
import { invite, saveReport } from './menu.js';

/** @import {Child} from '../page/dom.js' */
/** @import {Action, Sketch, Unit} from '../page/types.js' */
/** @import {Table} from './table.js' */

/**
 * @param {Action} action
 * @param {() => unknown} give
 * @param {Partial<HTMLButtonElement>} properties
 */
export const actionButton = ({ label, detail }, give, properties = {}) =>
  button(el('span', {}, label, detail && el('small', {}, detail)), give, properties);

/** The words beside the map: what is asked, what is picked, and what has happened. */
export class Panel {
  #asked = el('div', { className: 'asked', ariaLive: 'polite' });
  #card = el('div', { className: 'card', ariaLive: 'polite' });
  #story = el('div', { className: 'story', ariaLive: 'polite' });
  #list = el('div');
  #units = el('details', { className: 'units' }, el('summary', {}, 'Everyone on the table'), this.#list);
  element = el(
    'section',
    { className: 'panel', ariaLabel: 'Orders and story' },
    this.#asked,
    this.#card,
    this.#story,
    this.#units,
  );
  /** @type {Map<HTMLElement, string>} */
  #shown = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  render() {
    const { view, hand, timeline, tool } = this.table;
    const { position } = view;
    const sketch = timeline.live && !tool ? hand.sketch : null;
    const lastTold = timeline.past ?? view.steps - 1;
    this.#part(
      this.#asked,
      [
        view.status,
        view.vote,
        view.sides,
        position.question,
        position.hint,
        position.actions,
        tool?.name,
        timeline.past,
        timeline.live,
      ],
      () => this.#question(),
    );
    this.#part(this.#card, [sketch, hand.proposed], () => (sketch ? this.#about(sketch) : []));
    // What has happened is not told until it has been played out.
    if (!timeline.playing || timeline.past !== null)
      this.#part(this.#story, [lastTold, timeline.past], () => this.#told(lastTold));
    this.#part(this.#list, position.units, () =>
      position.units.filter((it) => it.figures.length).map((it) => this.#unitButton(it)),
    );
  }

  /**
   * Rebuilds a part only if what it shows has changed, so that focus and scrolling are left alone.
   * @param {HTMLElement} part
   * @param {unknown} basis
   * @param {() => Child[]} content
   */
  #part(part, basis, content) {
    const key = JSON.stringify(basis);
    if (this.#shown.get(part) === key) return;
    this.#shown.set(part, key);
    const focused = part.contains(document.activeElement);
    fill(part, ...content());
    if (focused) this.table.map.canvas.focus({ preventScroll: true });
    if (part !== this.#list) this.element.scrollTop = 0;
  }

  /** @returns {Child[]} */
  #question() {
    const { view, timeline, tool, orders } = this.table;
    const { question, hint, actions } = view.position;
    if (tool) return [el('h2', {}, tool.name), el('p', {}, tool.hint)];
    if (timeline.past !== null) return [el('h2', {}, 'Looking back')];
    if (timeline.playing) return [el('h2', {}, 'Watch the table…')];
    const guest = view.sides.findIndex((it) => it.invitable && it.awaited && view.steps <= 1);
    return [
      view.vote && el('div', { className: 'vote' }, ...paragraphs(view.vote.lines), orders.buttons(view.vote.buttons)),
      el('h2', {}, hint || actions.length ? question : view.status),
      el('p', { className: 'hint' }, hint || (actions.length ? '' : question)),
      el(
        'div',
        { className: 'choices' },
        ...actions.map((it) => actionButton(it, () => orders.give(it))),
        guest >= 0 && button('Give your friend the link', () => invite(this.table, guest)),
        view.stage === 'lobby' &&
          view.umpire &&
          button('Start', () => orders.send({ kind: 'start' }), { className: 'primary' }),
        view.stage === 'over' &&
          button('Save the battle report', () => saveReport(this.table), { className: 'primary' }),
        view.stage === 'over' &&
          this.table.visit.hello.role === 'owner' &&
          button('Play another', () => this.table.visit.go({})),
      ),
    ];
  }

  /**
   * @param {Sketch} sketch
   * @returns {Child[]}
   */
  #about({ title, lines, actions, more }) {
    const { hand, view } = this.table;
    const idle = !hand.proposed && unitOf(view, hand.picked) === unitOf(view, view.position.up) && hand.picked;
    if (idle && !actions.length) return [];
    const others = el(
      'select',
      { ariaLabel: 'More orders' },
      el('option', {}, 'More orders…'),
      ...more.map((it) => el('option', {}, [it.label, it.detail].filter(Boolean).join(': '))),
    );
    // Choosing is not giving, as arrow keys choose each option in turn.
    const give = button('Give it', () => hand.give(more[others.selectedIndex - 1]), {
      className: 'primary',
      hidden: true,
    });
    others.onchange = () => (give.hidden = others.selectedIndex === 0);
    return [
      el(
        'header',
        {},
        el('h3', {}, title),
        !idle && button('✕', () => hand.clear(), { className: 'plain', ariaLabel: 'Put down' }),
      ),
      el('p', {}, lines[0]),
      el(
        'div',
        { className: 'choices' },
        ...actions.slice(hand.proposed ? 1 : 0).map((it) => actionButton(it, () => hand.give(it))),
      ),
      ...lines.slice(1).map((it) => el('p', {}, it)),
      el('div', { className: 'choices' }, more.length > 0 && others, give),
    ];
  }

  /**
   * The newest step first.
   * @param {number} last
   * @returns {Child[]}
   */
  #told(last) {
    const { feed, timeline, view } = this.table;
    const recent = Array.from({ length: timeline.past === null ? RECENT_STEPS : 1 }, (_, back) => last - back);
    const told = recent.flatMap((from) => {
      const story = feed.steps[from]?.story ?? [];
      const details = trying(async () =>
        openDialog('How it was worked out', ...paragraphs(await feed.api.ask('details', { from }))),
      );
      return story.length
        ? [el('article', {}, ...paragraphs(story), button('Details', details, { className: 'link' }))]
        : [];
    });
    return told.length ? told : [el('article', {}, ...paragraphs(view.about.slice(0, -1)))];
  }

  /** @param {Unit} unit */
  #unitButton(unit) {
    const { view, hand, map } = this.table;
    const side = view.scene.figures.find((it) => it.id === unit.figures[0])?.side;
    const choose = () => {
      const places = hand.body(unit).map((it) => it.at);
      if (!places.length) return hand.pick(unit.figures[0]);
      map.crosshair.put(places[0]);
      map.canvas.focus();
      return hand.choose(unit.figures[0], mean(places));
    };
    return actionButton({ label: unit.name, detail: unit.note, code: '' }, choose, { className: `side${side}` });
  }
}
