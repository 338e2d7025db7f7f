import { Team } from "../../../data/content/players.ts";
import { clamp } from "../../../lib/math.ts";
import type { Player } from "../../kernel/entity.ts";
import type { CharacterIdentity } from "../../kernel/saved.ts";
import {
  type Call,
  character,
  type Command,
  command,
  counted,
  dateOf,
  Level,
  oneOf,
  player,
  refuse,
  selectedPlayer,
  selectedUnit,
  whole,
  yourself,
} from "../gm/api.ts";
import { addBonusHonor } from "./awards.ts";
import { HIGHEST_RANK, MAX_RANK_POINTS, pointsForRank, rankAt } from "./formulas.ts";
import { judgeKill } from "./kills.ts";
import { blankLedger, type Ledger, ledgerOf, type Tally } from "./ledger.ts";
import { changeLedger, settleWeeks, standingOf, weekEndsAt } from "./weeks.ts";

const MAX_BONUS = 1_000_000;

function describe({ kills, honor }: Tally): string {
  return `${counted(kills, "kill")} and ${honor} honor`;
}

function report(call: Call, { id, name }: CharacterIdentity): void {
  settleWeeks(call.world);
  const ledger = ledgerOf(call.world, id), { rankPoints, standing } = ledger;
  call.say(
    `${name}: rank ${rankAt(rankPoints)} with ${Math.floor(rankPoints)} rank points, ` +
      `and at best rank ${ledger.highestRank}.`,
    `Today: ${describe(ledger.today)}. Yesterday: ${describe(ledger.yesterday)}.`,
    `This week: ${describe(ledger.thisWeek)}. Last week: ${describe(ledger.lastWeek)}, ` +
      `${standing ? `standing ${standing}` : "no standing"}.`,
    `In all: ${ledger.honorableKills} honorable and ${ledger.dishonorableKills} dishonorable.`,
  );
}

function amend(call: Call, { session }: Player, change: (ledger: Ledger) => Partial<Ledger>): void {
  changeLedger(call.world, session.character.id, change);
  report(call, session.character);
}

export const HONOR_COMMANDS: readonly Command[] = [
  command({
    name: "honor show",
    level: Level.GAME_MASTER,
    args: { character },
    help: "Shows a character's rank, kills and honor.",
    isReadOnly: true,
    run: (call, { character }) => report(call, character),
  }),
  command({
    name: "honor standing",
    level: Level.GAME_MASTER,
    args: { team: oneOf<number>({ alliance: Team.ALLIANCE, horde: Team.HORDE }) },
    help: "Lists a side's standing so far this week.",
    isReadOnly: true,
    run(call, { team }): void {
      const { world } = call;
      settleWeeks(world);
      call.list(
        [...standingOf(world, team).entries()],
        "Nobody on that side has enough kills this week.",
        ([index, { id, thisWeek }]) => `${index + 1}. ${world.roster.get(id)!.name}: ${describe(thisWeek)}`,
      );
    },
  }),
  command({
    name: "honor add",
    level: Level.GAME_MASTER,
    args: { points: whole(-MAX_RANK_POINTS, MAX_RANK_POINTS), player: selectedPlayer },
    help: "Adds rank points, or below zero takes them.",
    run: (call, { points, player }) =>
      amend(
        call,
        player,
        ({ rankPoints }) => ({ rankPoints: clamp(rankPoints + points, 0, MAX_RANK_POINTS) }),
      ),
  }),
  command({
    name: "honor rank",
    level: Level.GAME_MASTER,
    args: { rank: whole(0, HIGHEST_RANK), player: selectedPlayer },
    help: "Sets the rank points to the start of a rank.",
    run: (call, { rank, player }) => amend(call, player, () => ({ rankPoints: pointsForRank(rank) })),
  }),
  command({
    name: "honor bonus",
    level: Level.GAME_MASTER,
    args: { honor: whole(1, MAX_BONUS), player: selectedPlayer },
    help: "Adds to this week's honor, as an objective does.",
    run(call, { honor, player }): void {
      addBonusHonor(call.world, player, honor);
      report(call, player.session.character);
    },
  }),
  command({
    name: "honor addkill",
    level: Level.GAME_MASTER,
    args: { victim: selectedUnit, killer: yourself },
    help: "Gives you what killing the selection would bring.",
    run(call, { victim, killer }): void {
      if (victim === killer) refuse("Select an enemy player, a leader or a civilian first.");
      judgeKill(call.world, killer, victim);
      report(call, killer.session.character);
    },
  }),
  command({
    name: "honor update",
    level: Level.GAME_MASTER,
    help: "Settles any week that is over, and says when this one ends.",
    run(call): void {
      const settled = counted(settleWeeks(call.world), "week");
      call.say(`Settled ${settled}. This one ends at ${dateOf(weekEndsAt(call.world))}.`);
    },
  }),
  command({
    name: "reset honor",
    level: Level.ADMINISTRATOR,
    args: { player },
    help: "Takes away all of a player's kills, honor and ranks.",
    run: (call, { player }) => amend(call, player, ({ id }) => blankLedger(id)),
  }),
];
