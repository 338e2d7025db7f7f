/** What the server adds to a ticket. None of it is taken from the client's word. */
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { codeWords } from "../../protocol/codes/names.ts";
import { ClassId, RaceId } from "../../protocol/codes/units.ts";
import { UnitField } from "../../protocol/fields.ts";
import { placeOf, zoneOf } from "../../rules/places.ts";
import { spawnIdOf } from "../../rules/spawn_ids.ts";
import { isComplete, undertakingsOf } from "../quests/api.ts";
import type { Author, Fact, Filing } from "./api.ts";

export function authorOf({ session: { character: { id, name, accountId } } }: Player): Author {
  return { id, name, accountId };
}

export function filingOf(
  world: World,
  player: Player,
  { kind, text, category = 0, facts = [] }: Pick<Filing, "kind" | "text"> & Partial<Filing>,
): Filing {
  const known: Fact[] = [
    ["Character", characterOf(player)],
    ["Place", whereabouts(world, player)],
    ["Target", targetOf(world, player)],
    ["Quests", questsOf(player)],
  ];
  const given = [...known, ...facts].filter(([, value]) => value !== "");
  return { kind, text, category, author: authorOf(player), place: placeOf(player), facts: given };
}

function characterOf(player: Player): string {
  const { name, race, class: classId } = player.session.character;
  const kind = `${codeWords(RaceId, race)} ${codeWords(ClassId, classId)}`;
  return `${name}, level ${levelOf(player)} ${kind}${isAlive(player) ? "" : ", dead"}`;
}

function whereabouts(world: World, player: Player): string {
  const { map, x, y, z } = player, ids = new Set([map.geography.areaAt(player), zoneOf(world, player)]);
  const names = [...ids].flatMap((id) => world.content.areas.get(id)?.name ?? []).join(", ");
  return `${names}\nmap ${map.id} at ${[x, y, z].map((yards) => yards.toFixed(1)).join(" ")}`.trimStart();
}

function targetOf(world: World, player: Player): string {
  const unit = world.findUnitInSight(player, player.fields.guid(UnitField.TARGET));
  if (!unit) return "";
  const spawn = spawnIdOf(unit);
  const who = isPlayer(unit)
    ? `${unit.session.character.name} (player)`
    : `${world.content.creatures.get(unit.entry)?.name} (creature ${unit.entry}, ${
      spawn ? `guid ${spawn}` : "summoned"
    })`;
  const health = `${unit.fields.get(UnitField.HEALTH)} of ${unit.fields.get(UnitField.MAX_HEALTH)} health`;
  return `${who}, level ${levelOf(unit)}, ${health}`;
}

function questsOf(player: Player): string {
  return undertakingsOf(player).map(({ quest, hasFailed }) =>
    `${quest.title} (${quest.id}${hasFailed ? ", failed" : isComplete(player, quest) ? ", complete" : ""})`
  ).join("\n");
}
