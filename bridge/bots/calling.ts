/** What a bot is told before it begins. */

export const ROLES = ["tank", "healer", "damage"] as const;
export type Role = typeof ROLES[number];

export const AMBITIONS = ["level", "dungeon", "battle"] as const;
export type Ambition = typeof AMBITIONS[number];

export interface Calling {
  /** Its part in a party; its class's usual one unless given. */
  readonly role?: Role;
  /** What it is out for; to level unless given. */
  readonly ambition?: Ambition;
  /** Words that say where its ambition takes it, with places as `(x 105, y 60)`. */
  readonly briefing?: string;
}
