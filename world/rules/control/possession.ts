/** A player whose client moves another unit in place of its own body. */
import { Component } from "../../kernel/component.ts";
import type { Unit } from "../../kernel/entity.ts";
import { UnitFlag } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";

export interface Possession {
  readonly puppet: Unit;
  /** Whether the client has said that its reports are now the puppet's. */
  isTakenUp: boolean;
}

export const possessionBy = new Component<Possession>();

export function isPossessed(unit: Unit): boolean {
  return unit.fields.hasFlag(UnitField.FLAGS, UnitFlag.POSSESSED);
}
