/** How a snippet's process is started. It imports nothing heavy, since the permission table shows it. */
import { join } from "node:path";
import { snippetRuntime } from "./runtime.ts";

export const HEAP_LIMIT_MB = 128;
const DATA_LIMIT_BYTES = 1024 ** 3;

/** The Deno flags of a snippet's process. It may reach `bridge` (`host:port`), or with none, nothing. */
export function snippetFlags(bridge?: string): string[] {
  return [
    ...(bridge ? [`--allow-net=${bridge}`] : []),
    "--deny-import",
    "--no-npm",
    "--no-remote",
    "--cached-only",
    "--no-prompt",
    "--no-config",
    "--no-lock",
    "--no-code-cache",
    `--v8-flags=--max-old-space-size=${HEAP_LIMIT_MB}`,
  ];
}

export function hostAndPort(url: string): string {
  const { hostname, port, protocol } = new URL(url);
  return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
}

/** A Linux program that closes a hole which Deno's flags leave, then becomes the next command. */
export interface Wrapper {
  readonly command: readonly string[];
  /** What stays open on a system without it. */
  readonly otherwise: string;
}

const WRAPPERS: readonly Wrapper[] = [{
  command: ["/usr/bin/prlimit", `--data=${DATA_LIMIT_BYTES}`, "--fsize=0", "--core=0"],
  otherwise: "memory outside the heap is watched, not capped",
}, {
  command: ["/usr/bin/env", "--block-signal=USR1"],
  otherwise: "on Unix, a snippet that signals itself opens Deno's inspector on loopback",
}, {
  command: ["/usr/bin/setpriv", "--pdeathsig=KILL"],
  otherwise: "on Unix, a snippet stuck in one built-in call outlives a killed MCP server",
}];

export interface Wrappers {
  readonly present: readonly Wrapper[];
  readonly missing: readonly Wrapper[];
}

/** Tries each wrapper, since BusyBox's and older programs of the same names lack these options. */
export async function findWrappers(): Promise<Wrappers> {
  const works = await Promise.all(WRAPPERS.map(canRun));
  return {
    present: WRAPPERS.filter((_, index) => works[index]),
    missing: WRAPPERS.filter((_, index) => !works[index]),
  };
}

async function canRun({ command: [program, ...args] }: Wrapper): Promise<boolean> {
  if (Deno.build.os !== "linux") return false;
  try {
    const probe = new Deno.Command(program, { args: [...args, snippetRuntime().deno, "-V"], clearEnv: true });
    return (await probe.output()).success;
  } catch {
    return false;
  }
}

export function snippetCommand(wrappers: readonly Wrapper[], bridge?: string): Deno.Command {
  const { deno, entry } = snippetRuntime(), run = [deno, "run", "--quiet", ...snippetFlags(bridge), entry];
  const [program, ...args] = [...wrappers.flatMap(({ command }) => command), ...run];
  return new Deno.Command(program, {
    args,
    clearEnv: true,
    env: {
      // No folder can exist below a file, so `localStorage` and the caches have nowhere to write.
      DENO_DIR: join(deno, "none"),
      DENO_NO_UPDATE_CHECK: "1",
      NO_COLOR: "1",
      // Windows opens no socket without this.
      ...(Deno.build.os === "windows" && { SystemRoot: systemRoot() }),
    },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  });
}

function systemRoot(): string {
  const mayRead = Deno.permissions.querySync({ name: "env", variable: "SystemRoot" }).state === "granted";
  return (mayRead && Deno.env.get("SystemRoot")) || "C:\\Windows";
}
