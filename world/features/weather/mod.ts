/** Each zone that has been visited has its weather, which may change every ten minutes. A copy has its own. */
import { Resource } from "../../kernel/component.ts";
import type { GameMap, Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_WEATHER } from "../../protocol/messages/entering.ts";
import { zoneOf } from "../../rules/places.ts";
import { zoneEntered } from "../characters/api.ts";
import { addCommands, command, decimal, Level, whole, yourself } from "../gm/api.ts";
import { stormsImposed } from "./api.ts";
import { FINE, nextWeather, seasonAt, type Weather, WeatherType } from "./forecast.ts";

const CHANGE_MS = 10 * 60_000;
/** The sound of each type when it is light. The next two are those of medium and heavy. */
const SOUNDS: Readonly<Record<number, number>> = {
  [WeatherType.RAIN]: 8533,
  [WeatherType.SNOW]: 8536,
  [WeatherType.STORM]: 8556,
};
const LOUDER_FROM: readonly number[] = [0.4, 0.7];
/** Lighter rain may not be drawn, and so is not heard. */
const VISIBLE_RAIN = 0.27;
const IMPOSED_STORM: Weather = { type: WeatherType.STORM, grade: 0.25 };

/** Of each map, by zone. */
const skies = new Resource(() => new Map<number, Weather>());

export function weather(world: World): void {
  let stormy: ReadonlySet<number> = new Set();
  const skyOver = (map: GameMap, zone: number): Weather =>
    stormy.has(zone) ? IMPOSED_STORM : skies.of(map).get(zone) ?? FINE;

  function change(map: GameMap, zone: number): void {
    const chances = world.content.weather.get(zone)![seasonAt(world.unixMs)];
    const before = skies.of(map).get(zone)!, next = nextWeather(world.random, before, chances);
    if (next !== before) set(map, zone, next);
  }

  function set(map: GameMap, zone: number, next: Weather): void {
    skies.of(map).set(zone, next);
    show(zone, world.playersOn(map));
  }

  function show(zone: number, among: Iterable<Player>): void {
    const there = [...among].filter((player) => world.isPlaced(player) && zoneOf(world, player) === zone);
    for (const [map, players] of Map.groupBy(there, ({ map }) => map)) {
      tell(world, players, skyOver(map, zone));
    }
  }

  addCommands(world, [command({
    name: "wchange",
    level: Level.ADMINISTRATOR,
    args: { type: whole(WeatherType.FINE, WeatherType.STORM), grade: decimal(0, 1), me: yourself },
    help: "Sets your zone's weather: 0 fine, 1 rain, 2 snow or 3 a sandstorm, with a GRADE from 0 to 1.",
    run(call, { type, grade, me }): void {
      set(me.map, zoneOf(world, me), { type, grade });
      call.say("The weather changes.");
    },
  })]);
  world.on(stormsImposed, (zones) => {
    const changed = zones.symmetricDifference(stormy);
    stormy = zones;
    for (const zone of changed) show(zone, world.players.values());
  });
  world.on(zoneEntered, (player) => {
    const { map } = player, zone = zoneOf(world, player);
    if (!skies.of(map).has(zone) && world.content.weather.has(zone)) {
      skies.of(map).set(zone, FINE);
      world.every(CHANGE_MS, map, () => change(map, zone));
    }
    tell(world, [player], skyOver(map, zone));
  });
}

function tell(world: World, players: readonly Player[], { type, grade }: Weather): void {
  const isSilent = type === WeatherType.FINE || (type === WeatherType.RAIN && grade < VISIBLE_RAIN);
  const sound = isSilent ? 0 : SOUNDS[type] + LOUDER_FROM.filter((least) => grade >= least).length;
  world.sendToAll(players, SMSG_WEATHER, { type, grade, sound, isInstant: false });
}
