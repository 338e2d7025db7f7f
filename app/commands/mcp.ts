import { join } from "node:path";
import { brokenRule } from "../../auth/accounts/rules.ts";
import { clientUpperCase } from "../../auth/protocol/srp6.ts";
import { UserError } from "../../lib/errors.ts";
import { MOST_CHARACTERS } from "../../mcp/party/roster.ts";
import { formatAddress } from "../addresses.ts";
import { runAgent } from "../agent/agent.ts";
import { readWish } from "../agent/character.ts";
import type { Login } from "../agent/folder.ts";
import type { Http } from "../agent/mcp_process.ts";
import { LocalRealm, realmAt } from "../agent/realm.ts";
import { ownStdio } from "../agent/stdio.ts";
import { refuseIfCompiled } from "../installation.ts";
import { launcherStop } from "../process/stop_request.ts";
import { keptSecret } from "../realm/files.ts";
import { type SettingsFlags, typedPath } from "../settings/load.ts";
import { loopbackAddress, wholeNumber } from "./flags.ts";
import type { LabPlayFlags } from "./mcp_lab.ts";
import { startCommand } from "./start.ts";

export interface McpFlags extends SettingsFlags, LabPlayFlags {
  readonly account?: string;
  readonly allowGm?: boolean;
  readonly maxCharacters?: string;
  readonly accounts?: string;
  /** A port, or true for any. */
  readonly http?: string | true;
  readonly lab?: boolean;
  readonly realm?: string;
  readonly context?: string;
}

const PLAYING_FLAGS = [
  "dir",
  "character",
  "race",
  "class",
  "url",
  "account",
  "allowGm",
  "maxCharacters",
  "accounts",
  "program",
  "http",
  "seed",
  "clock",
  "task",
  "seat",
  "world",
] as const;

export async function mcp(flags: McpFlags): Promise<void> {
  const signal = launcherStop(), setup = await startCommand(flags), { settings } = setup;
  if (flags.inspect !== undefined && !flags.lab) {
    checkInspectionFlags(flags);
    return await (await import("./mcp_inspect.ts")).inspectRealm(setup, flags, signal);
  }
  checkFlags(flags);
  const party = partyOf(flags);
  const dir = flags.dir ? typedPath(flags.dir) : join(setup.stateDir, "agent");
  const transport = flags.http ? overHttp(flags.http, dir) : ownStdio();
  const common = { transport, signal, logLevel: settings.log.level };
  if (flags.lab) await (await import("./mcp_lab.ts")).playInLab(setup, flags, common);
  else {
    await runAgent({
      ...common,
      ...party,
      dir,
      wish: readWish(flags),
      login: loginOf(flags),
      allowGm: flags.allowGm ?? false,
      realm: flags.url === undefined ? new LocalRealm(setup) : realmAt(flags.url, settings.bridge.secret),
      isolation: flags.isolation,
      program: flags.program,
    });
  }
  if ("flushed" in transport) await transport.flushed();
}

function checkInspectionFlags(flags: McpFlags): void {
  if (flags.inspect !== true) {
    throw new UserError("--inspect takes a port only with --lab, for the inspector's page.");
  }
  const given = PLAYING_FLAGS.find((name) => flags[name] !== undefined);
  if (!given) return;
  throw new UserError(
    `--${given.replace(/[A-Z]/, "-$&").toLowerCase()} is for playing, and --inspect only looks.`,
  );
}

function checkFlags(flags: McpFlags): void {
  const { lab, seed, clock, task, seat, world, url, account, allowGm, realm, context } = flags;
  if ((realm ?? context) !== undefined) {
    throw new UserError("--realm and --context need --inspect, with no --lab.");
  }
  const misplaced = lab
    ? { url: world === undefined ? url : undefined, account, "allow-gm": allowGm }
    : { seed, clock, task, seat, world };
  const [name] = Object.entries(misplaced).find(([, value]) => value !== undefined) ?? [];
  if (name) {
    throw new UserError(lab ? `--${name} is for a live realm, and not for --lab.` : `--${name} needs --lab.`);
  }
}

function overHttp(typed: string | true, dir: string): Http {
  refuseIfCompiled("--http");
  const address = loopbackAddress("--http", typed), secretFile = join(dir, "mcp.secret");
  const ready = `MCP is ready at http://${formatAddress(address)}/mcp. Its bearer secret is in ${secretFile}`;
  return { address, secret: keptSecret(secretFile), onListening: () => console.log("%s", ready) };
}

function partyOf(flags: McpFlags): { maxCharacters: number; logins?: Login[] } {
  const maxCharacters = wholeNumber("--max-characters", flags.maxCharacters ?? "1", 1, MOST_CHARACTERS);
  if (maxCharacters === 1) {
    if (flags.accounts !== undefined) throw new UserError("--accounts needs --max-characters of 2 or more.");
    return { maxCharacters };
  }
  if (flags.lab) {
    throw new UserError("An agent has one seat in a private world, so --max-characters is not for --lab.");
  }
  if (flags.accounts === undefined && flags.url === undefined) return { maxCharacters };
  const names = new Set(flags.accounts?.split(",").map((name) => clientUpperCase(name.trim())));
  names.delete(clientUpperCase(flags.account ?? ""));
  if (names.size < maxCharacters - 1) {
    throw new UserError(
      `Each character needs an account of its own: name ${
        maxCharacters - 1
      } besides the first's in --accounts.`,
    );
  }
  return { maxCharacters, logins: [...names].map((name) => existingLogin("--accounts", name)) };
}

function loginOf({ account, url }: McpFlags): Login | undefined {
  if (account !== undefined) return existingLogin("--account", account);
  if (url === undefined) return undefined;
  throw new UserError("--url needs --account NAME, with its password in MANGOSAUR_ACCOUNT_PASSWORD.");
}

function existingLogin(flag: string, account: string): Login {
  const password = Deno.env.get("MANGOSAUR_ACCOUNT_PASSWORD");
  if (!password) throw new UserError(`${flag} needs its password in MANGOSAUR_ACCOUNT_PASSWORD.`);
  const broken = brokenRule(account, password);
  if (broken) throw new UserError(broken);
  return { account: clientUpperCase(account), password };
}
