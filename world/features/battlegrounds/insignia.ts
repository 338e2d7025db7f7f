/** Taking the insignia off a fallen enemy, who then has no body to go back to. */
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { distance } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, isPlayer, type Player } from "../../kernel/entity.ts";
import { isAlive, isGhost, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { CorpseField, UnitField } from "../../protocol/fields.ts";
import { SMSG_PLAYER_SKINNED } from "../../protocol/messages/battlegrounds.ts";
import { LootType } from "../../protocol/messages/loot.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import type { Loot } from "../../rules/inventory/state.ts";
import { type Cast, castConsidered } from "../../rules/spells/state.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { deadPlayerOf, leaveBones, release, resurrected } from "../death/api.ts";
import { isEmpty, lootAsked, openLoot, rollLoot } from "../loot/api.ts";
import { runningMatchOf } from "./happenings.ts";

const { SKIN_PLAYER_CORPSE } = SpellEffectType;
const BONES_MS = 5 * 60_000;
const LOOTING_YARDS = 10;
const LOOTABLE = 0x1;
/** The money is this many copper at the usual level, and grows with the level to the power of 2.5. */
const PURSE = { least: 0.8, most: 2.4, usualLevel: 5.76 };

const spoils = new Component<{ readonly looter: Player; held: Loot }>();

export function insignia(world: World): void {
  world.on(unitDied, ({ victim }) => isPlayer(victim) && runningMatchOf(world, victim) && mark(victim, true));
  world.on(resurrected, (player) => mark(player, false));
  world.on(castConsidered, (asked) => {
    const { cast } = asked, isTaking = cast.spell.effects.some(({ type }) => type === SKIN_PLAYER_CORPSE);
    if (isTaking && !fallenOf(world, cast)) asked.failure ??= CastFailure.BAD_TARGETS;
  });
  addEffectKinds(world, {
    [SKIN_PLAYER_CORPSE]: (_, hit) => {
      const fallen = fallenOf(world, hit);
      if (fallen && isPlayer(hit.caster)) strip(world, hit.caster, fallen);
    },
  });
  world.on(lootAsked, (asked) => {
    const bones = world.findInSight(asked.player, asked.guid);
    if (!bones || spoils.find(bones)?.looter !== asked.player) return;
    asked.isAnswered = true;
    search(world, bones);
  });
}

function mark(player: Player, hasInsignia: boolean): void {
  player.fields.setFlag(UnitField.FLAGS, UnitFlag.SKINNABLE, hasInsignia);
}

/** The enemy at whose body the cast is aimed, if it still has its insignia. A ghost is no body. */
function fallenOf(world: World, cast: Cast): Player | undefined {
  const { caster, objectTarget } = cast,
    fallen = deadPlayerOf(world, cast),
    match = runningMatchOf(world, caster);
  if (!match || !fallen || !isPlayer(caster) || runningMatchOf(world, fallen) !== match) return undefined;
  const isFair = match.sideOf(fallen) !== match.sideOf(caster) &&
    isGhost(fallen) === (objectTarget !== undefined);
  return isFair && fallen.fields.hasFlag(UnitField.FLAGS, UnitFlag.SKINNABLE) ? fallen : undefined;
}

function strip(world: World, looter: Player, fallen: Player): void {
  const { insigniaLoot } = runningMatchOf(world, looter)!.bracket.battleground;
  world.send(fallen, SMSG_PLAYER_SKINNED, { wasReleased: !isGhost(fallen) });
  mark(fallen, false);
  release(world, fallen);
  const bones = leaveBones(world, fallen), ratio = levelOf(fallen) / PURSE.usualLevel;
  const copper = (share: number): number => Math.floor(share * ratio * ratio * Math.sqrt(ratio));
  const table = world.content.referenceLoot.get(insigniaLoot);
  spoils.set(bones, {
    looter,
    held: rollLoot(world, looter, table, [copper(PURSE.least), copper(PURSE.most)]),
  });
  showSparkle(bones);
  world.after(BONES_MS, bones, () => world.remove(bones));
  // A client must have seen the bones before it is shown what they hold.
  world.after(0, looter, () => search(world, bones));
}

function search(world: World, bones: Entity): void {
  const own = spoils.of(bones), { looter } = own;
  openLoot(world, looter, {
    guid: bones.guid,
    type: LootType.CORPSE,
    isInReach: () =>
      isAlive(looter) && !bones.isGone && looter.map === bones.map &&
      distance(looter, bones) <= LOOTING_YARDS,
    held: () => own.held,
    keep: (left) => own.held = left,
    onClose: () => showSparkle(bones),
  });
}

function showSparkle(bones: Entity): void {
  bones.fields.set(CorpseField.DYNAMIC_FLAGS, isEmpty(spoils.of(bones).held) ? 0 : LOOTABLE);
}
