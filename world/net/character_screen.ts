import { type Content, findPlayerStart } from "../../data/content/content.ts";
import { listCharacter, LISTED_PARTS } from "../features/characters/api.ts";
import { type CharacterIdentity, identityOf, type SavedCharacter } from "../kernel/saved.ts";
import type { Input } from "../kernel/simulation.ts";
import { Gender } from "../protocol/codes/units.ts";
import type { Guid } from "../protocol/guid.ts";
import type { BodyOf } from "../protocol/message.ts";
import {
  CharacterFlag,
  CharacterResult,
  type CMSG_CHAR_CREATE,
  type CMSG_CHAR_RENAME,
  type ListedCharacter,
  type SMSG_CHAR_RENAME,
} from "../protocol/messages/characters.ts";
import { checkCharacterName } from "../rules/names.ts";
import { CHARACTERS_PER_ACCOUNT, type CharacterStore } from "../store/store.ts";

const MAX_CHARACTER_ID = 0x7fff_ffffn;

const CREATE_RESULTS = {
  created: CharacterResult.CREATED,
  name_taken: CharacterResult.NAME_IN_USE,
  account_full: CharacterResult.TOO_MANY_CHARACTERS,
} as const;

/** By character id. */
export interface GuildRegister {
  /** 0 for none. */
  guildOf(id: number): number;
  /** A guild master must hand over or disband before it can be deleted. */
  isMaster(id: number): boolean;
}

/** What an account can do with its characters outside the world. */
export class CharacterScreen {
  constructor(
    private readonly store: CharacterStore,
    private readonly content: Content,
    private readonly submit: (input: Input) => void,
    private readonly guilds: GuildRegister,
    private readonly mustRename: (character: CharacterIdentity) => boolean,
  ) {}

  async list(accountId: number): Promise<ListedCharacter[]> {
    const characters = await this.store.list(accountId, LISTED_PARTS);
    return characters.slice(0, CHARACTERS_PER_ACCOUNT).map((character) => {
      const listed = listCharacter(this.content, character);
      const flags = listed.flags | (this.mustRename(character) ? CharacterFlag.RENAME : 0);
      return { ...listed, flags, guild: this.guilds.guildOf(character.id) };
    });
  }

  /** Returns a `CharacterResult`. */
  async create(accountId: number, wanted: BodyOf<typeof CMSG_CHAR_CREATE>): Promise<number> {
    const name = checkCharacterName(wanted.name);
    if (typeof name === "number") return name;
    if (!findPlayerStart(this.content, wanted) || wanted.gender > Gender.FEMALE) {
      return CharacterResult.CREATE_FAILED;
    }
    const outcome = await this.store.create({ ...wanted, name, accountId }, {}, CHARACTERS_PER_ACCOUNT);
    const created = outcome === "created" && (await this.store.list(accountId, [])).at(-1);
    if (created) this.submit({ kind: "created", character: identityOf(created) });
    return CREATE_RESULTS[outcome];
  }

  /** Returns a `CharacterResult`. */
  async delete(accountId: number, guid: Guid): Promise<number> {
    if (this.guilds.isMaster(Number(guid))) return CharacterResult.DELETE_FAILED;
    const isDeleted = guid <= MAX_CHARACTER_ID && await this.store.delete(accountId, Number(guid));
    if (isDeleted) this.submit({ kind: "deleted", characterId: Number(guid) });
    return isDeleted ? CharacterResult.DELETED : CharacterResult.DELETE_FAILED;
  }

  /** Only where a game master has asked for it. As in CMaNGOS, a name that is taken is a mere error. */
  async rename(
    accountId: number,
    { guid, name: typed }: BodyOf<typeof CMSG_CHAR_RENAME>,
  ): Promise<BodyOf<typeof SMSG_CHAR_RENAME>> {
    const name = checkCharacterName(typed);
    if (typeof name === "number") return { result: name, renamed: undefined };
    const before = await this.load(accountId, guid);
    const isDue = before && before.name !== name && this.mustRename(before);
    if (!isDue || !await this.store.rename(accountId, before.id, name)) {
      return { result: CharacterResult.CREATE_ERROR, renamed: undefined };
    }
    this.submit({ kind: "renamed", character: { ...identityOf(before), name } });
    return { result: CharacterResult.RENAMED, renamed: { guid, name } };
  }

  async load(accountId: number, guid: Guid): Promise<SavedCharacter | undefined> {
    return guid <= MAX_CHARACTER_ID ? await this.store.load(accountId, Number(guid)) : undefined;
  }
}
