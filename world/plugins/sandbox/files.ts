import { fileURLToPath } from "node:url";

/** QuickJS's WebAssembly, which the world must be allowed to read. */
export function quickJsFile(): string {
  return fileURLToPath(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"));
}
