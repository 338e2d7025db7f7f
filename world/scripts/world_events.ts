/** The creatures of the war effort and the invasion. All but their spells is their features' business. */
import { conductOf, Temper } from "../features/creatures/api.ts";
import type { World } from "../kernel/world.ts";
import { type CreatureScript, creatureScripts, objectScripts } from "./api.ts";

const SHADOW_OF_DOOM = 16143;
const Spell = { MIND_FLAY: 16568, FEAR: 12542, REVENGE: 28323, FLAMES: 28330 } as const;
const TOUCHES: readonly number[] = [28314, 28329];

const BYSTANDERS: readonly string[] = [
  "cultist_engineer",
  "mouth",
  "necropolis",
  "necropolis_health",
  "necropolis_proxy",
  "necropolis_relay",
  "necrotic_shard",
];

/** Their features know these by quest and by entry. They are named here so that none is reported as lacking code. */
const RUN_BY_FEATURES = {
  creatures: ["npc_war_effort", "npc_silithus_boss", "scourge_invasion_minion_spawner"],
  objects: ["go_scarab_gong", "scourge_invasion_go_circle", "scourge_invasion_go_necropolis"],
} as const;

const shadow: CreatureScript = (me) => {
  me.inFight(2000, [6500, 13_000], () => me.cast(Spell.MIND_FLAY));
  me.inFight(2000, 14_500, () => me.cast(Spell.FEAR));
  return {};
};

const flameshocker: CreatureScript = (me) => {
  me.castNow(Spell.FLAMES, me.unit);
  me.inFight(2000, [30_000, 45_000], () => me.cast(me.world.random.pick(TOUCHES)));
  return { onDeath: () => void me.castNow(Spell.REVENGE, me.unit) };
};

export function worldEventScripts(world: World): void {
  const scripts = creatureScripts.of(world);
  scripts.set(
    "scourge_invasion_minion",
    (me) => (me.unit.entry === SHADOW_OF_DOOM ? shadow : flameshocker)(me),
  );
  for (const name of RUN_BY_FEATURES.creatures) scripts.set(name, () => ({}));
  for (const name of RUN_BY_FEATURES.objects) objectScripts.of(world).set(name, () => {});
  for (const name of BYSTANDERS) {
    scripts.set(`scourge_invasion_${name}`, ({ unit }) => {
      conductOf(unit).temper = Temper.PASSIVE;
      return {};
    });
  }
}
