import { INK, PAPER, disc, penOf, polyline, trace } from '../draw/art.js';
import { distance, plus, stride } from '../draw/plane.js';
import { byId, fill } from '../page/dom.js';
import { gripPlace } from './grips.js';

/** @import {Point} from '../page/types.js' */
/** @import {Drag, MapView} from './view.js' */

/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowUp: [0, 1], ArrowDown: [0, -1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** The keyboard's finger: it goes anywhere on the map, and taps and drags as a real one does. */
export class Crosshair {
  /** @type {Point | null} */
  #at = null;
  /** @type {Drag | null} */
  #drag = null;
  #shown = false;

  /** @param {MapView} map */
  constructor(map) {
    this.map = map;
    map.canvas.onkeydown = (event) => {
      const work = event.ctrlKey || event.metaKey || event.altKey ? undefined : this.#workOf(event);
      if (!work) return;
      event.preventDefault();
      this.#shown = true;
      work();
      map.redraw();
    };
    map.canvas.onblur = () => this.hide();
  }

  /** @param {Point} point */
  put(point) {
    this.#at = point;
    this.map.reveal(point);
    this.map.redraw();
  }

  hide() {
    this.#drag?.cancel();
    this.#drag = null;
    this.#shown = false;
    this.map.redraw();
  }

  draw() {
    if (!this.#shown || !this.#at) return;
    const at = this.map.camera.toScreen(this.#at);
    const sight = disc(at, 9);
    [0, 1, 2, 3].forEach((arm) =>
      polyline([stride(at, (arm * Math.PI) / 2, 5), stride(at, (arm * Math.PI) / 2, 16)], sight),
    );
    trace(penOf(this.map.canvas), sight, PAPER, 5);
    trace(penOf(this.map.canvas), sight, INK, 2);
  }

  /** @param {KeyboardEvent} event */
  #workOf({ key, shiftKey }) {
    const { map } = this;
    const at = (this.#at ??= map.camera.centre);
    const arrow = ARROWS[key];
    const inches = shiftKey ? 2 : 0.5;
    if (arrow) return () => this.#move(plus(at, [arrow[0] * inches, arrow[1] * inches]));
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      Enter: () => (this.#drag ? this.#putDown(at) : map.subject.tap(at)),
      ' ': () => (this.#drag ? this.#putDown(at) : this.#pickUp(at)),
      Escape: () => this.hide(),
      '+': () => map.zoom(1.4, map.camera.toScreen(at)),
      '=': () => map.zoom(1.4, map.camera.toScreen(at)),
      '-': () => map.zoom(1 / 1.4, map.camera.toScreen(at)),
      h: () => this.#nextGrip(at),
    };
    return keys[key];
  }

  /** @param {Point} to */
  #move(to) {
    this.put(to);
    this.#drag?.move(to);
    fill(byId('spoken'), `${to[0].toFixed(1)} east, ${to[1].toFixed(1)} north. ${this.map.subject.describe(to)}`);
  }

  /** @param {Point} at */
  #nextGrip(at) {
    const { camera, subject } = this.map;
    const grips = subject.grips();
    const places = grips.map((it) => camera.toTable(gripPlace(camera, it)));
    const next = (places.findIndex((it) => distance(it, at) < 0.01) + 1) % places.length;
    if (this.#drag || !grips.length) return;
    this.put(places[next]);
    fill(byId('spoken'), grips[next].name);
  }

  /** @param {Point} at */
  #pickUp(at) {
    this.#drag = this.map.grab(at);
    this.#drag?.move(at);
    fill(byId('spoken'), this.#drag ? 'Picked up.' : 'There is nothing here to pick up.');
  }

  /** @param {Point} at */
  #putDown(at) {
    this.#drag?.drop(at);
    this.#drag = null;
  }
}
