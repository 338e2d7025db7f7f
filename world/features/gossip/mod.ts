/** What a creature or a game object says and offers when it is spoken to. */
import { NpcFlag } from "../../../data/content/creatures.ts";
import { type GossipMenuOption, GossipService } from "../../../data/content/gossip.ts";
import { Component } from "../../kernel/component.ts";
import { type Entity, isUnit, type Player, type Unit } from "../../kernel/entity.ts";
import type { World } from "../../kernel/world.ts";
import { UnitField } from "../../protocol/fields.ts";
import type { Guid } from "../../protocol/guid.ts";
import {
  CMSG_GOSSIP_HELLO,
  CMSG_GOSSIP_SELECT_OPTION,
  CMSG_NPC_TEXT_QUERY,
  CMSG_QUESTGIVER_HELLO,
  GossipIcon,
  MAX_GOSSIP_OPTIONS,
  SMSG_GOSSIP_MESSAGE,
  SMSG_NPC_TEXT_UPDATE,
} from "../../protocol/messages/quests.ts";
import { holds } from "../../rules/conditions.ts";
import { conductOf, findNpc } from "../creatures/api.ts";
import { findObject, objectUsed } from "../game_objects/api.ts";
import {
  closeGossip,
  type GossipOption,
  gossipScriptDue,
  type Menu,
  menuOpening,
  objectMenuOf,
  objectMenuOpening,
  talkEnded,
} from "./api.ts";
import { DEFAULT_TEXT_ID, idOfWords, lastWords, openPage, paged } from "./pages.ts";

const ANY_SERVICE = ~0;
const DEFAULT_TEXT = "Greetings, $N.";

/** The menu that a player was last shown, unless it was a creature's first. */
const lastShown = new Component<{ readonly npc: Guid; readonly id: number; readonly isFirst?: boolean }>();

const shownLabels = new Component<{ readonly npc: Guid; readonly labels: readonly string[] }>();

export function gossip(world: World): void {
  for (const hello of [CMSG_GOSSIP_HELLO, CMSG_QUESTGIVER_HELLO]) {
    world.handle(hello, "any", (player, { npc }) => {
      lastShown.set(player, undefined);
      openPage.set(player, undefined);
      const menu = menuOf(world, player, npc);
      if (menu) show(world, menu);
    });
  }
  world.on(objectUsed, ({ player, object, template }) => {
    const id = objectMenuOf(world, template);
    if (id === 0) return;
    lastShown.set(player, { npc: object.guid, id, isFirst: true });
    const menu = menuOf(world, player, object.guid);
    if (menu) show(world, menu);
  });
  world.handle(CMSG_GOSSIP_SELECT_OPTION, "any", (player, { npc, option }) => {
    const page = openPage.find(player);
    const chosen = page?.npc === npc
      ? findNpc(world, player, npc, ANY_SERVICE) && page.choices[option]
      : optionMeant(menuOf(world, player, npc), option);
    if (chosen) chosen.choose();
    else closeGossip(world, player);
  });
  world.handle(CMSG_NPC_TEXT_QUERY, "any", (player, { textId }) => {
    const madeUp = lastWords.find(player);
    const text = (madeUp?.id === textId ? madeUp : world.content.npcTexts.get(textId))?.text ?? DEFAULT_TEXT;
    world.send(player, SMSG_NPC_TEXT_UPDATE, {
      textId,
      variants: [{ probability: 1, maleText: text, femaleText: text, language: 0, emotes: [] }],
    });
  });
}

/** An option may have come or gone since the menu was shown, and then the number stands for another. */
function optionMeant(menu: Menu<Entity> | undefined, index: number): GossipOption | undefined {
  if (!menu) return undefined;
  const shown = shownLabels.find(menu.player), now = menu.options[index];
  if (shown?.npc !== menu.npc.guid || shown.labels[index] === now?.text) return now;
  return menu.options.find(({ text }) => text === shown.labels[index]);
}

/** Built afresh for each request, so that a choice is checked against what holds now. */
function menuOf(world: World, player: Player, guid: Guid): Menu<Entity> | undefined {
  const shown = lastShown.find(player)?.npc === guid ? lastShown.of(player) : undefined;
  // An object speaks only once it has been used, so its lock cannot be talked past.
  const npc = findNpc(world, player, guid, ANY_SERVICE) ?? (shown && findObject(world, player, guid));
  if (!npc) return undefined;
  const { gossipMenus } = world.content, isDeeper = shown !== undefined && !shown.isFirst;
  const stated = gossipMenus.get(shown?.id ?? conductOf(npc as Unit).gossipMenu);
  const [text] = (stated?.texts ?? [])
    .filter(({ condition }) => holds(world, player, condition))
    .sort((one, other) => other.condition - one.condition);
  const blank = {
    player,
    textId: text?.textId ?? DEFAULT_TEXT_ID,
    script: text?.script,
    options: [],
    extras: [],
  };
  const menu = isUnit(npc)
    ? world.emit(menuOpening, { ...blank, npc })
    : world.emit(objectMenuOpening, { ...blank, npc });
  const rows = shown || stated?.options.length ? stated?.options ?? [] : gossipMenus.get(0)?.options;
  if (!rows) return withExtras(world, menu);
  const options = rows
    .filter(({ npcFlags }) => !isUnit(npc) || npc.fields.hasFlag(UnitField.NPC_FLAGS, npcFlags))
    .filter(({ condition }) => holds(world, player, condition))
    .flatMap((row) => optionFor(world, menu, row) ?? []);
  return isDeeper
    ? { ...menu, options, extras: [], words: undefined, quests: undefined }
    : withExtras(world, { ...menu, options });
}

function withExtras(world: World, menu: Menu<Entity>): Menu<Entity> {
  const { player, npc, words, options, extras } = menu,
    room = Math.max(1, MAX_GOSSIP_OPTIONS - options.length);
  const added = paged(world, player, npc as Unit, words, extras, room)
    .map((choice) => ({ ...choice, service: GossipService.TALK, icon: GossipIcon.CHAT }));
  return { ...menu, options: [...options, ...added] };
}

/** A row is shown only where some feature offers its service. */
function optionFor(
  world: World,
  { player, npc, options }: Menu<Entity>,
  row: GossipMenuOption,
): GossipOption | undefined {
  const talk = (): void => {
    if (row.nextMenu < 0 && isUnit(npc)) world.emit(talkEnded, { npc, player });
    if (row.nextMenu <= 0) return closeGossip(world, player);
    lastShown.set(player, { npc: npc.guid, id: row.nextMenu });
    show(world, menuOf(world, player, npc.guid)!);
  };
  const choose = row.service === GossipService.TALK
    ? talk
    : options.find(({ service }) => service === row.service)?.choose;
  return choose && {
    ...row,
    choose(): void {
      choose();
      if (row.script) world.emit(gossipScriptDue, { id: row.script, npc, player });
    },
  };
}

function show(world: World, menu: Menu<Entity>): void {
  const { player, npc, textId, script, options, extras, words, quests } = menu;
  if (script) world.emit(gossipScriptDue, { id: script, npc, player });
  // A creature with nothing to say goes straight to its business.
  if (
    isUnit(npc) && !npc.fields.hasFlag(UnitField.NPC_FLAGS, NpcFlag.GOSSIP) && extras.length === 0 && !words
  ) {
    if (quests && options.length === 0) return quests.open();
    if (!quests && options.length === 1) return options[0].choose();
  }
  shownLabels.set(player, { npc: npc.guid, labels: options.map(({ text }) => text) });
  world.send(player, SMSG_GOSSIP_MESSAGE, {
    npc: npc.guid,
    textId: words ? idOfWords(player, words) : textId,
    options: options.slice(0, MAX_GOSSIP_OPTIONS).map(({ icon, text }, id) => ({
      id,
      icon,
      text,
      asksForText: false,
    })),
    quests: quests?.listed ?? [],
  });
}
