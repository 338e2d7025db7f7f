import { join, resolve } from "node:path";
import { brokenRule } from "../../auth/accounts/rules.ts";
import { clientUpperCase } from "../../auth/protocol/srp6.ts";
import { utf8 } from "../../lib/bytes.ts";
import { UserError } from "../../lib/errors.ts";
import type { Isolation } from "../../mcp/server.ts";
import { runAgent } from "../agent/agent.ts";
import { readWish } from "../agent/character.ts";
import type { Terms } from "../agent/leaseholder.ts";
import { LocalRealm, realmAt } from "../agent/realm.ts";
import { launcherStop } from "../process/stop_request.ts";
import { type SettingsFlags, typedIn } from "../settings/load.ts";
import { startCommand } from "./start.ts";

export interface McpFlags extends SettingsFlags {
  readonly dir?: string;
  readonly character?: string;
  readonly race?: string;
  readonly class?: string;
  readonly url?: string;
  readonly account?: string;
  readonly allowGm?: boolean;
  readonly isolation: Isolation;
}

export async function mcp(flags: McpFlags): Promise<void> {
  const signal = launcherStop(), setup = await startCommand(flags), { settings } = setup;
  const stdout = Deno.stdout.writable.getWriter();
  let written = Promise.resolve();
  await runAgent({
    wish: readWish(flags),
    login: loginOf(flags),
    allowGm: flags.allowGm ?? false,
    dir: flags.dir ? resolve(typedIn(), flags.dir) : join(setup.stateDir, "agent"),
    realm: flags.url === undefined ? new LocalRealm(setup) : realmAt(flags.url, settings.bridge.secret),
    isolation: flags.isolation,
    logLevel: settings.log.level,
    signal,
    input: Deno.stdin.readable.pipeThrough(new TextDecoderStream()),
    // A client that has stopped reading is about to close stdin too.
    onOutput: (text) => written = stdout.write(utf8(text)).catch(() => {}),
  });
  await written;
}

function loginOf({ account, url }: McpFlags): Terms["login"] {
  const password = Deno.env.get("MANGOSAUR_ACCOUNT_PASSWORD");
  if (account === undefined) {
    if (url === undefined) return undefined;
    throw new UserError("--url needs --account NAME, with its password in MANGOSAUR_ACCOUNT_PASSWORD.");
  }
  if (!password) throw new UserError("--account needs its password in MANGOSAUR_ACCOUNT_PASSWORD.");
  const broken = brokenRule(account, password);
  if (broken) throw new UserError(broken);
  return { account: clientUpperCase(account), password };
}
