/** Who is honored or shamed by a death. */
import { AuraType } from "../../../data/client/spell_codes.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import { SMSG_PARTYKILLLOG } from "../../protocol/messages/combat.ts";
import { addSummedKinds } from "../../rules/auras/kinds.ts";
import { hasAura } from "../../rules/auras/state.ts";
import { type Damage, damageTaken, unitDied } from "../../rules/combat/damage.ts";
import { isFlagged } from "../../rules/combat/pvp.ts";
import { reactionTo } from "../../rules/combat/targets.ts";
import { masterOf } from "../../rules/ownership.ts";
import { groupMatesOf, isInRewardRange, partyMatesOf } from "../../rules/parties.ts";
import { teamOf } from "../../rules/places.ts";
import { healthOf } from "../../rules/vitals.ts";
import { creatureKilled } from "../creatures/api.ts";
import { greenRange } from "../progress/api.ts";
import { addDishonor, addHonor } from "./awards.ts";
import { type Fighter, killHonor } from "./formulas.ts";
import { ledgerOf } from "./ledger.ts";
import { settleWeeks } from "./weeks.ts";

/** What a player has suffered in its present fight. */
interface Wounds {
  lastAt: number;
  /** Of creatures too, whose share nobody gets. */
  total: number;
  /** By character id, so that it outlasts the attacker's relog. */
  readonly byPlayer: Map<number, number>;
}

const LEADER_HONOR = 398;
/** After this long without damage, a new fight begins. */
const MEMORY_MS = 60_000;

const wounds = new Component<Wounds>();
/** Noted at the last blow, since death takes the aura away. */
const fellHonorless = new Component<boolean>();

export function kills(world: World): void {
  addSummedKinds(world, [AuraType.NO_PVP_CREDIT]);
  world.on(damageTaken, (damage) => noteDamage(world, damage));
  world.on(unitDied, ({ victim, killer }) => isPlayer(victim) && shareOut(world, victim, masterOf(killer)));
  world.on(creatureKilled, ({ creature, sharers }) => {
    if (fellHonorless.find(creature)) return;
    for (const player of sharers) if (isAlive(player)) judgeKill(world, player, creature);
  });
}

/** `share` is the player's part of what the death of another player is worth. */
export function judgeKill(world: World, player: Player, victim: Unit, share: number = 1): void {
  const isTrivial = levelOf(player) - levelOf(victim) > greenRange(levelOf(player));
  if (isPlayer(victim)) {
    if (isTrivial || teamOf(world, player) === teamOf(world, victim)) return;
    settleWeeks(world);
    const earlier = ledgerOf(world, player.session.character.id).victims[victim.session.character.id] ?? 0;
    const worth = killHonor(asFighter(world, player), asFighter(world, victim), earlier);
    // 33 shared by three is 11, and not a hair below.
    return addHonor(world, player, Math.fround(worth * share), victim);
  }
  const traits = world.content.creatureTraits.get(victim.entry);
  if (
    traits?.isCivilian && isTrivial && isFlagged(victim) && reactionTo(world, victim, player) === "hostile"
  ) {
    addDishonor(world, player, victim);
  } else if (traits?.isRacialLeader) addHonor(world, player, LEADER_HONOR, victim);
}

function noteDamage(world: World, { attacker, victim, amount: dealt, overkill = 0 }: Damage): void {
  if (healthOf(victim) === 0) fellHonorless.set(victim, hasAura(victim, AuraType.NO_PVP_CREDIT));
  if (!isPlayer(victim) || attacker === victim) return;
  const own = freshWounds(world, victim) ?? { lastAt: 0, total: 0, byPlayer: new Map() };
  const id = masterOf(attacker).session?.character.id, amount = dealt - overkill;
  wounds.set(victim, own);
  own.lastAt = world.now;
  own.total += amount;
  if (id !== undefined) own.byPlayer.set(id, (own.byPlayer.get(id) ?? 0) + amount);
}

function freshWounds(world: World, victim: Player): Wounds | undefined {
  const own = wounds.find(victim);
  return own && world.now - own.lastAt <= MEMORY_MS ? own : undefined;
}

/** Each group has the share of the damage that it dealt, which those of it who are near and alive split evenly. */
function shareOut(world: World, victim: Player, killer: Unit): void {
  if (isPlayer(killer) && killer !== victim) {
    const told = partyMatesOf(killer).filter((mate) =>
      mate === killer || isInRewardRange(world, mate, victim)
    );
    world.sendToAll(told, SMSG_PARTYKILLLOG, { killer: killer.guid, victim: victim.guid });
  }
  const suffered = freshWounds(world, victim), shares = new Map<Player, number>();
  wounds.set(victim, undefined);
  if (!suffered || fellHonorless.find(victim)) return;
  for (const [id, damage] of suffered.byPlayer) {
    const attacker = world.players.get(id);
    const present = (attacker ? groupMatesOf(attacker) : [])
      .filter((mate) => isAlive(mate) && isInRewardRange(world, mate, victim));
    for (const mate of present) {
      shares.set(mate, (shares.get(mate) ?? 0) + damage / suffered.total / present.length);
    }
  }
  for (const [player, share] of shares) judgeKill(world, player, victim, share);
}

function asFighter(world: World, player: Player): Fighter {
  return { level: levelOf(player), rankPoints: ledgerOf(world, player.session.character.id).rankPoints };
}
