/** Units that belong to another. They are on its side, their kills are its own, and their enemies know it. */
import { Component } from "../kernel/component.ts";
import { isPlayer, type Unit } from "../kernel/entity.ts";
import { UnitFlag } from "../protocol/codes/units.ts";
import { UnitField } from "../protocol/fields.ts";
import { partyMatesOf } from "./parties.ts";

/** A guardian fights for its owner, a companion only follows it, and a totem casts with its owner's powers. */
export type Role = "guardian" | "companion" | "totem";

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

export function ownerOf(unit: Unit): Unit | undefined {
  return bonds.find(unit)?.owner;
}

export function roleOf(unit: Unit): Role | undefined {
  return bonds.find(unit)?.role;
}

export function minionsOf(owner: Unit): Unit[] {
  return minions.find(owner)?.filter(({ isGone }) => !isGone) ?? [];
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
  const master = masterOf(unit);
  const mates = isPlayer(master) ? partyMatesOf(master).filter(({ map }) => map === master.map) : [master];
  return mates.flatMap((mate) => [mate, ...minionsOf(mate).filter((each) => roleOf(each) === "guardian")]);
}
