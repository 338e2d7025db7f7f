import { CharacterResult } from "../protocol/messages/characters.ts";

export const MIN_LETTERS = 2;
export const MAX_LETTERS = 12;
const ONE_SCRIPT =
  /^(\p{sc=Latin}+|\p{sc=Cyrillic}+|[\p{sc=Han}\p{sc=Hangul}\p{scx=Hiragana}\p{scx=Katakana}]+)$/u;

/** The name as it is stored, with one leading capital, or the `CharacterResult` that refuses it. */
export function checkCharacterName(typed: string): string | number {
  const letters = [...typed.normalize("NFC")];
  if (letters.length === 0) return CharacterResult.NO_NAME;
  if (letters.length < MIN_LETTERS) return CharacterResult.NAME_TOO_SHORT;
  if (letters.length > MAX_LETTERS) return CharacterResult.NAME_TOO_LONG;
  if (!letters.every((letter) => /\p{L}/u.test(letter))) return CharacterResult.NAME_ONLY_LETTERS;
  if (!ONE_SCRIPT.test(letters.join(""))) return CharacterResult.NAME_MIXED_LANGUAGES;
  return letters.map((letter, index) => {
    const cased = index === 0 ? letter.toUpperCase() : letter.toLowerCase();
    return cased.length === letter.length ? cased : letter; // "ß" has no capital of one letter
  }).join("");
}
