/** The Deadmines: three bosses who each hold a door, a cannon for the fourth, and Mr. Smite's weapons. */
import { pointOf } from "../../../../lib/geometry.ts";
import { equip, isCreature, setSheath } from "../../../features/creatures/api.ts";
import { absentSpawns, spawnedAs } from "../../../features/spawns/api.ts";
import type { Entity, Player } from "../../../kernel/entity.ts";
import type { World } from "../../../kernel/world.ts";
import { StandState } from "../../../protocol/codes/units.ts";
import { type SpellScript, spellScripts } from "../../../rules/spells/scripts.ts";
import {
  type Actor,
  type CreatureHooks,
  creatureScripts,
  type Encounter,
  guarded,
  type InstanceHooks,
  instanceScripts,
  objectScripts,
  type Phase,
  Puppet,
  type Stage,
} from "../../api.ts";
import { beside, revealFortune, Sheath } from "../kit.ts";

const Npc = { SHREDDER: 642, SNEED: 643, SMITE: 646 };
/** Each one's death opens a door, and sends a patrol after the party: these spawns. */
const DOORKEEPERS = [
  { name: "rhahkzor", boss: 644, door: 13965, patrol: [3600200, 3600201] },
  { name: "sneed", boss: Npc.SNEED, door: 16400, patrol: [3600202, 3600203] },
  { name: "gilnid", boss: 1763, door: 16399, patrol: [3600204, 3600205, 3600206] },
];
const CANNON = {
  progress: "cannon fired",
  door: 16397,
  /** The spawns that come to look, and how. */
  lookouts: [[3600148, "run"], [3600149, "run"], [3600150, "walk"]] as const,
  firstAlarm: -1036000,
  secondAlarm: -1036001,
};
const FORTUNE = { quest: 7938, chest: 180024 };
const SNEED_CHECK_MS = 10_000;

const Smite = {
  CHEST: 144111,
  NIMBLE_REFLEXES: 6433,
  STOMP: 6432,
  SLAM: 6435,
  HAMMER: 6436,
  THRASH: 12787,
  TWO_AXES: { line: -1036002, items: [2183, 2183, -1] },
  ONE_HAMMER: { line: -1036003, items: [10756, 0, -1] },
};
const EMPTY_HANDS = [0, 0, 0];

export function deadmines(world: World): void {
  instanceScripts.of(world).set("instance_deadmines", (_world, _map, stage) => instance(stage));
  creatureScripts.of(world).set("boss_mr_smite", mrSmite);
  objectScripts.of(world).set("go_defias_cannon", fireCannon);
  spellScripts.of(world).set(
    "spell_unarmed_woodcutter",
    guarded<SpellScript>(world, "spell_unarmed_woodcutter", {
      onApply: ({ bearer }) => isCreature(bearer) && equip(world, bearer, EMPTY_HANDS),
      onRemove: ({ bearer }) => isCreature(bearer) && equip(world, bearer),
    }),
  );
}

function instance(stage: Stage): InstanceHooks {
  for (const { name, boss, door, patrol } of DOORKEEPERS) {
    const fight = stage.boss(name, boss);
    stage.door(door, { opensWhen: () => fight.isDone });
    stage.spawnsWhen("creature", ({ id }) => patrol.includes(id), () => fight.isDone);
  }
  stage.door(CANNON.door, { opensWhen: () => stage.progress(CANNON.progress) > 0, breaks: true });
  keepSneed(stage, stage.encounter("sneed"));
  return { onPlayerEntered: (player: Player) => revealFortune(stage, player, FORTUNE) };
}

/** He is summoned out of his dead shredder, so a restart would lose him, and with him the way on. */
function keepSneed(stage: Stage, fight: Encounter): void {
  let wasMissing = false;
  stage.every(SNEED_CHECK_MS, SNEED_CHECK_MS, () => {
    if (fight.isDone) return;
    const wreck = absentSpawns(stage.world, stage.map, "creature").find(({ entry }) =>
      entry === Npc.SHREDDER
    );
    const isMissing = wreck !== undefined && !fight.hasLivingBoss;
    // Twice in a row, since he takes a few seconds to climb out.
    if (isMissing && wasMissing) stage.summon(Npc.SNEED, wreck);
    wasMissing = isMissing && !wasMissing;
  });
}

function fireCannon(stage: Stage, cannon: Entity): void {
  if (stage.progress(CANNON.progress) > 0) return;
  stage.setProgress(CANNON.progress, 1);
  const [door = cannon] = stage.objects(CANNON.door);
  for (const [spawn, pace] of CANNON.lookouts) {
    const unit = spawnedAs(stage.world, stage.map, "creature", spawn);
    const lookout = isCreature(unit) ? new Puppet(stage.world, unit) : undefined;
    if (!lookout?.isFighting) lookout?.moveTo(pointOf(door), { pace });
  }
  stage.scene(
    500,
    () => stage.creature(Npc.SMITE)?.say(CANNON.firstAlarm),
    15_000,
    () => stage.creature(Npc.SMITE)?.say(CANNON.secondAlarm),
  );
}

function mrSmite(me: Actor): CreatureHooks {
  const { world, unit } = me;
  me.leads("mr smite");

  const withSword: Phase = (phase) =>
    me.belowHealth(66, () => stomp(Smite.TWO_AXES, withAxes, Smite.NIMBLE_REFLEXES), phase);
  const withAxes: Phase = (phase) => {
    me.castNow(Smite.THRASH, unit);
    me.belowHealth(33, () => stomp(Smite.ONE_HAMMER, withHammer, Smite.THRASH), phase);
  };
  const withHammer: Phase = (phase) => {
    me.cast(Smite.HAMMER, unit);
    phase.every(9000, 11_000, () => me.cast(Smite.SLAM));
  };

  /** He stuns the party, and fetches other weapons from his chest. */
  function stomp({ line, items }: typeof Smite.TWO_AXES, next: Phase, lostAura: number): boolean {
    if (!me.cast(Smite.STOMP, unit)) return false;
    me.say(line);
    me.dropAura(lostAura);
    me.enter((phase) => {
      const [chest] = me.stage.objects(Smite.CHEST);
      const rummage = (): void =>
        phase.scene(
          () => arm(EMPTY_HANDS, Sheath.UNARMED, StandState.KNEEL),
          3000,
          () => arm(items, Sheath.MELEE, StandState.STAND),
          1000,
          () => me.enter(next),
        );
      me.holdBack(true);
      phase.onEnd(() => me.holdBack(false));
      phase.after(2500, () => me.moveTo(chest ? beside(chest, unit) : unit, { onArrival: rummage }));
    });
    return true;
  }

  function arm(items: readonly number[] | undefined, sheath: number, posture: number): void {
    equip(world, unit, items);
    setSheath(unit, sheath);
    me.pose(posture);
  }

  function startAfresh(): void {
    arm(undefined, Sheath.MELEE, StandState.STAND);
    for (const aura of [Smite.THRASH, Smite.HAMMER]) me.dropAura(aura);
    me.castNow(Smite.NIMBLE_REFLEXES, unit);
  }

  startAfresh();
  return { onFight: () => me.enter(withSword), onHome: startAfresh };
}
