/** The help menu's way out for a character that cannot move. */
import { SpellEffectType, SpellTarget } from "../../../data/client/spell_codes.ts";
import type { Place } from "../../../data/content/players.ts";
import { isPlace } from "../../../data/content/spawns.ts";
import { stepFrom } from "../../../lib/geometry.ts";
import { TAU } from "../../../lib/math.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { isAlive, isGhost } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { isInLineOfSight } from "../../rules/combat/targets.ts";
import { isBanked } from "../../rules/inventory/positions.ts";
import { itemGuid, itemsOf, ownedIn, templateOfItem } from "../../rules/inventory/state.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { isInstance, placeOf, portalInto } from "../../rules/places.ts";
import { beginCast } from "../../rules/spells/cast.ts";
import { isCoolingDown, startCooldown } from "../../rules/spells/cooldowns.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import type { Cast } from "../../rules/spells/state.ts";
import { hasTarget } from "../../rules/spells/traits.ts";
import { sendToGraveyard } from "../death/api.ts";

const NUDGE_YARDS = 10;
const NUDGE_DIRECTIONS = 8;

export function unstuck(world: World): void {
  addEffectKinds(world, {
    [SpellEffectType.STUCK]: (_, { caster }) => isPlayer(caster) && free(world, caster),
  });
}

function free(world: World, player: Player): void {
  if (isGhost(player)) return sendToGraveyard(world, player);
  if (!isAlive(player)) return;
  const hearth = hearthstonesOf(world, player).find((cast) => !isCoolingDown(world, cast));
  if (hearth) {
    startCooldown(world, hearth);
    return void beginCast(world, hearth);
  }
  const entrance = isInstance(world, player.map.id) ? portalInto(world, player.map.id) : undefined;
  sendTo(world, player, entrance?.destination ?? placeNear(player));
}

/** An instant cast for each carried item that leads home and is not used up by it. */
function hearthstonesOf(world: World, player: Player): Cast[] {
  const carried = ownedIn(itemsOf.of(player)).filter(([position]) => !isBanked(position));
  return carried.flatMap(([, item]) =>
    templateOfItem(world, item).spells.flatMap((own) => {
      const spell = world.content.spells.get(own.spell);
      if (
        own.charges !== 0 || !spell?.effects.some((effect) => hasTarget(effect, [SpellTarget.HOME]))
      ) return [];
      const used = { guid: itemGuid(item), entry: item.entry, spell: own, use: (): boolean => true };
      return { spell, caster: player, target: player, item: used, isTriggered: true };
    })
  );
}

/** On the ground and on this side of any wall: ahead if it can be. */
function placeNear(player: Player): Place {
  const here = placeOf(player);
  for (let turn = 0; turn < NUDGE_DIRECTIONS; turn++) {
    const point = stepFrom(player, player.orientation + TAU * turn / NUDGE_DIRECTIONS, NUDGE_YARDS);
    const z = isPlace(point) ? player.map.geography.groundHeight(point) : undefined;
    if (z !== undefined && isInLineOfSight(player, { ...point, z })) return { ...here, ...point, z };
  }
  return here;
}
