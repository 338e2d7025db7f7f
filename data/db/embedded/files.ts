import { fileURLToPath } from "node:url";

/** The folder of PGlite's WebAssembly and data files, which the embedded database must be allowed to read. */
export function pgliteFolder(): string {
  return fileURLToPath(new URL(".", import.meta.resolve("@electric-sql/pglite")));
}
