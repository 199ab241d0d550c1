/**
 * The yardstick: two-player air hockey as the Colyseus and matter-js docs teach it. A 60 Hz timer
 * for each room steps a matter-js world, and float positions go out in 20 schema patches a second.
 * It is meant to be fair and ordinary, so leave it untuned.
 */

import { type Client, Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import Matter from "matter-js";
import { Lateness } from "../../server/base/metrics/figures.ts";

const { Bodies, Body, Composite, Engine, Events, Vector } = Matter;

/** In matter-js's usual units: pixels, and pixels a step. The table is 1 m by 2 m. */
const WIDTH = 400;
const LENGTH = 800;
const GOAL_WIDTH = 150;
const WALL = 100;
const PUCK_RADIUS = 17;
const MALLET_RADIUS = 24;
const MALLET_SPEED = 12;
const PUCK_TOP_SPEED = 24;
const STEP_MS = 1000 / 60;

const Piece = schema({ x: t.float32(), y: t.float32() });
const Player = schema({ x: t.float32(), y: t.float32(), score: t.uint8() });
const State = schema({ puck: t.ref(Piece), players: t.map(Player) });

/** Over all rooms, for the benchmark. */
export const totals = { rooms: 0, hits: 0, lateness: new Lateness() };

function rails(): Matter.Body[] {
  const fixed = { isStatic: true };
  const post = (WIDTH - GOAL_WIDTH) / 2;
  const sides = [-WALL / 2, WIDTH + WALL / 2]
    .map((x) => Bodies.rectangle(x, LENGTH / 2, WALL, LENGTH + 2 * WALL, fixed));
  const ends = [-WALL / 2, LENGTH + WALL / 2].flatMap((y) =>
    [post / 2, WIDTH - post / 2].map((x) => Bodies.rectangle(x, y, post, WALL, fixed))
  );
  return [...sides, ...ends];
}

export class YardstickRoom extends Room {
  override maxClients = 2;
  override state = new State();
  #engine = Engine.create({ gravity: { x: 0, y: 0 } });
  #puck = Bodies.circle(WIDTH / 2, LENGTH / 3, PUCK_RADIUS, {
    restitution: 0.9,
    friction: 0,
    frictionAir: 0.008,
  });
  #mallets = new Map<string, { body: Matter.Body; home: Matter.Vector; pressed: boolean }>();

  override onCreate(): void {
    totals.rooms++;
    Composite.add(this.#engine.world, [this.#puck, ...rails()]);
    Events.on(this.#engine, "collisionStart", ({ pairs }) => {
      totals.hits += pairs.filter(({ bodyA, bodyB }) => !bodyA.isStatic && !bodyB.isStatic).length;
    });
    this.onMessage("input", (client, { pressed }: { pressed: boolean }) => {
      const mallet = this.#mallets.get(client.sessionId);
      if (mallet) mallet.pressed = pressed;
    });
    this.setSimulationInterval((elapsedMs) => {
      totals.lateness.note(elapsedMs - STEP_MS);
      this.#step();
    }, STEP_MS);
  }

  override onJoin({ sessionId }: Client): void {
    const home = { x: WIDTH / 2, y: this.#mallets.size === 0 ? 80 : LENGTH - 80 };
    const body = Bodies.circle(home.x, home.y, MALLET_RADIUS, { friction: 0, density: 0.01 });
    Composite.add(this.#engine.world, body);
    this.#mallets.set(sessionId, { body, home, pressed: false });
    this.state.players.set(sessionId, new Player({ ...home, score: 0 }));
  }

  override onLeave({ sessionId }: Client): void {
    Composite.remove(this.#engine.world, this.#mallets.get(sessionId)!.body);
    this.#mallets.delete(sessionId);
    this.state.players.delete(sessionId);
  }

  override onDispose(): void {
    totals.rooms--;
  }

  #step(): void {
    const puck = this.#puck;
    const isNear = (y: number) => y < LENGTH / 2;
    for (const { body, home, pressed } of this.#mallets.values()) {
      const chases = pressed && isNear(body.position.y) === isNear(home.y);
      const way = Vector.sub(chases ? puck.position : home, body.position);
      const speed = Math.min(Vector.magnitude(way), chases ? MALLET_SPEED : MALLET_SPEED / 2);
      Body.setVelocity(body, Vector.mult(Vector.normalise(way), speed));
    }
    if (puck.speed > PUCK_TOP_SPEED) Body.setSpeed(puck, PUCK_TOP_SPEED);
    Engine.update(this.#engine, STEP_MS);

    const { x, y } = puck.position;
    const scored = y < 0 || y > LENGTH;
    if (scored || x < 0 || x > WIDTH) {
      Body.setPosition(puck, {
        x: WIDTH * (0.3 + 0.4 * Math.random()),
        y: isNear(y) ? 200 : LENGTH - 200,
      });
      Body.setVelocity(puck, { x: 0, y: 0 });
    }
    this.state.puck.x = puck.position.x;
    this.state.puck.y = puck.position.y;
    for (const [sessionId, { body, home }] of this.#mallets) {
      const player = this.state.players.get(sessionId)!;
      player.x = body.position.x;
      player.y = body.position.y;
      if (scored && isNear(home.y) !== isNear(y)) player.score = (player.score + 1) % 7;
    }
  }
}
