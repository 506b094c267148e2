import { warn } from '../page/messages.js';

/** @import {Json} from '../page/types.js' */

const KEY = 'montjoy.draft';
const MOST_UNDOS = 100;

/** A scenario that is being edited. Its parts are named by JSON Pointers, as the server names its mistakes. */
export class Draft {
  /** @type {string[]} */
  #undos = [];
  #kept;

  /**
   * @param {Json} scenario
   * @param {() => void} changed
   */
  constructor(scenario, changed) {
    this.scenario = scenario;
    this.changed = changed;
    this.#kept = this.text;
  }

  /** @returns {Json | null} */
  static saved() {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  }

  /** @param {Json} scenario */
  static begin(scenario) {
    localStorage.setItem(KEY, JSON.stringify(scenario));
  }

  get text() {
    return JSON.stringify(this.scenario);
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  /**
   * @param {string} pointer
   * @returns {any}
   */
  get(pointer) {
    return pointer
      .split('/')
      .slice(1)
      .reduce((part, key) => part?.[key], this.scenario);
  }

  /**
   * Changes a part, or with no value takes it out. It lasts once {@link keep} is called.
   * @param {string} pointer
   * @param {unknown} value
   */
  put(pointer, value) {
    const cut = pointer.lastIndexOf('/');
    const [parent, key] = [this.get(pointer.slice(0, cut)), pointer.slice(cut + 1)];
    if (value !== undefined) parent[key] = value;
    else if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
  }

  /**
   * @param {string} pointer
   * @param {unknown} value
   */
  set(pointer, value) {
    this.put(pointer, value);
    this.keep();
  }

  /**
   * Adds to a list, and gives the new item's pointer.
   * @param {string} pointer
   * @param {unknown} item
   */
  add(pointer, item) {
    const list = [...(this.get(pointer) ?? []), item];
    this.set(pointer, list);
    return `${pointer}/${list.length - 1}`;
  }

  keep() {
    if (this.text === this.#kept) return;
    this.#undos = [...this.#undos.slice(-MOST_UNDOS), this.#kept];
    this.#save();
  }

  /** Forgets whatever has been put and not kept. */
  revert() {
    this.scenario = JSON.parse(this.#kept);
  }

  undo() {
    this.scenario = JSON.parse(this.#undos.pop() ?? this.#kept);
    this.#save();
  }

  #save() {
    this.#kept = this.text;
    try {
      Draft.begin(this.scenario);
    } catch {
      warn('This browser will not keep your draft. Download it before you leave.');
    }
    this.changed();
  }
}
