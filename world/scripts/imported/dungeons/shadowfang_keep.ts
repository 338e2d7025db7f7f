/** Shadowfang Keep: three doors, opened by a prisoner, by the voidwalkers that Fenrus's death brings, and by Nandos. */
import { birthOf, isCreature } from "../../../features/creatures/api.ts";
import { objectActivated } from "../../../features/game_objects/api.ts";
import { spawnIdOf } from "../../../features/spawns/api.ts";
import type { Unit } from "../../../kernel/entity.ts";
import { isAlive } from "../../../kernel/units.ts";
import type { World } from "../../../kernel/world.ts";
import { StandState } from "../../../protocol/codes/units.ts";
import { creatureScripts, type InstanceHooks, instanceScripts, type Span, type Stage } from "../../api.ts";
import { at, Emote } from "../kit.ts";
import { archmageArugal, voidwalker } from "./shadowfang_arugal.ts";
import { ADAMANT, ASHCROMBE, COURTYARD, INTRO, prisoner, vincent } from "./shadowfang_captives.ts";
import { shadowfangCurses } from "./shadowfang_curses.ts";

const Npc = {
  RETHILGORE: 3914,
  NANDOS: 3927,
  FENRUS: 4274,
  ARCHMAGE: 4275,
  VINCENT: 4444,
  VOIDWALKER: 4627,
  ARUGAL_AT_THE_GATE: 10000,
};
const Thing = { ARUGALS_DOOR: 18971, SORCERERS_GATE: 18972, FOCUS: 18973 };
const Spell = { FIRE: 6422, VANISH: 7136, APPEAR: 7741 };
const Line = {
  ADAMANT_GLOATS: -1033007,
  ASHCROMBE_AGREES: -1033008,
  INTRO: [-1033009, -1033010, -1033011, -1033012],
  WHO_DARES: -1033013,
  PACK_IS_DEAD: -1033020,
};
const WOLVES = [3861, 3862, 3863, 5058];
/** Nandos runs here when his pack is dead. The pack is the wolves above it. */
const STAIRHEAD = at(-170.6, 2182.45, 151.91);
const BALCONY = at(-136.89, 2169.17, 136.58, 2.79);
const VOIDWALKER_PLACES = [
  at(-155.35, 2172.78, 128.45, 4.68),
  at(-147.06, 2163.19, 128.7, 0.13),
  at(-148.87, 2180.86, 128.45, 1.81),
  at(-140.2, 2175.26, 128.45, 0.37),
];

export function shadowfangKeep(world: World): void {
  instanceScripts.of(world).set("instance_shadowfang_keep", (_world, _map, stage) => instance(stage));
  creatureScripts.of(world)
    .set("npc_shadowfang_prisoner", prisoner)
    .set("npc_deathstalker_vincent", vincent)
    .set("mob_arugal_voidwalker", voidwalker)
    .set("boss_arugal", archmageArugal);
  shadowfangCurses(world);
}

function instance(stage: Stage): InstanceHooks {
  const isCourtyardOpen = (): boolean => stage.progress(COURTYARD.progress) > 0;
  stage.door(COURTYARD.door, { opensWhen: isCourtyardOpen });
  for (const entry of [ADAMANT, ASHCROMBE]) stage.revives(entry, () => !isCourtyardOpen());
  stage.boss("rethilgore", Npc.RETHILGORE).onDone(() => {
    const adamant = stage.creature(ADAMANT), ashcrombe = stage.creature(ASHCROMBE);
    if (!adamant || !ashcrombe) return;
    adamant.say(Line.ADAMANT_GLOATS);
    ashcrombe.say(Line.ASHCROMBE_AGREES);
  });

  const intro = stage.encounter(INTRO);
  stage.spawnsWhen("creature", ({ entry }) => entry === Npc.ARUGAL_AT_THE_GATE, () => intro.isUnderWay);
  intro.onBegin((scene) => taunt(stage, scene));
  sorcerersGate(stage);

  const nandos = stage.boss("nandos", Npc.NANDOS);
  stage.door(Thing.ARUGALS_DOOR, { opensWhen: () => nandos.isDone });
  return {
    onPlayerEntered(): void {
      if (intro.state !== "waiting") return;
      stage.scene(3000, () => stage.creature(Npc.VINCENT)?.pose(StandState.DEAD), 8000, () => intro.begin());
    },
    onCreatureDied: (creature) => isOfPack(creature) && avengePack(stage),
  };
}

/** Arugal appears over Vincent's body. */
function taunt(stage: Stage, scene: Span): void {
  const arugal = stage.creature(Npc.ARUGAL_AT_THE_GATE), body = stage.creature(Npc.VINCENT);
  if (!arugal) return stage.encounter(INTRO).finish();
  arugal.setUntouchable(true);
  scene.scene(
    100,
    () => arugal.cast(Spell.APPEAR, arugal.unit),
    3200,
    () => body && arugal.face(body.unit),
    () => arugal.say(Line.INTRO[0]),
    3500,
    () => arugal.emote(Emote.POINT),
    2000,
    () => arugal.say(Line.INTRO[1]),
    1500,
    () => arugal.emote(Emote.EXCLAIM),
    3000,
    () => arugal.say(Line.INTRO[2]),
    3000,
    () => arugal.emote(Emote.LAUGH),
    2500,
    () => arugal.say(Line.INTRO[3]),
    2500,
    () => arugal.cast(Spell.VANISH, arugal.unit),
    2000,
    () => stage.encounter(INTRO).finish(),
  );
}

/** Fenrus's death brings Arugal's image, which summons four voidwalkers. Their deaths open the gate. */
function sorcerersGate(stage: Stage): void {
  const fenrus = stage.boss("fenrus", Npc.FENRUS), voidwalkers = stage.encounter("voidwalkers");
  const summonThem = (attempt: Span | undefined): void => {
    attempt?.summonAll(Npc.VOIDWALKER, VOIDWALKER_PLACES);
    attempt?.whenClear(() => voidwalkers.finish());
  };
  // They are not saved, so a copy that is loaded after his death has the gate open.
  if (fenrus.isDone) voidwalkers.finish();
  stage.door(Thing.SORCERERS_GATE, { opensWhen: () => voidwalkers.isDone });
  voidwalkers.onReset(() =>
    stage.when(() => stage.players.some(isAlive), () => summonThem(voidwalkers.begin()))
  );
  fenrus.onDone(() => {
    const attempt = voidwalkers.begin(),
      image = attempt?.summon(Npc.ARCHMAGE, BALCONY, { despawnAfterMs: 12_000 });
    if (!image) return summonThem(attempt);
    image.setUntouchable(true);
    attempt?.scene(
      100,
      () => image.say(Line.WHO_DARES),
      2000,
      () => image.cast(Spell.FIRE, image.unit),
      5000,
      () =>
        stage.objects(Thing.FOCUS).forEach((object) =>
          stage.world.emit(objectActivated, { user: image.unit, object })
        ),
      5500,
      () => summonThem(attempt),
    );
  });
}

function isOfPack(creature: Unit): boolean {
  return WOLVES.includes(creature.entry) && spawnIdOf(creature) !== 0 &&
    birthOf(creature).origin.z > STAIRHEAD.z;
}

function avengePack(stage: Stage): void {
  const nandos = stage.creature(Npc.NANDOS);
  const isAnyLeft = stage.map.others.all().some((each) =>
    isCreature(each) && isAlive(each) && isOfPack(each)
  );
  if (isAnyLeft || !nandos || nandos.isFighting) return;
  nandos.say(Line.PACK_IS_DEAD);
  nandos.moveTo(STAIRHEAD);
}
