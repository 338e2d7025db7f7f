/** What a totem does: it attacks with a spell that takes time to cast, and otherwise bears its spells as auras. */
import type { Spell } from "../../../data/client/tables.ts";
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { reactionTo } from "../../rules/combat/targets.ts";
import { foesOf } from "../../rules/combat/threat.ts";
import { canDetect } from "../../rules/control/stealth.ts";
import { ownerOf } from "../../rules/ownership.ts";
import { beginCast, triggerSpell } from "../../rules/spells/cast.ts";
import { isCasting } from "../../rules/spells/state.ts";
import { enemiesNear } from "../../rules/spells/targeting.ts";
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
  }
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
