/** A player's reputations: keeping them, showing them, and the choices that it makes about them. */
import {
  FactionFlag,
  firstStandings,
  isListed,
  mayChooseWar,
  REPUTATION_SLOTS,
  setFlag,
  type Standing,
} from "../../../data/client/reputation.ts";
import { AuraType } from "../../../data/client/spell_codes.ts";
import { ConditionType } from "../../../data/content/conditions.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player, type Unit } from "../../kernel/entity.ts";
import { entering } from "../../kernel/events.ts";
import type { PartFormat } from "../../kernel/parts.ts";
import type { World } from "../../kernel/world.ts";
import { PlayerField } from "../../protocol/fields.ts";
import {
  CMSG_SET_FACTION_ATWAR,
  CMSG_SET_FACTION_INACTIVE,
  CMSG_SET_WATCHED_FACTION,
  SMSG_SET_FORCED_REACTIONS,
} from "../../protocol/messages/advancement.ts";
import { SMSG_INITIALIZE_FACTIONS } from "../../protocol/messages/entering.ts";
import { addShownKinds } from "../../rules/auras/kinds.ts";
import { auraEffects, hasAura } from "../../rules/auras/state.ts";
import { isInCombat } from "../../rules/combat/threat.ts";
import { conditionKinds } from "../../rules/conditions.ts";
import { factionOf, rankWith, standingsOf } from "../../rules/reputation.ts";
import { addCommands } from "../gm/api.ts";
import { unitSelected } from "../melee/api.ts";
import { questAccepted } from "../quests/api.ts";
import { REPUTATION_COMMANDS } from "./commands.ts";
import { earning } from "./earning.ts";
import { reveal } from "./standings.ts";

/** By faction, for those that differ from how they began. */
type Changes = Record<number, Pick<Standing, "earned" | "flags">>;

interface SavedReputation {
  readonly changes: Changes;
  /** A slot, or -1. */
  readonly watched: number;
}

const NONE_WATCHED = -1;

/** How each faction's flags began, and what was saved for factions that the content lacks. */
const origins = new Component<{ readonly flags: ReadonlyMap<number, number>; readonly saved: Changes }>();

export const REPUTATION: PartFormat<SavedReputation> = {
  name: "reputation",
  version: 1,
  shape: { changes: { "*": { earned: Number, flags: Number } }, watched: Number },
};

/** Wire it before items, some of which cannot be worn without a reputation. */
export function reputation(world: World): void {
  world.parts.add({
    ...REPUTATION,
    load: (player, saved = { changes: {}, watched: NONE_WATCHED }) => restore(world, player, saved),
    save: (player) => ({
      changes: changesOf(player),
      watched: player.fields.signed(PlayerField.WATCHED_FACTION),
    }),
  });
  earning(world);
  addCommands(world, REPUTATION_COMMANDS);
  choices(world);
  conditionKinds.of(world)
    .set(ConditionType.REPUTATION_AT_LEAST, (player, [faction, rank]) => rankWith(player, faction) >= rank)
    .set(ConditionType.REPUTATION_AT_MOST, (player, [faction, rank]) => rankWith(player, faction) <= rank);
  addShownKinds(world, [AuraType.FORCE_REACTION], showForcedReactions);

  world.on(entering.factions, (player) => {
    const factions = Array(REPUTATION_SLOTS).fill({ flags: 0, standing: 0 });
    for (const { faction, flags, earned } of standingsOf.of(player).values()) {
      factions[faction.reputationIndex] = { flags, standing: earned };
    }
    world.send(player, SMSG_INITIALIZE_FACTIONS, { factions });
  });
  world.on(
    entering.shown,
    (player) => hasAura(player, AuraType.FORCE_REACTION) && showForcedReactions(world, player),
  );
  world.on(unitSelected, ({ player, unit }) => reveal(world, player, factionOf(world, unit)));
  world.on(questAccepted, ({ player, quest }) => reveal(world, player, quest.goalFaction ?? 0));
}

function restore(world: World, player: Player, { changes, watched }: SavedReputation): void {
  const standings = firstStandings(world.content, player.session.character);
  origins.set(player, {
    flags: new Map(standings.entries().map(([id, { flags }]) => [id, flags])),
    saved: changes,
  });
  for (const [id, standing] of standings) Object.assign(standing, changes[id]);
  standingsOf.set(player, standings);
  player.fields.set(PlayerField.WATCHED_FACTION, watched);
}

function changesOf(player: Player): Changes {
  const origin = origins.of(player), changes = { ...origin.saved };
  for (const [id, { earned, flags }] of standingsOf.of(player)) {
    if (id in changes || earned !== 0 || flags !== origin.flags.get(id)) changes[id] = { earned, flags };
  }
  return changes;
}

/** A client offers only what is allowed, and has no error for the rest. */
function choices(world: World): void {
  const listed = (player: Player, slot: number): Standing | undefined =>
    standingsOf.of(player).values().find((each) => each.faction.reputationIndex === slot && isListed(each));
  world.handle(CMSG_SET_FACTION_ATWAR, "any", (player, { slot, flags }) => {
    const standing = listed(player, slot), isOn = flags !== 0;
    if (standing && !isInCombat(player) && mayChooseWar(standing, isOn)) {
      setFlag(standing, FactionFlag.AT_WAR, isOn);
    }
  });
  world.handle(CMSG_SET_FACTION_INACTIVE, "any", (player, { slot, isOn }) => {
    const standing = listed(player, slot);
    if (standing) setFlag(standing, FactionFlag.INACTIVE, isOn);
  });
  world.handle(CMSG_SET_WATCHED_FACTION, "any", (player, { slot }) => {
    player.fields.set(PlayerField.WATCHED_FACTION, listed(player, slot) ? slot : NONE_WATCHED);
  });
}

function showForcedReactions(world: World, unit: Unit): void {
  if (!isPlayer(unit) || !world.isPlaced(unit)) return;
  const reactions = auraEffects(unit, AuraType.FORCE_REACTION).map(({ effect, amount }) => (
    { faction: effect.miscValue, rank: amount }
  ));
  world.send(unit, SMSG_SET_FORCED_REACTIONS, { reactions });
}
