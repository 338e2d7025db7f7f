/** Speech and emotes. */
import { cString, type Layout, sizedCString, struct, u32, u8, when, whenOneOf } from "../../../lib/layout.ts";
import { guid } from "../guid.ts";
import { fromClient, fromServer } from "../message.ts";

export const ChatType = {
  SAY: 0,
  PARTY: 1,
  RAID: 2,
  GUILD: 3,
  OFFICER: 4,
  YELL: 5,
  WHISPER: 6,
  WHISPER_INFORM: 7,
  EMOTE: 8,
  TEXT_EMOTE: 9,
  SYSTEM: 10,
  MONSTER_SAY: 11,
  MONSTER_YELL: 12,
  MONSTER_EMOTE: 13,
  CHANNEL: 14,
  AFK: 20,
  DND: 21,
  IGNORED: 22,
  MONSTER_WHISPER: 26,
  BATTLE_NEUTRAL: 82,
  BATTLE_ALLIANCE: 83,
  BATTLE_HORDE: 84,
  RAID_LEADER: 87,
  RAID_WARNING: 88,
  RAID_BOSS_WHISPER: 89,
  RAID_BOSS_EMOTE: 90,
  BATTLEGROUND: 92,
  BATTLEGROUND_LEADER: 93,
} as const;

export const Language = {
  UNIVERSAL: 0,
  ORCISH: 1,
  DARNASSIAN: 2,
  TAURAHE: 3,
  DWARVISH: 6,
  COMMON: 7,
  GNOMISH: 13,
  TROLL: 14,
  GUTTERSPEAK: 33,
  ADDON: 0xffff_ffff,
} as const;

export const ChatTag = { NONE: 0, AWAY: 1, BUSY: 2, GAME_MASTER: 3 } as const;

/** The most that the client's chat box sends. */
export const MAX_CHAT_BYTES = 255;

/** An add-on may send any bytes, so each of them stands for one character. */
const addonText: Layout<string> = {
  read(reader): string {
    let text = "";
    for (let byte; (byte = reader.u8()) !== 0;) text += String.fromCharCode(byte);
    return text;
  },
  write(writer, text): void {
    for (const character of `${text}\0`) writer.u8(character.charCodeAt(0));
  },
};
const sizedAddonText: Layout<string> = {
  read(reader): string {
    reader.u32();
    return addonText.read(reader);
  },
  write(writer, text): void {
    writer.u32(text.length + 1);
    addonText.write(writer, text);
  },
};

function byLanguage(ofPlayers: Layout<string>, ofAddons: Layout<string>): Layout<string> {
  const choose = (language: unknown): Layout<string> => language === Language.ADDON ? ofAddons : ofPlayers;
  return {
    read: (reader, siblings) => choose(siblings?.language).read(reader),
    write: (writer, text, siblings) => choose(siblings?.language).write(writer, text),
  };
}

export const CMSG_CHAT_IGNORED = fromClient("CMSG_CHAT_IGNORED", { guid });
export const CMSG_MESSAGECHAT = fromClient("CMSG_MESSAGECHAT", {
  type: u32,
  language: u32,
  /** A player's name for a whisper, a channel's for a channel. */
  to: whenOneOf("type", [ChatType.WHISPER, ChatType.CHANNEL], cString),
  text: byLanguage(cString, addonText),
});

const WITH_BUBBLE = [ChatType.SAY, ChatType.PARTY, ChatType.YELL];
const MONSTER_SPEECH = [ChatType.MONSTER_SAY, ChatType.MONSTER_YELL];
const WITHOUT_SENDER: number[] = [
  ChatType.MONSTER_WHISPER,
  ChatType.MONSTER_EMOTE,
  ChatType.RAID_BOSS_WHISPER,
  ChatType.RAID_BOSS_EMOTE,
];

export const SMSG_MESSAGECHAT = fromServer("SMSG_MESSAGECHAT", {
  type: u8,
  language: u32,
  channel: whenOneOf("type", [ChatType.CHANNEL], struct({ name: cString, senderRank: u32 })),
  bubbleOver: whenOneOf("type", WITH_BUBBLE, guid),
  /** For `WHISPER_INFORM`, whom the whisper went to. */
  sender: when("type", (type) => !WITHOUT_SENDER.includes(type), guid),
  monster: whenOneOf(
    "type",
    [...MONSTER_SPEECH, ...WITHOUT_SENDER],
    struct({ name: sizedCString, target: guid }),
  ),
  text: byLanguage(sizedCString, sizedAddonText),
  tag: u8,
});

export const SMSG_CHAT_PLAYER_NOT_FOUND = fromServer("SMSG_CHAT_PLAYER_NOT_FOUND", { name: cString });
export const SMSG_CHAT_WRONG_FACTION = fromServer("SMSG_CHAT_WRONG_FACTION", {});
export const SMSG_NOTIFICATION = fromServer("SMSG_NOTIFICATION", { text: cString });

export const CMSG_EMOTE = fromClient("CMSG_EMOTE", { emote: u32 });
export const SMSG_EMOTE = fromServer("SMSG_EMOTE", { emote: u32, guid });
export const CMSG_TEXT_EMOTE = fromClient("CMSG_TEXT_EMOTE", { textEmote: u32, variant: u32, target: guid });
export const SMSG_TEXT_EMOTE = fromServer("SMSG_TEXT_EMOTE", {
  guid,
  textEmote: u32,
  variant: u32,
  targetName: sizedCString,
});
