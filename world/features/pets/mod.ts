/** Hunters' beasts and warlocks' demons, and the bar by which a player commands them or whatever it has charmed. */
import type { Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { noteCondition } from "./body.ts";
import { care } from "./care.ts";
import { keeping } from "./keeping.ts";
import { type Kennel, kennelOf, PETS } from "./kennel.ts";
import { naming } from "./naming.ts";
import { petOrders } from "./orders.ts";
import { stables } from "./stables.ts";
import { petSummoning } from "./summoning.ts";
import { taming } from "./taming.ts";
import { training } from "./training.ts";

export function pets(world: World): void {
  world.parts.add<Kennel>({
    ...PETS,
    load: (player, saved) => kennelOf.set(player, saved ?? { pets: [], stableSlots: 0 }),
    save(player: Player): Kennel {
      noteCondition(world, player);
      return kennelOf.of(player);
    },
  });
  keeping(world);
  petOrders(world);
  petSummoning(world);
  taming(world);
  care(world);
  training(world);
  naming(world);
  stables(world);
}
