/** The lines of `state_summary` for a pet and for a duel. */
import type { DuelView } from "../../bridge/contract/pets.ts";
import type { State } from "../../bridge/sdk/state.ts";

const DUEL_STAGES: Readonly<Record<DuelView["stage"], string>> = {
  challenged: "you are challenged: sdk.acceptDuel() or sdk.leaveDuel()",
  challenging: "waiting for an answer",
  countdown: "about to begin",
  fighting: "under way",
};

export function petLines(state: State): string[] {
  const { pet } = state.self;
  const unit = pet && state.unit(pet.guid);
  if (!pet || !unit) return [];
  const { beast, spells } = pet;
  const facts = [
    `level ${unit.level}`,
    unit.alive ? `health ${unit.health}/${unit.maxHealth}` : "DEAD",
    pet.possessed ? "possessed" : pet.stance,
    pet.staying && "staying",
    beast && `${beast.mood} (eats ${beast.diet.join(", ")}), loyalty ${beast.loyalty}`,
    beast && beast.trainingPoints > 0 && `${beast.trainingPoints} training points`,
    `${unit.distance.toFixed(0)} yd`,
  ];
  const names = spells.filter(({ autocast }) => autocast !== undefined).map(({ name }) => name);
  return [
    `Pet: ${unit.name}, ${facts.filter(Boolean).join(", ")}. Its spells: ${names.join(", ") || "none"}`,
  ];
}

export function duelLines(state: State): string[] {
  const { duel } = state.self;
  if (!duel) return [];
  const opponent = state.nameOf(duel.opponentGuid ?? "") ?? "someone";
  return [`Duel with ${opponent}: ${DUEL_STAGES[duel.stage]}.${duel.outOfBounds ? " OUT OF BOUNDS." : ""}`];
}
