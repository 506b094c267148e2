import { distance, mean, minus } from '../draw/plane.js';

/** @import {Point} from '../page/types.js' */
/** @import {Drag, MapView} from './view.js' */

/** A finger that strays less than this many pixels has tapped. */
const SLOP = 8;

/**
 * One finger taps, drags or pans. Two pinch, and let go of whatever the first had picked up.
 * @param {MapView} map
 */
export function followPointers(map) {
  const { canvas, camera } = map;
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {Point | null} */
  let pressed = null;
  /** @type {Drag | null} */
  let drag = null;

  /** @type {(event: MouseEvent) => Point} */
  const pixelOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };

  function letGo() {
    drag?.cancel();
    drag = pressed = null;
  }

  canvas.onpointerdown = (event) => {
    if (event.button) return;
    canvas.setPointerCapture(event.pointerId);
    map.crosshair.hide();
    letGo();
    fingers.set(event.pointerId, pixelOf(event));
    if (fingers.size === 1) pressed = pixelOf(event);
  };

  canvas.onpointermove = (event) => {
    if (!fingers.has(event.pointerId)) return;
    const pixel = pixelOf(event);
    if (pressed) {
      if (distance(pressed, pixel) < SLOP) return;
      drag = map.grab(camera.toTable(pressed));
      pressed = null;
    }
    const before = [...fingers.values()];
    const after = [...fingers.set(event.pointerId, pixel).values()];
    if (drag) return drag.move(camera.toTable(pixel));
    map.pan(minus(mean(after), mean(before)));
    if (after.length > 1)
      map.zoom(distance(after[0], after[1]) / Math.max(1, distance(before[0], before[1])), mean(after));
  };

  canvas.onpointerup = (event) => {
    if (!fingers.delete(event.pointerId)) return;
    const pixel = pixelOf(event);
    if (pressed) map.subject.tap(camera.toTable(pressed));
    // Dragging off the map is the way to think better of it.
    else if (camera.shows(pixel)) drag?.drop(camera.toTable(pixel));
    else drag?.cancel();
    drag = pressed = null;
  };

  canvas.onpointercancel = (event) => {
    fingers.delete(event.pointerId);
    letGo();
  };

  // A finger that rests before it drags is not asking for a menu.
  canvas.oncontextmenu = (event) => event.preventDefault();

  canvas.onwheel = (event) => {
    event.preventDefault();
    map.zoom(
      2 ** (-Math.sign(event.deltaY) * Math.min(0.3, Math.abs(event.deltaY) / (event.ctrlKey ? 60 : 300))),
      pixelOf(event),
    );
  };
}
