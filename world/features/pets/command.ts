/** A unit under another's command, and the bar that shows it to a player. */
import type { Spell } from "../../../data/client/tables.ts";
import type { Point } from "../../../lib/geometry.ts";
import type { Timer } from "../../../lib/timer_queue.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import { type PetButton, PetCommand, SMSG_PET_MODE, SMSG_PET_SPELLS } from "../../protocol/messages/pets.ts";
import { stopAttack } from "../../rules/combat/auto_attack.ts";
import { halt } from "../../rules/motion/splines.ts";
import { minionOf } from "../../rules/ownership.ts";
import { interruptCast, queuedSwing } from "../../rules/spells/cast.ts";
import { shownCooldowns } from "../../rules/spells/cooldowns.ts";
import { buttonFor, holdsSpell, type Repertoire, spellsIn } from "./repertoire.ts";

export interface Command {
  readonly commander: Unit;
  readonly repertoire: Repertoire;
  /** Sends it away, or sets it free. */
  dismiss(): void;
  /** Where it was told to stay. */
  post?: Point;
  quarry?: Unit;
  /** What it was told to cast on its quarry, once it is near enough. */
  opener?: Spell;
  /** It was called back, and picks no fight until it is there. */
  isRetreating: boolean;
  thoughts?: Timer;
}

export const commandOf = new Component<Command>();

export function takeCommand(
  world: World,
  unit: Unit,
  terms: Pick<Command, "commander" | "repertoire" | "dismiss">,
): void {
  commandOf.set(unit, { ...terms, isRetreating: false });
  // A client takes a bar only for a unit that it has been shown.
  world.sight.refresh(unit, world.now);
  showBar(world, unit);
}

export function releaseCommand(world: World, unit: Unit): void {
  const { commander, thoughts } = commandOf.of(unit);
  thoughts?.cancel();
  commandOf.set(unit, undefined);
  if (!isPlayer(commander)) return;
  const next = commandedBy(commander).at(0);
  if (next) showBar(world, next);
  else world.send(commander, SMSG_PET_SPELLS, { pet: NO_GUID });
}

/** The one that has the bar comes first. */
export function commandedBy(player: Player): Unit[] {
  return [minionOf(player, "charmed"), minionOf(player, "pet")].flatMap((unit) =>
    unit && commandOf.find(unit) ? [unit] : []
  );
}

export function showBar(world: World, unit: Unit): void {
  const command = commandOf.find(unit);
  if (!command || !isPlayer(command.commander) || commandedBy(command.commander)[0] !== unit) return;
  const { commander, repertoire } = command;
  const shown = (id: number): PetButton => buttonFor(world.content, repertoire, id);
  world.send(commander, SMSG_PET_SPELLS, {
    pet: unit.guid,
    bar: {
      ...modeOf(command),
      durationMs: 0,
      buttons: repertoire.buttons.map((button) => holdsSpell(button) ? shown(button.action) : button),
      spells: spellsIn(world.content, repertoire).map(({ id }) => shown(id)),
      cooldowns: shownCooldowns(world, unit),
    },
  });
}

export function showMode(world: World, unit: Unit): void {
  const command = commandOf.of(unit);
  if (isPlayer(command.commander)) {
    world.send(command.commander, SMSG_PET_MODE, { pet: unit.guid, ...modeOf(command) });
  }
}

/** It leaves off whatever it was attacking. */
export function callOff(world: World, unit: Unit): void {
  const command = commandOf.of(unit);
  command.quarry = command.opener = undefined;
  queuedSwing.set(unit, undefined);
  stopAttack(world, unit);
  interruptCast(world, unit);
  halt(world, unit);
  unit.fields.setGuid(UnitField.TARGET, NO_GUID);
}

function modeOf({ repertoire, post }: Command): { stance: number; command: number; flags: number } {
  return { stance: repertoire.stance, command: post ? PetCommand.STAY : PetCommand.FOLLOW, flags: 0 };
}
