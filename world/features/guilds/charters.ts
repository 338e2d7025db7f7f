/** A charter is bought, signed by others, and turned in to found a guild. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import { GUILD_CHARTER } from "../../../data/content/items.ts";
import { Component } from "../../kernel/component.ts";
import { isPlayer, type Player } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { InventoryResult } from "../../protocol/codes/inventory_result.ts";
import { type Guid, HighGuid, makeGuid } from "../../protocol/guid.ts";
import * as m from "../../protocol/messages/charters.ts";
import { GuildResult } from "../../protocol/messages/guilds.ts";
import { BuyFailure, SMSG_BUY_FAILED } from "../../protocol/messages/vendors.ts";
import { findOwned, itemsOf } from "../../rules/inventory/state.ts";
import { reportRefusal, transfer } from "../../rules/inventory/transfer.ts";
import { notify } from "../chat/api.ts";
import { findNpc } from "../creatures/api.ts";
import { found, isNameFree, isUnattached } from "./membership.ts";
import { isOpenTo } from "./recruiting.ts";
import { answer } from "./requests.ts";
import { type Charter, CHARTERS, memberOf, sightingOf } from "./state.ts";

const PRICE = 1000;
const Result = m.CharterResult;

/** The charter that a player was last asked to sign. It can sign no other. */
const offered = new Component<Guid>();

const guidOf = ({ item }: Charter): Guid => makeGuid(HighGuid.ITEM, item);

export function charters(world: World): void {
  world.handle(m.CMSG_PETITION_SHOWLIST, "any", (player, { npc }) => showCharterOffer(world, player, npc));
  world.handle(m.CMSG_PETITION_BUY, "any", (player, { npc, name }) => buy(world, player, npc, name));
  world.handle(m.CMSG_PETITION_QUERY, "any", (player, request) => {
    const charter = findCharter(world, request.charter);
    if (!charter) return;
    world.send(player, m.SMSG_PETITION_QUERY_RESPONSE, {
      id: charter.item,
      owner: BigInt(charter.owner),
      name: charter.name,
      minSignatures: world.settings.charterSignatures,
      maxSignatures: m.MAX_SIGNATURES,
    });
  });
  world.handle(m.CMSG_PETITION_SHOW_SIGNATURES, "any", (player, request) => {
    const charter = heldCharter(world, player, request.charter);
    if (charter) show(world, charter, player);
  });
  world.handle(m.MSG_PETITION_RENAME_CLIENT, "any", (player, request) => {
    const charter = heldCharter(world, player, request.charter);
    if (!charter || !isNameFree(world, player, request.name)) return;
    world.records.of(CHARTERS).set(charter.owner, { ...charter, name: request.name });
    world.send(player, m.MSG_PETITION_RENAME_SERVER, request);
  });
  world.handle(m.CMSG_OFFER_PETITION, "any", (player, request) => {
    const charter = heldCharter(world, player, request.charter),
      guest = world.findInSight(player, request.to);
    if (!charter) return;
    if (!guest || !isPlayer(guest)) return answer(world, player, GuildResult.PLAYER_NOT_FOUND);
    if (!isOpenTo(world, player, guest)) return;
    offered.set(guest, request.charter);
    show(world, charter, guest);
  });
  world.handle(m.CMSG_PETITION_SIGN, "any", (player, request) => {
    const charter = findCharter(world, request.charter);
    if (charter && offered.find(player) === request.charter) sign(world, player, charter);
  });
  world.handle(m.MSG_PETITION_DECLINE_CLIENT, "any", (player, request) => {
    if (offered.find(player) !== request.charter) return;
    offered.set(player, undefined);
    const owner = world.players.get(findCharter(world, request.charter)?.owner ?? 0);
    if (owner) world.send(owner, m.MSG_PETITION_DECLINE_SERVER, { player: player.guid });
  });
  world.handle(m.CMSG_TURN_IN_PETITION, "any", (player, { charter }) => {
    const result = turnIn(world, player, charter);
    if (result !== undefined) world.send(player, m.SMSG_TURN_IN_PETITION_RESULTS, { result });
  });
}

export function showCharterOffer(world: World, player: Player, npc: Guid): void {
  if (!findNpc(world, player, npc, NpcFlag.GUILD_MASTER)) return;
  const displayId = world.content.items.get(GUILD_CHARTER)?.displayId ?? 0;
  world.send(player, m.SMSG_PETITION_SHOWLIST, {
    npc,
    offers: [{ index: 1, entry: GUILD_CHARTER, displayId, price: PRICE }],
    signatures: world.settings.charterSignatures,
  });
}

function findCharter(world: World, guid: Guid): Charter | undefined {
  return world.records.of(CHARTERS).withKey(guidOf, guid)[0];
}

/** The player's own, if it is in its bags. Where not, the player is told so. */
function heldCharter(world: World, player: Player, guid: Guid): Charter | undefined {
  const charter = findCharter(world, guid), isCarried = findOwned(itemsOf.of(player), guid) !== undefined;
  if (isCarried && charter?.owner === player.session.character.id) return charter;
  notify(world, player, "You carry no such charter, or it became void when you joined a guild.");
}

function show(world: World, charter: Charter, player: Player): void {
  world.send(player, m.SMSG_PETITION_SHOW_SIGNATURES, {
    charter: guidOf(charter),
    owner: BigInt(charter.owner),
    id: charter.item,
    signatures: charter.signers.map(({ id }) => ({ signer: BigInt(id) })),
  });
}

function buy(world: World, player: Player, vendor: Guid, name: string): void {
  if (!findNpc(world, player, vendor, NpcFlag.GUILD_MASTER)) return;
  if (!isUnattached(world, player) || !isNameFree(world, player, name)) return;
  let position = 0;
  const refusal = transfer(world, player, (plan) => {
    const result = plan.pay(PRICE) || plan.give([{ item: GUILD_CHARTER, count: 1 }], "npc");
    position = plan.receipts[0]?.position;
    return result;
  });
  if (refusal === InventoryResult.NOT_ENOUGH_MONEY) {
    return world.send(player, SMSG_BUY_FAILED, {
      vendor,
      entry: GUILD_CHARTER,
      result: BuyFailure.NOT_ENOUGH_MONEY,
    });
  }
  if (refusal) return reportRefusal(world, player, refusal, { entry: GUILD_CHARTER });
  const owner = player.session.character.id, item = itemsOf.of(player).get(position)!.id;
  world.records.of(CHARTERS).set(owner, { owner, item, name, signers: [] });
}

function sign(world: World, player: Player, charter: Charter): void {
  if (charter.signers.length >= m.MAX_SIGNATURES) return notify(world, player, "That charter is full.");
  const result = checkSigner(world, player, charter), owner = world.players.get(charter.owner);
  if (result === Result.OK) {
    const signers = [...charter.signers, sightingOf(world, player)];
    world.records.of(CHARTERS).set(charter.owner, { ...charter, signers });
  }
  const told = owner && owner !== player ? [player, owner] : [player];
  world.sendToAll(told, m.SMSG_PETITION_SIGN_RESULTS, {
    charter: guidOf(charter),
    signer: player.guid,
    result,
  });
}

/** An account signs once, and not for a character of its own. */
function checkSigner(world: World, { session: { character } }: Player, charter: Charter): number {
  const isSameAccount = (id: number): boolean => world.roster.get(id)?.accountId === character.accountId;
  if (isSameAccount(charter.owner)) return Result.CANNOT_SIGN_OWN;
  if (memberOf(world, character.id)) return Result.ALREADY_IN_GUILD;
  return charter.signers.some(({ id }) => isSameAccount(id)) ? Result.ALREADY_SIGNED : Result.OK;
}

/** Returns a `CharterResult`, unless the player has been told otherwise. */
function turnIn(world: World, player: Player, guid: Guid): number | undefined {
  if (memberOf(world, player.session.character.id)) return Result.ALREADY_IN_GUILD;
  const charter = heldCharter(world, player, guid);
  if (!charter || !isNameFree(world, player, charter.name)) return undefined;
  if (charter.signers.length < world.settings.charterSignatures) return Result.NEED_MORE_SIGNATURES;
  transfer(world, player, (plan) => {
    plan.lift(findOwned(plan.items, guid)!);
    return InventoryResult.OK;
  });
  found(world, player, charter.name, charter.signers);
  return Result.OK;
}
