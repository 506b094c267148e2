import { Camera, boxOf, clamp, inBox, minus, plus } from '../draw/plane.js';
import { drawScene, measure, theAction } from '../draw/scene.js';
import { button, el, fill } from '../page/dom.js';
import { drawGrips, gripAt, gripPlace } from './grips.js';
import { Crosshair } from './keys.js';
import { followPointers } from './pointers.js';

/** @import {Art} from '../draw/art.js' */
/** @import {Written} from '../draw/labels.js' */
/** @import {Picture} from '../draw/scene.js' */
/** @import {Point} from '../page/types.js' */
/** @import {Grip} from './grips.js' */

/**
 * Something that is being dragged. Its points are on the table.
 * @typedef {{move: (to: Point) => void, drop: (at: Point) => void, cancel: () => void}} Drag
 */

/**
 * What a screen shows on its map, and what touching it does.
 * @typedef {object} Subject
 * @property {() => Picture | null} picture
 * @property {() => Grip[]} grips
 * @property {(at: Point) => void} tap
 * @property {(at: Point) => Drag | null} grab with nothing to grab, the map is panned
 * @property {(at: Point) => string} describe
 */

const LARGEST_SCALE = 120;
const MAIN_BUTTON_HEIGHT = 56;
const KEYS_HELP =
  'Arrow keys move the crosshair, further with Shift. Enter taps. Space picks up and puts down. H goes to a handle. Escape lets go. Plus and minus zoom.';

/** A map that pans and zooms, by finger, mouse or keyboard. */
export class MapView {
  camera = new Camera();
  canvas = el('canvas', { tabIndex: 0, role: 'application', ariaLabel: `The table. ${KEYS_HELP}` });
  tools = el(
    'div',
    { className: 'tools' },
    button('+', () => this.zoom(1.4), { className: 'zoom', ariaLabel: 'Zoom in', title: 'Zoom in' }),
    button('−', () => this.zoom(1 / 1.4), { className: 'zoom', ariaLabel: 'Zoom out', title: 'Zoom out' }),
    button('Fit', () => this.fit(), { title: 'Show all the figures' }),
  );
  #bubble = el('output', { className: 'bubble' });
  element = el(
    'div',
    { className: 'map' },
    this.canvas,
    this.tools,
    this.#bubble,
    el('p', { className: 'keys', ariaHidden: 'true' }, KEYS_HELP),
  );
  /** @type {Written[]} */
  #labels = [];
  #toolBox = boxOf([[0, 0]]);
  #frame = 0;
  /** Whether the player has chosen what to look at, so that a new size of window should not. */
  #steered = false;

  /**
   * @param {Art} art
   * @param {Subject} subject
   */
  constructor(art, subject) {
    this.art = art;
    this.subject = subject;
    this.crosshair = new Crosshair(this);
    followPointers(this);
    art.events.addEventListener('load', () => this.redraw());
    new ResizeObserver(() => {
      measure(this.canvas, this.camera);
      const { offsetLeft, offsetHeight, offsetTop } = this.tools;
      this.#toolBox = { low: [offsetLeft, 0], high: [this.camera.width, offsetTop + offsetHeight] };
      if (!this.#steered) this.fit();
      this.#draw();
    }).observe(this.canvas);
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  fit() {
    const picture = this.subject.picture();
    if (picture) this.camera.frame(theAction(picture), picture.whole ? 0 : MAIN_BUTTON_HEIGHT);
    this.#steered = false;
    this.redraw();
  }

  /** Fits the figures again, unless the player has panned or zoomed. */
  follow() {
    if (!this.#steered) this.fit();
  }

  /** @param {Point} pixels */
  pan([right, down]) {
    const { camera } = this;
    const { width = 0, depth = 0 } = this.subject.picture()?.table ?? {};
    const [x, y] = plus(camera.centre, [-right / camera.scale, down / camera.scale]);
    camera.centre = [clamp(x, 0, width), clamp(y, 0, depth)];
    this.#steered = true;
    this.redraw();
  }

  /**
   * @param {number} factor
   * @param {Point} about the pixel that stays still
   */
  zoom(factor, about = [this.camera.width / 2, this.camera.height / 2]) {
    const { camera } = this;
    const { width = 1, depth = 1 } = this.subject.picture()?.table ?? {};
    const held = camera.toTable(about);
    camera.scale = clamp(
      camera.scale * factor,
      0.8 * Math.min(camera.width / width, camera.height / depth),
      LARGEST_SCALE,
    );
    this.pan(minus(about, camera.toScreen(held)));
  }

  /**
   * Pans no further than it must to bring a point well into view.
   * @param {Point} point
   */
  reveal(point) {
    const { width, height, toScreen } = this.camera;
    const [x, y] = toScreen(point);
    if (width && !this.camera.shows([x, y], -20))
      this.pan([clamp(x, 60, width - 60) - x, clamp(y, 60, height - 60) - y]);
  }

  /**
   * Shows a few words above the finger, where it does not hide them.
   * @param {string} words
   * @param {Point} finger
   */
  caption(words = '', finger = [0, 0]) {
    const { offsetWidth, offsetHeight, style } = fill(this.#bubble, words);
    const [x, y] = this.camera.toScreen(finger);
    const [left, top] = [
      clamp(x - offsetWidth / 2, 4, this.camera.width - offsetWidth - 4),
      Math.max(4, y - offsetHeight - 52),
    ];
    style.transform = `translate(${left}px, ${top}px)`;
  }

  /**
   * The key of the label at a point.
   * @param {Point} point
   */
  labelAt(point) {
    return this.#labels.find((it) => it.key && inBox(it, this.camera.toScreen(point), 3))?.key;
  }

  /** @param {Point} point */
  grab(point) {
    return gripAt(this.camera, this.subject.grips(), point)?.drag(point) ?? this.subject.grab(point);
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const picture = this.subject.picture();
    if (!picture || !this.camera.width) return;
    const grips = this.subject.grips();
    this.camera.covered = [this.#toolBox, ...grips.map((it) => boxOf([gripPlace(this.camera, it)], 12))];
    this.#labels = drawScene(this.canvas, this.camera, this.art, picture);
    drawGrips(this.canvas, this.camera, grips);
    this.crosshair.draw();
    // Where the map is looking, for whatever drives the page from outside.
    this.canvas.dataset.view = [...this.camera.centre, this.camera.scale].join(' ');
  }
}
