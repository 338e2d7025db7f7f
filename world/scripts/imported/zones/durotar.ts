/** The lazy peons of the Valley of Trials, who sleep until a foreman's club or their conscience wakes them. */
import { bearsSpell, birthOf, type Pace, thingsNear } from "../../../features/creatures/api.ts";
import { giveKillCredit } from "../../../features/quests/api.ts";
import { spawnIdOf } from "../../../features/spawns/api.ts";
import { isPlayer } from "../../../kernel/entity.ts";
import type { World } from "../../../kernel/world.ts";
import { CastFailure } from "../../../protocol/codes/cast_failure.ts";
import { type Actor, type CreatureHooks, creatureScripts } from "../../api.ts";
import { bindByName } from "../../spells/kit.ts";
import { beside, Emote, playSound } from "../kit.ts";

const Spell = { SLEEP: 17743, AWAKEN: 19938 };
const Sound = { WORK: 6197, WOKEN: [6292, 6294] };
const WOKEN = -1000795;
const LUMBER = { entry: 175784, yards: 15 };
const NAP_MS = [100_000, 120_000] as const;
const SHIFT_MS = 80_000;

export function durotar(world: World): void {
  creatureScripts.of(world).set("npc_lazy_peon", lazyPeon);
  bindByName(world, {
    spell_awaken_peon: {
      check: ({ target }) => bearsSpell(target, Spell.SLEEP) ? undefined : CastFailure.BAD_TARGETS,
    },
  });
}

function lazyPeon(me: Actor): CreatureHooks {
  const { world, unit } = me, { origin: bed } = birthOf(unit);
  const [tree = bed] = world.content.spawnWaypoints.get(spawnIdOf(unit)) ?? [];
  let doing = me.newSpan(), isAsleep = false;
  const turnTo = (activity: () => void): void => {
    doing.end();
    doing = me.newSpan();
    me.emote(Emote.NONE);
    activity();
  };

  function sleep(): void {
    isAsleep = true;
    me.castNow(Spell.SLEEP, unit);
    // With nobody to see it, he sleeps on and costs nothing.
    doing.after(NAP_MS, () => turnTo(unit.viewers.length > 0 ? () => work("walk") : sleep));
  }

  function work(pace: Pace): void {
    isAsleep = false;
    me.dropAura(Spell.SLEEP);
    carryLumber(pace);
    doing.after(SHIFT_MS, () => turnTo(goToBed));
  }

  function carryLumber(pace: Pace): void {
    const [pile] = thingsNear(unit, LUMBER.yards, ({ entry }) => entry === LUMBER.entry);
    const goChopping = (): void => me.moveTo(tree, { pace: "walk", onArrival: chop });
    me.emote(Emote.NONE);
    me.moveTo(pile ? beside(pile, unit) : unit, {
      pace,
      onArrival: () => doing.scene(() => me.emote(Emote.KNEEL), 3000, goChopping),
    });
  }

  function chop(): void {
    playSound(world, unit, Sound.WORK);
    me.emote(Emote.CHOPPING);
    doing.after([25_000, 30_000], () => carryLumber("walk"));
  }

  function goToBed(): void {
    me.moveTo(bed, { pace: "walk", onArrival: () => turnTo(sleep) });
  }

  me.standStill();
  sleep();
  return {
    onSpellHit(spell, caster): void {
      if (spell.id !== Spell.AWAKEN || !isAsleep || !isPlayer(caster)) return;
      me.say(WOKEN, caster);
      playSound(world, unit, world.random.pick(Sound.WOKEN));
      giveKillCredit(world, caster, unit.entry, unit.guid);
      turnTo(() => work("run"));
    },
    onHome: () => turnTo(goToBed),
    onDeath: () => doing.end(),
  };
}
