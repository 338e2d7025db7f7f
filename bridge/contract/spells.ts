/** What the client's spell table says of a spell. */

export type PowerType = "mana" | "rage" | "focus" | "energy" | "happiness";

export type SpellTrait =
  | "channelled"
  /** It rides on the next swing. */
  | "next_swing"
  /** It goes on by itself, as Auto Shot does. */
  | "auto_repeat"
  /** It needs combo points on its target, and uses them up. */
  | "finisher"
  | "needs_stealth"
  | "needs_ranged_weapon"
  /** The target must be under a fifth of its health. */
  | "needs_dying_target"
  | "fishing"
  | "from_behind"
  | "not_in_combat"
  | "not_shapeshifted"
  | "broken_by_damage";

export interface SpellEffectView {
  /**
   * The effect's or the aura's name in CMaNGOS, such as `school_damage`, `weapon_damage`, `heal`, `periodic_damage`,
   * `mod_stun`, `mod_stat` or `summon_totem_slot1`.
   */
  readonly kind: string;
  readonly on: "self" | "enemy" | "friend" | "any";
  /** The mean at our level, before gear and talents. Of what ticks, it is the sum of the ticks. */
  readonly amount: number;
  readonly perComboPoint?: number;
  /** It lasts for the spell's `durationMs`. */
  readonly aura?: boolean;
  /** It reaches all within so many yards. */
  readonly radius?: number;
  /** What it gives or drains, the form that it brings, and the item that it makes. */
  readonly powerType?: PowerType;
  readonly formId?: number;
  readonly itemId?: number;
}

/** All but the id are absent where the client's tables lack the spell. */
export interface KnownSpell {
  readonly spellId: number;
  readonly name?: string;
  readonly rank?: number;
  readonly description?: string;
  readonly level?: number;
  readonly passive?: boolean;
  /** What it is paid in. The cost, the times and the range count our talents and buffs. */
  readonly powerType?: PowerType | "health";
  readonly cost?: number;
  readonly castTimeMs?: number;
  readonly cooldownMs?: number;
  /** Absent for what leaves nothing behind, or lasts until it is removed. */
  readonly durationMs?: number;
  /** In yards; 0 for a spell on oneself. */
  readonly range?: number;
  readonly minRange?: number;
  /** What a cast must name. For `ground` it is a point. */
  readonly target?: "self" | "enemy" | "friend" | "any" | "ground" | "item";
  readonly effects?: readonly SpellEffectView[];
  readonly traits?: readonly SpellTrait[];
  /** It can be cast only in one of these forms or stances. */
  readonly formIds?: readonly number[];
  /** What a cast uses up. */
  readonly reagents?: readonly { readonly itemId: number; readonly count: number }[];
}
