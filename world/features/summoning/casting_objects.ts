/** Objects that have whoever uses them cast a spell: a mage's portal, a lightwell, a meeting stone. */
import { figureOf, GameObjectType } from "../../../data/client/game_objects.ts";
import { Component } from "../../kernel/component.ts";
import { levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { areGrouped } from "../../rules/parties.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { objectOwner, objectUsed, type Use } from "../game_objects/api.ts";
import { withdraw } from "../spawns/api.ts";
import { chooseSummoned, selectedMate } from "./summons.ts";

const MEETING_STONE_SUMMONS = 23598;

const timesUsed = new Component<number>(() => 0);

export function castingObjects(world: World): void {
  world.on(objectUsed, (use) => {
    if (use.template.type === GameObjectType.SPELL_CASTER) castFor(world, use);
    if (use.template.type === GameObjectType.MEETING_STONE) summonToStone(world, use);
  });
}

function castFor(world: World, { player, object, template }: Use): void {
  const owner = objectOwner.find(object);
  if (figureOf(template, "isForGroup") && !(owner && areGrouped(owner, player))) return;
  timesUsed.set(object, timesUsed.of(object) + 1);
  triggerSpell(world, figureOf(template, "grantedSpell"), { caster: player, target: player });
  if (timesUsed.of(object) === figureOf(template, "uses")) withdraw(world, object);
}

function summonToStone(world: World, { player, template }: Use): void {
  const mate = selectedMate(player), levels = mate ? [player, mate].map(levelOf) : [];
  const suits = levels.every((level) =>
    level >= figureOf(template, "minLevel") && level <= figureOf(template, "maxLevel")
  );
  if (!suits || chooseSummoned(world, player) !== undefined) return;
  triggerSpell(world, MEETING_STONE_SUMMONS, { caster: player, target: player });
}
