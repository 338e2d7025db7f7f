/** Wailing Caverns: once the four Fanglords are dead, Naralex's disciple can be led to wake him. */
import { pathKey } from "../../../../data/content/behaviour.ts";
import type { Pose } from "../../../../lib/geometry.ts";
import { bearsSpell, routineOf, setRoutine, walking } from "../../../features/creatures/api.ts";
import type { Player } from "../../../kernel/entity.ts";
import type { World } from "../../../kernel/world.ts";
import { StandState } from "../../../protocol/codes/units.ts";
import {
  type Actor,
  type CreatureHooks,
  creatureScripts,
  escort,
  type InstanceHooks,
  instanceScripts,
  type Journey,
  type Stage,
} from "../../api.ts";
import { at, Emote, Faction, revealFortune } from "../kit.ts";

const Npc = { DISCIPLE: 3678, NARALEX: 3679, MUTANUS: 3654, ADDER: 5048, VIPER: 5755 };
const FANGLORDS = { anacondra: 3671, cobrahn: 3669, pythas: 3670, serpentis: 3673 };
const AWAKENING = "awakening";
const FORTUNE = { quest: 7944, chest: 180055 };
const DISCIPLES_PATH = 3678;
const Greeting = { WAITING: 698, READY: 699 };
const Spell = { MARK: 5232, SLEEP: 1090, POTION: 8141, CLEANSING: 6270, AWAKENING: 6271, BIRD_FORM: 8153 };
const Line = {
  AT_THE_CORNER: 1256,
  AT_THE_CIRCLE: 1258,
  PURIFIED: 1259,
  RITUAL: 1264,
  RITUAL_BEGINS: 1265,
  NARALEX_STIRS: 1268,
  NARALEX_WRITHES: 1269,
  NARALEX_SEES: 1270,
  NARALEX_WAKES: 1271,
  NARALEX_THANKS: 1272,
  ATTACKED: 1273,
  ATTACKED_IN_RITUAL: 1274,
  ATTACKED_BY_MUTANUS: 1276,
  ATTACKED_RARELY: 1277,
  AT_LAST: 2101,
  FAREWELL: 2103,
};

/** The first of a wave comes by its kind's path 1, the second by path 2, and so on. */
interface Wave {
  readonly entry: number;
  readonly from: readonly Pose[];
}

const RAPTORS: Wave = { entry: 3636, from: [at(-67.45, 214.53, -93.42), at(-67.85, 203.79, -93.57)] };
const CIRCLE = [
  at(-50.12, 274.72, -92.76, 3.04),
  at(-60.25, 273.1, -92.76, 0.4),
  at(-57.55, 280.21, -92.76, 5.08),
];
const MOCCASINS: Wave = {
  entry: 5762,
  from: [at(171.4, 213.77, -105.51), at(156.72, 189.92, -107.49), at(121.4, 166.32, -105.54)],
};
const ECTOPLASMS: Wave = {
  entry: 5763,
  from: [
    at(162.07, 218.71, -105.36),
    at(115.55, 168.23, -105.69),
    at(82.07, 280.38, -103.3),
    at(144.84, 278.08, -104.57),
    at(155.84, 186.69, -107.08),
    at(145.35, 219.35, -102.99),
    at(164.63, 274.12, -107.3),
  ],
};
const MUTANUS: Wave = { entry: Npc.MUTANUS, from: [at(150.94, 262.8, -103.9)] };

export function wailingCaverns(world: World): void {
  instanceScripts.of(world).set("instance_wailing_caverns", (_world, _map, stage) => instance(stage));
  creatureScripts.of(world).set("npc_disciple_of_naralex", disciple);
}

function instance(stage: Stage): InstanceHooks {
  const awakening = stage.encounter(AWAKENING), wasOver = awakening.isDone;
  for (const [name, entry] of Object.entries(FANGLORDS)) {
    stage.boss(name, entry).onDone(() =>
      areLordsDead(stage) && stage.creature(Npc.DISCIPLE)?.say(Line.AT_LAST)
    );
  }
  // With his death and not after the talk that follows, or a restart in between would bring him and his loot again.
  stage.boss("mutanus", Npc.MUTANUS).onDone(() => awakening.finish());
  stage.revives(Npc.DISCIPLE, () => !awakening.isDone);
  stage.spawnsWhen(
    "creature",
    ({ entry }) => entry === Npc.DISCIPLE || entry === Npc.NARALEX,
    () => !wasOver,
  );
  return { onPlayerEntered: (player) => revealFortune(stage, player, FORTUNE) };
}

function areLordsDead(stage: Stage): boolean {
  return Object.keys(FANGLORDS).every((name) => stage.encounter(name).isDone);
}

function disciple(me: Actor): CreatureHooks {
  const awakening = me.stage.encounter(AWAKENING);
  let isInRitual = false;
  const walk = escort(me, {
    path: DISCIPLES_PATH,
    faction: Faction.ESCORT_ACTIVE,
    onStart(journey): void {
      journey.every(5000, 45_000, () => me.healthPercent < 80 && me.cast(Spell.POTION, me.unit));
      awakening.begin()?.onEnd(() => awakening.isDone || journey.fail());
    },
    onFailure: () => awakening.reset(),
    at: {
      12: (journey) => {
        journey.pause();
        journey.scene(
          () => me.say(Line.AT_THE_CORNER),
          2000,
          () => sendWave(me, journey, RAPTORS),
          () => journey.fightOff(),
        );
      },
      30: (journey) => cleanseCircle(me, journey),
      70: (journey) => {
        isInRitual = true;
        performRitual(me, journey);
      },
    },
  });
  me.inFight(5000, 30_000, () => !isInRitual && me.cast(Spell.SLEEP, "anyone but the tank"));
  const bless = (player: Player): boolean => bearsSpell(player, Spell.MARK) || me.cast(Spell.MARK, player);
  return {
    onGossip({ player, greet, offer }): void {
      const isReady = areLordsDead(me.stage) && awakening.state === "waiting";
      bless(player);
      greet(isReady ? Greeting.READY : Greeting.WAITING);
      if (isReady) offer("Let us go and wake him.", () => walk.start(player));
    },
    onFight(enemy): void {
      if (enemy.entry === Npc.MUTANUS) me.say(Line.ATTACKED_BY_MUTANUS, enemy);
      else if (isInRitual) me.say(Line.ATTACKED_IN_RITUAL, enemy);
      else me.say(me.world.random.chance(90) ? Line.ATTACKED : Line.ATTACKED_RARELY, enemy);
    },
  };
}

/** Each attacks the disciple at the end of its path, or at once where the content has none. */
function sendWave(me: Actor, journey: Journey, { entry, from }: Wave): void {
  const { world } = me;
  for (const [index, place] of from.entries()) {
    const add = journey.summon(entry, place, { runs: true });
    const path = world.content.furtherPaths.get(pathKey(entry, index + 1));
    if (!add) continue;
    if (path) setRoutine(world, add.unit, walking(path, "once"));
    journey.when(() => routineOf(add.unit).kind !== "path", () => journey.setOn(add));
  }
}

function cleanseCircle(me: Actor, journey: Journey): void {
  const goOn = (): void => {
    me.stopCasting();
    me.emote(Emote.TALK);
    me.say(Line.PURIFIED);
    journey.resume();
  };
  journey.pause();
  journey.scene(
    1000,
    () => me.say(Line.AT_THE_CIRCLE),
    () => me.cast(Spell.CLEANSING, me.unit),
    20_000,
    () => {
      for (const place of CIRCLE) {
        journey.ambush(me.world.random.pick([Npc.ADDER, Npc.VIPER]), [place]);
      }
      journey.whenClear(() => journey.after(12_000, goOn));
    },
  );
}

function performRitual(me: Actor, journey: Journey): void {
  const tellOfNaralex = (line: number) => (): void => me.stage.creature(Npc.NARALEX)?.say(line);
  const afterWave = (next: () => void) => (): void => journey.whenClear(() => journey.after(2000, next));
  const send = (wave: Wave) => (): void => sendWave(me, journey, wave);
  const lastWave = (): void =>
    journey.scene(tellOfNaralex(Line.NARALEX_SEES), send(MUTANUS), afterWave(() => wakeNaralex(me, journey)));
  const secondWave = (): void =>
    journey.scene(send(ECTOPLASMS), 20_000, tellOfNaralex(Line.NARALEX_WRITHES), afterWave(lastWave));
  journey.pause();
  journey.scene(
    1000,
    () => {
      me.say(Line.RITUAL);
      me.emote(Emote.BEG);
      me.holdBack(true);
    },
    5000,
    () => me.cast(Spell.AWAKENING, me.unit),
    () => me.say(Line.RITUAL_BEGINS),
    3000,
    send(MOCCASINS),
    5000,
    tellOfNaralex(Line.NARALEX_STIRS),
    afterWave(secondWave),
  );
}

function wakeNaralex(me: Actor, journey: Journey): void {
  const naralex = me.stage.creature(Npc.NARALEX);
  me.stage.encounter(AWAKENING).finish();
  journey.onEnd(() => naralex?.despawn());
  journey.scene(
    () => naralex?.pose(StandState.STAND),
    () => naralex?.say(Line.NARALEX_WAKES),
    5000,
    () => {
      me.stopCasting();
      me.emote(Emote.POINT);
      me.say(Line.AT_LAST);
    },
    1000,
    () => naralex?.emote(Emote.BOW),
    () => naralex?.say(Line.NARALEX_THANKS),
    7000,
    () => naralex?.say(Line.FAREWELL),
    3000,
    () => [me, naralex].forEach((druid) => druid?.cast(Spell.BIRD_FORM, druid.unit)),
    8000,
    () => {
      journey.setPace("run");
      journey.resume();
      naralex?.follow(me.unit);
    },
  );
}
