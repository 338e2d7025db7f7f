/** What a totem does: it attacks with a spell that takes time to cast, and otherwise bears its spells as auras. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import { distance } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { isUnit, type Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { aurasOn } from "../../rules/auras/state.ts";
import { reactionTo } from "../../rules/combat/targets.ts";
import { foesOf } from "../../rules/combat/threat.ts";
import { canDetect } from "../../rules/control/stealth.ts";
import { ownerOf, partyOf, roleOf } from "../../rules/ownership.ts";
import { beginCast, triggerSpell } from "../../rules/spells/cast.ts";
import { isCasting } from "../../rules/spells/state.ts";
import { enemiesNear, radiusOf } from "../../rules/spells/targeting.ts";
import { aimsAtEnemy } from "../../rules/spells/traits.ts";
import { byDistance, ownSpellsOf } from "../creatures/api.ts";

const PULSE_MS = 250;

const lastVictim = new Component<Unit>();

export function setToWork(world: World, totem: Unit): void {
  const spells = ownSpellsOf(world, totem);
  const [first] = spells;
  if (first?.castTimeMs > 0) return void world.every(PULSE_MS, totem, () => shoot(world, totem, first));
  for (const spell of spells) {
    triggerSpell(world, spell.id, { caster: totem, target: totem });
    spread(world, totem, spell);
    world.every(PULSE_MS, totem, () => spread(world, totem, spell));
  }
}

export function aurasEndWithTotems(world: World): void {
  world.on(entityLeaving, (totem) => {
    if (!isUnit(totem) || roleOf(totem) !== "totem") return;
    for (const unit of partyOf(totem)) removeAuras(world, unit, ({ caster }) => caster === totem);
  });
}

/** It keeps to one victim, and leaves alone what has no quarrel with its owner. */
function shoot(world: World, totem: Unit, spell: Spell): void {
  if (isCasting(totem) || !isAlive(totem)) return;
  const ownersFoes = foesOf(ownerOf(totem)!);
  const foes = enemiesNear(world, totem, totem, spell.maxRange).filter((unit) =>
    canDetect(totem, unit) &&
    (ownersFoes.includes(unit) || reactionTo(world, unit, totem) === "hostile")
  );
  const victim = foes.find((unit) => unit === lastVictim.find(totem)) ?? byDistance(totem, foes).at(0);
  const target = aimsAtEnemy(spell) ? victim : totem;
  lastVictim.set(totem, victim);
  if (target) beginCast(world, { spell, caster: totem, target });
}

/** Keeps the spell's party aura on those of the owner's party who are within its radius. */
function spread(world: World, totem: Unit, spell: Spell): void {
  const effects = spell.effects.filter(({ type }) => type === SpellEffectType.APPLY_AREA_AURA_PARTY);
  if (effects.length === 0) return;
  const radius = radiusOf(world, { spell, caster: totem, target: totem }, effects[0]);
  for (const unit of partyOf(totem)) {
    const isWithin = isAlive(totem) && isAlive(unit) && distance(totem, unit) <= radius;
    if (!isWithin) removeAuras(world, unit, (aura) => aura.spell === spell && aura.caster === totem);
    else if (!aurasOn.of(unit).some((aura) => aura.spell === spell)) {
      addAura(world, unit, { spell, caster: totem, effects, durationMs: -1, isKept: false });
    }
  }
}
