/** The events that a plugin can hear. Each relays one of the world's, and only while some plugin listens. */
import { z } from "zod";
import { auctionConsidered } from "../../features/auctions/api.ts";
import { lineConsidered } from "../../features/chat/api.ts";
import { creatureKilled } from "../../features/creatures/api.ts";
import { resurrectionConsidered } from "../../features/death/api.ts";
import { groupChanged, invitationConsidered } from "../../features/groups/api.ts";
import { itemUseConsidered } from "../../features/items/api.ts";
import { shareConsidered } from "../../features/loot/api.ts";
import { mailConsidered } from "../../features/mail/api.ts";
import { experienceDue, levelledUp } from "../../features/progress/api.ts";
import { questConsidered, questRewarded } from "../../features/quests/api.ts";
import { tradeConsidered } from "../../features/trade/api.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { entityLeaving, GameEvent } from "../../kernel/events.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { codeWords } from "../../protocol/codes/names.ts";
import { ChatType, MAX_CHAT_BYTES } from "../../protocol/messages/chat.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { itemLooted } from "../../rules/inventory/transfer.ts";
import { castAttempted } from "../../rules/spells/state.ts";
import { handleOf } from "./call.ts";
import { asTypedLine } from "./lookups.ts";
import type { Capability } from "./manifest.ts";
import type { Shape } from "./member.ts";
import * as v from "./values.ts";

type Fields<S extends Shape> = { [Name in keyof S]: z.output<S[Name]> };
/** Has every listening plugin hear it, and gives the fields as they left them; or undefined for a veto. */
export type Raise<S extends Shape = Shape> = (player: Player, fields: Fields<S>) => Fields<S> | undefined;

export interface PluginEvent<Payload = unknown, S extends Shape = Shape> {
  readonly help: string;
  /** Besides `player`, which each has. */
  readonly fields: S;
  readonly changeable?: readonly (keyof S)[];
  /** What a veto does. Without it there is none. */
  readonly veto?: string;
  /** The game brings it about. Any other that can be vetoed, a player can ask for as often as it likes. */
  isOwed?(fields: Fields<S>): boolean;
  /** To hear it at all. */
  readonly needs?: Capability;
  readonly source: GameEvent<Payload>;
  relay(payload: Payload, raise: Raise<S>, world: World): void;
}

/** Later in the tick in which it entered, when it is among the world's players. */
export const playerSettled = new GameEvent<Player>();

const noItem = v.id.describe("Its entry, or 0 for none.");

function event<Payload, S extends Shape>(declared: PluginEvent<Payload, S>): PluginEvent {
  return declared as unknown as PluginEvent;
}

/** For the world's events that come before a deed, and have a flag to refuse it. */
function refusable<Payload extends { readonly player: Player; isRefused: boolean }, S extends Shape>(
  declared: Omit<PluginEvent<Payload, S>, "relay"> & { fieldsOf(payload: Payload): NoInfer<Fields<S>> },
): PluginEvent {
  return event<Payload, S>({
    ...declared,
    relay: (asked, raise) => asked.isRefused ||= !raise(asked.player, declared.fieldsOf(asked)),
  });
}

export const EVENTS: Readonly<Record<string, PluginEvent>> = {
  login: event({
    help: "It has entered the world.",
    fields: { isNew: z.boolean().describe("For the first time.") },
    source: playerSettled,
    relay: (player, raise) => raise(player, { isNew: player.session.isFirstLogin }),
  }),
  logout: event({
    help: "It is leaving the world, however that came about. Its storage and goods can still be changed.",
    fields: {},
    source: entityLeaving,
    relay: (entity, raise, world) =>
      isPlayer(entity) && world.players.get(entity.session.character.id) === entity && raise(entity, {}),
  }),
  level: event({
    help: "It has gained a level.",
    fields: { level: z.int() },
    source: levelledUp,
    relay: (player, raise) => raise(player, { level: levelOf(player) }),
  }),
  experience: event({
    help: "It is about to gain experience, after the realm's rates and before the bonus for rest.",
    fields: { amount: v.experience, source: z.enum(["kill", "quest", "exploration", "other"]) },
    changeable: ["amount"],
    veto: "It gains none.",
    isOwed: () => true,
    source: experienceDue,
    relay: (due, raise) =>
      due.amount = Math.round(raise(due.player, { amount: due.amount, source: due.source })?.amount ?? 0),
  }),
  kill: event({
    help: "It has a share in a creature's death. Each of a group who is near has one.",
    fields: { creature: v.creature },
    source: creatureKilled,
    relay: ({ creature, sharers }, raise) =>
      sharers.forEach((each) => raise(each, { creature: String(creature.guid) })),
  }),
  death: event({
    help: "It has died.",
    fields: { killer: v.unit.optional().describe("None where the land killed it, or the killer is gone.") },
    source: unitDied,
    relay: ({ victim, killer }, raise) =>
      isPlayer(victim) &&
      raise(victim, { killer: killer === victim || killer.isGone ? undefined : handleOf(killer) }),
  }),
  resurrect: refusable({
    help: "It is about to come back to life, by any means but a game master's command.",
    fields: {},
    veto: "It stays dead.",
    source: resurrectionConsidered,
    fieldsOf: () => ({}),
  }),
  loot: event({
    help: "It has looted an item.",
    fields: { item: v.id, count: z.int() },
    source: itemLooted,
    relay: ({ player, item, count }, raise) => raise(player, { item, count }),
  }),
  groupLoot: refusable({
    help: "It is about to have a claim on something that a group has won.",
    fields: { item: v.id.describe("Its entry, or 0 for the coins."), isForQuest: z.boolean() },
    veto: "It cannot take, roll for or be handed that, or gets no share of the coins.",
    isOwed: ({ item }) => item !== 0,
    source: shareConsidered,
    fieldsOf: ({ drop }) => ({ item: drop?.item ?? 0, isForQuest: drop?.isQuestOnly ?? false }),
  }),
  questAccept: refusable({
    help: "It is about to take up a quest.",
    fields: { quest: v.id },
    veto: "It does not.",
    source: questConsidered,
    fieldsOf: ({ quest }) => ({ quest: quest.id }),
  }),
  questComplete: event({
    help: "It has handed a quest in, and has the reward.",
    fields: { quest: v.id },
    source: questRewarded,
    relay: ({ player, quest }, raise) => raise(player, { quest: quest.id }),
  }),
  itemUse: refusable({
    help: "It is about to use an item that has a spell.",
    fields: { item: v.id },
    veto: "Nothing is cast or spent.",
    source: itemUseConsidered,
    fieldsOf: ({ entry }) => ({ item: entry }),
  }),
  spell: event({
    help: "Its cast is about to go off.",
    fields: { spell: v.id, target: v.unit },
    veto: "It fizzles, at no cost.",
    source: castAttempted,
    relay(attempt, raise): void {
      const { player, cast: { spell, target } } = attempt;
      attempt.failure ??= raise(player, { spell: spell.id, target: handleOf(target) })
        ? undefined
        : CastFailure.FIZZLE;
    },
  }),
  chat: event({
    help: "It is about to be heard. Commands, and what add-ons send, are not among its lines.",
    fields: {
      // What players type decides its length, so none is the plugin's fault.
      text: z.string().describe(`It is cut to ${MAX_CHAT_BYTES} bytes. Nobody hears an empty one.`),
      kind: z.string().describe("Such as `say`, `yell`, `whisper`, `party`, `guild` or `channel`."),
      to: z.string().describe("The name of a whisper's hearer or of a channel."),
    },
    changeable: ["text"],
    veto: "Nobody hears it.",
    needs: "chat",
    source: lineConsidered,
    relay(line, raise, world): void {
      const left = raise(line.player, { text: line.text, kind: codeWords(ChatType, line.type), to: line.to });
      if (!left?.text) line.isRefused = true;
      else line.text = asTypedLine(world, left.text);
    },
  }),
  trade: refusable({
    help: "A trade is proposed, or is about to close. It comes once for each side.",
    fields: { partner: v.player, isClosing: z.boolean() },
    veto: "It is called off.",
    source: tradeConsidered,
    fieldsOf: ({ partner, isClosing }) => ({ partner: partner.session.character.id, isClosing }),
  }),
  mailSend: refusable({
    help: "It is about to send a letter.",
    fields: { to: z.string(), item: noItem, money: v.copper },
    veto: "It keeps it.",
    source: mailConsidered.sending,
    fieldsOf: ({ to, item, money }) => ({ to, item, money }),
  }),
  mailTake: refusable({
    help: "It is about to take an item or money from a letter.",
    fields: { from: z.enum(["player", "auction", "game"]), item: noItem, money: v.copper },
    veto: "That stays in the letter.",
    source: mailConsidered.taking,
    fieldsOf: ({ from, item, money }) => ({ from, item, money }),
  }),
  auction: refusable({
    help: "It is about to put an item up, or to bid on one.",
    fields: {
      deed: z.enum(["sell", "bid"]),
      item: v.id,
      price: v.copper.describe("The first bid, or its own."),
    },
    veto: "It does not.",
    source: auctionConsidered,
    fieldsOf: ({ deed, item, price }) => ({ deed, item, price }),
  }),
  groupInvite: refusable({
    help: "It is about to invite someone to its group.",
    fields: { guest: v.player },
    veto: "The guest is not asked.",
    source: invitationConsidered,
    fieldsOf: ({ guest }) => ({ guest: guest.session.character.id }),
  }),
  group: event({
    help: "It has joined or left a group.",
    fields: { hasJoined: z.boolean() },
    source: groupChanged,
    relay({ before, after }, raise, world): void {
      const [were, are] = [before, after].map((group) => new Set(group?.members.map(({ id }) => id)));
      for (const id of were.symmetricDifference(are)) {
        const player = world.players.get(id);
        if (player) raise(player, { hasJoined: are.has(id) });
      }
    },
  }),
};
