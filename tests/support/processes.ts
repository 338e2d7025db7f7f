/** Runs the product's tasks as a user does, each test in a temporary folder and on free ports. */
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { freePort } from "./ports.ts";
import { skipUnless } from "./needs.ts";

const CONFIG = fileURLToPath(new URL("../../deno.json", import.meta.url));
/** For two cores that other tests keep busy. */
const PATIENCE_MS = 180_000;

/** For tests that look at the process table. */
export const needsProc: { ignore: boolean } = { ignore: skipUnless(existsSync("/proc/self/stat")) };

export type Variables = Readonly<Record<string, string>>;

export interface Ended {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

export async function until(what: string, isMet: () => unknown): Promise<void> {
  for (const deadline = performance.now() + PATIENCE_MS; !await isMet(); await delay(50)) {
    assert.ok(performance.now() < deadline, `Gave up waiting until ${what}`);
  }
}

/** A message that names the cause, a non-zero exit, and no stack trace. */
export function assertRefused({ code, stdout, stderr }: Ended, cause: RegExp): void {
  assert.match(stderr, cause);
  assert.doesNotMatch(stderr, /\bat .*:\d+:\d+/);
  assert.deepEqual({ code, stdout }, { code: 1, stdout: "" });
}

export class Task {
  stdout = "";
  stderr = "";
  readonly ended: Promise<Ended>;
  readonly process: Deno.ChildProcess;
  #hasExited = false;

  constructor(command: Deno.Command) {
    const { stdout, stderr, status } = this.process = command.spawn();
    const reading = [this.#collect(stdout, "stdout"), this.#collect(stderr, "stderr")];
    void status.then(() => this.#hasExited = true);
    this.ended = Promise.all([status, ...reading]).then(async ([{ code }]) => {
      await this.process.stdin.close().catch(() => {});
      return { code, stdout: this.stdout, stderr: this.stderr };
    });
  }

  async printed(pattern: RegExp): Promise<void> {
    await until(`it prints ${pattern}`, () => this.#hasExited || pattern.test(this.stdout + this.stderr));
    if (this.#hasExited) await this.ended;
    assert.match(this.stdout + this.stderr, pattern);
  }

  stop(signal: Deno.Signal = "SIGTERM"): Promise<Ended> {
    if (!this.#hasExited) this.process.kill(signal);
    return this.ended;
  }

  async #collect(stream: ReadableStream<BufferSource>, name: "stdout" | "stderr"): Promise<void> {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) this[name] += text;
  }
}

export interface Served {
  readonly task: Task;
  /** The supervisor's. */
  readonly pid: number;
  readonly pids: Readonly<Record<string, number>>;
}

/** A folder from which tasks are run, with a state folder inside. Use it with `await using`. */
export class Site implements AsyncDisposable {
  readonly folder: string = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "mangosaur-test-" }));
  readonly stateDir: string = join(this.folder, "state");
  readonly ports: Readonly<Record<"auth" | "world" | "bridge" | "portal", number>> = {
    auth: freePort(),
    world: freePort(),
    bridge: freePort(),
    portal: freePort(),
  };
  readonly cleanUp: AsyncDisposableStack = new AsyncDisposableStack();
  /** Deno's arguments before a task's name. Change them to run another installation than this checkout. */
  launcher: readonly string[] = ["task", "--quiet", "--config", CONFIG];

  /** A command that runs each task's Deno. */
  prefix: readonly string[] = [];

  constructor(readonly variables: Variables = {}) {
    this.cleanUp.defer(() => Deno.remove(this.folder, { recursive: true }));
    const sections = Object.entries(this.ports).map(([section, port]) => `[${section}]\nport = ${port}\n`);
    this.write("settings.toml", `${sections.join("")}[control]\nauth_port = 0\nworld_port = 0\n`);
  }

  write(name: string, content: string | Uint8Array): void {
    Deno.writeFileSync(
      join(this.folder, name),
      typeof content === "string" ? new TextEncoder().encode(content) : content,
    );
  }

  /** What to spawn. None of the developer's own settings reach it. */
  invocation(
    [task, ...args]: readonly string[],
    variables: Variables = {},
  ): { args: string[]; cwd: string; env: Record<string, string> } {
    const inherited = Object.entries(Deno.env.toObject())
      .filter(([name]) => !/^(MANGOSAUR_|DATABASE_URL$|INIT_CWD$)/.test(name));
    return {
      args: [...this.launcher, task, "--config", "settings.toml", ...args],
      cwd: this.folder,
      env: {
        ...Object.fromEntries(inherited),
        MANGOSAUR_STATE_DIR: "state",
        ...this.variables,
        ...variables,
      },
    };
  }

  start(args: readonly string[], variables?: Variables): Task {
    const stdio = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    const options = { ...this.invocation(args, variables), ...stdio, clearEnv: true };
    const [program, ...rest] = [...this.prefix, Deno.execPath(), ...options.args];
    const task = new Task(new Deno.Command(program, { ...options, args: rest }));
    this.cleanUp.defer(async () => void await task.stop());
    return task;
  }

  run(args: readonly string[], variables?: Variables): Promise<Ended> {
    return this.start(args, variables).ended;
  }

  /** Runs an admin command that must succeed, and gives its result. */
  admin(...args: string[]): Promise<ReturnType<typeof JSON.parse>> {
    return this.result("admin", ...args);
  }

  /** Likewise for any task. */
  async result(...args: string[]): Promise<ReturnType<typeof JSON.parse>> {
    const { code, stdout, stderr } = await this.run([...args, "--json"]);
    assert.equal(code, 0, stdout + stderr);
    return JSON.parse(stdout);
  }

  async serve(args: readonly string[] = [], variables?: Variables): Promise<Served> {
    const task = this.start(["serve", "--json", ...args], variables);
    await task.printed(/"ready".*\n/);
    const { pid, processes } = JSON.parse(task.stdout) as {
      pid: number;
      processes: { role: string; pid: number }[];
    };
    return { task, pid, pids: Object.fromEntries(processes.map(({ role, pid }) => [role, pid])) };
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.cleanUp.disposeAsync();
  }
}

/** The process and all that it has started, parents first. */
export function familyOf(pid: number): number[] {
  const all = readdirSync("/proc").map(Number).filter(Boolean).map((each) => ({
    pid: each,
    ...statusOf(each),
  }));
  const family = [pid];
  for (const member of family) {
    family.push(...all.filter(({ parent }) => parent === member).map((child) => child.pid));
  }
  return family;
}

export function isRunning(pid: number): boolean {
  return statusOf(pid).isRunning;
}

export function commandLineOf(pid: number): string {
  return readProc(pid, "cmdline").replaceAll("\0", " ");
}

export function pidOfRole(ancestor: number, role: string): number | undefined {
  return familyOf(ancestor).find((pid) => commandLineOf(pid).includes(`/roles/${role}.ts`));
}

export function kill(pids: readonly number[]): Promise<void> {
  for (const pid of pids) {
    try {
      Deno.kill(pid, "SIGKILL");
    } catch {
      // It went with its parent.
    }
  }
  return allGone(pids);
}

export function allGone(pids: readonly number[]): Promise<void> {
  return until(`processes ${pids} are gone`, () => !pids.some(isRunning));
}

function statusOf(pid: number): { isRunning: boolean; parent: number } {
  const [state, parent] = readProc(pid, "stat").split(") ").at(-1)!.split(" ");
  return { isRunning: state !== "" && state !== "Z", parent: Number(parent) };
}

/** Empty for a process that is gone. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}
