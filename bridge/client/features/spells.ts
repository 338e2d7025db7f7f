/** The spellbook, casting, and what spells did. */
import { Power, SpellAttribute } from "../../../data/client/spell_codes.ts";
import { CastFailure } from "../../../world/protocol/codes/cast_failure.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import { type Guid, HighGuid, highOf } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { CheckedArguments } from "../../contract/actions.ts";
import type { Actions, Game } from "../game.ts";
import type { Mover } from "../movement/mover.ts";
import { verdict } from "../reasons.ts";
import { POWER_TYPES, shownPower } from "../view/powers.ts";
import { auraKind, targetOf } from "../view/spell_facts.ts";
import { optionalGuid } from "../view/values.ts";
import { casting } from "./casting.ts";
import { shooting } from "./shooting.ts";

export function spells(
  game: Game,
  mover: Mover,
): Actions<"cast_spell" | "cancel_cast" | "set_ammo" | "stop_shooting"> {
  const shots = shooting(game);
  trackSpellbook(game);
  relayCasts(game);
  relayEffects(game);
  return {
    ...casting(game),
    ...shots.actions,
    cast_spell(cast): void {
      shots.noteCast(cast.spellId, cast.targetGuid ?? optionalGuid(game.self.guidAt(UnitField.TARGET)));
      game.send(m.CMSG_CAST_SPELL, {
        spell: cast.spellId,
        targets: aimAtGround(game, mover, cast) ?? aimAt(mover, cast.targetGuid),
      });
    },
  };
}

/** A spell for the ground that names a unit goes to where that unit stands. */
function aimAtGround(
  game: Game,
  mover: Mover,
  { spellId, targetGuid, at }: CheckedArguments<"cast_spell">,
): m.CastTargets | undefined {
  const spell = game.tables.spells.get(spellId), unit = game.objects.get(BigInt(targetGuid ?? 0));
  const point = at ?? (unit && spell && targetOf(spell) === "ground" ? game.poseOf(unit) : undefined);
  if (!point) return undefined;
  mover.getReady(unit?.guid);
  const { x, y } = point, level = mover.pose.z;
  const z = point.z ?? game.land.groundHeight({ x, y, z: level }) ?? level;
  return { flags: m.TargetFlag.DESTINATION, destination: { x, y, z } };
}

/** Turns to the target, and names it as a cast does. */
export function aimAt(mover: Mover, targetGuid: string | undefined): m.CastTargets {
  const guid = BigInt(targetGuid ?? 0), high = highOf(guid);
  mover.getReady(guid && high !== HighGuid.ITEM ? guid : undefined);
  if (!guid) return { flags: m.TargetFlag.SELF };
  if (high === HighGuid.GAME_OBJECT) return { flags: m.TargetFlag.GAME_OBJECT, gameObject: guid };
  return high === HighGuid.ITEM
    ? { flags: m.TargetFlag.ITEM, item: guid }
    : { flags: m.TargetFlag.UNIT, unit: guid };
}

function trackSpellbook(game: Game): void {
  game.track(m.SMSG_INITIAL_SPELLS, ({ spells }) => game.knownSpells = new Set(spells));
  game.track(m.SMSG_LEARNED_SPELL, ({ spell }) => game.knownSpells.add(spell));
  game.track(m.SMSG_REMOVED_SPELL, ({ spell }) => game.knownSpells.delete(spell));
  game.track(
    m.SMSG_SUPERCEDED_SPELL,
    ({ oldSpell, newSpell }) => game.knownSpells.add(newSpell).delete(oldSpell),
  );
  game.relay("SMSG_LEARNED_SPELL", ({ spell }) => game.tooltips.spell(spell));
  game.relay("SMSG_REMOVED_SPELL", ({ spell }) => game.tooltips.spell(spell));
  game.relay("SMSG_SUPERCEDED_SPELL", ({ oldSpell, newSpell }) => (
    { ...game.tooltips.spell(newSpell), oldSpellId: oldSpell }
  ));
  const isShown = (id: number): boolean =>
    !((game.tables.spells.get(id)?.attributes ?? 0) & SpellAttribute.HIDDEN);
  game.viewParts.push(() => ({
    spells: [...game.knownSpells].filter(isShown).map((id) => game.tooltips.spell(id)),
  }));
}

function castOf(
  game: Game,
  { caster, spell }: { caster: Guid; spell: number },
): { casterGuid: string; spellId: number; name?: string } {
  return { casterGuid: String(caster), spellId: spell, name: game.tables.spells.get(spell)?.name };
}

function missOf(
  { guid, reason }: { guid: Guid; reason: number },
): { guid: string; result: number; reason: string } {
  return { guid: String(guid), ...verdict(m.SpellMiss, reason) };
}

function relayCasts(game: Game): void {
  game.relay("SMSG_CAST_RESULT", ({ spell, failure }) => (
    { spellId: spell, ok: !failure, ...failure && verdict(CastFailure, failure.reason) }
  ));
  game.relay("SMSG_SPELL_START", (cast) => (
    { ...castOf(game, cast), castTimeMs: cast.castTimeMs, targetGuid: optionalGuid(cast.targets.object) }
  ));
  game.relay("SMSG_SPELL_GO", (cast) => ({
    ...castOf(game, cast),
    hitGuids: cast.hits.map(String),
    misses: cast.misses.map(missOf),
  }));
  game.relay(
    "SMSG_SPELL_FAILURE",
    (cast) => ({ ...castOf(game, cast), ...verdict(CastFailure, cast.reason) }),
  );
  game.relay("SMSG_SPELL_FAILED_OTHER", (cast) => castOf(game, cast));
}

function relayEffects(game: Game): void {
  game.relay("SMSG_SPELLNONMELEEDAMAGELOG", (log) => ({
    ...castOf(game, log),
    targetGuid: String(log.target),
    damage: log.damage,
    absorb: log.absorbed,
    resist: log.resisted,
    crit: (log.flags & m.SpellHitFlag.CRITICAL) !== 0,
  }));
  game.relay("SMSG_SPELLHEALLOG", (log) => (
    { ...castOf(game, log), targetGuid: String(log.target), amount: log.amount, crit: log.isCritical }
  ));
  game.relay("SMSG_PERIODICAURALOG", ({ ticks: [tick], ...log }) => (
    {
      ...castOf(game, log),
      targetGuid: String(log.target),
      auraType: tick?.aura ?? 0,
      kind: auraKind(tick?.aura ?? 0),
      amount: shownPower(tick?.power ?? Power.MANA, tick?.amount),
    }
  ));
  game.relay("SMSG_SPELLENERGIZELOG", (log) => ({
    ...castOf(game, log),
    targetGuid: String(log.target),
    powerType: POWER_TYPES[log.power],
    amount: shownPower(log.power, log.amount),
  }));
  game.relay("SMSG_SPELLLOGMISS", (log) => ({ ...castOf(game, log), misses: log.misses.map(missOf) }));
  game.relay("SMSG_SPELLDAMAGESHIELD", ({ bearer, attacker, damage }) => (
    { bearerGuid: String(bearer), attackerGuid: String(attacker), damage }
  ));
}
