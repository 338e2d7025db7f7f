/** The routes for bans. Each world notices a ban by itself, and disconnects whom it concerns. */
import { z } from "zod";
import { Level } from "../../lib/access.ts";
import type { Clock } from "../../lib/clock.ts";
import { limit, line, whole } from "../../lib/control/fields.ts";
import { answer, handle, type Handled, route } from "../../lib/control/route.ts";
import { MINUTE_MS } from "../../lib/time.ts";
import { bannableAddress, MAX_BAN_MINUTES, MAX_REASON_LENGTH } from "../accounts/bans.ts";
import { type AccountStore, type BanEnd, FOREVER } from "../accounts/store.ts";
import { accountBelow, endOf } from "./accounts.ts";
import { accountName as name } from "./fields.ts";

const LIFTED: BanEnd = 0;

const address = z.string().transform((typed, context) => {
  const host = bannableAddress(typed), shown = JSON.stringify(typed.slice(0, 60));
  if (!host) {
    context.addIssue(`${shown} is not an IP address. Give one such as 203.0.113.7, with no port or range.`);
  }
  return host ?? z.NEVER;
});

const terms = {
  minutes: whole("A ban's length in minutes", 1, MAX_BAN_MINUTES).optional(),
  reason: line("A reason", MAX_REASON_LENGTH).default(""),
};

function detailOf({ minutes, reason }: { minutes?: number; reason: string }): string {
  return `${minutes ? `for ${minutes} minutes` : "for good"}${reason && `: ${reason}`}`;
}

export interface ListedBan {
  readonly kind: "account" | "address";
  readonly target: string;
  readonly until: string | null;
  readonly reason: string;
  readonly by: string;
}

export const LIST_BANS = route({
  method: "GET",
  path: "/bans",
  level: Level.GAME_MASTER,
  summary: "Lists the bans in force.",
  input: z.strictObject({ contains: line("The text to look for", 60).optional(), limit }),
  answer: answer<ListedBan[]>(),
});

export const BAN_ACCOUNT = route({
  method: "POST",
  path: "/accounts/ban",
  level: Level.ADMINISTRATOR,
  summary: "Bans a lower account, for good unless `minutes` is given.",
  input: z.strictObject({ name, ...terms }),
  answer: answer<{ account: string; until: string | null }>(),
  audit: (input) => ({ targets: [input.name], detail: detailOf(input) }),
});

export const UNBAN_ACCOUNT = route({
  method: "POST",
  path: "/accounts/unban",
  level: Level.ADMINISTRATOR,
  summary: "Lifts the ban on a lower account.",
  input: z.strictObject({ name }),
  answer: answer<{ account: string; wasBanned: boolean }>(),
  audit: ({ name }) => ({ targets: [name] }),
});

export const BAN_ADDRESS = route({
  method: "POST",
  path: "/addresses/ban",
  level: Level.ADMINISTRATOR,
  summary: "Bans one IP address, for good unless `minutes` is given.",
  input: z.strictObject({ address, ...terms }),
  answer: answer<{ address: string; until: string | null }>(),
  audit: (input) => ({ targets: [input.address], detail: detailOf(input) }),
});

export const UNBAN_ADDRESS = route({
  method: "POST",
  path: "/addresses/unban",
  level: Level.ADMINISTRATOR,
  summary: "Lifts the ban on an IP address.",
  input: z.strictObject({ address }),
  answer: answer<{ address: string; wasBanned: boolean }>(),
  audit: ({ address }) => ({ targets: [address] }),
});

export function banRoutes(accounts: AccountStore, clock: Clock): Handled[] {
  const endAfter = (minutes: number | undefined): BanEnd =>
    minutes ? clock.unixMs() + minutes * MINUTE_MS : FOREVER;
  return [
    handle(LIST_BANS, async ({ contains = "", limit }) => {
      return (await accounts.bans(contains, limit)).map((ban) => ({ ...ban, until: endOf(ban.until) }));
    }),
    handle(BAN_ACCOUNT, async ({ name, minutes, reason }, caller) => {
      const { id } = await accountBelow(accounts, name, caller), until = endAfter(minutes);
      await accounts.banAccount(id, until, { reason, by: caller.name });
      return { account: name, until: endOf(until) };
    }),
    handle(UNBAN_ACCOUNT, async ({ name }, caller) => {
      const { id, bannedUntil } = await accountBelow(accounts, name, caller);
      await accounts.banAccount(id, LIFTED);
      return { account: name, wasBanned: bannedUntil !== undefined };
    }),
    handle(BAN_ADDRESS, async ({ address, minutes, reason }, caller) => {
      const until = endAfter(minutes);
      await accounts.banAddress(address, until, { reason, by: caller.name });
      return { address, until: endOf(until) };
    }),
    handle(UNBAN_ADDRESS, async ({ address }) => {
      const { isAddressBanned } = await accounts.lookUp("", address);
      await accounts.banAddress(address, LIFTED);
      return { address, wasBanned: isAddressBanned };
    }),
  ];
}
