/** The few kinds of value that a log is made of. */

import { damaged } from "./fault.ts";

const FIRST_CAPACITY = 4096;
/** Seven bits a byte hold any whole number below 2⁵³ in this many. */
const LONGEST_NUMBER_BYTES = 8;
const MORE = 0x80;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class ByteWriter {
  length = 0;
  #bytes = new Uint8Array(FIRST_CAPACITY);
  #view = new DataView(this.#bytes.buffer);

  /** A whole number from 0 to 2⁵³, in LEB128. */
  unsigned(value: number): void {
    this.#reserve(LONGEST_NUMBER_BYTES);
    for (; value >= MORE; value = Math.floor(value / MORE)) {
      this.#bytes[this.length++] = value % MORE | MORE;
    }
    this.#bytes[this.length++] = value;
  }

  /** 0, −1, 1, −2… are written as 0, 1, 2, 3…, so that small changes are short. */
  signed(value: number): void {
    this.unsigned(value < 0 ? -2 * value - 1 : 2 * value);
  }

  float(value: number): void {
    this.#reserve(4);
    this.#view.setFloat32(this.length, value, true);
    this.length += 4;
  }

  json(value: unknown): void {
    const text = encoder.encode(JSON.stringify(value));
    this.unsigned(text.length);
    this.#reserve(text.length);
    this.#bytes.set(text, this.length);
    this.length += text.length;
  }

  /** Starts over with a copy of `bytes`. */
  replace(bytes: Uint8Array): void {
    this.length = 0;
    this.#bytes.fill(0);
    this.#reserve(bytes.length);
    this.#bytes.set(bytes);
    this.length = bytes.length;
  }

  /** Leaves room for `count` bits, all clear, and returns where they start. */
  bits(count: number): number {
    const start = this.length;
    const size = Math.ceil(count / 8);
    this.#reserve(size);
    this.length += size;
    return start;
  }

  setBit(start: number, index: number): void {
    this.#bytes[start + (index >> 3)] |= 1 << (index & 7);
  }

  /** A copy of everything from `start` on. */
  slice(start = 0): Uint8Array<ArrayBuffer> {
    return this.#bytes.slice(start, this.length);
  }

  #reserve(size: number): void {
    if (this.length + size <= this.#bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + size));
    larger.set(this.#bytes);
    this.#bytes = larger;
    this.#view = new DataView(larger.buffer);
  }
}

/** Reads what a `ByteWriter` wrote. Anything else is a `ReplayFault`. */
export class ByteReader {
  #position = 0;
  #view: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get done(): boolean {
    return this.#position === this.bytes.length;
  }

  unsigned(): number {
    let value = 0;
    for (let place = 1; place <= Number.MAX_SAFE_INTEGER; place *= MORE) {
      const byte = this.bytes[this.#take(1)];
      value += byte % MORE * place;
      if (byte < MORE) return value;
    }
    throw damaged("a number in its log is too long");
  }

  signed(): number {
    const folded = this.unsigned();
    return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
  }

  float(): number {
    return this.#view.getFloat32(this.#take(4), true);
  }

  text(): string {
    const start = this.#take(this.unsigned());
    return decoder.decode(this.bytes.subarray(start, this.#position));
  }

  /** Passes over `count` bits, and returns where they start. */
  bits(count: number): number {
    return this.#take(Math.ceil(count / 8));
  }

  hasBit(start: number, index: number): boolean {
    return (this.bytes[start + (index >> 3)] & 1 << (index & 7)) !== 0;
  }

  #take(size: number): number {
    const start = this.#position;
    if (start + size > this.bytes.length) throw damaged("its log stops in the middle of an entry");
    this.#position += size;
    return start;
  }
}
