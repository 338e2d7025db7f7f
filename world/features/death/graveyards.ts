/** Where the dead are sent. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Graveyard, Place } from "../../../data/content/players.ts";
import { distance, flatDistance } from "../../../lib/geometry.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { GameEvent } from "../../kernel/events.ts";
import type { World } from "../../kernel/world.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { isBattleground, placeOf, teamOf } from "../../rules/places.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";

/** A listener names the place where the content's graveyards do not decide, as on a battleground. */
export const choosingGraveyard = new GameEvent<{ readonly player: Player; place?: Place }>();
/** Those that are open to the player's side. A listener takes away or adds one that is fought over. */
export const graveyardsListed = new GameEvent<{ readonly player: Player; open: Graveyard[] }>();

/** The spell effect, which works only in a battleground. */
export function graveyardSpell(world: World): void {
  addEffectKinds(world, {
    [SpellEffectType.TELEPORT_GRAVEYARD]: (_, { target }) => {
      if (isPlayer(target) && isBattleground(world, target.map.id)) sendToGraveyard(world, target);
    },
  });
}

export function sendToGraveyard(world: World, player: Player): void {
  const graveyard = world.emit(choosingGraveyard, { player }).place ??
    graveyardFor(world, player, placeOf(player));
  if (graveyard) sendTo(world, player, graveyard);
}

/** The nearest of those that serve the place's area, or else its zone, or else its map; failing that, of all. */
export function graveyardFor(world: World, player: Player, place: Place): Graveyard | undefined {
  const own = teamOf(world, player), area = world.map(place.map).geography.areaAt(place);
  const { open } = world.emit(graveyardsListed, {
    player,
    open: world.content.graveyards.filter(({ team = own }) => team === own),
  });
  const zone = world.content.areas.get(area)?.parent ?? 0;
  const choices = [
    open.filter(({ zones }) => zones.includes(area)),
    open.filter(({ zones }) => zones.includes(zone)),
    open.filter(({ maps }) => maps?.includes(place.map)),
  ];
  const serving = choices.find((each) => each.length > 0) ?? open;
  return nearest(world, serving, place);
}

/** From within a dungeon, it is the nearest to its entrance. */
function nearest(world: World, graveyards: readonly Graveyard[], place: Place): Graveyard | undefined {
  const onMap = (id: number | undefined): Graveyard[] => graveyards.filter(({ map }) => map === id);
  const [here] = onMap(place.map).sort((one, other) => distance(place, one) - distance(place, other));
  const entrance = world.content.dungeons.get(place.map)?.entrance;
  if (here || !entrance) return here ?? graveyards[0];
  const door = { ...entrance, z: 0 };
  const [outside] = onMap(door.map).sort((one, other) => flatDistance(door, one) - flatDistance(door, other));
  return outside ?? graveyards[0];
}
