/** Pets, stables and duels. */

export type PetStance = "passive" | "defensive" | "aggressive";

/** What you command: your pet, or what you have charmed. Its health and place are those of `state.unit(guid)`. */
export interface PetView {
  readonly guid: string;
  readonly stance: PetStance;
  readonly staying: boolean;
  /** You move it with `sdk.movePossessed`, and cannot move yourself. */
  readonly possessed: boolean;
  /** `autocast` is absent where a spell cannot be cast by itself. */
  readonly spells: readonly {
    readonly spellId: number;
    readonly name?: string;
    readonly autocast?: boolean;
  }[];
  /** Only a hunter's beast has it. */
  readonly beast?: {
    /** It deals 75%, 100% or 125% of its damage. An unhappy one loses loyalty, and runs away in the end. */
    readonly mood: "unhappy" | "content" | "happy";
    /** From 1 to 6. */
    readonly loyalty: number;
    readonly trainingPoints: number;
    readonly xp: number;
    readonly nextLevelXp: number;
    readonly diet: readonly string[];
    readonly renamable: boolean;
  };
}

export interface StabledPet {
  readonly petNumber: number;
  readonly name: string;
  readonly level: number;
  readonly loyalty: number;
  /** False for the one that goes with you. */
  readonly stabled: boolean;
}

export interface DuelView {
  /** `challenged` waits for your answer, and `challenging` for the other's. */
  readonly stage: "challenged" | "challenging" | "countdown" | "fighting";
  readonly opponentGuid?: string;
  /** Come back within 40 yards of the flag in 10 seconds, or lose. */
  readonly outOfBounds: boolean;
  readonly flagGuid: string;
}

export interface PetEvents {
  SMSG_PET_TAME_FAILURE: { readonly reason: string };
  SMSG_PET_ACTION_FEEDBACK: { readonly reason: string };
  SMSG_PET_CAST_FAILED: { readonly spellId: number; readonly reason: string };
  SMSG_PET_NAME_INVALID: Record<never, never>;
  /** Your beast has run away for good. */
  SMSG_PET_BROKEN: Record<never, never>;
  SMSG_PET_UNLEARN_CONFIRM: { readonly cost: number };
  MSG_LIST_STABLED_PETS: { readonly guid: string; readonly slots: number; readonly pets: StabledPet[] };
  SMSG_STABLE_RESULT: { readonly reason: string };
  SMSG_DUEL_REQUESTED: { readonly challengerGuid: string };
  SMSG_DUEL_COMPLETE: { readonly decided: boolean };
  SMSG_DUEL_WINNER: { readonly winner: string; readonly loser: string; readonly fled: boolean };
}
