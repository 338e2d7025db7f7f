/** Seeing from a distant spot, as with Eagle Eye, or through another's eyes, as with Mind Vision. */
import { AuraType, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { isPlayer } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { CMSG_FAR_SIGHT } from "../../protocol/messages/travel.ts";
import { auraKinds } from "../../rules/auras/kinds.ts";
import { MarkerKind, placeMarker } from "../../rules/effects/markers.ts";
import { leavingMap } from "../../rules/motion/transit.ts";
import { durationOf } from "../../rules/spells/amounts.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { channelEnded } from "../../rules/spells/state.ts";
import { beginVision, endVision, look, visions } from "./visions.ts";

export function farSight(world: World): void {
  addEffectKinds(world, {
    [SpellEffectType.ADD_FARSIGHT]: (_, hit) => {
      const { spell, caster, destination } = hit;
      if (!isPlayer(caster) || !destination) return;
      const marker = placeMarker(world, hit, MarkerKind.VIEWPOINT, destination, 0);
      beginVision(world, caster, spell, marker);
      world.after(durationOf(world, spell, caster), marker, () => endVision(world, caster));
    },
  });
  for (const type of [AuraType.BIND_SIGHT, AuraType.FAR_SIGHT]) {
    auraKinds.of(world).set(type, {
      apply: (_, { aura: { spell, caster, bearer } }) =>
        isPlayer(caster) && bearer !== caster && beginVision(world, caster, spell, bearer),
      remove: (_, { aura: { caster, bearer } }) =>
        isPlayer(caster) && visions.find(caster)?.source === bearer && endVision(world, caster),
    });
  }
  world.on(
    channelEnded,
    ({ spell, caster }) =>
      isPlayer(caster) && visions.find(caster)?.spell === spell && endVision(world, caster),
  );
  world.on(leavingMap, (player) => endVision(world, player));
  world.on(entityLeaving, (entity) => isPlayer(entity) && endVision(world, entity));
  world.handle(CMSG_FAR_SIGHT, "any", (player, { isOn }) => {
    if (!visions.find(player)) return;
    visions.of(player).isInUse = isOn;
    look(world, player);
  });
}
