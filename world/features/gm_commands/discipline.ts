/** Kicking, muting and banning. */
import { MINUTE_MS } from "../../../lib/time.ts";
import type { Player } from "../../kernel/entity.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import { World } from "../../kernel/world.ts";
import { mute, mutedForMs, tellSystem } from "../chat/api.ts";
import {
  type Arg,
  BAN_ACCOUNT,
  BAN_ADDRESS,
  type BanFacts,
  Call,
  character,
  type Command,
  command,
  duration,
  Level,
  LIST_BANS,
  optional,
  plainText,
  player,
  refuse,
  single,
  spoken,
  text,
  whole,
  withAccountOf,
  type Word,
  word,
} from "../gm/api.ts";
import {
  account,
  accountOfCharacter,
  describeBan,
  plainLabel,
  requireLower,
  type WantedAccount,
  withAccount,
} from "./account_args.ts";

const MAX_MUTE_MINUTES = 365 * 24 * 60;
const MAX_REASON_LENGTH = 200;
const LIFTED = { until: 0, reason: "", by: "" };

/** Seconds, or null for good. */
const banTime: Arg<number | null> = single((word, call, name) =>
  word.text === "-1" ? null : duration.read([word], call, name) || null
);

const reason: Arg<string> = {
  read(words: Word[], call: Call, name: string): string {
    const given = plainText(text.read(words, call, name));
    return given.length <= MAX_REASON_LENGTH
      ? given
      : refuse(`A reason holds ${MAX_REASON_LENGTH} characters at most.`);
  },
};

function termsOf({ world, actor }: Call, seconds: number | null, reason: string): Omit<BanFacts, "target"> {
  return { until: seconds && world.unixMs + 1000 * seconds, reason, by: actor.name };
}

function playerOf({ players }: World, accountId: number): Player | undefined {
  return players.values().find(({ session }) => session.character.accountId === accountId);
}

function accountBans(by: string, arg: Arg<WantedAccount>, whose: string): Command[] {
  return [
    command({
      name: `ban ${by}`,
      level: Level.ADMINISTRATOR,
      args: { account: arg, time: banTime, reason },
      help: `Bans ${whose} from every realm, for a TIME such as 2d12h, or with 0 or -1 for good.`,
      run: (call, { account, time, reason }) =>
        withAccount(call, account, (found) => {
          const terms = termsOf(call, time, reason), { id, name } = found;
          requireLower(call, found);
          call.ask(BAN_ACCOUNT, { id, ...terms }, () => {
            const player = playerOf(call.world, id);
            if (player) call.world.dismiss(player, "kicked");
            call.say(`${plainLabel(name)} is ${describeBan({ target: name, ...terms })}`);
          });
        }),
    }),
    command({
      name: `unban ${by}`,
      level: Level.ADMINISTRATOR,
      args: { account: arg },
      help: `Lifts the ban on ${whose}.`,
      run: (call, { account }) =>
        withAccount(call, account, (found) => {
          const name = plainLabel(found.name);
          requireLower(call, found);
          if (!found.ban) refuse(`${name} is not banned.`);
          call.ask(BAN_ACCOUNT, { id: found.id, ...LIFTED }, () => call.say(`${name} is banned no more.`));
        }),
    }),
    command({
      name: `baninfo ${by}`,
      level: Level.ADMINISTRATOR,
      args: { account: arg },
      help: `Shows the ban in force on ${whose}.`,
      isReadOnly: true,
      run: (call, { account }) =>
        withAccount(
          call,
          account,
          ({ name, ban }) => call.say(`${plainLabel(name)} is ${ban ? describeBan(ban) : "not banned."}`),
        ),
    }),
  ];
}

function banList(name: string, kind: "account" | "address", aliases: string[]): Command {
  return command({
    name,
    aliases,
    level: Level.ADMINISTRATOR,
    args: { part: optional(word, "") },
    help: `Lists each banned ${kind}, or each with that in it.`,
    isReadOnly: true,
    run: (call, { part }) =>
      call.ask(
        LIST_BANS,
        { kind, contains: part },
        (bans) =>
          call.list(bans, "No such ban.", (ban) => `${plainLabel(ban.target)} is ${describeBan(ban)}`),
      ),
  });
}

function setMute(call: Call, character: CharacterIdentity, minutes: number): void {
  const { world } = call, { accountId, name } = character;
  withAccountOf(call, character, (account) => {
    if (account) requireLower(call, account);
    if (minutes === 0 && mutedForMs(world, accountId) === 0) refuse(`${name} is not muted.`);
    mute(world, accountId, minutes * MINUTE_MS);
    const state = minutes > 0 ? `muted for ${spoken(minutes * 60)}` : "muted no more",
      player = playerOf(world, accountId);
    if (player) tellSystem(world, player, `You are ${state}.`);
    call.say(`${name} is ${state}.`);
  });
}

export const DISCIPLINE: readonly Command[] = [
  command({
    name: "kick",
    level: Level.GAME_MASTER,
    args: { player },
    help: "Saves a player and closes its connection.",
    run(call, { player }): void {
      if (player === call.speaker) refuse("You cannot kick yourself. Name or select a player.");
      call.world.dismiss(player, "kicked");
      call.say(`${player.session.character.name} is kicked.`);
    },
  }),
  command({
    name: "mute",
    level: Level.MODERATOR,
    args: { character, minutes: whole(1, MAX_MUTE_MINUTES), reason: optional(reason) },
    help: "Keeps all characters of an account from chat on this realm. The reason goes into the audit.",
    run: (call, { character, minutes }) => setMute(call, character, minutes),
  }),
  command({
    name: "unmute",
    level: Level.MODERATOR,
    args: { character },
    help: "Lets an account chat again.",
    run: (call, { character }) => setMute(call, character, 0),
  }),
  ...accountBans("account", account, "an account"),
  ...accountBans("character", accountOfCharacter, "a character's account"),
  command({
    name: "ban ip",
    level: Level.ADMINISTRATOR,
    args: { address: word, time: banTime, reason },
    help: "Bans one IP address from every realm, for a TIME such as 2d12h, or with 0 or -1 for good.",
    run(call, { address: target, time, reason }): void {
      const ban = { target, ...termsOf(call, time, reason) };
      call.ask(BAN_ADDRESS, ban, ({ address }) => {
        call.targets.add(address);
        call.say(`${address} is ${describeBan(ban)}`);
      });
    },
  }),
  command({
    name: "unban ip",
    level: Level.ADMINISTRATOR,
    args: { address: word },
    help: "Lifts the ban on an IP address.",
    run: (call, { address: target }) =>
      call.ask(BAN_ADDRESS, { target, ...LIFTED }, ({ address, wasBanned }) => {
        call.targets.add(address);
        call.say(wasBanned ? `${address} is banned no more.` : refuse(`${address} is not banned.`));
      }),
  }),
  banList("banlist account", "account", []),
  banList("banlist ip", "address", ["baninfo ip"]),
];
