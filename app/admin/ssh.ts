/** Reaches a control plane on another machine through the system's `ssh`, with its keys, agent and settings. */
import { Duplex } from "node:stream";
import { HttpLine } from "../../lib/control/over_http.ts";
import { UserError } from "../../lib/errors.ts";
import { printable } from "../../lib/log.ts";
import type { Address } from "../../lib/net/network.ts";
import { formatAddress } from "../addresses.ts";
import { blankedSettings } from "../process/child.ts";

const MAX_COMPLAINT = 1000;

export interface SshOptions {
  readonly configFile?: string;
  /** False while nothing may be asked at the terminal. */
  mayAsk(): boolean;
}

export function checkHost(host: string): string {
  if (/^[\w[][\w.@:/[\]%+-]{0,299}$/.test(host)) return host;
  throw new UserError(
    `--ssh takes HOST, USER@HOST or ssh://USER@HOST:PORT; not ${JSON.stringify(host.slice(0, 60))}.`,
  );
}

/** `address` is as `host` sees it. */
export function lineOverSsh(host: string, address: Address, what: string, options: SshOptions): HttpLine {
  const explain = (cause: string): string =>
    `Cannot reach ${what} at ${formatAddress(address)} on ${host}: ${cause}`;
  return new HttpLine(address, explain, () => dial(host, address, options));
}

/** With `-W` the connection is ssh's own stdin and stdout: no port is opened here, and ssh ends when we do. */
function dial(host: string, address: Address, { configFile, mayAsk }: SshOptions): Duplex {
  const args = [
    ...configFile ? ["-F", configFile] : [],
    ...mayAsk() ? [] : ["-o", "BatchMode=yes"],
    ...["-W", formatAddress(address), "--", host],
  ];
  const socket = new Duplex({
    read: () => {},
    write: (bytes, _encoding, done) => void input?.write(bytes).catch(() => {}).then(() => done()),
    destroy(error, done): void {
      input?.close().catch(() => {});
      done(error);
    },
  });
  const ssh = start(args), input = ssh?.stdin.getWriter();
  void relay(ssh, socket).then((cause) => socket.destroy(new Error(cause)));
  // What an HTTP agent asks of a socket that it keeps.
  const same = (): Duplex => socket;
  return Object.assign(socket, {
    setKeepAlive: same,
    setNoDelay: same,
    setTimeout: same,
    ref: same,
    unref: same,
  });
}

function start(args: string[]): Deno.ChildProcess | undefined {
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  try {
    return new Deno.Command("ssh", { args, env: blankedSettings(), ...pipes }).spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

/** Resolves with why it has ended. */
async function relay(ssh: Deno.ChildProcess | undefined, socket: Duplex): Promise<string> {
  if (!ssh) return "there is no program ssh here. Install OpenSSH's client.";
  const complaint = ssh.stderr.text();
  for await (const bytes of ssh.stdout) socket.push(bytes);
  const lines = (await complaint).slice(-MAX_COMPLAINT).split(/[\r\n]+/).filter(Boolean).map(printable);
  return lines.length > 0 ? `ssh says: ${lines.join(" / ")}` : "the connection was closed.";
}
