import type { Feature } from "../kernel/world.ts";
import { auras } from "./auras/auras.ts";
import { looks } from "./auras/looks.ts";
import { markings } from "./auras/markings.ts";
import { partyAuras } from "./auras/party_auras.ts";
import { periodicAuras } from "./auras/periodic.ts";
import { procs } from "./auras/procs.ts";
import { autoAttacks } from "./combat/auto_attack.ts";
import { deaths } from "./combat/damage.ts";
import { immunities } from "./combat/immunity.ts";
import { openings } from "./combat/openings.ts";
import { control } from "./control/control.ts";
import { dazing } from "./control/daze.ts";
import { singleTargets } from "./control/single_target.ts";
import { stealth } from "./control/stealth.ts";
import { groundEffects } from "./effects/ground.ts";
import { harmAndHealing } from "./effects/harm.ts";
import { motionEffects } from "./effects/motion.ts";
import { tactics } from "./effects/tactics.ts";
import { splines } from "./motion/splines.ts";
import { transit } from "./motion/transit.ts";
import { regeneration } from "./regeneration.ts";
import { casts } from "./spells/disturbances.ts";
import { spellModifiers } from "./spells/modifiers.ts";
import { statAuras } from "./stats/stats.ts";

/** Every rule, in the order in which they hear events. */
export const RULES: readonly Feature[] = [
  splines,
  transit,
  deaths,
  autoAttacks,
  openings,
  casts,
  auras,
  partyAuras,
  procs,
  statAuras,
  periodicAuras,
  spellModifiers,
  immunities,
  control,
  singleTargets,
  dazing,
  stealth,
  markings,
  looks,
  harmAndHealing,
  tactics,
  motionEffects,
  groundEffects,
  regeneration,
];
