/**
 * One plugin's engine. Text goes in and text comes out, and whatever the code does, each call ends within its
 * fuel and leaves an engine that works.
 */
import type { QuickJSContext, QuickJSHandle, QuickJSRuntime } from "quickjs-emscripten-core";
import { LIMITS } from "../contract/limits.ts";
import { SDK_MODULE } from "../source.ts";
import { type Instance, newInstance } from "./instance.ts";
import { Strings } from "./strings.ts";

/** Far less than V8 gives the instance, whose own overflow would come at another depth on each machine. */
const STACK_BYTES = 96 * 1024;
/** QuickJS is asked to stop at the budget, which spares its memory. This much later the meter stops it by force. */
const GRACE_FUEL = 500_000;
/** Beyond the top of the heap, for the allocator's own notes. */
const SNAPSHOT_MARGIN_BYTES = 64 * 1024;
const MAX_ERROR_CHARACTERS = 4000;

export interface Program {
  /** The module `mangosaur`. It sets `globalThis.receive`, and reaches the world by `globalThis.send`. */
  readonly sdk: string;
  readonly file: string;
  readonly code: string;
}

export interface Turn {
  readonly unixMs: number;
  readonly fuel: number;
  answer(request: string): string;
}

/** The code has failed. `trace` is QuickJS's, and may be empty. */
export class GuestFault extends Error {
  constructor(message: string, readonly trace: string = "") {
    super(message);
  }
}

/** A set of globals, with the program loaded into it. */
export interface Scope {
  readonly context: QuickJSContext;
  readonly pointer: number;
  readonly receive: QuickJSHandle;
}

export class Sandbox {
  /** Rises each time that the memory is wiped, which ends every scope. */
  generation = 0;
  /** What the last turn burnt. */
  fuelUsed = 0;
  readonly #runtime: QuickJSRuntime;
  readonly #strings: Strings;
  readonly #blankMemory: Uint8Array;
  readonly #blankStack: number;
  #turn: Turn | undefined;
  #sdk = "";
  #context: QuickJSContext | undefined;

  private constructor(private readonly instance: Instance) {
    const runtime = this.#runtime = instance.quickJs.newRuntime(),
      strings = this.#strings = new Strings(instance);
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => instance.fuel.value < GRACE_FUEL);
    runtime.setModuleLoader((name) =>
      name === SDK_MODULE
        ? this.#sdk
        : { error: new Error(`A plugin is one file, and can import only "${SDK_MODULE}", not "${name}"`) }
    );
    instance.onCall = (context, count, at) =>
      strings.put(context, this.#turn!.answer(count > 0 ? strings.read(context, at) : ""));
    const top = instance.malloc(SNAPSHOT_MARGIN_BYTES) + 2 * SNAPSHOT_MARGIN_BYTES;
    this.#blankMemory = new Uint8Array(instance.memory.buffer, 0, top).slice();
    this.#blankStack = instance.stackPointer.value;
  }

  static async create(): Promise<Sandbox> {
    return new Sandbox(await newInstance());
  }

  /** Charges the code that is running for the host's work. */
  readonly burn = (amount: number): void => {
    const { fuel } = this.instance;
    fuel.value = Math.max(-1, fuel.value - amount);
  };

  /** Runs the program's top level in new globals. */
  open({ sdk, file, code }: Program, turn: Turn): Scope {
    this.#sdk = sdk;
    try {
      return this.#run(turn, undefined, () => {
        const context = this.#context = this.#runtime.newContext();
        const evaluate = (source: string, name: string): QuickJSHandle =>
          unwrap(context, context.evalCode(source, name, { type: "module" }));
        context.newFunction("send", () => {}).consume((send) =>
          context.setProp(context.global, "send", send)
        );
        evaluate(`import "${SDK_MODULE}";`, "start").dispose();
        const receive = context.getProp(context.global, "receive");
        evaluate(code, file).dispose();
        return { context, receive, pointer: (context as unknown as { ctx: { value: number } }).ctx.value };
      });
    } catch (error) {
      // Half a program is not worth taking apart.
      this.wipe();
      throw error;
    }
  }

  call({ context, pointer, receive }: Scope, message: string, turn: Turn): string {
    return this.#run(turn, context, () => {
      const reply = this.#strings.call(pointer, receive.value, message);
      if (typeof reply === "string") return reply;
      throw faultOf(context, context.getMemory(this.#runtimePointer).heapValueHandle(reply.error));
    });
  }

  /** Back to before any program ran. */
  wipe(): void {
    const { instance } = this;
    new Uint8Array(instance.memory.buffer).set(this.#blankMemory);
    instance.stackPointer.value = this.#blankStack;
    this.generation++;
  }

  get #runtimePointer(): Parameters<QuickJSContext["getMemory"]>[0] {
    return (this.#runtime as unknown as { rt: { value: never } }).rt.value;
  }

  #run<T>(turn: Turn, context: QuickJSContext | undefined, work: () => T): T {
    const { instance } = this, full = turn.fuel + GRACE_FUEL;
    this.#turn = turn;
    this.#context = context;
    instance.isOutOfMemory = false;
    instance.unixMs = turn.unixMs;
    instance.fuel.value = full;
    let result: T | undefined, failure: unknown;
    try {
      result = work();
    } catch (error) {
      failure = error;
    }
    this.fuelUsed = full - instance.fuel.value;
    // The code can catch the error of a limit, and go on.
    const excess = instance.isOutOfMemory
      ? `It needs more than its ${LIMITS.memoryMegabytes} MB of memory`
      : this.fuelUsed > turn.fuel && "It ran out of fuel, as an endless loop does";
    if (!failure && !excess) return result!;
    const isTrap = failure !== undefined && !(failure instanceof GuestFault);
    const trace = isTrap ? this.#traceAfterTrap() : (failure as GuestFault | undefined)?.trace;
    if (isTrap || instance.isOutOfMemory) this.wipe();
    if (excess) throw new GuestFault(excess, trace);
    if (failure instanceof RangeError) throw new GuestFault("It nests too deeply", trace);
    throw failure instanceof WebAssembly.RuntimeError
      ? new GuestFault("It broke its engine", trace)
      : failure;
  }

  /** A trap leaves QuickJS's frames as they were, so a new error shows them, if it can be made at all. */
  #traceAfterTrap(): string {
    const context = this.#context;
    this.instance.fuel.value = GRACE_FUEL;
    try {
      return context ? faultOf(context, unwrap(context, context.evalCode("new Error()", "trap"))).trace : "";
    } catch {
      return "";
    }
  }
}

function unwrap(context: QuickJSContext, result: ReturnType<QuickJSContext["evalCode"]>): QuickJSHandle {
  if (result.error) throw faultOf(context, result.error);
  return result.value;
}

/** It disposes of the handle. */
function faultOf(context: QuickJSContext, thrown: QuickJSHandle): GuestFault {
  const textOf = (handle: QuickJSHandle): string =>
    context.typeof(handle) === "string" ? context.getString(handle).slice(0, MAX_ERROR_CHARACTERS) : "";
  return thrown.consume((error) => {
    const [name, message, trace] = ["name", "message", "stack"].map((key) =>
      context.getProp(error, key).consume(textOf)
    );
    return new GuestFault(
      name ? `${name}: ${message}` : textOf(error) || "It threw something that is no error",
      trace,
    );
  });
}
