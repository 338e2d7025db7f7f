/** Fishing. The other trades need only casts and loot. */
import type { Guid } from "./view.ts";

export interface ProfessionEvents {
  /** A bobber dips, or another object stirs. */
  SMSG_GAMEOBJECT_CUSTOM_ANIM: { guid: Guid; ours: boolean };
  SMSG_FISH_ESCAPED: Record<string, never>;
  SMSG_FISH_NOT_HOOKED: Record<string, never>;
}
