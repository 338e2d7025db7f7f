/** Party frames. A client reads a member in sight from its fields, and is told of the others. */
import { Component } from "../../kernel/component.ts";
import { isUnit, type Player, type Unit } from "../../kernel/entity.ts";
import { levelOf, powerTypeOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import { NO_GUID } from "../../protocol/guid.ts";
import {
  BUFF_SLOTS,
  CMSG_REQUEST_PARTY_MEMBER_STATS,
  DEBUFF_SLOTS,
  type MemberStats,
  SMSG_PARTY_MEMBER_STATS,
  SMSG_PARTY_MEMBER_STATS_FULL,
} from "../../protocol/messages/member_stats.ts";
import { fellows, groupMatesOf } from "../../rules/parties.ts";
import { zoneOf } from "../../rules/places.ts";
import { petRecordOf } from "../pets/api.ts";
import { statusOf } from "./listing.ts";

const REPORT_MS = 500;
const MAX_FIGURE = 0xffff;

const lastReport = new Component<{ readonly stats: MemberStats; readonly to: readonly Player[] }>();

export function memberStats(world: World): void {
  world.every(REPORT_MS, undefined, () => world.players.forEach((player) => report(world, player)));
  // Where a stranger is, is nobody's business.
  world.handle(CMSG_REQUEST_PARTY_MEMBER_STATS, "any", (player, { guid }) => {
    const member = groupMatesOf(player).find((mate) => mate.guid === guid);
    world.send(player, SMSG_PARTY_MEMBER_STATS_FULL, {
      guid,
      stats: member ? statsOf(world, member) : { status: 0 },
    });
  });
}

/** One who has just lost sight of the player is told all, and from then on what changes. */
function report(world: World, player: Player): void {
  const to = fellows.find(player)?.group.filter((mate) => mate !== player && !player.viewers.includes(mate));
  if (!to?.length) return lastReport.set(player, undefined);
  const { guid } = player, stats = statsOf(world, player), last = lastReport.find(player);
  const { informed = [], fresh = [] } = Object.groupBy(
    to,
    (mate) => last?.to.includes(mate) ? "informed" : "fresh",
  );
  const changes = last && changesFrom(last.stats, stats);
  world.sendToAll(fresh, SMSG_PARTY_MEMBER_STATS, { guid, stats });
  if (changes) world.sendToAll(informed, SMSG_PARTY_MEMBER_STATS, { guid, stats: changes });
  lastReport.set(player, { stats, to });
}

function changesFrom(before: MemberStats, after: MemberStats): MemberStats | undefined {
  const changed = Object.entries(after).filter(([name, value]) => {
    const old = before[name as keyof MemberStats];
    return typeof value === "object" ? JSON.stringify(value) !== JSON.stringify(old) : value !== old;
  });
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

function statsOf(world: World, player: Player): MemberStats {
  return {
    status: statusOf(player),
    ...vitalsOf(player),
    level: levelOf(player),
    zone: zoneOf(world, player),
    position: { x: Math.trunc(player.x), y: Math.trunc(player.y) },
    ...petStatsOf(world, player),
  };
}

function petStatsOf(world: World, { fields }: Player): MemberStats {
  const pet = world.entities.get(fields.guid(UnitField.CHARM) || fields.guid(UnitField.PET));
  if (!pet || !isUnit(pet)) return { pet: NO_GUID };
  const vitals = vitalsOf(pet);
  return {
    pet: pet.guid,
    petName: petRecordOf.find(pet)?.name ?? pet.session?.character.name ??
      world.content.creatures.get(pet.entry)?.name ?? "",
    petDisplayId: pet.fields.get(UnitField.DISPLAY_ID),
    petHealth: vitals.health,
    petMaxHealth: vitals.maxHealth,
    petPowerType: vitals.powerType,
    petPower: vitals.power,
    petMaxPower: vitals.maxPower,
    petBuffs: vitals.buffs,
    petDebuffs: vitals.debuffs,
  };
}

function vitalsOf(unit: Unit): MemberStats {
  const figure = (field: number): number => Math.min(MAX_FIGURE, unit.fields.get(field));
  const slots = (first: number, length: number): Record<string, number> =>
    Object.fromEntries(Array.from({ length }, (_, slot) => [slot, figure(UnitField.AURAS + first + slot)]));
  const powerType = powerTypeOf(unit);
  return {
    health: figure(UnitField.HEALTH),
    maxHealth: figure(UnitField.MAX_HEALTH),
    powerType,
    power: figure(UnitField.POWER + powerType),
    maxPower: figure(UnitField.MAX_POWER + powerType),
    buffs: slots(0, BUFF_SLOTS),
    debuffs: slots(BUFF_SLOTS, DEBUFF_SLOTS),
  };
}
