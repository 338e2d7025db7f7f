/** `admin account ban`, `admin ban-ip`, and their undoing. */
import { isIPv4, isIPv6 } from "node:net";
import { clientUpperCase } from "../../auth/protocol/srp6.ts";
import { UserError } from "../../lib/errors.ts";
import { withoutIpv6Prefix } from "../../lib/net/tcp.ts";
import { administer } from "../realm/administer.ts";
import { type CommonFlags, print, startCommand } from "./start.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const UNIT_MS: Readonly<Record<string, number>> = {
  m: MINUTE_MS,
  h: 60 * MINUTE_MS,
  d: DAY_MS,
  w: 7 * DAY_MS,
};
const MAX_DAYS = 3650;
const VERBS = { account: "banAccount", address: "banAddress" } as const;

type Kind = keyof typeof VERBS;

export async function ban(
  kind: Kind,
  typed: string,
  flags: CommonFlags & { readonly for?: string },
): Promise<void> {
  const target = targetOf(kind, typed),
    until = flags.for === undefined ? undefined : Date.now() + spanOf(flags.for);
  await administer(await startCommand(flags), { verb: VERBS[kind], target, until });
  const end = until === undefined ? null : new Date(until).toISOString();
  print(
    flags,
    { [kind]: target, until: end },
    `Banned the ${kind} ${target} ${
      end ? `until ${end}` : "for good"
    }. Whoever is connected stays until they leave.`,
  );
}

export async function unban(kind: Kind, typed: string, flags: CommonFlags): Promise<void> {
  const target = targetOf(kind, typed);
  const wasBanned = await administer(await startCommand(flags), { verb: VERBS[kind], target, until: 0 });
  const text = wasBanned
    ? `Lifted the ban on the ${kind} ${target}.`
    : `The ${kind} ${target} was not banned.`;
  print(flags, { [kind]: target, wasBanned }, text);
}

/** As the servers write it, since a ban is matched letter for letter. */
function targetOf(kind: Kind, typed: string): string {
  if (kind === "account") return clientUpperCase(typed);
  const host = withoutIpv6Prefix(typed.toLowerCase());
  if (isIPv4(host)) return host;
  const url = isIPv6(host) && URL.parse(`http://[${host}]`);
  if (url) return url.hostname.slice(1, -1);
  throw new UserError(
    `${JSON.stringify(typed)} is not an IP address. Give one such as 203.0.113.7, with no port or range.`,
  );
}

function spanOf(typed: string): number {
  const [, count, unit] = /^(\d+) ?([mhdw])$/.exec(typed.toLowerCase()) ?? [],
    ms = Number(count) * UNIT_MS[unit];
  if (ms > 0 && ms <= MAX_DAYS * DAY_MS) return ms;
  throw new UserError(
    `--for takes minutes, hours, days or weeks, such as 30m, 12h, 7d or 2w, up to ${MAX_DAYS}d; ` +
      `not ${JSON.stringify(typed)}. Leave it out to ban for good.`,
  );
}
