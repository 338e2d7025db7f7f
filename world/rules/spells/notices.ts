/** What clients are told of a cast. */
import type { Spell } from "../../../data/client/tables.ts";
import { isPlayer, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { ObjectType } from "../../protocol/fields.ts";
import type { BodyOf } from "../../protocol/message.ts";
import {
  CastFlag,
  CastStatus,
  SMSG_CAST_RESULT,
  SMSG_SPELL_FAILED_OTHER,
  SMSG_SPELL_FAILURE,
  SMSG_SPELL_GO,
  SMSG_SPELL_START,
  SpellMiss,
  TargetFlag,
} from "../../protocol/messages/spells.ts";
import { ammoFor } from "./costs.ts";
import type { Cast } from "./state.ts";

const { EQUIPPED_ITEM_CLASS, REQUIRES_SPELL_FOCUS } = CastFailure;

export function refuseCast(world: World, caster: Unit, spellId: number, reason: number): void {
  const spell = world.content.spells.get(spellId);
  const details = spell ? detailsOf(spell, reason) : [];
  if (isPlayer(caster)) {
    world.send(caster, SMSG_CAST_RESULT, {
      spell: spellId,
      status: CastStatus.FAILURE,
      failure: { reason, details },
    });
  }
}

export function showStart(world: World, cast: Cast, castTimeMs: number): void {
  world.broadcast(cast.caster, SMSG_SPELL_START, { ...shown(world, cast, CastFlag.STARTED), castTimeMs });
}

/** Shows a spell going off. By default it reaches its target alone. */
export function showSpell(
  world: World,
  cast: Cast,
  reached: readonly { unit: Unit; miss: number }[] = [{ unit: cast.target, miss: SpellMiss.NONE }],
): void {
  const { hits = [], misses = [] } = Object.groupBy(
    reached,
    ({ miss }) => miss === SpellMiss.NONE ? "hits" : "misses",
  );
  world.broadcast(cast.caster, SMSG_SPELL_GO, {
    ...shown(world, cast, CastFlag.WENT),
    hits: hits.map(({ unit }) => unit.guid),
    misses: misses.map(({ unit, miss }) => ({ guid: unit.guid, reason: miss, reflected: SpellMiss.NONE })),
  });
}

export function showFailure(world: World, { spell, caster }: Cast, reason: number): void {
  const failed = { caster: caster.guid, spell: spell.id, reason };
  world.broadcast(caster, SMSG_SPELL_FAILURE, failed);
  world.broadcast(caster, SMSG_SPELL_FAILED_OTHER, failed);
  refuseCast(world, caster, spell.id, reason);
}

function detailsOf(spell: Spell, reason: number): number[] {
  if (reason === REQUIRES_SPELL_FOCUS) return [spell.requiredFocus];
  if (reason !== EQUIPPED_ITEM_CLASS) return [];
  return [spell.equippedItemClass, spell.equippedItemSubclassMask, spell.equippedItemInventoryTypeMask];
}

function shown(
  world: World,
  { spell, caster, target, objectTarget, destination, item }: Cast,
  flags: number,
): Omit<BodyOf<typeof SMSG_SPELL_START>, "castTimeMs"> {
  const ammo = isPlayer(caster) ? world.content.items.get(ammoFor(world, caster, spell)[0]?.item) : undefined;
  const objectKind = objectTarget?.type === ObjectType.CORPSE ? TargetFlag.CORPSE : TargetFlag.GAME_OBJECT;
  const kind = objectTarget ? objectKind : TargetFlag.UNIT;
  return {
    source: item?.guid ?? caster.guid,
    caster: caster.guid,
    spell: spell.id,
    flags: flags | (ammo ? CastFlag.AMMO : 0),
    ammo,
    targets: {
      flags: kind | (destination ? TargetFlag.DESTINATION : 0),
      object: (objectTarget ?? target).guid,
      destination,
    },
  };
}
