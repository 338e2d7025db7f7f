/** The spellbook, casting, and what spells did. */
import { SpellAttribute } from "../../../data/client/spell_codes.ts";
import { CastFailure } from "../../../world/protocol/codes/cast_failure.ts";
import { type Guid, HighGuid, highOf } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import type { KnownSpell, SelfView } from "../../contract/view.ts";
import type { Actions, Game } from "../game.ts";
import type { Mover } from "../movement/mover.ts";
import { verdict } from "../reasons.ts";
import { optionalGuid, POWER_TYPES, shownPower } from "../view/describe.ts";

/** These refuse a second cast, and leave the one under way alone. */
const TOO_SOON: readonly number[] = [CastFailure.SPELL_IN_PROGRESS, CastFailure.NOT_READY];

export function spells(game: Game, mover: Mover): Actions<"cast_spell" | "cancel_cast"> {
  trackSpellbook(game);
  trackCasting(game);
  relayCasts(game);
  relayEffects(game);
  return {
    cast_spell: ({ spellId, targetGuid }) =>
      game.send(m.CMSG_CAST_SPELL, { spell: spellId, targets: aimAt(mover, targetGuid) }),
    cancel_cast: ({ spellId }) => game.send(m.CMSG_CANCEL_CAST, { spell: spellId }),
  };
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
  game.relay("SMSG_LEARNED_SPELL", ({ spell }) => describeSpell(game, spell));
  game.relay("SMSG_REMOVED_SPELL", ({ spell }) => describeSpell(game, spell));
  game.relay("SMSG_SUPERCEDED_SPELL", ({ oldSpell, newSpell }) => (
    { ...describeSpell(game, newSpell), oldSpellId: oldSpell }
  ));
  const isShown = (id: number): boolean =>
    !((game.tables.spells.get(id)?.attributes ?? 0) & SpellAttribute.HIDDEN);
  game.viewParts.push(() => ({
    spells: [...game.knownSpells].filter(isShown).map((id) => describeSpell(game, id)),
  }));
}

export function describeSpell(game: Game, spellId: number): KnownSpell {
  const spell = game.tables.spells.get(spellId);
  if (!spell) return { spellId };
  return {
    spellId,
    name: spell.name,
    rank: Number(spell.rank.match(/\d+/)?.[0] ?? 1),
    description: spell.description,
    passive: (spell.attributes & SpellAttribute.PASSIVE) !== 0,
    powerType: POWER_TYPES[spell.powerType],
    cost: shownPower(spell.powerType, spell.powerCost),
    castTimeMs: spell.castTimeMs,
    cooldownMs: Math.max(spell.cooldownMs, spell.categoryCooldownMs),
    range: spell.maxRange,
  };
}

function trackCasting(game: Game): void {
  let casting: SelfView["casting"];
  const end = ({ caster = game.self.guid, spell }: { caster?: Guid; spell: number }): void => {
    if (caster === game.self.guid && spell === casting?.spellId) casting = undefined;
  };
  game.track(m.SMSG_SPELL_START, ({ caster, spell, castTimeMs }) => {
    if (caster !== game.self.guid || castTimeMs === 0) return;
    casting = { spellId: spell, endsAt: game.clock.unixMs() + castTimeMs };
  });
  game.track(m.SMSG_SPELL_DELAYED, ({ caster, delayMs }) => {
    if (caster === game.self.guid) casting &&= { ...casting, endsAt: casting.endsAt + delayMs };
  });
  game.track(m.SMSG_SPELL_GO, end);
  game.track(m.SMSG_SPELL_FAILURE, end);
  game.track(m.SMSG_SPELL_FAILED_OTHER, end);
  game.track(m.SMSG_CAST_RESULT, (result) => TOO_SOON.includes(result.failure?.reason ?? -1) || end(result));
  game.selfDetails.push(() => ({ casting }));
}

function castOf(
  game: Game,
  { caster, spell }: { caster: Guid; spell: number },
): { casterGuid: string; spellId: number; name?: string } {
  return { casterGuid: String(caster), spellId: spell, name: game.tables.spells.get(spell)?.name };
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
    misses: cast.misses.map(({ guid, reason }) => ({ guid: String(guid), ...verdict(m.SpellMiss, reason) })),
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
      amount: tick?.amount ?? 0,
    }
  ));
}
