import { along, between, clamp, lengthOf, mean } from '../draw/plane.js';

/** @import {Figure, Mark, Moment, Point, Step} from '../page/types.js' */

/** @typedef {{figures: Figure[], marks: Mark[], caption: Moment['caption'], focus: Point | null}} Frame */

const MOVE_MS = 550;
const BLOW_MS = 1700;
const SHORTEST_MS = 260;
/** A step with many fights in it goes faster, so that it takes about this long at most. */
const STEP_MS = 9000;

/**
 * The figures as some steps leave them. The log's steps do not say which way each faces.
 * @type {(figures: Figure[], steps: (Step | undefined)[]) => Figure[]}
 */
export function after(figures, steps) {
  const spots = new Map(steps.flatMap((step) => step?.spots ?? []).map((it) => [it.id, it]));
  return figures.map((it) => ({
    ...it,
    facing: undefined,
    at: spots.get(it.id)?.at,
    status: spots.get(it.id)?.status ?? [],
  }));
}

/**
 * Moves that are made together become one moment.
 * @param {Moment[]} moments
 */
function merged(moments) {
  /** @type {Moment[]} */
  const shown = [];
  for (const { beat, caption } of moments) {
    const last = shown[shown.length - 1]?.beat;
    const joins = last && beat.together && last.together && !Object.keys(beat.moves).some((id) => id in last.moves);
    if (joins) Object.assign(last.moves, beat.moves);
    else if (last && !beat.blows.length && !Object.keys(beat.moves).length) last.falls.push(...beat.falls);
    else shown.push({ caption, beat: { ...beat, moves: { ...beat.moves }, falls: [...beat.falls] } });
  }
  return shown;
}

/** Some steps, played out in time. */
export class Playback {
  /** @type {{moment: Moment, ms: number}[]} */
  #queue = [];
  /** @type {Map<string, Figure>} */
  #figures;
  #since = performance.now();
  /** @type {Moment['caption']} */
  #caption = [];

  /** @param {Figure[]} figures as they stand before it begins */
  constructor(figures) {
    this.#figures = new Map(figures.map((it) => [it.id, it]));
  }

  /** @param {(Step | undefined)[]} steps */
  add(steps) {
    const moments = merged(steps.flatMap((it) => it?.moments ?? []));
    const natural = moments.map((it) => (it.beat.blows.length ? BLOW_MS : MOVE_MS));
    const pace = Math.min(1, STEP_MS / natural.reduce((a, b) => a + b, 0));
    this.#queue.push(...moments.map((moment, i) => ({ moment, ms: Math.max(SHORTEST_MS, natural[i] * pace) })));
    return this;
  }

  /** @returns {Frame | null} nothing once it is over */
  frame() {
    const now = performance.now();
    while (this.#queue.length && now >= this.#since + this.#queue[0].ms) {
      this.#figures = this.#posed(this.#queue[0].moment, 1);
      this.#since += this.#queue[0].ms;
      this.#queue.shift();
    }
    if (!this.#queue.length) return null;
    const { moment, ms } = this.#queue[0];
    const share = (now - this.#since) / ms;
    const figures = this.#posed(moment, share);
    if (moment.caption.length) this.#caption = moment.caption;
    /** @type {Mark[]} */
    const marks = Object.values(moment.beat.moves).map((points) => ({ style: 'trail', points }));
    const struck = [];
    for (const { by, at, shot } of moment.beat.blows) {
      const [from, to] = [figures.get(by)?.at, figures.get(at)?.at];
      if (!from || !to) continue;
      struck.push(to);
      const flown = Math.min(1, share * 2);
      if (shot && flown < 1)
        marks.push({
          style: 'missile',
          points: [between(from, to, Math.max(0, flown - 0.1)), between(from, to, flown)],
        });
      else
        marks.push({
          style: 'clash',
          points: [shot ? to : between(from, to, 0.5)],
          radius: 0.25 * Math.abs(Math.sin(share * 2 * Math.PI)),
        });
    }
    return {
      figures: [...figures.values()],
      marks,
      caption: this.#caption,
      focus: struck.length ? mean(struck) : null,
    };
  }

  /**
   * @param {Moment} moment
   * @param {number} share of its time that has gone
   */
  #posed({ beat }, share) {
    const figures = new Map(this.#figures);
    /** @type {(id: string, change: Partial<Figure>) => void} */
    const change = (id, change) => {
      const figure = figures.get(id);
      if (figure) figures.set(id, { ...figure, ...change });
    };
    const eased = clamp(share * share * (3 - 2 * share), 0, 1);
    Object.entries(beat.moves).forEach(
      ([id, path]) => path.length && change(id, { at: along(path, eased * lengthOf(path)) }),
    );
    if (share > 0.6) beat.falls.forEach((id) => change(id, { status: ['out'] }));
    return figures;
  }
}
