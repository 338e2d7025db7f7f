/** An OpenSSH server on loopback, in a temporary folder, that stands in for several hosts. */
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { LOOPBACK } from "../../app/addresses.ts";
import { freePort } from "./ports.ts";
import { skipUnless } from "./needs.ts";
import { Task } from "./processes.ts";

const SSHD = "/usr/sbin/sshd";

export const needsSshd: { ignore: boolean } = { ignore: skipUnless(existsSync(SSHD)) };

export interface TestSshd extends AsyncDisposable {
  /** For `ssh -F`. It knows each host by its name. */
  readonly config: string;
}

/** Each host forwards only to its own ports, and gives no shell. */
export async function startSshd(portsByHost: Readonly<Record<string, readonly number[]>>): Promise<TestSshd> {
  const folder = Deno.makeTempDirSync({ prefix: "mangosaur-sshd-" }),
    at = (name: string): string => join(folder, name);
  for (const key of ["host", "user"]) {
    const made = await new Deno.Command("ssh-keygen", {
      args: ["-q", "-t", "ed25519", "-N", "", "-f", at(key)],
    }).output();
    assert.ok(made.success);
  }
  const hosts = Object.entries(portsByHost).map(([name, open]) => ({ name, open, port: freePort() }));
  const write = (name: string, lines: readonly string[]): void =>
    writeFileSync(at(name), `${lines.join("\n")}\n`);
  write("known", [`stand-in ${readFileSync(at("host.pub"), "utf8")}`]);
  write("sshd", [
    ...hosts.map(({ port }) => `ListenAddress ${LOOPBACK}:${port}`),
    `HostKey ${at("host")}`,
    `AuthorizedKeysFile ${at("user.pub")}`,
    ...["PidFile none", "StrictModes no", "PasswordAuthentication no", "MaxSessions 0"],
    // Without PAM, an account that has no password counts as locked.
    "UsePAM yes",
    ...hosts.flatMap(({ port, open }) => [
      `Match LocalPort ${port}`,
      `PermitOpen ${open.map((each) => `${LOOPBACK}:${each}`).join(" ")}`,
    ]),
  ]);
  write("ssh", [
    ...hosts.flatMap(({ name, port }) => [`Host ${name}`, `Port ${port}`]),
    "Host *",
    `HostName ${LOOPBACK}`,
    `User ${userInfo().username}`,
    `IdentityFile ${at("user")}`,
    `UserKnownHostsFile ${at("known")}`,
    ...["IdentitiesOnly yes", "IdentityAgent none", "HostKeyAlias stand-in"],
  ]);
  // Root's sshd needs it, and only Debian's service makes it.
  if (Deno.uid() === 0) mkdirSync("/run/sshd", { recursive: true });
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const server = new Task(new Deno.Command(SSHD, { args: ["-D", "-e", "-f", at("sshd")], ...pipes }));
  for (const { port } of hosts) await server.printed(new RegExp(`listening on .* port ${port}`));
  return {
    config: at("ssh"),
    async [Symbol.asyncDispose](): Promise<void> {
      await server.stop();
      await Deno.remove(folder, { recursive: true });
    },
  };
}
