/** Where someone is, and who it is. */
import type { Place } from "../../../data/content/players.ts";
import { distance, flatDistance } from "../../../lib/geometry.ts";
import type { Unit } from "../../kernel/entity.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import { levelOf } from "../../kernel/units.ts";
import { World } from "../../kernel/world.ts";
import { isInLineOfSight } from "../../rules/combat/targets.ts";
import { moneyOf } from "../../rules/inventory/state.ts";
import { placeOf, zoneOf } from "../../rules/places.ts";
import { LISTING } from "../characters/api.ts";
import { mutedForMs } from "../chat/api.ts";
import {
  Absentee,
  actOn,
  type Arg,
  character,
  coins,
  type Command,
  command,
  dateOf,
  describePlace,
  Level,
  link,
  nameOfUnit,
  player,
  refuse,
  selectedUnit,
  spoken,
  withAccountOf,
  yourself,
} from "../gm/api.ts";
import { guildOf } from "../guilds/api.ts";
import { INVENTORY } from "../items/api.ts";
import { PLAYED, playedSeconds } from "../progress/api.ts";
import { describeAccount } from "./account_args.ts";
import { savedPlaceOf } from "./destinations.ts";

const located: Arg<Unit> = {
  ...player,
  absent: selectedUnit.absent,
};

function areaName({ content }: World, id: number): string {
  return `${content.areas.get(id)?.name ?? "none"} (${id})`;
}

interface Figures {
  readonly level: number;
  readonly copper: number;
  readonly playedSeconds: number;
  readonly place: Place;
}

function describe(world: World, character: CharacterIdentity, figures: Figures, presence: string): string {
  const { id, name, race, class: calling } = character, { races, classes } = world.content;
  const { level, copper, playedSeconds, place } = figures;
  return [
    `${link("player", name, name)} (guid ${id}) ${presence}.`,
    `Level ${level} ${races.get(race)?.name ?? `race ${race}`} ${
      classes.get(calling)?.name ?? `class ${calling}`
    }. ` +
    `Money: ${coins(copper)}. Played: ${spoken(playedSeconds)}. Guild: ${
      guildOf(world, id)?.name ?? "none"
    }.`,
    `At ${describePlace(place)}, in ${
      areaName(world, zoneOf(world, { ...place, map: world.map(place.map) }))
    }.`,
  ].join("\n");
}

export const INSPECT: readonly Command[] = [
  command({
    name: "gps",
    level: Level.MODERATOR,
    args: { player: located },
    help: "Says where a player, the selection or you stand.",
    isReadOnly: true,
    run(call, { player: unit }): void {
      const { world } = call,
        { geography } = unit.map,
        place = placeOf(unit),
        liquid = geography.liquidAt(unit);
      call.say(
        `${nameOfUnit(world, unit)} is at ${describePlace(place)}, facing ${unit.orientation.toFixed(2)}.`,
        `Zone: ${areaName(world, zoneOf(world, unit))}. Area: ${areaName(world, geography.areaAt(unit))}.`,
        `Ground: ${geography.groundHeight(unit)?.toFixed(2) ?? "unknown"}, ` +
          `${geography.isIndoors(unit) ? "indoors" : "outdoors"}${liquid ? ", under liquid" : ""}.`,
      );
      if (unit.map.copy) call.say(`This is copy ${unit.map.copy} of the map.`);
    },
  }),
  command({
    name: "guid",
    level: Level.GAME_MASTER,
    args: { unit: selectedUnit },
    help: "Shows a guid.",
    isReadOnly: true,
    run: (call, { unit }) =>
      call.say(`${nameOfUnit(call.world, unit)} has the guid 0x${unit.guid.toString(16).padStart(16, "0")}.`),
  }),
  command({
    name: "distance",
    level: Level.ADMINISTRATOR,
    args: { player: located, me: yourself },
    help: "Says how far off a player or the selection is, and whether it is in your line of sight.",
    isReadOnly: true,
    run(call, { player: unit, me }): void {
      if (unit.map !== me.map) refuse(`${nameOfUnit(call.world, unit)} is on another map.`);
      call.say(
        `${distance(me, unit).toFixed(2)} yards, or ${flatDistance(me, unit).toFixed(2)} on the map, and ` +
          `${isInLineOfSight(me, unit) ? "in" : "out of"} sight.`,
      );
    },
  }),
  command({
    name: "pinfo",
    level: Level.GAME_MASTER,
    args: { character },
    help: "Describes a character and its account, in the world or not.",
    isReadOnly: true,
    run(call, { character }): void {
      const { world } = call;
      withAccountOf(call, character, (account) => {
        const mutedMs = mutedForMs(world, character.accountId);
        const ofAccount = [
          account ? describeAccount(account) : `Its account, ${character.accountId}, is gone.`,
          ...mutedMs > 0 ? [`Muted for another ${spoken(mutedMs / 1000)}.`] : [],
        ];
        const report = (figures: Figures, presence: string): string =>
          [describe(world, character, figures, presence), ...ofAccount].join("\n");
        actOn(call, character, {
          present: (player) =>
            report({
              level: levelOf(player),
              copper: moneyOf(player),
              playedSeconds: playedSeconds(world, player),
              place: placeOf(player),
            }, "is in the world"),
          absent(absentee: Absentee): string {
            const played = absentee.read(PLAYED);
            return report({
              level: absentee.read(LISTING)?.level ?? 1,
              copper: absentee.read(INVENTORY)?.money ?? 0,
              playedSeconds: played?.totalSeconds ?? 0,
              place: savedPlaceOf(world, character, absentee),
            }, played?.seenAt ? `was last in the world at ${dateOf(played.seenAt)}` : "is not in the world");
          },
        });
      });
    },
  }),
];
