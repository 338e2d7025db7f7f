/** For who is grouped with whom among those online, `rules/parties.ts` is enough. */
export { inviting } from "./invitations.ts";
export { addMember, foundGroup, removeMember } from "./membership.ts";
export {
  type Group,
  groupById,
  groupChanged,
  groupOf,
  groupOfCharacter,
  isFull,
  type LootRules,
  onlineMembers,
  tellGroup,
} from "./state.ts";
