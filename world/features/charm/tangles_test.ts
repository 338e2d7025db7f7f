/** Pets, charms, duels, deaths and journeys in any order. A throw in the world, or a change to what a client was never shown, fails it. */
import assert from "node:assert/strict";
import { AuraType as A, KnownSpell } from "../../../data/client/spell_codes.ts";
import { SPELLS as S } from "../../../data/starter/ids.ts";
import { Random } from "../../../lib/random.ts";
import { AT_ENEMY, aura, spell, SURE } from "../../../tests/support/arena.ts";
import { startPaddock } from "../../../tests/support/pets.ts";
import { ahead } from "../../../tests/support/stage.ts";
import { isUnit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import { ClassId } from "../../protocol/codes/units.ts";
import { CMSG_DUEL_ACCEPTED } from "../../protocol/messages/duels.ts";
import { CMSG_PET_ABANDON, CMSG_PET_ACTION } from "../../protocol/messages/pets.ts";
import { CMSG_CAST_SPELL, TargetFlag } from "../../protocol/messages/spells.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { minionsOf, ownerOf, roleOf, takesOrders } from "../../rules/ownership.ts";
import { triggerSpell } from "../../rules/spells/cast.ts";
import { tryResurrecting } from "../death/api.ts";

const CHANNEL = { ...SURE, attributesEx: 0x4, durationMs: 8000 };
const SEIZURES = [
  spell(1, [aura(A.MOD_CHARM, 10, AT_ENEMY)], { ...SURE, attributesEx: 0x1, durationMs: 8000 }),
  spell(2, [aura(A.MOD_POSSESS, 10, AT_ENEMY)], { ...CHANNEL, attributesEx: 0x5 }),
  spell(3, [aura(A.MOD_POSSESS_PET, 0, { targetA: 5 })], CHANNEL),
  spell(4, [aura(A.MOD_FEAR, 0, AT_ENEMY)], { ...SURE, durationMs: 2000 }),
];
const CASTS = [1, 2, 3, 4, S.winOver, S.whistle, S.shoo, S.upYouGet, S.engageClerk, KnownSpell.DUEL];

for (const seed of [1, 2, 3]) {
  Deno.test(`whatever two players do, each has one pet at most, and no charm outlasts its charmer (seed ${seed})`, async () => {
    await using p = await startPaddock(ClassId.HUNTER, SEIZURES, ({ spells }) => ({
      spells: new Map(
        [...spells].map(([id, each]) => [id, { ...each, castTimeMs: 0, globalCooldownMs: 0, powerCost: 0 }]),
      ),
    }));
    const { world } = p.realm, random = new Random(seed);
    const clients = [p.client, await p.realm.player({ class: ClassId.WARLOCK })];
    const units = () => [...world.entities.values()].filter(isUnit);
    for (let step = 0; step < 400; step++) {
      const client = random.pick(clients), player = p.realm.playerOf(client), target = random.pick(units());
      const pet = minionsOf(player).at(-1)?.guid ?? 0n;
      const cast = () =>
        client.send(CMSG_CAST_SPELL, {
          spell: random.pick(CASTS),
          targets: { flags: TargetFlag.UNIT, unit: target.guid },
        });
      await random.pick<() => unknown>([
        ...Array(8).fill(cast),
        () => client.send(CMSG_DUEL_ACCEPTED, { flag: 0n }),
        () =>
          client.send(CMSG_PET_ACTION, {
            pet,
            button: { kind: 7, action: random.int(0, 3) },
            target: target.guid,
          }),
        () => random.chance(30) && client.send(CMSG_PET_ABANDON, { pet }),
        () => random.chance(30) && triggerSpell(world, 1, { caster: target, target: player }),
        () => random.chance(20) && dealDamage(world, { attacker: player, victim: target, amount: 1000 }),
        () => isAlive(player) || tryResurrecting(world, player),
        () =>
          random.chance(30) &&
          sendTo(world, player, { ...ahead(random.pick([0, 0, 0, -150])), map: random.pick([0, 0, 0, 1]) }),
        () =>
          random.chance(20) && !isInCombat(player) && isAlive(player) && world.isPlaced(player) &&
          relog(client),
      ])();
      await p.wait(0.3);
      for (const unit of units()) {
        const owner = ownerOf(unit);
        if (takesOrders(unit)) {
          assert(world.isPlaced(owner!) && isAlive(owner!) && owner!.map === unit.map, `step ${step}`);
        }
        assert(minionsOf(unit).filter((each) => roleOf(each) === "pet").length <= 1, `step ${step}`);
      }
    }

    async function relog(client) {
      client.link.close();
      await p.wait(25);
      const again = await p.realm.lobby(client.account);
      await again.enter(client.guid);
      clients[clients.indexOf(client)] = again;
    }
  });
}
