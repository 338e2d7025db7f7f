/** Being brought back by a spell: another's, which may be declined, or one's own. */
import { AuraType, Power, SpellAttributeEx3, SpellEffectType } from "../../../data/client/spell_codes.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { isAlive } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { CastFailure } from "../../protocol/codes/cast_failure.ts";
import { CorpseField, ObjectType, PlayerField } from "../../protocol/fields.ts";
import { lowWord } from "../../protocol/guid.ts";
import {
  CMSG_RESURRECT_RESPONSE,
  CMSG_SELF_RES,
  SMSG_RESURRECT_REQUEST,
} from "../../protocol/messages/combat.ts";
import { auraEffects } from "../../rules/auras/state.ts";
import { damageTaken } from "../../rules/combat/damage.ts";
import { placeOf } from "../../rules/places.ts";
import { beginCast } from "../../rules/spells/cast.ts";
import { isCoolingDown } from "../../rules/spells/cooldowns.ts";
import { checkMeans } from "../../rules/spells/costs.ts";
import { addEffectKinds } from "../../rules/spells/effects.ts";
import { type Cast, castConsidered } from "../../rules/spells/state.ts";
import { healthOf, maxHealthOf, maxPowerOf, setHealth, setPower } from "../../rules/vitals.ts";
import { templateOf } from "../creatures/api.ts";
import { sendToJoin } from "../instances/api.ts";
import { knowsSpell } from "../spellbook/api.ts";
import { afterlife, tryResurrecting, type Vigour } from "./afterlife.ts";

const { RESURRECT, RESURRECT_NEW, SELF_RESURRECT } = SpellEffectType;
/** By the aura of each rank of soulstone, the spell that it lets the dead cast. */
const SOULSTONES = new Map([[20707, 3026], [20762, 20758], [20763, 20759], [20764, 20760], [20765, 20761]]);
const TWISTING_NETHER = { aura: 23701, spell: 23700, chance: 10 };
const REINCARNATION = { passive: 20608, spell: 21169 };

export function resurrection(world: World): void {
  addEffectKinds(world, {
    [RESURRECT]: (_, hit, percent) => offer(world, hit, (player) => shareOf(player, percent)),
    [RESURRECT_NEW]: (_, hit, health, { miscValue: mana }) => offer(world, hit, () => ({ health, mana })),
    // A negative amount is one of health, and any other a percentage.
    [SELF_RESURRECT]: (_, { caster }, amount, { miscValue: mana }) => {
      if (!isPlayer(caster) || isAlive(caster)) return;
      revive(world, caster, amount < 0 ? { health: -amount, mana } : shareOf(caster, amount));
    },
  });
  world.on(castConsidered, (asked) => {
    const { cast } = asked;
    const isRaising = cast.spell.effects.some(({ type }) => type === RESURRECT || type === RESURRECT_NEW);
    if (isRaising && !cast.isTriggered && !deadPlayerOf(world, cast)) {
      asked.failure ??= CastFailure.TARGET_NOT_DEAD;
    }
  });
  world.handle(CMSG_RESURRECT_RESPONSE, "dead", (player, { caster, isAccepted }) => {
    const state = afterlife.of(player), { offer } = state;
    if (!isAccepted) state.offer = undefined;
    if (!isAccepted || offer?.caster !== caster) return;
    const { vigour, leadsTo } = offer;
    if (revive(world, player, vigour) && leadsTo) sendToJoin(world, player, leadsTo.place, leadsTo.map);
  });

  // By the time of its death, its auras are gone.
  world.on(damageTaken, ({ victim }) => {
    if (!isPlayer(victim) || healthOf(victim) > 0) return;
    victim.fields.set(PlayerField.SELF_RESURRECTION, ownWayBack(world, victim) ?? 0);
  });
  world.handle(CMSG_SELF_RES, "dead", (player) => {
    const spell = world.content.spells.get(player.fields.get(PlayerField.SELF_RESURRECTION));
    if (spell && afterlife.of(player).isDead) beginCast(world, { spell, caster: player, target: player });
  });
}

/** The one that a cast is aimed at, or whose corpse it is aimed at. */
export function deadPlayerOf(world: World, { target, objectTarget }: Cast): Player | undefined {
  const unit: Unit | undefined = objectTarget?.type === ObjectType.CORPSE
    ? world.players.get(lowWord(objectTarget.fields.guid(CorpseField.OWNER)))
    : target;
  return unit && isPlayer(unit) && afterlife.of(unit).isDead ? unit : undefined;
}

/** The first offer stands until it is answered. */
function offer(world: World, cast: Cast, vigourOf: (player: Player) => Vigour): void {
  const player = deadPlayerOf(world, cast), { caster, spell } = cast;
  if (!player || afterlife.of(player).offer) return;
  const leadsTo = isPlayer(caster) ? { place: placeOf(caster), map: caster.map } : undefined;
  afterlife.of(player).offer = { caster: caster.guid, leadsTo, vigour: vigourOf(player) };
  world.send(player, SMSG_RESURRECT_REQUEST, {
    caster: caster.guid,
    name: templateOf(caster)?.name ?? "",
    bringsSickness: false,
    waitsForDelay: !(spell.attributesEx3 & SpellAttributeEx3.SKIPS_RECLAIM_DELAY),
  });
}

function shareOf(player: Player, percent: number): Vigour {
  return {
    health: maxHealthOf(player) * percent / 100,
    mana: maxPowerOf(player, Power.MANA) * percent / 100,
  };
}

function revive(world: World, player: Player, { health, mana }: Vigour): boolean {
  if (!tryResurrecting(world, player)) return false;
  setHealth(player, Math.max(1, health));
  setPower(player, Power.MANA, mana);
  setPower(player, Power.ENERGY, maxPowerOf(player, Power.ENERGY));
  return true;
}

/** The spell that a dying player will be able to cast on itself. What is free comes first. */
function ownWayBack(world: World, player: Player): number | undefined {
  const marks = auraEffects(player, AuraType.DUMMY).map(({ aura }) => aura.spell.id);
  const soulstone = marks.find((id) => SOULSTONES.has(id));
  if (soulstone) return SOULSTONES.get(soulstone);
  if (marks.includes(TWISTING_NETHER.aura) && world.random.chance(TWISTING_NETHER.chance)) {
    return TWISTING_NETHER.spell;
  }
  const spell = world.content.spells.get(REINCARNATION.spell);
  if (!spell || !knowsSpell(player, REINCARNATION.passive)) return undefined;
  const cast = { spell, caster: player, target: player };
  return isCoolingDown(world, cast) || checkMeans(world, cast) !== undefined ? undefined : spell.id;
}
