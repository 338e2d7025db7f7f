/** For who is grouped with whom among those online, `rules/parties.ts` is enough. */
export { joinBattleRaid, leaveBattleRaid } from "./battle_raids.ts";
export { invitationConsidered, inviting } from "./invitations.ts";
export { kicking } from "./leaving.ts";
export { takeLootTurn } from "./loot_turns.ts";
export { addMember, foundGroup } from "./membership.ts";
export {
  type Group,
  groupById,
  groupChanged,
  groupOf,
  groupOfCharacter,
  isFull,
  type LootRules,
  onlineMembers,
  ownGroupOf,
  tellGroup,
} from "./state.ts";
