/** Capture the flag, as in Warsong Gulch: bring the other side's flag to one's own while that is on its stand. */
import { isInTrigger } from "../../../../data/client/area_triggers.ts";
import {
  FlagEvents,
  type FlagField,
  FLAGS_AWAY_MS,
  FlagStates,
} from "../../../../data/client/battlegrounds.ts";
import { type BySide, bySide, otherSide, type Side, SIDES } from "../../../../data/client/sides.ts";
import { AuraType } from "../../../../data/client/spell_codes.ts";
import type { Entity, Player } from "../../../kernel/entity.ts";
import { isAlive } from "../../../kernel/units.ts";
import { removeAurasOfType } from "../../../rules/auras/auras.ts";
import { type Aura, hasAura } from "../../../rules/auras/state.ts";
import { isInvulnerable } from "../happenings.ts";
import type { BattleRules } from "../kind.ts";
import type { BattleKind, Match } from "../match.ts";
import { Flag } from "./flag.ts";

/** Honor is counted in kills. */
const REWARDS = {
  usual: { captureReputation: 35, captureKills: 2, winKills: 1 },
  holiday: { captureReputation: 45, captureKills: 2, winKills: 3 },
};
const SOUNDS = {
  taken: { alliance: 8174, horde: 8212 },
  capturedBy: { alliance: 8173, horde: 8213 },
  returned: 8192,
  placed: 8232,
};
const NAMES = { alliance: "The Alliance's flag", horde: "The Horde's flag" };
/** A carrier can neither hide nor ride. */
const FORBIDDEN: readonly number[] = [AuraType.MOD_STEALTH, AuraType.MOD_INVISIBILITY, AuraType.MOUNTED];

export function captureTheFlag(field: FlagField): BattleKind {
  const { map, bracketLevels, marks, holiday, refusalText, bases } = field;
  return {
    map,
    bracketLevels,
    marks,
    holiday,
    refusalText,
    columns: ["captures", "returns"],
    exits: bySide((side) => bases[side].exits),
    rulesFor: (match) => new FlagRules(match, field),
  };
}

class FlagRules implements BattleRules {
  readonly #flags: BySide<Flag>;
  readonly #rewards: typeof REWARDS.usual;

  constructor(private readonly match: Match, private readonly field: FlagField) {
    this.#flags = bySide((side) => new Flag(match, side, field.bases[side]));
    this.#rewards = match.isHoliday ? REWARDS.holiday : REWARDS.usual;
    match.setState(FlagStates.capturesToWin, field.capturesToWin);
    for (const side of SIDES) match.setState(FlagStates.captures[side], 0);
  }

  onBegin(): void {
    const { ground } = this.match;
    ground.setEvent(FlagEvents.guides, 0);
    for (const side of SIDES) {
      ground.setGraveyard(this.field.bases[side].graveyard, side);
      this.#flags[side].putHome();
    }
  }

  onEnd(winner: Side | undefined): void {
    for (const side of SIDES) this.#flags[side].putAway();
    if (winner) this.match.giveHonor(winner, this.#rewards.winKills);
  }

  leader(): Side | undefined {
    return SIDES.find((side) => this.#capturesOf(side) > this.#capturesOf(otherSide(side)));
  }

  carriersShownTo(side: Side): Player[] {
    return [this.#flags[side].carrier ?? []].flat();
  }

  onObjectUse(player: Player, object: Entity): void {
    const side = this.match.sideOf(player), own = this.#flags[side], prize = this.#flags[otherSide(side)];
    if (prize.standsAs(object) || prize.liesAs(object)) return this.#take(player, prize);
    if (!own.liesAs(object)) return;
    this.match.credit(player, "returns");
    this.#tell(`${NAMES[side]} was returned by`, player, SOUNDS.returned);
    this.#bringHome(own);
  }

  onTrigger(player: Player, trigger: number): void {
    const side = this.match.sideOf(player), own = this.#flags[side];
    if (trigger === own.base.goal && own.isHome && this.#flagOn(player)) this.#capture(player, side);
  }

  onWithdraw(player: Player): void {
    const flag = this.#flagOn(player);
    if (!flag) return;
    flag.drop(player, () => {
      this.match.announce(`${NAMES[flag.side]} is back on its stand.`);
      this.match.playSound(SOUNDS.placed);
      this.#bringHome(flag);
    });
    this.match.announce(
      `${NAMES[flag.side]} was dropped by ${player.session.character.name}!`,
      flag.side,
      player,
    );
  }

  onPlayerDeath(victim: Player): void {
    this.onWithdraw(victim);
  }

  onAuraBegin(player: Player): void {
    if (!this.#flagOn(player)) return;
    if (isInvulnerable(player) || FORBIDDEN.some((type) => hasAura(player, type))) this.onWithdraw(player);
  }

  onAuraEnd(player: Player, { spell }: Aura): void {
    if (spell.id === this.#flagOn(player)?.base.carried) this.onWithdraw(player);
  }

  #capturesOf(side: Side): number {
    return this.match.state(FlagStates.captures[side]);
  }

  #flagOn(player: Player): Flag | undefined {
    return Object.values(this.#flags).find(({ carrier }) => carrier === player);
  }

  #take(player: Player, flag: Flag): void {
    for (const type of FORBIDDEN) removeAurasOfType(this.match.world, player, type);
    flag.giveTo(player);
    this.#tell(`${NAMES[flag.side]} was taken by`, player, SOUNDS.taken[flag.side]);
    this.#captureIfThere(player);
  }

  #bringHome(flag: Flag): void {
    const { carrier } = this.#flags[otherSide(flag.side)];
    flag.putHome();
    if (carrier) this.#captureIfThere(carrier);
  }

  /** A client reports a trigger only as it walks in, and a carrier may be standing in it already. */
  #captureIfThere(carrier: Player): void {
    const { goal } = this.field.bases[this.match.sideOf(carrier)];
    const trigger = this.match.world.content.areaTriggers.get(goal);
    if (trigger && isInTrigger(trigger, carrier.map.id, carrier, 0)) this.onTrigger(carrier, goal);
  }

  #capture(player: Player, side: Side): void {
    const { match, field } = this, flags = Object.values(this.#flags), captures = this.#capturesOf(side) + 1;
    if (!isAlive(player)) return;
    for (const flag of flags) flag.putAway();
    match.setState(FlagStates.captures[side], captures);
    match.credit(player, "captures");
    match.giveReputation(side, field.bases[side].faction, this.#rewards.captureReputation);
    match.giveHonor(side, this.#rewards.captureKills);
    this.#tell(`${NAMES[otherSide(side)]} was captured by`, player, SOUNDS.capturedBy[side]);
    if (captures >= field.capturesToWin) return match.end(side);
    match.after(FLAGS_AWAY_MS, () => {
      for (const flag of flags) flag.putHome();
      match.announce("The flags are back on their stands.");
      match.playSound(SOUNDS.placed);
    });
  }

  #tell(deed: string, player: Player, sound: number): void {
    this.match.announce(`${deed} ${player.session.character.name}!`, this.match.sideOf(player), player);
    this.match.playSound(sound);
  }
}
