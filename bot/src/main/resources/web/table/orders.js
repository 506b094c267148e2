import { Refusal, reason } from '../page/api.js';
import { button, el, paragraphs } from '../page/dom.js';
import { closeDialog, openDialog, toast } from '../page/messages.js';

/** @import {Action, Deed, Notice, View} from '../page/types.js' */
/** @import {Feed} from './feed.js' */

/** Sends what the player does, one thing at a time, each with the stamp of the position that it was meant for. */
export class Orders {
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Set<unknown>} */
  #inHand = new Set();

  /**
   * @param {Feed} feed
   * @param {() => View} view
   * @param {() => void} changed called when it becomes busy or idle
   */
  constructor(feed, view, changed) {
    this.feed = feed;
    this.view = view;
    this.changed = changed;
  }

  get busy() {
    return this.#inHand.size > 0;
  }

  /** @param {Action} action */
  give(action) {
    return this.send({ kind: 'order', text: action.code });
  }

  /**
   * Gives the order of a unit that has just been dropped. Later orders, Ready among them, wait until it is known.
   * @param {Promise<Action | undefined>} action
   */
  giveOnceKnown(action) {
    return this.#inTurn(
      action,
      action.then((it) => it && { kind: 'order', text: it.code }),
    );
  }

  /** @param {Deed} deed */
  send(deed) {
    return this.#inTurn(JSON.stringify(deed), Promise.resolve(deed));
  }

  /**
   * Orders given in quick succession follow one another, but never into the next decision.
   * @param {unknown} key the same for a doubled tap
   * @param {Promise<Deed | undefined>} coming
   * @returns {Promise<boolean>} whether it was done
   */
  async #inTurn(key, coming) {
    if (this.#inHand.has(key)) return false;
    const { decision } = this.view();
    this.#inHand.add(key);
    this.changed();
    const done = this.#queue
      .then(() => coming)
      .then((deed) => deed !== undefined && this.view().decision === decision && this.#carryOut(deed));
    this.#queue = done;
    await done;
    this.#inHand.delete(key);
    this.changed();
    return done;
  }

  /** @param {Action[]} buttons */
  buttons(buttons) {
    /** @param {string} text */
    const press = (text) => {
      closeDialog();
      return this.send({ kind: 'button', text });
    };
    return el('div', { className: 'choices' }, ...buttons.map((it) => button(it.label, () => press(it.code))));
  }

  /** @param {Deed} deed */
  async #carryOut(deed) {
    try {
      /** @type {{ok: boolean, notices: Notice[]}} */
      const { ok, notices } = await this.feed.api.ask('act', { deed, stamp: this.view().stamp });
      await this.feed.refresh();
      const words = notices.flatMap((it) => paragraphs(it.lines));
      const buttons = notices.flatMap((it) => it.buttons);
      if (buttons.length) openDialog('Before I do', ...words, this.buttons(buttons));
      else if (words.length && (!ok || deed.kind !== 'order')) toast(...words);
      return ok;
    } catch (failure) {
      const lost = failure instanceof Refusal && failure.status === 0;
      toast(
        lost
          ? 'That may not have arrived. When the table is back, look, and give it again if need be.'
          : reason(failure),
      );
      return false;
    }
  }
}
