/** Text to and from QuickJS, on its C interface. The library's handles would treble the cost of an event. */
import type { EitherFFI, JSValuePointer } from "quickjs-emscripten-core";
import { LIMITS } from "../contract/limits.ts";
import type { Instance } from "./instance.ts";

/** Room for the longest message, in the widest characters. */
const BUFFER_BYTES = 3 * LIMITS.messageCharacters + 1;
const POINTER_BYTES = 4;

type Calls = Record<keyof EitherFFI, (...pointers: number[]) => number>;

const encoder = new TextEncoder(), decoder = new TextDecoder();

export class Strings {
  readonly #c: Calls;
  readonly #heap: Uint8Array;
  readonly #buffer: Uint8Array;
  readonly #argument: Uint32Array;
  readonly #undefined: number;

  constructor({ quickJs, memory: { buffer }, malloc }: Instance) {
    this.#c = quickJs.getFFI() as unknown as Calls;
    this.#heap = new Uint8Array(buffer);
    this.#buffer = new Uint8Array(buffer, malloc(BUFFER_BYTES + 1), BUFFER_BYTES);
    this.#argument = new Uint32Array(buffer, malloc(POINTER_BYTES), 1);
    this.#undefined = this.#c.QTS_GetUndefined();
  }

  /** A new value, which whoever takes it frees. */
  put(context: number, text: string): number {
    const at = this.#buffer.byteOffset;
    this.#heap[at + encoder.encodeInto(text, this.#buffer).written] = 0;
    return this.#c.QTS_NewString(context, at);
  }

  /** One that is too long is cut short, a little past the limit. */
  read(context: number, value: number): string {
    const start = this.#c.QTS_GetString(context, value);
    if (start === 0) return "";
    const length = Math.min(this.#heap.indexOf(0, start) - start, BUFFER_BYTES);
    const text = length === 0 ? "" : decoder.decode(this.#heap.subarray(start, start + length));
    this.#c.QTS_FreeCString(context, start);
    return text;
  }

  call(context: number, callee: number, text: string): string | { readonly error: JSValuePointer } {
    const c = this.#c, given = this.#argument[0] = this.put(context, text);
    const result = c.QTS_Call(context, callee, this.#undefined, 1, this.#argument.byteOffset);
    const error = c.QTS_ResolveException(context, result) as JSValuePointer;
    const reply = error ? { error } : this.read(context, result);
    c.QTS_FreeValuePointer(context, result);
    c.QTS_FreeValuePointer(context, given);
    return reply;
  }
}
