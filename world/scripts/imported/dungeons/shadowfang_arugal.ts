/** Archmage Arugal, who fights from three places in his chamber, and his voidwalkers. */
import {
  changeMovement,
  conductOf,
  creaturesNear,
  friendsNear,
  mostHurt,
  RangedMode,
  routineOf,
} from "../../../features/creatures/api.ts";
import { isPlayer } from "../../../kernel/entity.ts";
import { isInMeleeReach } from "../../../rules/combat/targets.ts";
import type { Actor, CreatureHooks, Delay } from "../../api.ts";

const Spell = { DARK_OFFERING: 7154, VOID_BOLT: 7588, CURSE: 7621, THUNDERSHOCK: 7803 };
/** The spells that take him there. */
const Place = { OWN_LEDGE: 7586, UPPER_LEDGE: 7587, STAIRS: 7136 };
const Line = { CHALLENGE: -1033017, KILL: -1033018, CURSE: -1033019 };
/** Below this it is only his image, in Fenrus's room. */
const CHAMBER_FLOOR_Z = 140;
const CASTING_YARDS = 50;

const PACK_YARDS = 50;
const PATROLS = 2;
const OFFERING = { yards: 10, leastLack: 290 };

export function archmageArugal(me: Actor): CreatureHooks {
  const { world, unit } = me, conduct = conductOf(unit);
  if (unit.z < CHAMBER_FLOOR_Z) return {};
  me.leads("arugal");
  Object.assign(conduct, {
    rangedMode: RangedMode.CASTER,
    rangedYards: CASTING_YARDS,
    mainSpell: Spell.VOID_BOLT,
  });

  me.inFight(
    1000,
    [30_000, 38_000],
    () => me.enemies.some((enemy) => isInMeleeReach(unit, enemy)) && me.cast(Spell.THUNDERSHOCK, unit),
  );
  me.inFight([20_000, 30_000], [20_000, 35_000], () => {
    if (!me.cast(Spell.CURSE, "anyone but the tank")) return false;
    me.say(Line.CURSE);
  });
  me.inFight(0, [2900, 4800], () => me.cast(Spell.VOID_BOLT));

  /** Nobody can reach the upper ledge, so he never stays on it. */
  function portFrom(place: number, delay: Delay): void {
    me.after(delay, () => {
      const isAloft = place === Place.UPPER_LEDGE;
      const next = world.random.pick(Object.values(Place));
      if (next === place && !isAloft) return portFrom(place, [10_000, 15_000]);
      me.stopCasting();
      if (!me.cast(next, unit) && !(isAloft && me.castNow(next, unit))) return portFrom(place, 1000);
      conduct.rangedMode = next === Place.UPPER_LEDGE ? RangedMode.NEVER_MELEE : RangedMode.CASTER;
      portFrom(next, next === Place.UPPER_LEDGE ? [2000, 2200] : [48_000, 55_000]);
    });
  }

  return {
    onFight(): void {
      me.say(Line.CHALLENGE);
      portFrom(Place.OWN_LEDGE, [22_000, 26_000]);
    },
    onKill: (victim) => isPlayer(victim) && me.say(Line.KILL),
  };
}

/** The eldest that lives walks the room, and the others keep around it. */
export function voidwalker(me: Actor): CreatureHooks {
  const { world, unit } = me;
  me.inFight([4400, 12_500], [4000, 12_000], () => {
    const friend = mostHurt(friendsNear(world, unit, OFFERING.yards), OFFERING.leastLack, false);
    return friend !== undefined && me.cast(Spell.DARK_OFFERING, friend);
  });
  me.span.every(0, 1000, () => {
    if (me.isFighting) return;
    const pack = [unit, ...creaturesNear(unit, PACK_YARDS, ({ entry }) => entry === unit.entry)]
      .sort((one, other) => one.guid < other.guid ? -1 : 1);
    const rank = pack.indexOf(unit), routine = routineOf(unit);
    if (rank === 0 && routine.kind !== "path") changeMovement(world, unit, { type: PATROLS, value: 0 });
    else if (rank > 0 && (routine.kind !== "follow" || routine.leader !== pack[0])) {
      me.follow(pack[0], 1, rank * Math.PI / 2);
    }
  });
  return {};
}
