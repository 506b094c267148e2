import { Art } from '../draw/art.js';
import { isDown, isPlaced } from '../draw/figures.js';
import { Camera, between, boxOf } from '../draw/plane.js';
import { drawScene, measure, theAction } from '../draw/scene.js';
import { byId, el, fill, paragraphs } from '../page/dom.js';

/** @import {Artwork, Figure, Layout, Lines, Mark, Point} from '../page/types.js' */

/** @typedef {{number: number, lost: number[], story: Lines, figures: [string, string, Point | null][]}} Turn */
/** @typedef {{what: string, dice: number, got: number, expected: number, luck: number}} Luck */
/**
 * @typedef {object} Report
 * @property {string} title
 * @property {string} terms
 * @property {string} result
 * @property {string} commitment
 * @property {string} lost
 * @property {{name: string, of: number, players: string[], forces: string[], luck: Luck[]}[]} sides
 * @property {{table?: Layout, figures: Figure[]}} scene
 * @property {Artwork} art
 * @property {Turn[]} turns
 */

const GLIDE_MS = 600;

/** @param {Turn} turn */
const heading = (turn) => (turn.number ? `Turn ${turn.number}` : 'At the start');

/** @param {Report} report */
function showSides({ sides }) {
  /** @type {(tag: 'th' | 'td', cells: (string | number)[]) => HTMLElement} */
  const row = (tag, cells) => el('tr', {}, ...cells.map((it) => el(tag, {}, String(it))));
  /** @param {number} luck */
  const verdict = (luck) =>
    Math.abs(luck) < 1 ? 'even' : (Math.abs(luck) >= 2 ? 'very ' : '') + (luck > 0 ? 'lucky' : 'unlucky');
  sides.forEach(({ name, players, forces, luck }, side) => {
    const title = () => el('h3', { className: `side${side}` }, name);
    const playedBy = players.length > 0 && el('p', { className: 'small' }, `Played by ${players.join(', ')}`);
    byId('forces').append(el('div', {}, title(), playedBy, el('ul', {}, ...forces.map((it) => el('li', {}, it)))));
    const head = luck.length ? row('th', ['', 'Dice', 'Got', 'Chance', '']) : row('td', ['No dice yet.']);
    const rows = luck.map((it) => row('td', [it.what, it.dice, it.got, it.expected.toFixed(1), verdict(it.luck)]));
    byId('luck').append(el('div', {}, title(), el('table', {}, head, ...rows)));
  });
}

/**
 * Draws the chart of losses, and gives the function that marks a turn on it.
 * @type {(report: Report) => (turn: number) => void}
 */
function showLosses({ sides, turns }) {
  const chart = byId('losses');
  /** @type {(tag: string, attributes: Record<string, string | number>, text?: string) => Element} */
  const add = (tag, attributes, text = '') => {
    const node = document.createElementNS(chart.namespaceURI, tag);
    Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, String(value)));
    return chart.appendChild(fill(node, text));
  };
  /** @type {(turn: Turn, side: number) => number} */
  const share = (turn, side) => (100 * turn.lost[side]) / (sides[side].of || 1);
  const most = Math.max(20, 10 * Math.ceil(Math.max(...turns.flatMap((it) => [share(it, 0), share(it, 1)])) / 10));
  const x = (/** @type {number} */ turn) => 42 + (346 * turn) / Math.max(1, turns.length - 1);
  const y = (/** @type {number} */ percent) => 172 - (135 * percent) / most;
  for (const percent of [0, most / 2, most]) {
    add('path', { d: `M42 ${y(percent)}H388`, stroke: '#d9cdb2' });
    add('text', { x: 36, y: y(percent) + 4, 'text-anchor': 'end', 'font-size': 12 }, `${percent}%`);
  }
  turns.forEach((turn, i) => {
    if (i % Math.ceil(turns.length / 12)) return;
    add('text', { x: x(i), y: 190, 'text-anchor': 'middle', 'font-size': 12 }, String(turn.number));
  });
  const marker = add('path', { d: 'M0 37V172', stroke: '#6b5d4a', 'stroke-dasharray': 3 });
  sides.forEach(({ name, of }, side) => {
    const points = turns.map((turn, i) => `${x(i)},${y(share(turn, side))}`).join(' ');
    const colour = { class: `side${side}`, fill: 'currentColor' };
    add('polyline', {
      ...colour,
      points,
      fill: 'none',
      stroke: 'currentColor',
      'stroke-width': 3,
      'stroke-dasharray': side ? '7 3' : 'none',
    });
    const total = `${side ? '┅' : '━'} ${name.slice(0, 30)}: ${turns[turns.length - 1].lost[side]} of ${of}`;
    add('text', { ...colour, x: 42, y: 12 + 16 * side, 'font-size': 13 }, total);
  });
  return (turn) => marker.setAttribute('transform', `translate(${x(turn)})`);
}

/**
 * With no map, the figures stand in ranks by side.
 * @param {Figure[]} figures
 * @returns {{table: Layout, figures: Figure[]}}
 */
function parade(figures) {
  const [files, gap] = figures.some((it) => it.group) ? [12, 1.3] : [5, 3];
  const rows = [0, 1].map((side) => Math.ceil(figures.filter((it) => it.side === side).length / files));
  const depth = gap * (rows[0] + rows[1]) + 4;
  const counts = [0, 0];
  byId('key').prepend('Played on the players’ own table. ');
  return {
    table: { width: gap * (files - 1) + 3, depth },
    figures: figures.map((it) => {
      const n = counts[it.side]++;
      const rank = Math.floor(n / files) + it.side * (rows[0] + 1 / gap);
      return { ...it, base: 1, at: [1.5 + gap * (n % files), depth - 1.5 - gap * rank] };
    }),
  };
}

/**
 * Gives the function that shows a turn on the map.
 * @type {(report: Report) => (turn: number) => void}
 */
function showMap({ scene, art: artwork, turns }) {
  const { table, figures } = scene.table ? { ...scene, table: scene.table } : parade(scene.figures);
  const canvas = /** @type {HTMLCanvasElement} */ (byId('map'));
  const [art, camera] = [new Art(artwork), new Camera()];
  /** @type {(turn: number) => Figure[]} */
  const figuresAt = (turn) => {
    const spots = new Map(turns.slice(0, turn + 1).flatMap((it) => it.figures.map((spot) => [spot[0], spot])));
    return figures.map((it) => {
      const [, status = '', at] = spots.get(it.id) ?? [];
      return { ...it, facing: undefined, status: status.split(' '), at: scene.table ? (at ?? undefined) : it.at };
    });
  };
  // One frame for the whole game, so that the map does not jump: where it began, and where anyone fell.
  const scenes = [
    ...figuresAt(Math.min(1, turns.length - 1)),
    ...figuresAt(0),
    ...figuresAt(turns.length - 1).filter(isDown),
  ];
  const fought = theAction({ table, figures: scenes.map((it) => ({ ...it, status: [] })), marks: [] });
  const frame = scene.table
    ? fought
    : boxOf([
        [0, 0],
        [table.width, table.depth],
      ]);
  canvas.style.aspectRatio = String((frame.high[0] - frame.low[0]) / (frame.high[1] - frame.low[1]));
  let shown = { from: figuresAt(0), to: figuresAt(0), trails: /** @type {Mark[]} */ ([]), since: 0 };
  const draw = () => {
    const share = matchMedia('(prefers-reduced-motion)').matches
      ? 1
      : Math.min(1, (performance.now() - shown.since) / GLIDE_MS);
    const moved = shown.to.map((it, i) => ({ ...it, at: it.at && between(shown.from[i].at ?? it.at, it.at, share) }));
    drawScene(canvas, camera, art, { table, figures: moved, marks: shown.trails });
    if (share < 1) requestAnimationFrame(draw);
  };
  art.events.addEventListener('load', draw);
  new ResizeObserver(() => {
    measure(canvas, camera);
    camera.frame(frame);
    draw();
  }).observe(canvas);
  return (turn) => {
    const [before, to] = [figuresAt(turn - 1), figuresAt(turn)];
    const trails = to.flatMap((it, i) =>
      isPlaced(it) && before[i].at ? [{ style: 'trail', points: [before[i].at, it.at] }] : [],
    );
    shown = { from: shown.to, to, trails, since: performance.now() };
    const upright = to.filter((it) => isPlaced(it) && !isDown(it)).length;
    canvas.ariaLabel = `${heading(turns[turn])}: ${upright} of ${to.length} figures are standing on the table`;
    draw();
  };
}

/** @param {Report} report */
function showReport(report) {
  const { title, terms, result, lost, commitment, turns } = report;
  document.title = `${title}: battle report`;
  Object.entries({ title, terms, result, lost, commitment }).forEach(([id, text]) => fill(byId(id), text));
  showSides(report);
  fill(byId('whole'), ...turns.flatMap((turn) => [el('h3', {}, heading(turn)), ...paragraphs(turn.story)]));
  const views = [showMap(report), showLosses(report)];
  const slider = /** @type {HTMLInputElement} */ (byId('slider'));
  const last = turns.length - 1;
  let playing = 0;

  /** @param {number} turn */
  function show(turn) {
    slider.valueAsNumber = turn;
    fill(byId('turn'), heading(turns[turn]));
    byId('back').toggleAttribute('disabled', turn === 0);
    byId('on').toggleAttribute('disabled', turn === last);
    fill(byId('story'), ...paragraphs(turns[turn].story));
    views.forEach((view) => view(turn));
  }

  /** @param {boolean} on */
  function play(on) {
    clearInterval(playing);
    playing = on
      ? setInterval(() => (slider.valueAsNumber < last ? show(slider.valueAsNumber + 1) : play(false)), 1500)
      : 0;
    fill(byId('play'), on ? 'Pause' : 'Play');
    if (on) show((slider.valueAsNumber + 1) % turns.length);
  }

  /** @param {number} by */
  const step = (by) => () => {
    play(false);
    show(slider.valueAsNumber + by);
  };
  slider.max = String(last);
  slider.oninput = step(0);
  byId('back').onclick = step(-1);
  byId('on').onclick = step(1);
  byId('play').onclick = () => play(!playing);
  show(0);
}

addEventListener('DOMContentLoaded', () => showReport(JSON.parse(byId('data').textContent ?? '')));
