/** Dying, releasing the spirit, finding the body, and coming back to life. */
import type { Point } from "../../../lib/geometry.ts";
import { CorpseField, ObjectType, PlayerField } from "../../../world/protocol/fields.ts";
import { type Guid, NO_GUID } from "../../../world/protocol/guid.ts";
import * as m from "../../../world/protocol/messages/mod.ts";
import { Refusal } from "../../contract/errors.ts";
import type { SelfView } from "../../contract/view.ts";
import type { Actions, Game } from "../game.ts";
import { Lookup } from "../view/lookup.ts";
import { named, placeOf, positionOf } from "../view/values.ts";

type Resurrections = "resurrect_response" | "self_resurrect";

export function death(
  game: Game,
): Actions<"repop" | "corpse_query" | "reclaim_corpse" | "spirit_healer_activate" | Resurrections> {
  announceLifeAndDeath(game);
  trackCorpse(game);
  game.relay("SMSG_CORPSE_RECLAIM_DELAY", ({ delayMs }) => ({ delayMs }));
  game.relay("SMSG_DURABILITY_DAMAGE_DEATH", () => ({}));
  game.relay("SMSG_SPIRIT_HEALER_CONFIRM", ({ guid }) => ({ guid: String(guid) }));
  return {
    ...resurrections(game),
    repop: () => game.send(m.CMSG_REPOP_REQUEST, {}),
    corpse_query: () => game.send(m.MSG_CORPSE_QUERY_CLIENT, {}),
    reclaim_corpse: ({ guid }) =>
      game.send(m.CMSG_RECLAIM_CORPSE, { guid: guid ? BigInt(guid) : ownCorpse(game) }),
    spirit_healer_activate: ({ guid }) => game.send(m.CMSG_SPIRIT_HEALER_ACTIVATE, { guid: BigInt(guid) }),
  };
}

function resurrections(game: Game): Actions<Resurrections> {
  const { self } = game;
  let offer: SelfView["resurrectOffer"];
  game.track(m.SMSG_RESURRECT_REQUEST, ({ caster }) => offer = { guid: String(caster) });
  game.relay("SMSG_RESURRECT_REQUEST", ({ caster, name }) => (
    { guid: String(caster), name: name || game.templates.players.get(caster) }
  ));
  game.selfWatchers.push(() => {
    if (!self.isSlain && !self.isGhost) offer = undefined;
  });
  game.selfDetails.push(() => ({
    resurrectOffer: offer,
    selfResurrectSpellId: self.fields[PlayerField.SELF_RESURRECTION] || undefined,
  }));
  return {
    resurrect_response({ accept }: { accept: boolean }): void {
      if (!offer) throw new Refusal("no_offer", "Nobody has offered to resurrect the character.");
      game.send(m.CMSG_RESURRECT_RESPONSE, { caster: BigInt(offer.guid), isAccepted: accept });
      offer = undefined;
      game.touchSelf();
    },
    self_resurrect: () => game.send(m.CMSG_SELF_RES, {}),
  };
}

/** No packet says any of this: a client reads it from its own fields. */
function announceLifeAndDeath(game: Game): void {
  const { self, feed } = game;
  let known: "alive" | "slain" | "ghost" | undefined;
  game.selfWatchers.push(() => {
    if (!game.isInWorld) return;
    const was = known, now = known = self.isGhost ? "ghost" : self.isSlain ? "slain" : "alive";
    if (!was || was === now) return;
    const place = { map: game.map, pos: positionOf(game.poseOf(self)) };
    if (was === "alive") feed.emit("WB_DIED", () => place);
    if (now === "ghost") feed.emit("WB_RELEASED", () => ({}));
    if (now === "alive") feed.emit("WB_RESURRECTED", () => ({}));
  });
}

function trackCorpse(game: Game): void {
  const { self, feed } = game;
  const marker = new Lookup<number, { map: number; position: Point; corpseMap: number }>(
    feed,
    () => game.send(m.MSG_CORPSE_QUERY_CLIENT, {}),
  );
  let reclaimableAt = 0;
  game.track(m.SMSG_CORPSE_RECLAIM_DELAY, ({ delayMs }) => reclaimableAt = game.clock.unixMs() + delayMs);
  game.track(m.MSG_CORPSE_QUERY_SERVER, ({ isFound, corpse }) => {
    marker.answer(game.map, corpse);
    const place = corpse && { map: corpse.map, ...placeOf(corpse.position), corpseMap: corpse.corpseMap };
    feed.emit("MSG_CORPSE_QUERY", () => ({ found: isFound, ...place }));
  });
  let wasGhost = false;
  game.selfWatchers.push(() => {
    if (self.isGhost !== wasGhost) marker.forget();
    wasGhost = self.isGhost;
  });
  game.selfDetails.push(() => {
    // The answer depends on the map that we ask from.
    const body = self.isGhost ? marker.get(game.map) : undefined;
    const dungeon = body && body.corpseMap !== body.map ? named(game.tables.maps, body.corpseMap) : undefined;
    return { corpse: body && { map: body.map, ...placeOf(body.position), reclaimableAt, dungeon } };
  });
}

function ownCorpse({ objects, self }: Game): Guid {
  const corpses = objects.values().filter(({ type }) => type === ObjectType.CORPSE);
  return corpses.find((corpse) => corpse.guidAt(CorpseField.OWNER) === self.guid)?.guid ?? NO_GUID;
}
