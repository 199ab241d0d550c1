/** Carries a match's public state as `@colyseus/schema` deltas, in classes made from its layout. */

import { ArraySchema, Decoder, Encoder, type Schema, schema, t } from "@colyseus/schema";
import type { Game } from "../sim/game.ts";
import { withoutSecrets } from "../sim/input.ts";
import { type Field, int, list, struct } from "../sim/layout.ts";
import type { World } from "../sim/simulation.ts";
import type { Parts } from "../sim/values.ts";

/** What travels of a world. */
export type Snapshot = Pick<World, "tick" | "held" | "state">;

type Struct = Extract<Field, { kind: "struct" }>;
type WireClass = new () => Schema & Parts;

/** How values of one field are put on the wire and taken off it. */
interface Codec {
  type: WireClass | "float32" | "number" | "boolean" | { of: Codec["type"] };
  /** Returns what the parent should hold: `wire` itself, updated, if it is a struct or a list. */
  write(value: unknown, wire: unknown): unknown;
  read(wire: unknown): unknown;
}

const same = (value: unknown) => value;

function declare(type: Codec["type"]): unknown {
  if (typeof type === "string") return t[type]();
  return typeof type === "function" ? t.ref(type) : t.array(type.of as WireClass);
}

/** Wire fields are named by position, so a game may use names that `Schema` keeps for itself. */
function structCodec(field: Struct): Codec {
  const parts = Object.entries(field.fields)
    .map(([name, child], index) => ({ name, key: `f${index}`, codec: codecFor(child) }));
  const fields = Object.fromEntries(parts.map(({ key, codec }) => [key, declare(codec.type)]));
  const type = schema(fields as Parameters<typeof schema>[0]) as unknown as WireClass;
  return {
    type,
    write(value, wire = new type()) {
      const target = wire as Parts;
      for (const { name, key, codec } of parts) {
        const next = codec.write((value as Parts)[name], target[key]);
        if (next !== target[key]) target[key] = next;
      }
      return wire;
    },
    read(wire) {
      const value: Parts = {};
      for (const { name, key, codec } of parts) value[name] = codec.read((wire as Parts)[key]);
      return value;
    },
  };
}

function listCodec(item: Field): Codec {
  // A schema array cannot hold arrays, so an inner list travels in a struct of its own.
  const boxed = item.kind === "list";
  const codec = codecFor(boxed ? struct({ item }) : item);
  return {
    type: { of: codec.type },
    write(value, wire = new ArraySchema()) {
      const target = wire as unknown[];
      (value as unknown[]).forEach((item, index) => {
        const before = target[index];
        const next = codec.write(boxed ? { item } : item, before);
        if (before === undefined) target.push(next);
        else if (next !== before) target[index] = next;
      });
      return wire;
    },
    read: (wire) =>
      (wire as ArraySchema).toArray().map((item) => {
        const value = codec.read(item);
        return boxed ? (value as Parts).item : value;
      }),
  };
}

function codecFor(field: Field): Codec {
  switch (field.kind) {
    case "real":
      return { type: "float32", write: same, read: same };
    case "int":
      return { type: "number", write: same, read: same };
    case "flag":
      return { type: "boolean", write: same, read: same };
    case "oneOf":
      return {
        type: "number",
        write: (name) => field.names.indexOf(name as string),
        read: (index) => field.names[index as number],
      };
    case "list":
      return listCodec(field.item);
    case "struct":
      return structCodec(field);
  }
}

const codecs = new WeakMap<Game, Codec>();

function snapshotCodec(game: Game): Codec {
  if (!codecs.has(game)) {
    // A sample can pass 32 bits, where the wire's "number" would round it; its halves cannot.
    codecs.set(game, codecFor(struct({ tick: int(), held: list(int()), state: game.state })));
  }
  return codecs.get(game)!;
}

const HALF_SAMPLE = 0x800_0000;
/** Every room encodes into this one buffer: the bytes are copied as they are sent. */
const buffer = new Uint8Array(64 * 1024);
// Each encoder would otherwise keep 16 KB of its own. One that needs more grows by itself.
Encoder.BUFFER_SIZE = 256;

export class StateEncoder {
  #codec: Codec;
  #encoder: Encoder;

  constructor(private readonly game: Game) {
    this.#codec = snapshotCodec(game);
    this.#encoder = new Encoder(new (this.#codec.type as WireClass)());
  }

  /** What has changed since the last call. The bytes last until the next call on any encoder. */
  delta({ tick, held, state }: Snapshot): Uint8Array {
    const halves: number[] = [];
    for (const sample of held) {
      const shown = withoutSecrets(this.game.card.input, sample);
      halves.push(shown % HALF_SAMPLE, Math.floor(shown / HALF_SAMPLE));
    }
    this.#codec.write({ tick, held: halves, state }, this.#encoder.state);
    const bytes = this.#encoder.encode({ offset: 0 }, undefined, buffer);
    this.#encoder.discardChanges();
    return bytes;
  }

  /** All of the state that was last given to `delta`, for a new decoder. */
  whole(): Uint8Array {
    return this.#encoder.encodeAll({ offset: 0 }, buffer);
  }
}

export class StateDecoder {
  #codec: Codec;
  #decoder: Decoder;

  constructor(game: Game) {
    this.#codec = snapshotCodec(game);
    this.#decoder = new Decoder(new (this.#codec.type as WireClass)());
  }

  /** Takes the whole state first, then each delta in order. */
  decode(bytes: Uint8Array): Snapshot {
    this.#decoder.decode(bytes);
    const { tick, held: halves, state } = this.#codec.read(this.#decoder.state) as Snapshot;
    const held = Array.from(
      { length: halves.length / 2 },
      (_, seat) => halves[2 * seat] + halves[2 * seat + 1] * HALF_SAMPLE,
    );
    return { tick, held, state };
  }
}
