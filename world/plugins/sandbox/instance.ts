/** A fresh WebAssembly instance of QuickJS, with a memory of fixed size, a fuel gauge, and no clock of its own. */
import { readFile } from "node:fs/promises";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from "quickjs-emscripten-core";
import { LIMITS } from "../contract/limits.ts";
import { quickJsFile } from "./files.ts";
import { FUEL, metered, STACK_POINTER } from "./meter.ts";

const PAGES = LIMITS.memoryMegabytes * 16;
/** The names that this release of the package gives its imports. `sandbox_test.ts` notices if they change. */
const Import = { MODULE: "a", NOW: "p", LOCAL_TIME: "m", GROW_HEAP: "k", CALL_HOST: "s" } as const;
/** In C's `struct tm`. It is all that QuickJS reads of a local time. */
const UTC_OFFSET_AT = 36;

export interface Instance {
  readonly quickJs: QuickJSWASMModule;
  readonly memory: WebAssembly.Memory;
  readonly fuel: WebAssembly.Global;
  readonly stackPointer: WebAssembly.Global;
  malloc(bytes: number): number;
  /** What `Date.now()` gives. */
  unixMs: number;
  isOutOfMemory: boolean;
  /** Stands for every function of the host's, without the library's glue, which costs 8 µs a call. */
  onCall(context: number, argumentCount: number, argumentsAt: number): number;
}

let compiled: Promise<WebAssembly.Module> | undefined;

export async function newInstance(): Promise<Instance> {
  const module =
    await (compiled ??= readFile(quickJsFile()).then((bytes) => WebAssembly.compile(metered(bytes))));
  // Pages take no room until they are used.
  const memory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
  const state = { unixMs: 0, isOutOfMemory: false, onCall: (..._: number[]): number => 0 };
  let exports!: Record<string, WebAssembly.Global>;

  function instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): object {
    Object.assign(imports[Import.MODULE], {
      [Import.NOW]: () => state.unixMs,
      [Import.LOCAL_TIME]: (_: bigint, at: number) =>
        new DataView(memory.buffer).setInt32(at + UTC_OFFSET_AT, 0),
      [Import.GROW_HEAP]: () => !(state.isOutOfMemory = true),
      [Import.CALL_HOST]: (context: number, _this: number, count: number, at: number) =>
        state.onCall(context, count, at),
    });
    const instance = new WebAssembly.Instance(module, imports);
    exports = instance.exports as typeof exports;
    done(instance);
    return exports;
  }

  const options = { wasmMemory: memory, emscriptenModule: { instantiateWasm, printErr: (): void => {} } };
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant as unknown as QuickJSSyncVariant, options as Parameters<typeof newVariant>[1]),
  );
  const { _malloc: malloc } = (quickJs as unknown as { module: { _malloc: Instance["malloc"] } }).module;
  return Object.assign(state, {
    quickJs,
    memory,
    malloc,
    fuel: exports[FUEL],
    stackPointer: exports[STACK_POINTER],
  });
}
