/** Where a player may ride, and other spells that work only outdoors, indoors or out of the water. */
import { AuraInterrupt, AuraType, SpellAttribute } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { Component } from "../../kernel/component.ts";
import type { Player } from "../../kernel/entity.ts";
import { entering, lookingAround } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { CMSG_MOUNTSPECIAL_ANIM, SMSG_MOUNTSPECIAL_ANIM } from "../../protocol/messages/travel.ts";
import { auraEnded, interruptAuras, removeAuras, removeAurasOfType } from "../../rules/auras/auras.ts";
import { aurasOn, hasAura } from "../../rules/auras/state.ts";
import { isDungeon } from "../../rules/places.ts";
import { castConsidered } from "../../rules/spells/state.ts";
import { immersionOf } from "../../rules/surroundings.ts";
import { applyPassive, spellsInBook } from "../spellbook/api.ts";
import { canSitInSaddle } from "./api.ts";

const BOOTY_BAY = 35;
const QIRAJI_TEMPLE = 531;
/** The first four can be ridden in that temple alone, and the rest there too. */
const TEMPLE_MOUNTS: readonly number[] = [25953, 26054, 26055, 26056];
const BLACK_QIRAJI_MOUNTS: readonly number[] = [25863, 26655, 26656];

const wasIndoors = new Component<boolean>();

export function mounts(world: World): void {
  world.on(castConsidered, (asked) => {
    const { player, cast: { spell, isTriggered } } = asked;
    if (isTriggered) return;
    asked.failure ??= checkSurroundings(player, spell) ??
      (isMount(spell) ? checkRiding(world, player, spell) : undefined);
  });
  world.on(lookingAround, (player) => noteRoof(world, player));
  world.on(entering.shown, (player) => {
    const mount = aurasOn.of(player).find(({ spell }) => isMount(spell));
    if (mount && checkMap(world, player, mount.spell) !== undefined) {
      removeAurasOfType(world, player, AuraType.MOUNTED);
    }
  });
  world.on(
    auraEnded,
    ({ spell, bearer }) => isMount(spell) && interruptAuras(world, bearer, AuraInterrupt.DISMOUNTING),
  );
  world.handle(CMSG_MOUNTSPECIAL_ANIM, "alive", (player) => {
    if (hasAura(player, AuraType.MOUNTED)) {
      world.sendToAll(player.viewers, SMSG_MOUNTSPECIAL_ANIM, { guid: player.guid });
    }
  });
}

function isMount({ effects }: Spell): boolean {
  return effects.some(({ aura }) => aura === AuraType.MOUNTED);
}

function isForOutdoors(spell: Spell): boolean {
  return (spell.attributes & SpellAttribute.ONLY_OUTDOORS) !== 0;
}

function checkSurroundings(player: Player, spell: Spell): number | undefined {
  const { attributes, auraInterruptFlags } = spell, { geography } = player.map;
  if (isForOutdoors(spell) && geography.isIndoors(player)) return CastFailure.ONLY_OUTDOORS;
  if (attributes & SpellAttribute.ONLY_INDOORS && !geography.isIndoors(player)) {
    return CastFailure.ONLY_INDOORS;
  }
  if (isMount(spell) && immersionOf(player)?.isSwimming) return CastFailure.ONLY_ABOVEWATER;
  if (auraInterruptFlags & AuraInterrupt.LEAVING_WATER && !immersionOf(player)?.isSwimming) {
    return CastFailure.ONLY_UNDERWATER;
  }
}

function checkRiding(world: World, player: Player, spell: Spell): number | undefined {
  if (player.map.geography.areaAt(player) === BOOTY_BAY) return CastFailure.NO_MOUNTS_ALLOWED;
  if (!canSitInSaddle(player)) return CastFailure.NOT_SHAPESHIFT;
  return checkMap(world, player, spell);
}

function checkMap(world: World, { map }: Player, { id }: Spell): number | undefined {
  if (TEMPLE_MOUNTS.includes(id)) return map.id === QIRAJI_TEMPLE ? undefined : CastFailure.NOT_HERE;
  if (map.id === QIRAJI_TEMPLE && BLACK_QIRAJI_MOUNTS.includes(id)) return undefined;
  const isBarred = isDungeon(world, map.id) && world.content.dungeons.get(map.id)?.allowsMounts === false;
  return isBarred ? CastFailure.NO_MOUNTS_ALLOWED : undefined;
}

function noteRoof(world: World, player: Player): void {
  const isIndoors = player.map.geography.isIndoors(player);
  if (isIndoors) removeAuras(world, player, ({ spell }) => isForOutdoors(spell));
  else if (wasIndoors.find(player)) {
    for (const spell of spellsInBook(world, player).filter(isForOutdoors)) applyPassive(world, player, spell);
  }
  wasIndoors.set(player, isIndoors);
}
