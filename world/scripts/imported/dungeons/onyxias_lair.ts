/** Onyxia's Lair: warders who return for her fight, eggs that hatch, and lava that answers her roar. */
import { figureOf } from "../../../../data/client/game_objects.ts";
import { SpellEffectType } from "../../../../data/client/spell_codes.ts";
import { isCreature, playersNear, thingsNear } from "../../../features/creatures/api.ts";
import { objectActivated, templateOfObject } from "../../../features/game_objects/api.ts";
import { withdraw } from "../../../features/spawns/api.ts";
import type { Entity, Unit } from "../../../kernel/entity.ts";
import { isAlive } from "../../../kernel/units.ts";
import type { World } from "../../../kernel/world.ts";
import { UnitFlag } from "../../../protocol/codes/units.ts";
import { UnitField } from "../../../protocol/fields.ts";
import { SMSG_GAMEOBJECT_CUSTOM_ANIM } from "../../../protocol/messages/game_objects.ts";
import { creatureScripts, guarded, type InstanceHooks, instanceScripts, type Stage } from "../../api.ts";
import type { SpellScript } from "../../../rules/spells/scripts.ts";
import { bindWhere, withId } from "../../spells/kit.ts";
import { BELLOWING_ROAR, ENCOUNTER, onyxia, WHELP } from "./onyxia.ts";

const WARDER = 12129;
/** An egg is a trap, whose spell leaves this. */
const HATCHED_EGG = 176510;
/** A whelp casts it as it appears, and can be fought from then on. */
const HATCHING = 15750;
const ERUPTION = 17731;
const WHELP_IDLE_MS = 60_000;

export function onyxiasLair(world: World): void {
  instanceScripts.of(world).set("instance_onyxias_lair", (_world, _map, stage) => instance(stage));
  creatureScripts.of(world).set("boss_onyxia", onyxia);
  bindWhere(world, withId(HATCHING), {
    onCast: ({ caster }) => caster.fields.setFlag(UnitField.FLAGS, UnitFlag.NOT_ATTACKABLE, false),
  });
  bindWhere(
    world,
    withId(BELLOWING_ROAR),
    guarded<SpellScript>(world, "bellowing roar", { onCast: ({ caster }) => erupt(world, caster) }),
  );
}

function instance(stage: Stage): InstanceHooks {
  const { world } = stage;
  stage.encounter(ENCOUNTER).onBegin((attempt) => {
    const returned = stage.respawn("creature", WARDER).filter(isCreature);
    attempt.onEnd(() =>
      stage.after(0, () => returned.filter(isAlive).forEach((each) => withdraw(world, each)))
    );
  });
  return {
    onObjectAppeared(object): void {
      if (object.entry === HATCHED_EGG) stage.summon(WHELP, object, { despawnIdleMs: WHELP_IDLE_MS });
    },
  };
}

/** Each fissure that the roar reaches is a trap, and burns those who stand at it. */
function erupt(world: World, roarer: Unit): void {
  const radiusOf = (spell: number, type: number): number =>
    world.content.spells.get(spell)?.effects.find((effect) => effect.type === type)?.radius ?? 0;
  const isFissure = (thing: Entity): boolean => {
    const template = templateOfObject(world, thing);
    return template !== undefined && figureOf(template, "spell") === ERUPTION;
  };
  for (
    const object of thingsNear(roarer, radiusOf(BELLOWING_ROAR, SpellEffectType.ACTIVATE_OBJECT), isFissure)
  ) {
    world.broadcast(object, SMSG_GAMEOBJECT_CUSTOM_ANIM, { guid: object.guid, animation: 0 });
    for (
      const user of playersNear(object, radiusOf(ERUPTION, SpellEffectType.SCHOOL_DAMAGE)).filter(isAlive)
    ) {
      world.emit(objectActivated, { user, object });
    }
  }
}
