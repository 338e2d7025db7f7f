/** Units that belong to another. They are on its side, their kills are its own, and their enemies know it. */
import { Component } from "../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../kernel/entity.ts";
import { UnitFlag } from "../protocol/codes/units.ts";
import { UnitField } from "../protocol/fields.ts";
import { groupMatesOf, partyMatesOf } from "./parties.ts";

/**
 * A guardian fights for its owner, a companion only follows it, and a totem casts with its owner's powers. A pet
 * takes orders, and so does one that is charmed, for as long as that lasts.
 */
export type Role = "guardian" | "companion" | "totem" | "pet" | "charmed";

const bonds = new Component<{ readonly owner: Unit; readonly role: Role }>();
const minions = new Component<readonly Unit[]>();

export function setOwner(unit: Unit, owner: Unit, role: Role): void {
  const { fields } = unit;
  bonds.set(unit, { owner, role });
  minions.set(owner, [...minionsOf(owner), unit]);
  fields.setGuid(UnitField.SUMMONED_BY, owner.guid);
  fields.setGuid(UnitField.CREATED_BY, owner.guid);
  fields.set(UnitField.FACTION_TEMPLATE, owner.fields.get(UnitField.FACTION_TEMPLATE));
  fields.setFlag(UnitField.FLAGS, UnitFlag.PLAYER_CONTROLLED, isOfPlayers(owner));
}

/** A unit that had no owner has one until `releaseCharm`. */
export function setCharmer(unit: Unit, charmer: Unit): void {
  bonds.set(unit, { owner: charmer, role: "charmed" });
  minions.set(charmer, [...minionsOf(charmer), unit]);
}

export function releaseCharm(unit: Unit): void {
  const { owner } = bonds.of(unit);
  minions.set(owner, minionsOf(owner).filter((each) => each !== unit));
  bonds.set(unit, undefined);
}

export function ownerOf(unit: Unit): Unit | undefined {
  return bonds.find(unit)?.owner;
}

export function roleOf(unit: Unit): Role | undefined {
  return bonds.find(unit)?.role;
}

export function minionsOf(owner: Unit): Unit[] {
  return minions.find(owner)?.filter(({ isGone }) => !isGone) ?? [];
}

export function minionOf(owner: Unit, role: Role): Unit | undefined {
  return minionsOf(owner).findLast((unit) => roleOf(unit) === role);
}

/** Whom a spell for the unit's pet reaches. */
export function closestMinionOf(owner: Unit): Unit | undefined {
  return minionOf(owner, "pet") ?? minionOf(owner, "charmed") ?? minionOf(owner, "guardian");
}

export function takesOrders(unit: Unit): boolean {
  return roleOf(unit) === "pet" || roleOf(unit) === "charmed";
}

/** Whom it answers to in the end, which for most units is themselves. */
export function masterOf(unit: Unit): Unit {
  const owner = ownerOf(unit);
  return owner ? masterOf(owner) : unit;
}

/** Whether it is a player, or a player's. */
export function isOfPlayers(unit: Unit): boolean {
  return isPlayer(masterOf(unit));
}

/** Whose talents and spell power count for the unit's spells. */
export function wielderOf(unit: Unit): Unit {
  return roleOf(unit) === "totem" ? ownerOf(unit)! : unit;
}

/** Those who share in what is cast on the unit's party. */
export function partyOf(unit: Unit): Unit[] {
  return companyOf(unit, partyMatesOf);
}

/** The same, with every subgroup of a raid. */
export function raidOf(unit: Unit): Unit[] {
  return companyOf(unit, groupMatesOf);
}

function companyOf(unit: Unit, matesOf: (player: Player) => readonly Player[]): Unit[] {
  const master = masterOf(unit);
  const mates = isPlayer(master) ? matesOf(master).filter(({ map }) => map === master.map) : [master];
  return mates.flatMap((
    mate,
  ) => [mate, ...minionsOf(mate).filter((each) => roleOf(each) === "guardian" || takesOrders(each))]);
}
