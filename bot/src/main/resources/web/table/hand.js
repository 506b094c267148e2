import { isDown } from '../draw/figures.js';
import { distance, mean, minus, plus } from '../draw/plane.js';
import { standing } from '../draw/scene.js';
import { pause, reason } from '../page/api.js';
import { toast } from '../page/messages.js';
import { figureAt, pieceAt, unitOf } from './hits.js';

/** @import {Standing} from '../draw/figures.js' */
/** @import {Drag} from '../map/view.js' */
/** @import {Action, Gesture, Mark, Point, Sketch, Unit} from '../page/types.js' */
/** @import {Table} from './table.js' */

/** How many pixels a finger may miss a figure by: to pick it, and to aim at it in the middle of a move. */
const [PICK, AIM] = [14, 5];
const BETWEEN_PREVIEWS_MS = 40;

/**
 * What the player has picked and is doing with it. A tap or a drag becomes a gesture, and the server says what that
 * would do.
 */
export class Hand {
  /**
   * A figure of the unit that is being ordered.
   * @type {string | undefined}
   */
  actor;
  /**
   * A figure of the unit that the card is about.
   * @type {string | undefined}
   */
  picked;
  /** @type {Sketch | null} */
  sketch = null;
  /** Whether the sketch is an order that waits to be confirmed, or is still being dragged. */
  proposed = false;
  dragging = false;
  /** @type {Mark[]} Ghosts that keep up with the finger, whatever the connection is like. */
  carried = [];
  /** Counts what has been asked, so that a late answer is not shown. */
  #asked = 0;
  /** How many answers are on their way. A drag counts as one until the sketch has caught up with the finger. */
  #awaited = 0;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get busy() {
    return this.#awaited > 0;
  }

  /** Puts everything down, and picks up whoever is to act. */
  clear() {
    const { up } = this.table.view.position;
    this.actor = this.picked = up;
    this.#show(null, false);
    if (up) void this.pick(up);
  }

  /** @param {string} figure */
  pick(figure) {
    if (unitOf(this.table.view, figure)?.active) this.actor = figure;
    this.picked = figure;
    return this.#ask('inspect', { figure }, false);
  }

  /** @param {Point} at */
  tap(at) {
    const { map, view } = this.table;
    const hit = figureAt(map, view, at, view.position.up ? AIM : PICK);
    const piece = pieceAt(map, view, at);
    if (hit) return this.choose(hit.id, at);
    if (this.actor) return this.#ask('preview', { gesture: { kind: 'move', figure: this.actor, at } }, true);
    this.picked = undefined;
    const about = piece && {
      title: piece.name,
      lines: [piece.effect],
      caption: '',
      marks: [],
      actions: [],
      more: [],
      atOnce: false,
    };
    this.#show(about ?? null, false);
  }

  /**
   * A tap on a figure, or on its name in the list. With one of one's own picked, an enemy is its target.
   * @param {string} figure
   * @param {Point} at
   */
  choose(figure, at) {
    const { view } = this.table;
    const unit = unitOf(view, figure);
    if (unit === unitOf(view, this.picked) && !this.proposed && !view.position.up) return this.clear();
    if (!this.actor || !this.#opposed(this.actor, figure)) return this.pick(figure);
    // Whoever plays both sides may mean either, so a second tap picks the target up.
    if (unit?.active && unit === unitOf(view, this.picked)) return this.pick(figure);
    this.picked = figure;
    return this.#ask('preview', { gesture: { kind: 'move', figure: this.actor, at, target: figure } }, true);
  }

  /**
   * Gives one of the card's orders.
   * @param {Action} action
   */
  async give(action) {
    const { decision } = this.table.view;
    const done = await this.table.orders.give(action);
    if (done && this.actor && this.table.view.decision === decision && !this.dragging) await this.pick(this.actor);
  }

  /** @returns {import('../map/grips.js').Grip[]} */
  grips() {
    const figure = this.actor;
    const handles = this.dragging || this.proposed ? [] : (unitOf(this.table.view, figure)?.handles ?? []);
    return handles.map((handle) => ({
      ...handle,
      name: handle.kind === 'turn' ? 'The handle that turns them' : 'The handle that sets their frontage',
      drag: (from) =>
        this.#drag(String(figure), (to) => ({
          kind: handle.kind,
          figure: String(figure),
          at: handle.kind === 'turn' ? to : plus(handle.at, minus(to, from)),
        })),
    }));
  }

  /**
   * @param {Point} from
   * @returns {Drag | null}
   */
  grab(from) {
    const { map, view } = this.table;
    const active = new Set(view.position.units.flatMap((it) => (it.active ? it.figures : [])));
    const held = figureAt(map, view, from, PICK, (it) => active.has(it.id));
    if (!held) return null;
    const body = this.body(/** @type {Unit} */ (unitOf(view, held.id))).filter((it) => !it.ghost === !held.ghost);
    const middle = mean(body.map((it) => it.at));
    // Held by its banner or its end, a unit keeps that grip, so that the finger does not hide it.
    return this.#drag(held.id, (to) => {
      const target = figureAt(map, view, to, AIM, (it) => it.side !== held.side && !it.ghost)?.id;
      const shift = minus(to, from);
      this.carried = target
        ? []
        : body.map((it) => ({ style: 'carried', points: [plus(it.at, shift)], radius: it.base / 2 }));
      return { kind: 'move', figure: held.id, at: plus(middle, shift), target };
    });
  }

  /**
   * A unit's figures and ghosts.
   * @param {Unit} unit
   * @returns {Standing[]}
   */
  body(unit) {
    const { scene, position } = this.table.view;
    return standing({ figures: scene.figures, marks: position.marks }).filter(
      (it) => unit.figures.includes(it.id) && !isDown(it),
    );
  }

  /**
   * @param {string} figure
   * @param {(finger: Point) => Gesture} gestureAt
   * @returns {Drag}
   */
  #drag(figure, gestureAt) {
    const { map, view } = this.table;
    /** @type {Point} */
    let finger = [0, 0];
    let asking = false;
    let held = true;
    this.actor = this.picked = figure;
    this.dragging = true;
    this.#show(null, false);
    const caption = () => map.caption(held && this.sketch ? this.sketch.caption : '', finger);
    const follow = async () => {
      asking = true;
      this.#expect(1);
      for (let sent = null; held && (!sent || distance(sent, finger) > 0);) {
        sent = finger;
        await Promise.all([
          this.#ask('preview', { gesture: gestureAt(sent) }, true).then(caption),
          pause(BETWEEN_PREVIEWS_MS),
        ]);
      }
      asking = false;
      this.#expect(-1);
    };
    const letGo = () => {
      held = this.dragging = false;
      this.carried = [];
      caption();
    };
    return {
      move: (to) => {
        finger = to;
        gestureAt(to);
        caption();
        map.redraw();
        if (!asking) void follow();
      },
      drop: (at) => {
        const gesture = gestureAt(at);
        letGo();
        if (this.table.view.decision === view.decision) void this.#drop(gesture);
      },
      cancel: () => {
        letGo();
        this.clear();
      },
    };
  }

  /** @param {Gesture} gesture */
  async #drop(gesture) {
    const dropped = this.#ask('preview', { gesture }, true);
    const asked = this.#asked;
    const done = await this.table.orders.giveOnceKnown(dropped.then((it) => (it?.atOnce ? it.actions[0] : undefined)));
    const sketch = await dropped;
    if (!sketch?.atOnce || asked !== this.#asked) return;
    // After an attack the card stays, with the odds and the other ways of making it.
    if (done && gesture.target)
      this.#show(
        { ...sketch, lines: [sketch.caption, ...sketch.lines], marks: [], actions: sketch.actions.slice(1) },
        false,
      );
    else await this.pick(gesture.figure);
  }

  /**
   * @param {string} route
   * @param {object} body
   * @param {boolean} proposing
   * @returns {Promise<Sketch | null>}
   */
  async #ask(route, body, proposing) {
    const asked = ++this.#asked;
    this.#expect(1);
    try {
      /** @type {Sketch} */
      const sketch = await this.table.feed.api.ask(route, body);
      if (asked === this.#asked) this.#show(sketch, proposing && sketch.caption !== '', false);
      return sketch;
    } catch (failure) {
      if (asked === this.#asked && proposing) toast(reason(failure));
      return null;
    } finally {
      this.#expect(-1);
    }
  }

  /** @param {number} more */
  #expect(more) {
    this.#awaited += more;
    this.table.render();
  }

  /**
   * @param {Sketch | null} sketch
   * @param {boolean} proposed
   */
  #show(sketch, proposed, superseding = true) {
    if (superseding) this.#asked++;
    Object.assign(this, { sketch, proposed });
    this.table.render();
  }

  /** @type {(one: string, other: string) => boolean} */
  #opposed = (one, other) =>
    new Set(this.table.view.scene.figures.filter((it) => it.id === one || it.id === other).map((it) => it.side)).size >
    1;
}
