/**
 * Rigid bodies, on matter-js. A game keeps each body's motion in its own state, in SI units, and
 * changes the velocities itself (gravity, drag, thrust). `stepBodies` moves them, and has matter-js
 * find and resolve the collisions.
 *
 * It calls matter-js's narrow phase and solver, but not `Engine.update`. The engine remembers
 * contacts, which would make a restored match differ; it turns bodies with `Math.sin`, which differs
 * between JavaScript engines; and it costs as much when nothing touches as when something does.
 */

import Matter from "matter-js";
import { cos, sin, wrapAngle } from "./maths.ts";
import type { Point, Shape } from "./shapes.ts";
import { TICK, TICK_MS } from "./time.ts";

/** Metres and seconds. A body that never turns can leave out `angle` and `spin`. */
export interface Motion {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Radians, anticlockwise with y up. Kept within ±π. */
  angle?: number;
  spin?: number;
}

/** What a body is made of. */
export interface Solid {
  shape: Shape;
  /**
   * In kg. `Infinity` is scenery, or a prop that the game moves itself: its motion is never
   * written, but its velocity counts in what it hits.
   */
  mass: number;
  /** In kg·m². Without it, no collision turns the body. */
  inertia?: number;
  /** From 0 to 1; a pair uses the greater. Nothing bounces below 1.2 m/s. */
  bounce?: number;
  /** From 0 to 1; a pair uses the lesser. */
  friction?: number;
  /** Bodies of the same group pass through each other. */
  group?: string;
}

export interface Body {
  solid: Solid;
  motion: Motion;
}

export interface Contact extends Point {
  /** Places in the list of bodies; `a` is the lower. */
  a: number;
  b: number;
  /** The unit vector along which `a` was pushed. `b` was pushed the opposite way. */
  normal: Point;
  /** How fast the two were closing, in m/s; negative if they were already parting. */
  speed: number;
}

/** The thresholds in matter-js's solver suit pixels and ticks, so it is given centimetres. */
const UNITS_PER_METRE = 100;
const UNITS_PER_SPEED = UNITS_PER_METRE * TICK;
/** As `Engine.update` does. */
const POSITION_ITERATIONS = 6;
const VELOCITY_ITERATIONS = 4;
const NO_CONTACTS: readonly Contact[] = [];

/** The fields of a matter-js body that its solver uses, which its typings hide or make read-only. */
type Proxy = { -readonly [Name in keyof Matter.Body]: Matter.Body[Name] } & {
  positionPrev: Point;
  positionImpulse: Point;
  anglePrev: number;
};

interface Proxies {
  /** The shape's edge normals, unturned. */
  axes: readonly Point[];
  /** By place in the list of bodies. */
  bodies: Proxy[];
}

/** Scratch bodies, kept only to save making them: `load` overwrites all that the solver reads. */
const proxiesByShape = new WeakMap<Shape, Proxies>();

function proxiesOf(shape: Shape): Proxies {
  let proxies = proxiesByShape.get(shape);
  if (!proxies) {
    proxies = { axes: Matter.Axes.fromVertices([...shape.corners]), bodies: [] };
    proxiesByShape.set(shape, proxies);
  }
  return proxies;
}

function createProxy(shape: Shape, axes: readonly Point[], id: number): Proxy {
  const copy = (point: Point): Point => ({ ...point });
  const proxy = Matter.Body.create({ id, vertices: shape.corners.map(copy) }) as Proxy;
  proxy.axes = axes.map(copy);
  return proxy;
}

function load({ solid, motion }: Body, place: number): Proxy {
  const { shape, mass, inertia = Infinity } = solid;
  const { axes, bodies } = proxiesOf(shape);
  const proxy = bodies[place] ??= createProxy(shape, axes, place);
  const { angle = 0, spin = 0 } = motion;
  const cosine = angle === 0 ? 1 : cos(angle);
  const sine = sin(angle);
  const x = proxy.position.x = motion.x * UNITS_PER_METRE;
  const y = proxy.position.y = motion.y * UNITS_PER_METRE;

  shape.corners.forEach((corner, i) => {
    proxy.vertices[i].x = x + (corner.x * cosine - corner.y * sine) * UNITS_PER_METRE;
    proxy.vertices[i].y = y + (corner.x * sine + corner.y * cosine) * UNITS_PER_METRE;
  });
  axes.forEach((axis, i) => {
    proxy.axes[i].x = axis.x * cosine - axis.y * sine;
    proxy.axes[i].y = axis.x * sine + axis.y * cosine;
  });
  proxy.positionPrev.x = x - motion.vx * UNITS_PER_SPEED;
  proxy.positionPrev.y = y - motion.vy * UNITS_PER_SPEED;
  proxy.positionImpulse.x = proxy.positionImpulse.y = 0;
  proxy.angle = angle;
  proxy.anglePrev = angle - spin * TICK;
  proxy.isStatic = mass === Infinity;
  proxy.inverseMass = 1 / mass;
  proxy.inverseInertia = proxy.isStatic ? 0 : 1 / (inertia * UNITS_PER_METRE * UNITS_PER_METRE);
  proxy.restitution = solid.bounce ?? 0;
  proxy.friction = solid.friction ?? 0;
  return proxy;
}

function save(proxy: Proxy, { solid, motion }: Body): void {
  if (proxy.isStatic) return;
  motion.x = proxy.position.x / UNITS_PER_METRE;
  motion.y = proxy.position.y / UNITS_PER_METRE;
  motion.vx = (proxy.position.x - proxy.positionPrev.x) / UNITS_PER_SPEED;
  motion.vy = (proxy.position.y - proxy.positionPrev.y) / UNITS_PER_SPEED;
  if (solid.inertia !== undefined) motion.spin = (proxy.angle - proxy.anglePrev) / TICK;
}

function advance({ solid, motion }: Body): void {
  if (solid.mass === Infinity) return;
  motion.x += motion.vx * TICK;
  motion.y += motion.vy * TICK;
  if (motion.spin) motion.angle = wrapAngle((motion.angle ?? 0) + motion.spin * TICK);
}

/** A cheap test, by boxes that hold each body at any angle that it may have. */
function mayTouch(a: Body, b: Body): boolean {
  if (a.solid.mass === Infinity && b.solid.mass === Infinity) return false;
  if (a.solid.group !== undefined && a.solid.group === b.solid.group) return false;
  return Math.abs(a.motion.x - b.motion.x) < reach(a, "halfWidth") + reach(b, "halfWidth") &&
    Math.abs(a.motion.y - b.motion.y) < reach(a, "halfHeight") + reach(b, "halfHeight");
}

function reach({ solid, motion }: Body, unturned: "halfWidth" | "halfHeight"): number {
  return motion.angle ? solid.shape.radius : solid.shape[unturned];
}

function speedAlong({ x, y, vx, vy, spin = 0 }: Motion, at: Point, direction: Point): number {
  return (vx - spin * (at.y - y)) * direction.x + (vy + spin * (at.x - x)) * direction.y;
}

function describe(pair: Matter.Pair, bodies: readonly Body[]): Contact {
  const { bodyA: { id: a }, bodyB: { id: b }, normal, supports } = pair.collision;
  const [first, second] = [supports[0], supports[1] ?? supports[0]];
  const at = {
    x: (first.x + second.x) / 2 / UNITS_PER_METRE,
    y: (first.y + second.y) / 2 / UNITS_PER_METRE,
  };
  const speed = speedAlong(bodies[b].motion, at, normal) - speedAlong(bodies[a].motion, at, normal);
  return { a, b, x: at.x, y: at.y, normal, speed };
}

function solve(pairs: Matter.Pair[], touching: Proxy[]): void {
  const { Resolver } = Matter;
  Resolver.preSolvePosition(pairs);
  for (let i = 0; i < POSITION_ITERATIONS; i++) Resolver.solvePosition(pairs, TICK_MS);
  Resolver.postSolvePosition(touching);
  for (let i = 0; i < VELOCITY_ITERATIONS; i++) Resolver.solveVelocity(pairs, TICK_MS);
}

/**
 * Moves the bodies by one tick, in place, and returns the contacts that it resolved. The result
 * depends on nothing but the arguments. A body that crosses half of another in one tick can pass
 * through it, so limit speeds or thicken walls.
 */
export function stepBodies(bodies: readonly Body[]): readonly Contact[] {
  for (const body of bodies) advance(body);

  let loaded: Proxy[] | undefined;
  let pairs: Matter.Pair[] | undefined;
  for (let a = 0; a < bodies.length; a++) {
    for (let b = a + 1; b < bodies.length; b++) {
      if (!mayTouch(bodies[a], bodies[b])) continue;
      loaded ??= [];
      const collision = Matter.Collision.collides(
        loaded[a] ??= load(bodies[a], a),
        loaded[b] ??= load(bodies[b], b),
      );
      if (collision) (pairs ??= []).push(Matter.Pair.create(collision, 0));
    }
  }
  if (!loaded || !pairs) return NO_CONTACTS;

  const contacts = pairs.map((pair) => describe(pair, bodies));
  const touching = loaded.filter(({ id }) => contacts.some(({ a, b }) => a === id || b === id));
  solve(pairs, touching);
  for (const proxy of touching) save(proxy, bodies[proxy.id]);
  return contacts;
}
