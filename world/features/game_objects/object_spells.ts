/** The spells of traps and goobers, and the objects that some spells must be cast beside. */
import { figureOf } from "../../../data/client/game_objects.ts";
import type { GameObjectTemplate } from "../../../data/content/game_objects.ts";
import { distance, pointOf } from "../../../lib/geometry.ts";
import type { Entity, Player, Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { SpellMiss } from "../../protocol/messages/spells.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { playersNear } from "../../rules/nearby.ts";
import { showSpell, triggerSpell } from "../../rules/spells/cast.ts";
import { land } from "../../rules/spells/landing.ts";
import { castConsidered } from "../../rules/spells/state.ts";
import { enemiesNear } from "../../rules/spells/targeting.ts";
import { spawned, withdraw } from "../spawns/api.ts";
import { objectOwner, objectUsed, templateOfObject } from "./api.ts";

const TRAP_CHECK_MS = 500;
const USUAL_TRAP_COOLDOWN_SECONDS = 4;

export function objectSpells(world: World): void {
  world.on(spawned, ({ entity }) => {
    const template = templateOfObject(world, entity);
    if (template && figureOf(template, "diameter") && figureOf(template, "spell")) {
      arm(world, entity, template);
    }
  });
  world.on(objectUsed, ({ player, template }) => {
    const trap = world.content.gameObjects.get(figureOf(template, "linkedTrap"));
    if (trap) afflict(world, player, trap);
  });
  world.on(castConsidered, (asked) => {
    const { player, cast: { spell: { requiredFocus }, isTriggered } } = asked;
    if (
      requiredFocus && !isTriggered &&
      !player.inSight.some((each) => isFocus(world, player, each, requiredFocus))
    ) {
      asked.failure ??= CastFailure.REQUIRES_SPELL_FOCUS;
    }
  });
}

function isFocus(world: World, player: Player, object: Entity, focus: number): boolean {
  const template = templateOfObject(world, object);
  return template !== undefined && figureOf(template, "focus") === focus &&
    distance(player, object) <= figureOf(template, "focusYards");
}

function arm(world: World, trap: Entity, template: GameObjectTemplate): void {
  const radius = figureOf(template, "diameter") / 2,
    cooldownMs = 1000 * (figureOf(template, "cooldownSeconds") || USUAL_TRAP_COOLDOWN_SECONDS);
  let charges = figureOf(template, "charges") || Infinity;
  const owner = objectOwner.find(trap);
  const watch = (): void => {
    const [victim] = owner
      ? enemiesNear(world, owner, trap, radius)
      : playersNear(trap, radius).filter(isAlive);
    world.after(victim ? cooldownMs : TRAP_CHECK_MS, trap, watch);
    if (!victim) return;
    const onTheSpot = { target: victim, source: pointOf(trap), destination: pointOf(trap) };
    if (owner) triggerSpell(world, figureOf(template, "spell"), { ...onTheSpot, caster: owner });
    else afflict(world, victim, template);
    if (--charges === 0) withdraw(world, trap);
  };
  const armingMs = owner && isInCombat(owner) ? 1000 * figureOf(template, "armingSeconds") : 0;
  world.after(Math.max(TRAP_CHECK_MS, armingMs), trap, watch);
}

/** Only units cast, so the object's spell lands on the unit as if it were its own, whatever it is aimed at. */
export function afflict(world: World, unit: Unit, template: GameObjectTemplate): void {
  const id = figureOf(template, "spell"), spell = world.content.spells.get(id);
  if (id === 0) return;
  if (!spell) return world.countUnsupported(`spell ${id}, which is missing`);
  const cast = { spell, caster: unit, target: unit, isTriggered: true, isProc: true };
  showSpell(world, cast);
  land(world, cast, {
    unit,
    effects: new Map(spell.effects.map((effect) => [effect, 1])),
    isHostile: false,
    miss: SpellMiss.NONE,
  }, 0);
}
