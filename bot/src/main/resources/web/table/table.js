import { MapView } from '../map/view.js';
import { button, el, fill } from '../page/dom.js';
import { Feed } from './feed.js';
import { Hand } from './hand.js';
import { figureAt, pieceAt, unitOf } from './hits.js';
import { explainGame, openMenu } from './menu.js';
import { Orders } from './orders.js';
import { Panel, actionButton } from './panel.js';
import { Timeline } from './timeline.js';
import { RULER } from './tools.js';

/** @import {Picture} from '../draw/scene.js' */
/** @import {Visit} from '../page/main.js' */
/** @import {Mark, Point, Team, View} from '../page/types.js' */
/** @import {Tool} from './tools.js' */

/**
 * Shows a game for as long as the page stays on it.
 * @param {Visit} visit
 */
export function open(visit) {
  const feed = new Feed(visit.api);
  /** @type {Table | undefined} */
  let table;
  return feed.run((view) => (table ??= new Table(visit, feed, view)).update(view), visit.leaving);
}

/** The screen of one game. It puts the parts together, and draws them again when any of them changes. */
export class Table {
  /** @type {Tool | null} */
  tool = null;
  /** @type {Mark[]} */
  #toolMarks = [];
  #header = el('header', { className: 'bar' });
  #main = el('div', { className: 'main-button' });
  #mainKey = '';
  #ruler = button('Ruler', () => this.use(this.tool === RULER ? null : RULER));
  /** Whether the figures have moved since the map was last fitted to them. */
  #moved = true;

  /**
   * @param {Visit} visit
   * @param {Feed} feed
   * @param {View} view
   */
  constructor(visit, feed, view) {
    this.visit = visit;
    this.feed = feed;
    this.view = { ...view, decision: -1 };
    this.hand = new Hand(this);
    this.orders = new Orders(
      feed,
      () => this.view,
      () => this.render(),
    );
    this.timeline = new Timeline(feed, () => this.render());
    this.panel = new Panel(this);
    /** @type {MapView} */
    this.map = new MapView(visit.art, {
      picture: () => this.#picture(),
      grips: () => (this.timeline.live && !this.tool ? this.hand.grips() : []),
      tap: (at) =>
        this.timeline.playing ? this.timeline.skip() : this.timeline.live && !this.tool && this.hand.tap(at),
      grab: (at) =>
        !this.timeline.live && this.tool !== RULER ? null : this.tool ? this.tool.grab(this, at) : this.hand.grab(at),
      describe: (at) => this.#describe(at),
    });
    this.map.tools.append(this.#ruler);
    this.map.element.append(this.timeline.caption, this.#main);
    this.element = el(
      'div',
      { className: 'table' },
      this.#header,
      this.map.element,
      this.timeline.element,
      this.panel.element,
    );
    fill(visit.root, this.element);
    if (view.stage === 'play' && (view.latest?.turn ?? 0) <= 1 && !sessionStorage.getItem(view.game)) explainGame(view);
    sessionStorage.setItem(view.game, 'explained');
  }

  /** @param {View} view */
  update(view) {
    const before = this.view;
    this.view = view;
    this.timeline.update(view);
    const mine = view.sides.some((it) => it.mine && it.awaited);
    document.title = `${mine ? 'Your turn · ' : ''}${view.title} · Montjoy`;
    const menu = button('☰', () => openMenu(this), { className: 'plain', ariaLabel: 'Menu' });
    fill(this.#header, el('h1', {}, view.title), ...view.sides.map(teamBar), menu);
    if (view.decision !== before.decision || (this.hand.actor && !unitOf(view, this.hand.actor)?.active)) {
      this.#moved = true;
      this.hand.clear();
    }
    this.render();
  }

  /** @param {Tool | null} tool */
  use(tool) {
    this.tool = tool;
    this.#ruler.ariaPressed = String(tool === RULER);
    this.sketchOver([]);
    this.render();
  }

  /** @param {Mark[]} marks what the tool in use draws */
  sketchOver(marks) {
    this.#toolMarks = marks;
    this.map.redraw();
  }

  render() {
    const { view, timeline } = this;
    this.element.ariaBusy = String(this.orders.busy || this.hand.busy || timeline.playing);
    Object.assign(this.element.dataset, { stage: view.stage, decision: view.decision });
    this.panel.render();
    this.#renderMainButton();
    if (this.#moved && timeline.live) {
      this.#moved = false;
      this.map.follow();
      const up = view.scene.figures.find((it) => it.id === view.position.up)?.at;
      if (up) this.map.crosshair.put(up);
    }
    this.map.redraw();
  }

  /** The one button on the map does whatever comes next. */
  #renderMainButton() {
    const { hand, timeline, orders, tool } = this;
    const { ready } = this.view.position;
    const proposed = hand.proposed && !hand.dragging ? hand.sketch?.actions[0] : undefined;
    const key = JSON.stringify([timeline.live, timeline.playing, tool?.name, proposed, ready, orders.busy]);
    if (key === this.#mainKey) return;
    this.#mainKey = key;
    const focused = this.#main.contains(document.activeElement);
    const primary = { className: 'primary' };
    if (!timeline.live)
      fill(
        this.#main,
        button(timeline.playing ? 'Skip' : 'Back to now', () => timeline.skip()),
      );
    else if (tool)
      fill(
        this.#main,
        button('Done', () => this.use(null), primary),
      );
    else if (proposed && !orders.busy)
      fill(
        this.#main,
        actionButton(proposed, () => hand.give(proposed), primary),
      );
    else fill(this.#main, ready && actionButton(ready, () => orders.give(ready), primary));
    if (focused) this.map.canvas.focus();
  }

  /** @returns {Picture} */
  #picture() {
    const { view, hand, timeline } = this;
    const frame = timeline.frame();
    if (frame) {
      if (frame.focus) this.map.reveal(frame.focus);
      if (timeline.playing) this.map.redraw();
      return { table: view.scene.table, figures: frame.figures, marks: [...frame.marks, ...this.#toolMarks] };
    }
    if (this.tool) return { ...view.scene, marks: [...view.position.marks, ...this.#toolMarks] };
    // A new order is shown in place of the unit's old one.
    const reordered = (hand.proposed && hand.sketch?.actions.length && unitOf(view, hand.actor)?.figures) || [];
    const kept = view.position.marks.filter((it) => !it.figure || !reordered.includes(it.figure));
    const chosen = [hand.actor, hand.picked].flatMap((it) => unitOf(view, it)?.figures ?? []);
    return { ...view.scene, marks: [...kept, ...hand.carried, ...(hand.sketch?.marks ?? [])], chosen };
  }

  /** @param {Point} at */
  #describe(at) {
    const unit = unitOf(this.view, figureAt(this.map, this.view, at, 4)?.id);
    return unit ? `${unit.name}. ${unit.note}` : (pieceAt(this.map, this.view, at)?.name ?? '');
  }
}

/** @type {(team: Team, side: number) => HTMLElement} */
function teamBar({ name, players, mine, awaited, lost, limit }, side) {
  return el(
    'div',
    { className: `team side${side}${awaited ? ' awaited' : ''}` },
    el('span', {}, el('strong', {}, name), ' ', el('small', {}, mine ? 'you' : players.join(', '))),
    el('progress', {
      max: limit || 1,
      value: Math.max(0, limit - lost),
      ariaLabel: `${name}: lost ${lost}, and beaten at ${limit}`,
      title: `Lost ${lost}; beaten at ${limit}`,
    }),
  );
}
