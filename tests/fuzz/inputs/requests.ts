/** Well-formed messages, in which most ids are swapped for ones that exist, so that they get past their first check. */
import { WireError } from "../../../lib/bytes.ts";
import { stepFrom } from "../../../lib/geometry.ts";
import { known } from "../../../world/features/spellbook/api.ts";
import { CLIENT_MESSAGES } from "../../../world/protocol/catalogue.ts";
import { UnitField } from "../../../world/protocol/fields.ts";
import { HighGuid, makeGuid } from "../../../world/protocol/guid.ts";
import { type ClientMessage, encodePacket } from "../../../world/protocol/message.ts";
import { AUCTION_MINUTES, TargetFlag } from "../../../world/protocol/messages/mod.ts";
import { itemsOf } from "../../../world/rules/inventory/state.ts";
import type { WireClient } from "../../support/wire_client.ts";
import type { Company } from "./company.ts";
import { drawn } from "./layouts.ts";

/** Without those of the character screen, and those that lead back to it. */
const REQUESTS = [...CLIENT_MESSAGES.values()]
  .filter(({ name }) => !/AUTH_SESSION|CHAR_|PLAYER_LOG|LOGOUT_REQUEST/.test(name)) as ClientMessage[];
const byTopic = new Map<string, ClientMessage[]>();

export interface Request {
  readonly client: WireClient;
  readonly message: ClientMessage;
  readonly body: unknown;
}

/** Most are of the topic. */
export function anyRequest(company: Company, topic: RegExp): Request {
  const { random } = company, client = random.pick(company.clients);
  const suited = byTopic.getOrInsertComputed(
    topic.source,
    () => REQUESTS.filter(({ name }) => topic.test(name)),
  );
  const message = random.pick(random.chance(80) ? suited : REQUESTS);
  const value = drawn(random, message.layout, company.vocabularyOf(client))?.value;
  const body = plausible(company, client, value, "");
  try {
    if (value && encodePacket(message, body)) return { client, message, body };
  } catch (error) {
    // A swapped value may call for a field that was not drawn.
    if (!(error instanceof WireError)) throw error;
  }
  return anyRequest(company, topic);
}

function plausible(company: Company, client: WireClient, value: unknown, key: string): unknown {
  const { random, realm } = company, player = realm.playerOf(client);
  // The world rightly hangs up on a place that is off the map.
  if (key === "pose") {
    return { ...stepFrom(player, random.float(0, 6), 1), orientation: Object(value).orientation };
  }
  const kind = `${typeof value} ${key}`;
  const choices = random.pick(
    [likely(company, client, kind), company.heard.get(kind)].filter((all) => all?.length),
  );
  if (choices && random.chance(75)) return random.pick(choices);
  if (value?.constructor !== Object) return value;
  const fields = Object.entries(value).map(([name, each]) => [name, plausible(company, client, each, name)]);
  const stack = random.pick([...itemsOf.of(player).keys()]), body = Object.fromEntries(fields);
  const isPlace = typeof body.bag === "number" && "slot" in body && stack !== undefined && random.chance(70);
  return isPlace ? { ...body, bag: stack >> 8, slot: stack & 0xFF } : body;
}

function likely(company: Company, client: WireClient, kind: string): readonly unknown[] {
  const { content, focus, realm } = company, player = realm.playerOf(client);
  switch (kind) {
    case "number quest":
      return [...content.quests.keys()];
    case "number spell":
      return [...known.of(player)];
    case "number entry":
      return [...content.items.keys()];
    case "number map":
      return [...content.maps.keys()];
    case "number minutes":
      return AUCTION_MINUTES;
    case "bigint item":
    case "bigint charter":
      return [...itemsOf.of(player).values()].map(({ id }) => makeGuid(HighGuid.ITEM, id));
    case "bigint pet":
      return [player.fields.guid(UnitField.PET)];
    case "object targets":
      return [{ flags: 0 }, { flags: TargetFlag.UNIT, unit: focus }, {
        flags: TargetFlag.GAME_OBJECT,
        gameObject: focus,
      }];
    default:
      return kind.startsWith("bigint")
        ? [focus, focus, focus, company.random.pick(company.clients).guid]
        : [];
  }
}
