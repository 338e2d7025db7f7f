/** A bare dungeon whose door is where new characters stand. A boss, a guard and a gate wait just inside. */
import type { Content } from "../../data/content/content.ts";
import { byId } from "../../data/client/tables_file.ts";
import { CREATURES } from "../../data/starter/ids.ts";
import { START } from "../../data/starter/places.ts";
import type { Unit } from "../../world/kernel/entity.ts";
import { ObjectField, ObjectType, UnitField } from "../../world/protocol/fields.ts";
import * as m from "../../world/protocol/messages/mod.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { DUNGEON, dungeonRows, IN_DUNGEON, portal, trigger } from "./characters.ts";
import { startStaff } from "./gm.ts";
import { objectsAtStart } from "./objects.ts";
import { traits } from "./stage.ts";
import type { WireClient } from "./wire_client.ts";

export const BOSS = 1;
export const GUARD = 2;
export const GATE = 1;
export const OUTSIDE = { ...START, map: 0, x: START.x + 1 };
const Door = { IN: 1, OUT: 2 };

export async function startPit(
  {
    isRaid = false,
    maxPlayers = 5,
    settings = {},
    content = (_: Content): Partial<Content> => ({}),
    ...options
  } = {},
) {
  const staff = await startStaff({
    ...options,
    settings: { creaturesAttack: false, ...settings },
    content(starter) {
      const { maps, dungeons } = dungeonRows(starter),
        { gameObjects, gameObjectSpawns } = objectsAtStart({ type: 0 });
      const like = {
        ...starter.creatures.get(CREATURES.grubber)!,
        health: [1000, 1000],
        meleeDamage: [10, 10],
      };
      const inside = (id: number, seconds: number) => (
        { ...IN_DUNGEON, x: 10 + id, id, entry: id, respawnSeconds: [seconds, seconds], wanderDistance: 0 }
      );
      const own = {
        maps: new Map(maps).set(DUNGEON, { ...maps!.get(DUNGEON)!, kind: isRaid ? 2 : 1 }),
        dungeons: new Map([[DUNGEON, { ...dungeons!.get(DUNGEON)!, maxPlayers, resetDays: isRaid ? 7 : 0 }]]),
        areaTriggers: byId([trigger(Door.IN, START), trigger(Door.OUT, IN_DUNGEON)]),
        portals: new Map([[Door.IN, portal()], [Door.OUT, portal({ destination: OUTSIDE })]]),
        creatures: new Map([BOSS, GUARD].map((entry) => [entry, { ...like, entry }])),
        creatureTraits: new Map([[BOSS, traits({ locksRaid: true, callsForHelp: false })], [
          GUARD,
          traits({ callsForHelp: false }),
        ]]),
        creatureSpawns: [inside(BOSS, 604_800), inside(GUARD, 120)],
        creatureLinks: new Map(),
        gameObjects,
        gameObjectSpawns: [{ ...gameObjectSpawns[0], ...IN_DUNGEON }],
      } as unknown as Partial<Content>;
      return { ...own, ...content({ ...starter, ...own }) };
    },
  });
  const { realm } = staff;
  const through = async (client: WireClient, trigger: number) => {
    client.send(m.CMSG_AREATRIGGER, { trigger });
    await realm.clock.advance(300);
  };
  return {
    ...staff,
    async goIn(...clients: WireClient[]) {
      for (const client of clients) await through(client, Door.IN);
    },
    async goOut(...clients: WireClient[]) {
      for (const client of clients) await through(client, Door.OUT);
    },
    async slay(client: WireClient, entry: number) {
      const victim = realm.world.entities.get(living(client, entry)!.guid) as Unit;
      dealDamage(realm.world, { attacker: realm.playerOf(client), victim, amount: 10_000 });
      await realm.clock.advance(300);
    },
    /** Long enough for resets to be looked into. */
    async jumpTo(unixMs: number) {
      realm.clock.setCalendar(unixMs);
      await realm.clock.advance(5100);
    },
    /** One more of those who were in the world before a restart. */
    async rejoin(client: WireClient) {
      const again = Object.assign(await realm.lobby(client.account), { name: client.name });
      await again.enter(client.guid);
      await again.settle();
      return again;
    },
  };
}

export function seenOf(client: WireClient, type: number, entry: number) {
  return client.objects.values().find((each) =>
    each.type === type && each.words[ObjectField.ENTRY] === entry
  );
}

export function living(client: WireClient, entry: number) {
  const creature = seenOf(client, ObjectType.CREATURE, entry);
  return creature?.words[UnitField.HEALTH] ? creature : undefined;
}

/** Told by the gate, which nothing removes. */
export function isInside(client: WireClient): boolean {
  return seenOf(client, ObjectType.GAME_OBJECT, GATE) !== undefined;
}
