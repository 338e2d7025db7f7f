/** The kinds of argument that name whom a command is for. */
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import { ObjectType } from "../../protocol/fields.ts";
import { type Arg, isNumeric, single } from "./args.ts";
import { type Call, refuse } from "./call.ts";
import type { Word } from "./words.ts";

function named({ text, link }: Word, call: Call): CharacterIdentity {
  return call.characterNamed(link?.kind === "player" ? link.key : text);
}

/** By name, in the world or not. A command that changes it must check its level, with `withAccountOf`. */
export const namedCharacter: Arg<CharacterIdentity> = single(named);

/** Left out, it is the selected player, or the speaker. */
export const character: Arg<CharacterIdentity> = {
  ...namedCharacter,
  fits: (word) => !isNumeric(word),
  absent: (call) => call.impliedCharacter,
};

/** The same, but in the world, and of no higher level than the actor. */
export const player: Arg<Player> = {
  ...single((word, call) => call.mayActOn(call.online(named(word, call)))),
  fits: (word) => !isNumeric(word),
  absent: (call) => call.mayActOn(call.online(call.impliedCharacter)),
};

function implied<T>(find: (call: Call) => T, note?: string): Arg<T> {
  return { read: (_, call) => find(call), absent: find, isHidden: true, note };
}

export const yourself: Arg<Player> = implied((call) => call.body);

export const selectedUnit: Arg<Unit> = implied(
  (call) => call.speaker ? call.mayActOn(call.selection ?? call.speaker) : call.body,
  "the selection, or you",
);

export const selectedPlayer: Arg<Player> = implied((call) => {
  const unit = selectedUnit.absent!(call);
  return isPlayer(unit) ? unit : refuse("Select a player, or nothing to mean yourself.");
}, "the selected player, or you");

export const selectedCreature: Arg<Unit> = implied((call) => {
  const unit = call.selection;
  return unit?.type === ObjectType.CREATURE ? unit : refuse("Select a creature first.");
}, "the selected creature");
