/**
 * Run with some process's flags, it tries each thing that it is told of, and prints what it was allowed. Every
 * port, folder and address that it is told of is its test's own.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";

export interface Targets {
  /** By name. Something listens on each. */
  readonly ports: Readonly<Record<string, number>>;
  /** By name. Each exists. */
  readonly files: Readonly<Record<string, string>>;
  /** Its test has set it. */
  readonly variable: string;
  /** Serves a module, and stands in for npm's registry. */
  readonly mock: string;
}

const { ports, files, variable, mock }: Targets = JSON.parse(Deno.args[0]), hostname = "127.0.0.1";
const allowed = new Set<string>();

/** A failure of any other kind shows that Deno let it through. */
async function attempt(what: string, deed: () => unknown): Promise<void> {
  try {
    await deed();
  } catch (error) {
    if (/Requires \w+ access|--no-remote|--no-npm|--cached-only/.test(String(error))) return;
  }
  allowed.add(what);
}

for (const [name, port] of Object.entries(ports)) {
  await attempt(`net ${name}`, async () => (await Deno.connect({ hostname, port })).close());
  await attempt(`net ${name}`, () => Deno.listen({ hostname, port }).close());
  await attempt(`net ${name}`, () =>
    new Promise((resolve, reject) => {
      const socket = connect(port, hostname, () => resolve(socket.destroy())).on("error", reject);
    }));
}
for (const [name, path] of Object.entries(files)) {
  await attempt(`read ${name}`, () => Deno.readFileSync(path));
  await attempt(`read ${name}`, () => readFileSync(path));
  await attempt(`write ${name}`, () => Deno.writeTextFileSync(path, "", { append: true }));
  await attempt(`write ${name}`, () => writeFileSync(path, "", { flag: "a" }));
}
await attempt("import a file", () => import(`file://${files.outside}`));
await attempt("run", () => new Deno.Command(Deno.execPath(), { args: ["-V"] }).outputSync());
await attempt("ffi", () => Deno.dlopen(files.outside, {}));
await attempt("system", () => Deno.networkInterfaces());
await attempt("import a URL", () => import(`${mock}/module.js`));
await attempt("import a package", () => import(`npm:${Deno.args[1]}`));
try {
  if (Deno.env.get(variable)) allowed.add("environment");
} catch {
  // A snippet is refused, where the others are told that it is not set.
}

console.log(JSON.stringify([...allowed].sort()));
Deno.exit();
