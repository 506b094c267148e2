import { Refusal, pause, reason } from '../page/api.js';
import { warn } from '../page/messages.js';

/** @import {Api} from '../page/api.js' */
/** @import {Step, View} from '../page/types.js' */

const LONGEST_RETRY_MS = 4000;

/** Keeps the page's view of a game fresh, through dropped connections and restarts, and holds the game's steps. */
export class Feed {
  /** @type {(Step | undefined)[]} */
  steps = [];
  #poll = new AbortController();
  /** @type {(() => void)[]} */
  #refreshing = [];

  /** @param {Api} api */
  constructor(api) {
    this.api = api;
  }

  /**
   * Shows each new view until the page is left. It fails if the link stops working.
   * @param {(view: View) => void} show
   * @param {AbortSignal} leaving
   */
  async run(show, leaving) {
    leaving.addEventListener('abort', () => this.#poll.abort());
    // A phone that has slept may be holding a connection that is dead.
    for (const event of ['online', 'visibilitychange'])
      addEventListener(event, () => this.refresh(), { signal: leaving });
    let [tag, failures] = ['', 0];
    while (!leaving.aborted) {
      this.#poll = new AbortController();
      const { signal } = this.#poll;
      const asked = this.#refreshing.length;
      try {
        /** @type {{tag: string, view?: View}} */
        const answer = await this.api.ask('view', asked || failures ? {} : { tag }, signal);
        if (answer.view && answer.tag !== tag) {
          await this.#catchUp(answer.view);
          if (!leaving.aborted) show(answer.view);
        }
        [tag, failures] = [answer.tag, 0];
        warn();
        this.#refreshing.splice(0, asked).forEach((done) => done());
      } catch (failure) {
        if (signal.aborted) continue;
        if (!(failure instanceof Refusal && failure.passing)) throw failure;
        warn(`${reason(failure)} Your game is saved. Trying again…`);
        this.#refreshing.splice(0).forEach((done) => done());
        await pause(Math.min(LONGEST_RETRY_MS, 250 * 2 ** failures++), signal);
      }
    }
  }

  /**
   * Ends once the page shows a view that was asked for after this call, or has failed to get one.
   * @returns {Promise<void>}
   */
  refresh() {
    return new Promise((done) => {
      this.#refreshing.push(done);
      this.#poll.abort();
    });
  }

  /**
   * Fetches whichever steps are missing, from one on.
   * @param {number} first
   */
  async load(first) {
    for (let from = Math.max(0, first); from < this.steps.length; from++) {
      if (this.steps[from]) continue;
      /** @type {Step[]} */
      const page = await this.api.ask('steps', { from });
      page.slice(0, this.steps.length - from).forEach((step, i) => (this.steps[from + i] = step));
    }
  }

  /** @param {View} view */
  async #catchUp({ steps, latest }) {
    this.steps.length = steps;
    if (latest) this.steps[steps - 1] = latest;
    await this.load(steps - RECENT_STEPS);
  }
}

/** How many steps are always at hand, to be played or told. */
export const RECENT_STEPS = 4;
