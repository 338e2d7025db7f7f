/** The starter valley with nothing in it but a tusker and the stable master, both beside a player of level 10. */
import assert from "node:assert/strict";
import type { Spell } from "../../data/client/tables.ts";
import type { Content } from "../../data/content/content.ts";
import { BEAST_HANDLING, DEMON_SUMMONING } from "../../data/starter/classes/pet_spells.ts";
import { CREATURES, ITEMS, SPELLS } from "../../data/starter/ids.ts";
import { giveExperience } from "../../world/features/progress/api.ts";
import { spawnedAs } from "../../world/features/spawns/api.ts";
import type { Unit } from "../../world/kernel/entity.ts";
import { CastFailure } from "../../world/protocol/codes/cast_failure.ts";
import { codeName } from "../../world/protocol/codes/names.ts";
import { ClassId, RaceId } from "../../world/protocol/codes/units.ts";
import { UnitField } from "../../world/protocol/fields.ts";
import { HighGuid, highOf, joinGuid } from "../../world/protocol/guid.ts";
import {
  CMSG_PET_ACTION,
  CMSG_PET_NAME_QUERY,
  CMSG_REQUEST_PET_INFO,
  SMSG_PET_NAME_QUERY_RESPONSE,
  SMSG_PET_SPELLS,
  SMSG_PET_TAME_FAILURE,
  TameFailure,
} from "../../world/protocol/messages/pets.ts";
import { CMSG_CAST_SPELL, SMSG_CAST_RESULT, TargetFlag } from "../../world/protocol/messages/spells.ts";
import { dealDamage } from "../../world/rules/combat/damage.ts";
import { transfer } from "../../world/rules/inventory/transfer.ts";
import { minionOf } from "../../world/rules/ownership.ts";
import { restoreVitals } from "../../world/rules/vitals.ts";
import { amended } from "./belongings.ts";
import { startRealm } from "./realm.ts";
import { ahead, spawn } from "./stage.ts";
import { WireClient } from "./wire_client.ts";

export type Paddock = Awaited<ReturnType<typeof startPaddock>>;

/** Spawns 1 to 3 are tuskers of level 5, and 4 is the stable master. The player knows `spells` and its class's for pets. */
export async function startPaddock(
  classId: number = ClassId.HUNTER,
  spells: readonly Spell[] = [],
  more: (sofar: Content) => Partial<Content> = () => ({}),
) {
  const realm = await startRealm({
    content(starter) {
      const known = [...BEAST_HANDLING, ...DEMON_SUMMONING, ...spells].map(({ id }) => id);
      const own = {
        spells: new Map([...starter.spells, ...spells.map((each) => [each.id, each] as const)]),
        creatures: amended(starter.creatures, CREATURES.tusker, { level: [5, 5], health: [100, 100] }),
        creatureSpawns: [
          ...[4, 15, 25].map((yards, i) => spawn(i + 1, CREATURES.tusker, yards)),
          spawn(4, CREATURES.stableMaster, -2),
        ],
        playerStarts: [ClassId.HUNTER, ClassId.WARLOCK, ClassId.WARRIOR].map((id) => {
          const start = starter.playerStarts.find((each) => each.class === id)!;
          const items = [ITEMS.offcuts, ITEMS.windfalls].map((item) => ({ item, count: 5 }));
          const { place } = starter.playerStarts[0];
          return {
            ...start,
            race: RaceId.HUMAN,
            place,
            spells: [...start.spells, ...known, SPELLS.teachThickHide],
            items: [...start.items, ...items],
          };
        }),
      };
      return { ...own, ...more({ ...starter, ...own }) };
    },
  });
  let client = await realm.player({ class: classId });
  giveExperience(realm.world, realm.playerOf(client), 1_000_000);
  client.face(ahead(1));
  await client.settle();

  const wait = (seconds: number) => realm.clock.advance(1000 * seconds);
  return {
    realm,
    get client() {
      return client;
    },
    wait,
    get player() {
      return realm.playerOf(client);
    },
    /** The world's own unit. */
    get pet() {
      return minionOf(realm.playerOf(client), "pet")!;
    },
    /** The pet as its owner's client has it. */
    get seen() {
      return client.objects.get(joinGuid(client.field(UnitField.PET), client.field(UnitField.PET + 1)))!;
    },
    wild: (id = 1) => spawnedAs(realm.world, realm.world.map(0), "creature", id) as Unit,
    /** Casts to the end, and gives the name of any failure. */
    async cast(id: number, target?: { guid: bigint }, by: WireClient = client) {
      const isItem = target && highOf(target.guid) === HighGuid.ITEM;
      const targets = isItem
        ? { flags: TargetFlag.ITEM, item: target.guid }
        : { flags: target ? TargetFlag.UNIT : 0, unit: target?.guid };
      by.takeAll(SMSG_PET_TAME_FAILURE);
      const { failure } = await by.ask(CMSG_CAST_SPELL, { spell: id, targets }, SMSG_CAST_RESULT);
      await wait(1.5);
      const [tame] = by.takeAll(SMSG_PET_TAME_FAILURE);
      return tame ? codeName(TameFailure, tame.reason) : failure && codeName(CastFailure, failure.reason);
    },
    async tame(id = 1): Promise<void> {
      restoreVitals(realm.playerOf(client), 1);
      assert.equal(await this.cast(SPELLS.winOver, this.wild(id)), undefined);
    },
    press(
      kind: number,
      action: number,
      target = 0n,
      pet: bigint = minionOf(realm.playerOf(client), "pet")!.guid,
    ) {
      client.send(CMSG_PET_ACTION, { pet, button: { kind, action }, target });
      return client.settle();
    },
    bar: async () => (await client.ask(CMSG_REQUEST_PET_INFO, {}, SMSG_PET_SPELLS)).bar!,
    async name(): Promise<string> {
      const { guid, words } = this.seen;
      const question = { guid, petNumber: words[UnitField.PET_NUMBER] };
      return (await client.ask(CMSG_PET_NAME_QUERY, question, SMSG_PET_NAME_QUERY_RESPONSE)).name;
    },
    async kill(victim: Unit): Promise<void> {
      dealDamage(realm.world, { attacker: this.wild(4), victim, amount: 100_000 });
      await client.settle();
    },
    earn: (copper: number) => transfer(realm.world, realm.playerOf(client), (plan) => plan.earn(copper)),
    async restart() {
      const { account, guid } = client;
      await realm.stopWorld();
      await realm.startWorld();
      client = await realm.lobby(account);
      await client.enter(guid);
      await wait(1);
    },
    [Symbol.asyncDispose]: () => realm[Symbol.asyncDispose](),
  };
}
