import { button, el, fill, paragraphs } from '../page/dom.js';
import { trying } from '../page/messages.js';
import { RECENT_STEPS } from './feed.js';
import { Playback, after } from './playback.js';

/** @import {Figure, View} from '../page/types.js' */
/** @import {Feed} from './feed.js' */
/** @import {Frame} from './playback.js' */

/** Which moment of the game is on the map: the present, a step being played out, or one that the slider has gone back to. */
export class Timeline {
  /**
   * The step that the slider is on, or null for the present.
   * @type {number | null}
   */
  past = null;
  /** @type {Playback | null} */
  #playback = null;
  /** @type {Figure[]} */
  #figures = [];
  #known = 0;
  /** @type {Frame['caption']} */
  #captioned = [];
  #slider = el('input', { type: 'range', min: '0', ariaLabel: 'Go back through the game' });
  #label = el('span');
  #back = button('‹', () => this.#go(this.#slider.valueAsNumber - 1, true), { ariaLabel: 'Step back' });
  #on = button('›', () => this.#go(this.#slider.valueAsNumber + 1, true), { ariaLabel: 'Step on' });
  element = el('div', { className: 'timeline' }, this.#back, this.#slider, this.#on, this.#label);
  caption = el('div', { className: 'caption', ariaHidden: 'true' });

  /**
   * @param {Feed} feed
   * @param {() => void} changed
   */
  constructor(feed, changed) {
    this.feed = feed;
    this.changed = changed;
    this.#slider.oninput = () => this.#go(this.#slider.valueAsNumber, false);
  }

  get playing() {
    return this.#playback !== null;
  }

  get live() {
    return this.past === null && !this.playing;
  }

  /** @param {View} view */
  update(view) {
    const fresh = view.steps - this.#known;
    if (this.#known && fresh > 0 && fresh <= RECENT_STEPS && this.past === null)
      this.#play(this.#figures, this.#known, view.steps);
    this.#figures = view.scene.figures;
    this.#known = view.steps;
    this.#show();
  }

  /** Ends what is being played, or else returns to the present. */
  skip() {
    if (!this.playing) this.past = null;
    this.#stop();
  }

  /** @returns {Frame | null} nothing if the map should show the present */
  frame() {
    const frame = this.#playback?.frame();
    if (frame && frame.caption !== this.#captioned) {
      this.#captioned = frame.caption;
      fill(this.caption, ...paragraphs(frame.caption));
    }
    if (frame) return frame;
    if (this.playing) this.#stop();
    return this.past === null
      ? null
      : { figures: after(this.#figures, this.feed.steps.slice(0, this.past + 1)), marks: [], caption: [], focus: null };
  }

  /**
   * @param {Figure[]} figures
   * @param {number} from
   * @param {number} to
   */
  #play(figures, from, to) {
    if (matchMedia('(prefers-reduced-motion)').matches || document.hidden) return;
    const playback = (this.#playback ?? new Playback(figures)).add(this.feed.steps.slice(from, to));
    this.#playback = playback.frame() && playback;
  }

  #stop() {
    this.#playback = null;
    fill(this.caption);
    this.#show();
    this.changed();
  }

  /**
   * @param {number} step
   * @param {boolean} played
   */
  #go(step, played) {
    this.past = step < this.#known - 1 ? step : null;
    return trying(async () => {
      await this.feed.load(0);
      this.#stop();
      if (played) this.#play(after(this.#figures, this.feed.steps.slice(0, step)), step, step + 1);
      this.changed();
    })();
  }

  #show() {
    const last = Math.max(0, this.#known - 1);
    const step = this.past ?? last;
    const turn = this.feed.steps[step]?.turn;
    Object.assign(this.#slider, { max: String(last), valueAsNumber: step, disabled: !last });
    this.#slider.ariaValueText = fill(this.#label, turn ? `Turn ${turn}` : 'Start').textContent;
    this.#back.disabled = step === 0;
    this.#on.disabled = step === last;
  }
}
