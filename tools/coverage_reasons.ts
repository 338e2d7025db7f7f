/** Why each thing that CMaNGOS counts has no code here, so that none is left out unnoticed. */
import { codeName } from "../world/protocol/codes/names.ts";
import type { Covered, Kind } from "./coverage_tables.ts";

interface Account {
  /** Each reason, with the names that it is for. */
  readonly reasons: readonly (readonly [names: readonly string[], reason: string])[];
  /** What has code here and is not in CMaNGOS's count. */
  readonly beyond?: readonly string[];
}

const EMPTY_THERE = "CMaNGOS's handler does nothing.";

export const ACCOUNTS: Readonly<Partial<Record<Kind, Account>>> = {
  "Client messages": {
    reasons: [
      [["CMSG_CANCEL_GROWTH_AURA", "CMSG_PLAYER_LOGOUT", "CMSG_QUESTGIVER_QUEST_AUTOLAUNCH"], EMPTY_THERE],
      [
        ["CMSG_FORCE_SWIM_BACK_SPEED_CHANGE_ACK", "CMSG_FORCE_TURN_RATE_CHANGE_ACK"],
        "Each answers an order that no spell or command gives, here or in CMaNGOS.",
      ],
      [
        ["CMSG_WARDEN_DATA"],
        "It answers Warden, the client's anti-cheat module, which this server never starts.",
      ],
    ],
    beyond: ["CMSG_BATTLEFIELD_JOIN"],
  },
  "Spell effects": {
    reasons: [
      [
        ["BLOCK", "DEFENSE", "DODGE", "EVADE", "SPAWN", "SPELL_DEFENSE", "TRADE_SKILL", "WEAPON"],
        "They only mark a spell for the client. They are accepted, and not counted.",
      ],
      [["PULL"], EMPTY_THERE],
    ],
    beyond: ["ATTACK"],
  },
  "Aura types": { reasons: [] },
};

/** What is wrong with a kind's account, if anything. */
export function faultsOf(kind: Kind, { names, ids, inCmangos }: Covered): string[] {
  const account = ACCOUNTS[kind];
  if (!account) return [];
  const { reasons, beyond = [] } = account, coded = ids.map((id) => codeName(names, id));
  const excused = reasons.flatMap(([names]) => names);
  const accounted = coded.filter((name) => !beyond.includes(name)).length + excused.length;
  return [
    ...excused.filter((name) => coded.includes(name)).map((name) => `${name} has both code and a reason`),
    ...excused.filter((name) => !(name in names)).map((name) => `${name} is no known name`),
    ...accounted === inCmangos ? [] : [`${accounted} have code or a reason, of CMaNGOS's ${inCmangos}`],
  ].map((fault) => `${kind}: ${fault}. See tools/coverage_reasons.ts`);
}
