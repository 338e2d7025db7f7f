/** A battleground's graveyards, where a guide raises all who wait by it in waves. */
import { BattleSpell, WAVE_YARDS } from "../../../data/client/battlegrounds.ts";
import { SpellEffectType } from "../../../data/client/spell_codes.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import { distance } from "../../../lib/geometry.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, isUnit, type Player, type Unit } from "../../kernel/entity.ts";
import { entityLeaving } from "../../kernel/events.ts";
import { isAlive, isGhost } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  CMSG_AREA_SPIRIT_HEALER_QUERY,
  CMSG_AREA_SPIRIT_HEALER_QUEUE,
  SMSG_AREA_SPIRIT_HEALER_TIME,
} from "../../protocol/messages/battlegrounds.ts";
import { addAura, removeAuras } from "../../rules/auras/auras.ts";
import { type Aura, aurasOn } from "../../rules/auras/state.ts";
import { reactionTo } from "../../rules/combat/targets.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { showSpell } from "../../rules/spells/notices.ts";
import { choosingGraveyard, resurrected, sendToGraveyard } from "../death/api.ts";
import { menuOpening } from "../gossip/api.ts";
import { restorePet } from "../pets/api.ts";
import { spawned } from "../spawns/api.ts";
import { matchAround } from "./match.ts";
import { raise } from "./way_back.ts";

const WAVE_MS = 30_000;

/** On a guide that serves, when its next wave comes. */
const nextWave = new Component<number>();

const isWaiting = ({ spell }: Aura): boolean => spell.id === BattleSpell.AWAITING_WAVE;

export function spiritGuides(world: World): void {
  world.on(choosingGraveyard, (choice) => {
    const { player } = choice, match = matchAround(world, player), side = match?.sideOf(player);
    if (match && side) choice.place = match.ground.nearestGraveyard(side, player) ?? match.startOf(side);
  });
  world.on(spawned, ({ entity }) => {
    const isGuide = isUnit(entity) && entity.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.SPIRIT_GUIDE);
    if (isGuide && matchAround(world, entity)) serve(world, entity);
  });
  // Its graveyard has fallen, so those who waited there go on to the next.
  world.on(entityLeaving, (entity) => {
    if (!isUnit(entity) || nextWave.find(entity) === undefined) return;
    for (const ghost of waitingBy(world, entity)) {
      world.after(
        0,
        ghost,
        () => isGhost(ghost) && ghost.map === entity.map && sendToGraveyard(world, ghost),
      );
    }
  });
  world.on(resurrected, (player) => removeAuras(world, player, isWaiting));
  world.on(menuOpening, ({ player, npc }) => wait(world, player, npc.guid));
  world.handle(CMSG_AREA_SPIRIT_HEALER_QUEUE, "dead", (player, { guid }) => wait(world, player, guid));
  world.handle(CMSG_AREA_SPIRIT_HEALER_QUERY, "any", (player, { guid }) => {
    const guide = guideOf(world, player, guid);
    if (guide) {
      world.send(player, SMSG_AREA_SPIRIT_HEALER_TIME, { guid, remainingMs: nextWave.of(guide) - world.now });
    }
  });
  addEffectKinds(world, {
    [SpellEffectType.SPIRIT_HEAL]: (_, { spell, target }) => {
      const isWilling = spell.id !== BattleSpell.SPIRIT_HEAL || aurasOn.of(target).some(isWaiting);
      if (isPlayer(target) && isWilling) heal(world, target);
    },
  });
}

function guideOf(world: World, player: Player, guid: Guid): Unit | undefined {
  const guide = world.findUnitInSight(player, guid);
  return guide && nextWave.find(guide) !== undefined && serves(world, guide, player) ? guide : undefined;
}

function serves(world: World, guide: Unit, player: Player): boolean {
  return reactionTo(world, guide, player) !== "hostile";
}

/** A ghost that cancels the aura does not want to rise. */
function wait(world: World, player: Player, guid: Guid): void {
  const spell = world.content.spells.get(BattleSpell.AWAITING_WAVE);
  if (spell && isGhost(player) && guideOf(world, player, guid)) {
    addAura(world, player, { spell, caster: player, durationMs: 0, isKept: false });
  }
}

function serve(world: World, guide: Unit): void {
  const spell = world.content.spells.get(BattleSpell.SPIRIT_HEAL);
  guide.fields.set(UnitField.CHANNEL_SPELL, BattleSpell.SPIRIT_HEAL_CHANNEL);
  nextWave.set(guide, world.now + WAVE_MS);
  world.every(WAVE_MS, guide, () => {
    nextWave.set(guide, world.now + WAVE_MS);
    if (spell) showSpell(world, { spell, caster: guide, target: guide });
    for (const ghost of waitingBy(world, guide)) heal(world, ghost);
  });
}

function waitingBy(world: World, guide: Unit): Player[] {
  return guide.viewers.filter((player) =>
    aurasOn.of(player).some(isWaiting) && distance(player, guide) <= WAVE_YARDS &&
    serves(world, guide, player)
  );
}

function heal(world: World, player: Player): void {
  if (!isAlive(player) && raise(world, player)) restorePet(world, player);
}
