/** The spells of traps and goobers, and the objects that some spells must be cast beside. */
import { figureOf } from "../../../data/client/game_objects.ts";
import type { GameObjectTemplate } from "../../../data/content/game_objects.ts";
import { distance } from "../../../lib/geometry.ts";
import type { Entity, Player } from "../../kernel/entity.ts";
import { STRAY_YARDS } from "../../kernel/sight.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { SpellMiss } from "../../protocol/messages/spells.ts";
import { showSpell } from "../../rules/spells/cast.ts";
import { land } from "../../rules/spells/landing.ts";
import { castConsidered } from "../../rules/spells/state.ts";
import { spawned, withdraw } from "../spawns/api.ts";
import { objectUsed, templateOfObject } from "./api.ts";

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
  const watch = (): void => {
    const victim = trap.map!.players.cellsNear(trap.x, trap.y, radius + STRAY_YARDS).flat().find((player) =>
      isAlive(player) && distance(player, trap) <= radius
    );
    world.after(victim ? cooldownMs : TRAP_CHECK_MS, trap, watch);
    if (!victim) return;
    afflict(world, victim, template);
    if (--charges === 0) withdraw(world, trap);
  };
  world.after(TRAP_CHECK_MS, trap, watch);
}

/** Only units cast, so the object's spell lands on the player as if it were the player's own, whatever it is aimed at. */
export function afflict(world: World, player: Player, template: GameObjectTemplate): void {
  const id = figureOf(template, "spell"), spell = world.content.spells.get(id);
  if (id === 0) return;
  if (!spell) return world.countUnsupported(`spell ${id}, which is missing`);
  const cast = { spell, caster: player, target: player, isTriggered: true, isProc: true };
  showSpell(world, cast);
  land(world, cast, {
    unit: player,
    effects: new Map(spell.effects.map((effect) => [effect, 1])),
    isHostile: false,
    miss: SpellMiss.NONE,
  }, 0);
}
