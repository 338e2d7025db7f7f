/** The offer to come to a summoner, and its answer. */
import { figureOf } from "../../../data/client/game_objects.ts";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import type { Spell } from "../../../data/client/tables.ts";
import type { Place } from "../../../data/content/players.ts";
import { Component } from "../../kernel/component.ts";
import { type GameMap, isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import { CMSG_SUMMON_RESPONSE, SMSG_SUMMON_REQUEST } from "../../protocol/messages/meeting.ts";
import { bearsSpell } from "../../rules/auras/state.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { groupMatesOf } from "../../rules/parties.ts";
import { isDungeon, placeOf, portalInto } from "../../rules/places.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { castConsidered } from "../../rules/spells/state.ts";
import { isOwnCopy, sendToJoin } from "../instances/api.ts";
import { summonsAccepted } from "./api.ts";

const OFFER_MS = 2 * 60_000;
/** One whom a teleporter has swapped for its twin cannot be summoned. */
const EVIL_TWIN = 23445;

/** Whom a caster's spell will summon. It is chosen as the cast begins, and can be on any map. */
const chosen = new Component<Player>();
const offers = new Component<
  { readonly summoner: Guid; readonly map: GameMap; readonly place: Place; readonly endsAt: number }
>();

export function summons(world: World): void {
  world.on(castConsidered, (asked) => {
    const { player, cast: { spell, isTriggered } } = asked;
    if (!isTriggered && leadsToSummons(world, spell)) asked.failure ??= chooseSummoned(world, player);
  });
  addEffectKinds(world, {
    [SpellEffectType.SUMMON_PLAYER]: (_, { caster, target }) => {
      const summoned = isPlayer(caster)
        ? groupMatesOf(caster).find((mate) => mate === chosen.find(caster))
        : target;
      if (summoned && isPlayer(summoned)) offer(world, caster, summoned);
    },
  });
  world.handle(CMSG_SUMMON_RESPONSE, "alive", (player, { summoner }) => {
    const open = offers.find(player);
    if (open?.summoner !== summoner || world.now > open.endsAt || isInCombat(player)) return;
    offers.set(player, undefined);
    world.emit(summonsAccepted, player);
    sendToJoin(world, player, open.place, open.map);
  });
}

export function selectedMate(player: Player): Player | undefined {
  return groupMatesOf(player).find((mate) =>
    mate !== player && mate.guid === player.fields.guid(UnitField.TARGET)
  );
}

/** Returns a `CastFailure`. */
export function chooseSummoned(world: World, caster: Player): number | undefined {
  const mate = selectedMate(caster), { id: map } = caster.map;
  if (!mate) return CastFailure.BAD_TARGETS;
  const entrance = portalInto(world, map);
  if (isDungeon(world, map) && levelOf(mate) < (entrance?.level ?? 0)) return CastFailure.LOWLEVEL;
  if (!isOwnCopy(world, mate, caster.map)) return CastFailure.TARGET_NOT_IN_INSTANCE;
  chosen.set(caster, mate);
}

/** By itself, or through the ritual that it begins. */
function leadsToSummons({ content }: World, spell: Spell): boolean {
  const objects = spell.effects.filter(({ type }) => type === SpellEffectType.TRANS_DOOR)
    .flatMap(({ miscValue }) => content.gameObjects.get(miscValue) ?? []);
  return [spell, ...objects.map((template) => content.spells.get(figureOf(template, "ritualSpell")))]
    .some((each) => each?.effects.some(({ type }) => type === SpellEffectType.SUMMON_PLAYER));
}

function offer(world: World, summoner: Unit, player: Player): void {
  if (bearsSpell(player, EVIL_TWIN)) return;
  offers.set(player, {
    summoner: summoner.guid,
    map: summoner.map,
    place: placeOf(summoner),
    endsAt: world.now + OFFER_MS,
  });
  const area = summoner.map.geography.areaAt(summoner);
  world.send(player, SMSG_SUMMON_REQUEST, { summoner: summoner.guid, area, lastsMs: OFFER_MS });
}
