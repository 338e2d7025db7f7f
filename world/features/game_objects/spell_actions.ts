/** The spell effect that does something to a game object. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Entity, Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { GameObjectField } from "../../protocol/fields.ts";
import { GameObjectFlag, SMSG_GAMEOBJECT_CUSTOM_ANIM } from "../../protocol/messages/game_objects.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { withdraw } from "../spawns/api.ts";
import { resetObject, switchObject, templateOfObject } from "./api.ts";
import { activate } from "./using.ts";

type Step = (world: World, object: Entity, caster: Unit) => void;

const animate = (animation: number): Step => (world, object) =>
  world.broadcast(object, SMSG_GAMEOBJECT_CUSTOM_ANIM, { guid: object.guid, animation });
const flag = (bit: number, isOn: boolean): Step => (_, { fields }) =>
  fields.setFlag(GameObjectField.FLAGS, bit, isOn);
const use: Step = (world, object, caster) => activate(world, caster, object);
const open: Step = (world, object) => switchObject(world, object, 0);
const close: Step = (world, object) => resetObject(world, object);
const lock = flag(GameObjectFlag.LOCKED, true);
const unlock = flag(GameObjectFlag.LOCKED, false);

/** By the effect's misc value. */
const ACTIONS: Readonly<Record<number, readonly Step[]>> = {
  1: [animate(0)],
  2: [animate(1)],
  3: [animate(2)],
  4: [animate(3)],
  5: [use],
  6: [unlock],
  7: [lock],
  8: [use],
  9: [open, unlock],
  10: [close],
  12: [open],
  13: [close],
  15: [withdraw],
  16: [flag(GameObjectFlag.NO_INTERACTION, true)],
  17: [flag(GameObjectFlag.NO_INTERACTION, false)],
  18: [close, lock],
};

export function spellActions(world: World): void {
  addEffectKinds(world, {
    [SpellEffectType.ACTIVATE_OBJECT]: (
      _,
      { caster, objectTarget: object },
      _amount,
      { miscValue: action },
    ) => {
      if (!object || !templateOfObject(world, object)) return;
      if (!(action in ACTIONS)) return world.countUnsupported(`game object action ${action}`);
      for (const step of ACTIONS[action]) step(world, object, caster);
    },
  });
}
