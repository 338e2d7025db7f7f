/** A player's death, release, corpse run and resurrection. */
import { AuraType, KnownSpell } from "../../../data/client/spell_codes.ts";
import { NpcFlag } from "../../../data/content/creatures.ts";
import type { Place } from "../../../data/content/players.ts";
import { distance } from "../../../lib/geometry.ts";
import { MINUTE_MS } from "../../../lib/time.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import { copyOpened, entering, entityLeaving } from "../../kernel/events.ts";
import { isAlive, levelOf } from "../../kernel/units.ts";
import type { World } from "../../kernel/world.ts";
import {
  CMSG_RECLAIM_CORPSE,
  CMSG_REPOP_REQUEST,
  CMSG_SPIRIT_HEALER_ACTIVATE,
  MSG_CORPSE_QUERY_CLIENT,
  MSG_CORPSE_QUERY_SERVER,
} from "../../protocol/messages/combat.ts";
import { addAura } from "../../rules/auras/auras.ts";
import { auraKinds } from "../../rules/auras/kinds.ts";
import { unitDied } from "../../rules/combat/damage.ts";
import { everythingOn, wearOut } from "../../rules/inventory/durability.ts";
import { sendTo } from "../../rules/motion/transit.ts";
import { ABOVE_ALL_GROUND, placeOf } from "../../rules/places.ts";
import { findNpc } from "../creatures/api.ts";
import { addCommands } from "../gm/api.ts";
import {
  afterlife,
  beginCorpseRun,
  bringBodyInto,
  DEATH,
  fallDead,
  NEVER,
  reclaimDelayMs,
  release,
  type SavedDeath,
  setGhost,
  tryResurrecting,
} from "./afterlife.ts";
import { REVIVE } from "./commands.ts";
import { graveyardFor, graveyardSpell } from "./graveyards.ts";
import { resurrection } from "./resurrection.ts";

const SPIRIT_HEALER_LOSS = { percent: 25 };
const RECLAIM_YARDS = 39;
/** From this level on, a spirit healer's help brings a minute of sickness for each level. */
const FIRST_SICK_LEVEL = 11;

export function death(world: World): void {
  world.parts.add({
    ...DEATH,
    load(player: Player, saved: SavedDeath = { streakEndsAt: 0 }): void {
      afterlife.set(player, { ...saved, isDead: saved.remains !== undefined });
      if (saved.remains) setGhost(world, player, true);
    },
    save: (player) => ({
      streakEndsAt: afterlife.of(player).streakEndsAt,
      remains: afterlife.of(player).remains,
    }),
  });
  // The aura only shows what `setGhost` has done.
  auraKinds.of(world).set(AuraType.GHOST, {});

  world.on(unitDied, ({ victim }) => isPlayer(victim) && fallDead(world, victim));
  world.on(entering.shown, (player) => {
    const { remains } = afterlife.of(player);
    if (remains) beginCorpseRun(world, player, remains);
  });
  world.on(entering.done, (player) => !isAlive(player) && release(world, player));
  world.on(copyOpened, (copy) => world.players.forEach((player) => bringBodyInto(world, player, copy)));
  resurrection(world);
  graveyardSpell(world);
  addCommands(world, [REVIVE]);
  world.on(entityLeaving, (entity) => {
    const corpse = afterlife.find(entity)?.corpse;
    if (corpse?.isGone === false) world.remove(corpse);
  });

  world.handle(
    CMSG_REPOP_REQUEST,
    "dead",
    (player) => afterlife.of(player).isDead && release(world, player),
  );
  world.handle(MSG_CORPSE_QUERY_CLIENT, "any", (player) => {
    const { remains } = afterlife.of(player);
    const body = remains?.reclaimableAt === NEVER ? undefined : remains?.place,
      place = body && wayTo(world, player, body);
    world.send(player, MSG_CORPSE_QUERY_SERVER, {
      isFound: place !== undefined,
      corpse: body && place && { map: place.map, position: place, corpseMap: body.map },
    });
  });
  world.handle(CMSG_RECLAIM_CORPSE, "dead", (player) => {
    const { remains } = afterlife.of(player);
    if (!remains || reclaimDelayMs(world, remains) > 0 || remains.place.map !== player.map.id) return;
    if (distance(player, remains.place) <= RECLAIM_YARDS) tryResurrecting(world, player);
  });
  world.handle(CMSG_SPIRIT_HEALER_ACTIVATE, "dead", (player, { guid }) => {
    const body = afterlife.of(player).remains?.place;
    if (!body || !findNpc(world, player, guid, NpcFlag.SPIRIT_HEALER)) return;
    if (!tryResurrecting(world, player)) return;
    sicken(world, player);
    wearOut(world, player, everythingOn(player), SPIRIT_HEALER_LOSS);
    // Otherwise death would be a safe way to cross a continent.
    const own = graveyardFor(world, player, body);
    if (own && own !== graveyardFor(world, player, placeOf(player))) sendTo(world, player, own);
  });
}

/** A body in a dungeon is shown at its entrance. */
function wayTo(world: World, ghost: Player, body: Place): Place {
  const entrance = body.map === ghost.map.id ? undefined : world.content.dungeons.get(body.map)?.entrance;
  if (!entrance || entrance.map < 0) return body;
  const z = world.map(entrance.map).geography.groundHeight({ ...entrance, z: ABOVE_ALL_GROUND });
  return { ...entrance, z: z ?? 0, orientation: 0 };
}

function sicken(world: World, player: Player): void {
  const spell = world.content.spells.get(KnownSpell.RESURRECTION_SICKNESS),
    minutes = levelOf(player) - FIRST_SICK_LEVEL + 1;
  if (spell && minutes > 0) {
    addAura(world, player, {
      spell,
      caster: player,
      durationMs: Math.min(minutes * MINUTE_MS, spell.durationMs),
    });
  }
}
