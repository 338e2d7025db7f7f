/** Twenty clients trade, mail, bid, roll and disconnect, while the store fails and the world dies. */
import assert from "node:assert/strict";
import type { Content } from "../../../data/content/content.ts";
import { CREATURES } from "../../../data/starter/ids/creatures.ts";
import { Random } from "../../../lib/random.ts";
import { creatureKilled, isCreature } from "../../../world/features/creatures/api.ts";
import { spawnedAs } from "../../../world/features/spawns/api.ts";
import { Entity, type Unit } from "../../../world/kernel/entity.ts";
import { entityLeaving } from "../../../world/kernel/events.ts";
import { TICK_MS, World } from "../../../world/kernel/world.ts";
import { DynamicFlag } from "../../../world/protocol/codes/units.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import { dealDamage } from "../../../world/rules/combat/damage.ts";
import { countIn, itemsOf } from "../../../world/rules/inventory/state.ts";
import { inventoryChanged } from "../../../world/rules/inventory/transfer.ts";
import { grant, grantMoney, withItems } from "../belongings.ts";
import { HOUR_MS, startMarket, WARES } from "../market.ts";
import { spawn } from "../stage.ts";
import { Books } from "./books.ts";
import { type Dealer, doSomething, listen, newDealer } from "./deeds.ts";

const CLIENTS = 20;
const PREY = 2;
/** Each prey leaves one. It binds, so it stays with whoever loots it. */
const TROPHY = 9;
const DEEDS_PER_TICK = 4;
/** In all, less than the 30 days after which an unclaimed letter is rightly destroyed. */
const MOST_TIME_DOWN_MS = 25 * 24 * HOUR_MS;

function withPrey({ creatures, creatureSpawns, items }: Content): Partial<Content> {
  const prey = {
    ...creatures.get(CREATURES.shoat)!,
    entry: PREY,
    lootId: PREY,
    lootMoney: [0, 0] as const,
    experienceMultiplier: 0,
  };
  return {
    items: withItems(items, { [TROPHY]: [WARES.relic, { quality: 3, stackSize: 200 }] }),
    creatures: new Map(creatures).set(PREY, prey),
    creatureLoot: new Map([[PREY, [{ item: TROPHY, chance: 100, isQuestOnly: false, count: [1, 1] }]]]),
    creatureSpawns: [
      ...creatureSpawns,
      ...[2, 3, 4, 5, 6, 7].map((id) => spawn(id, PREY, 2, { respawnSeconds: [8, 8] })),
    ],
  };
}

/** Gives a check that every trophy of this world's life is in a bag, on a corpse, or rotted with one; and how many are in bags. */
function watchTrophies(world: World): () => number {
  const holdsOne = (entity: Entity): boolean =>
    isCreature(entity) && entity.fields.hasFlag(UnitField.DYNAMIC_FLAGS, DynamicFlag.LOOTABLE);
  let dropped = 0, taken = 0, rotted = 0;
  world.on(creatureKilled, () => dropped++);
  world.on(entityLeaving, (entity) => rotted += Number(holdsOne(entity)));
  world.on(
    inventoryChanged,
    ({ player, before }) => taken += countIn(itemsOf.of(player), TROPHY) - countIn(before, TROPHY),
  );
  return () => {
    assert.equal(taken + rotted + [...world.entities.values()].filter(holdsOne).length, dropped);
    return taken;
  };
}

/** Throws where an item or a coin was doubled or lost. Otherwise it says how much of each thing happened. */
export async function simulateMarket(seed: number, deeds: number): Promise<Record<string, number>> {
  await using market = await startMarket(0, { seed, content: withPrey, settings: { mailDelaySeconds: 1 } });
  const { realm, traders } = market, random = new Random(seed), books = new Books(realm, random, TROPHY);
  const happened: Record<string, number> = {},
    note = (what: string): void => {
      happened[what] = (happened[what] ?? 0) + 1;
      if (what.endsWith("confirmed")) books.confirmed++;
    };
  while (traders.length < CLIENTS) {
    const client = await realm.player();
    await grantMoney(realm, client, 1_000_000);
    for (const item of [WARES.gem, WARES.blade, WARES.relic, WARES.crown]) {
      await grant(realm, client, item, item === WARES.gem ? 60 : 1);
    }
    traders.push(client);
  }
  await market.restart();
  books.open();

  let dealers: Dealer[] = [], countTrophies = (): number => 0, trophiesAtStart = 0, timeDownMs = 0;
  const beginLife = (): void => {
    books.isCrashed = false;
    books.watch(realm.world);
    countTrophies = watchTrophies(realm.world);
    trophiesAtStart = books.looted;
  };
  beginLife();

  for (let done = 0; done < deeds; done += DEEDS_PER_TICK) {
    dealers = traders.map((client, i) => dealers[i]?.client === client ? dealers[i] : newDealer(client));
    for (let i = 0; i < DEEDS_PER_TICK; i++) doSomething(random.pick(dealers), random.pick(traders), random);
    const prey = spawnedAs(realm.world, realm.world.map(0), "creature", random.int(2, 7)) as Unit | undefined;
    if (prey && random.chance(10)) {
      dealDamage(realm.world, { attacker: realm.playerOf(random.pick(traders)), victim: prey, amount: 9999 });
    }
    await realm.clock.advance(TICK_MS);
    if (random.chance(1)) {
      note("disconnections");
      await market.reconnect(random.int(0, CLIENTS - 1));
    }
    countTrophies();
    if (realm.faults.length > 0) break;
    if (!books.isCrashed) {
      for (const dealer of dealers) listen(dealer, note);
      books.checkConfirmations();
    }
    while (books.isCrashed) {
      const downMs = timeDownMs < MOST_TIME_DOWN_MS ? random.pick([0, 0, 3, 9]) * HOUR_MS : 0;
      timeDownMs += downMs;
      await market.restart(downMs, beginLife);
    }
  }
  books.isCalm = true;
  await realm.stopWorld();
  assert.equal(books.looted, trophiesAtStart + countTrophies());
  return { ...happened, ...books.counts, trophies: books.looted };
}
