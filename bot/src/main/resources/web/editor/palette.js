/** @import {Json} from '../page/types.js' */

// The pieces of terrain that the editor offers, each drawn round the origin.

/** @type {(width: number, depth: number) => Json} */
const block = (width, depth) => ({ rect: [-width / 2, -depth / 2, width / 2, depth / 2] });
/** @type {(length: number, width: number) => Json} */
const strip = (length, width) => ({ line: [-length / 2, 0, length / 2, 0, width] });
/** @type {(radius: number) => Json} */
const round = (radius) => ({ circle: [0, 0, radius] });
const PATCH = {
  polygon: [
    [-4, -2],
    [0, -3],
    [4, -1.5],
    [3.5, 2.5],
    [-2.5, 3],
  ],
};

/** @type {Record<string, Record<string, Json>>} */
export const PALETTES = {
  swordplay: {
    Wall: { kind: 'wall', shape: strip(6, 0.6) },
    Doorway: { kind: 'narrows', shape: block(2, 1.6) },
    Table: { kind: 'platform', look: 'table', height: 0.8, shape: block(4, 1.6) },
    Barrel: { kind: 'obstacle', look: 'barrel', shape: round(0.7) },
    Crate: { kind: 'obstacle', look: 'crate', shape: block(1.5, 1.5) },
    Balcony: { kind: 'platform', look: 'boards', height: 2, shape: block(8, 4) },
    Stairs: { kind: 'stairs', height: 1, up: 'north', shape: block(2, 3) },
    Chandelier: { kind: 'swing', shape: strip(4, 0.2) },
    Hedge: { kind: 'obstacle', look: 'hedge', shape: strip(6, 0.7) },
    Tree: { kind: 'wall', look: 'tree', shape: round(1) },
    Water: { kind: 'impassable', shape: round(2.5) },
    Place: { kind: 'area', look: 'cobbles', shape: block(4, 4) },
  },
  medieval: {
    Wood: { kind: 'cover', look: 'woods', rough: true, shape: PATCH },
    Crops: { kind: 'cover', look: 'crops', shape: block(8, 5) },
    Mud: { kind: 'area', look: 'mud', rough: true, shape: PATCH },
    Hedge: { kind: 'obstacle', look: 'hedge', shape: strip(10, 0.7) },
    Stakes: { kind: 'obstacle', look: 'stakes', stopsRiders: true, shape: strip(8, 0.3) },
    Ditch: { kind: 'obstacle', look: 'ditch', stopsRiders: true, shape: strip(10, 0.8) },
    Building: { kind: 'wall', look: 'building', shape: block(4, 3) },
    Water: { kind: 'impassable', shape: round(3) },
    Road: { kind: 'area', look: 'path', shape: strip(20, 2) },
    Place: { kind: 'area', look: 'earth', shape: block(6, 5) },
  },
};
