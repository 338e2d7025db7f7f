import type { CreatureModel } from "../../content/creatures.ts";

const MALE = 0, FEMALE = 1, NEITHER = 2;

export const MODELS = {
  man: model(49, 0.306, 1.5, MALE),
  woman: model(50, 0.208, 1.5, FEMALE),
  officer: model(1859, 0.306, 1.5, MALE),
  guard: model(2072, 0.306, 1.5, MALE),
  merchant: model(3277, 0.306, 1.5, MALE),
  spirit: model(5233, 0.5, 1.5, NEITHER),
  smallBoar: model(8869, 0.71, 0.61, NEITHER),
  boar: model(389, 0.88, 0.75, NEITHER),
  smallDigger: model(10913, 0.46, 0.88, NEITHER),
  digger: model(365, 0.56, 1.06, NEITHER),
  bear: model(707, 0.61, 1.5, NEITHER),
  hare: model(328, 0.24, 1, NEITHER),
  strider: model(1219, 0.47, 1.05, NEITHER),
  wolf: model(604, 1.09, 0.91, NEITHER),
  orcMan: model(51, 0.372, 1.5, MALE),
  orcWoman: model(52, 0.236, 1.5, FEMALE),
  dwarfMan: model(53, 0.347, 1.5, MALE),
  dwarfWoman: model(54, 0.347, 1.5, FEMALE),
  elfMan: model(55, 0.389, 1.5, MALE),
  elfWoman: model(56, 0.306, 1.5, FEMALE),
  undeadMan: model(57, 0.383, 1.5, MALE),
  undeadWoman: model(58, 0.383, 1.5, FEMALE),
  taurenMan: model(59, 0.9747, 1.5, MALE),
  taurenWoman: model(60, 0.8725, 1.5, FEMALE),
  trollMan: model(1478, 0.306, 1.5, MALE),
  trollWoman: model(1479, 0.306, 1.5, FEMALE),
  gnomeMan: model(1563, 0.3519, 1.5, MALE),
  gnomeWoman: model(1564, 0.3519, 1.5, FEMALE),
  thug: model(5035, 0.306, 1.5, MALE),
  wizard: model(2359, 0.208, 1.5, FEMALE),
  gnawer: model(10791, 0.425, 1.275, NEITHER),
  fishFolk: model(441, 0.417, 1.5, NEITHER),
  skeleton: model(200, 0.3349, 1.275, NEITHER),
  crab: model(1938, 0.85, 1.0625, NEITHER),
  spider: model(382, 0.27, 0.52, NEITHER),
  sheep: model(856, 1, 1, NEITHER),
  totem: model(4589, 1, 1, NEITHER),
} as const;

function model(
  displayId: number,
  boundingRadius: number,
  combatReach: number,
  gender: number,
): CreatureModel {
  return { displayId, boundingRadius, combatReach, gender };
}
