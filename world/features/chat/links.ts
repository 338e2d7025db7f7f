/** The client reads `|` as the start of markup, and crashes on a link with a part missing. */
import type { Content } from "../../../data/content/content.ts";

const MARKUP = /[|\p{Cc}]/gu;
const MAX_ECHO_LENGTH = 24;
const NUMBER = "-?\\d{1,10}";
const LINK = new RegExp(
  `\\|c[0-9a-fA-F]{8}\\|H(?:item:(\\d{1,10})(?::${NUMBER}){3}|quest:(\\d{1,10}):${NUMBER}|enchant:(\\d{1,10}))` +
    "\\|h\\[[^|\\[\\]]+\\]\\|h\\|r|\\|\\|",
  "g",
);

/** Whether all markup in the text is a doubled bar, or a whole link to something that exists. */
export function isSafeText(content: Content, text: string): boolean {
  const rest = text.replace(LINK, (whole, item?: string, quest?: string, enchant?: string) => {
    const exists = whole === "||" || content.items.has(Number(item)) || content.quests.has(Number(quest)) ||
      content.spells.has(Number(enchant));
    return exists ? "" : whole;
  });
  return !rest.includes("|") && !/\p{Cc}/u.test(text);
}

/** Whether it will do as the name of a channel or a rank, which has no markup at all. */
export function isLabel(text: string, maxLength: number): boolean {
  return text.trim() !== "" && text.length <= maxLength && text.search(MARKUP) < 0;
}

/** A name that was refused, made safe to repeat in the refusal. */
export function echoOf(name: string, maxLength: number = MAX_ECHO_LENGTH): string {
  return name.replace(MARKUP, "").slice(0, maxLength);
}
