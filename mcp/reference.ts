/** The SDK's reference. It is imported, not read, so that serving it needs no file permission. */
import text from "../bridge/sdk/reference.md" with { type: "text" };

export const REFERENCE: string = text.slice(text.indexOf("# "));

const SECTIONS = REFERENCE.split(/^(?=## )/m);
/** Each method with its description, and each type with its doc comment. */
const ENTRIES = REFERENCE.match(/^- `.*\n.*|^(?:\/\*\*.*\n)?(?:interface|type) .*(?:\n[ }].*)*/gm) ?? [];

/** The section with that title, or else the entries whose name holds the word. */
export function help(topic: string = ""): string {
  const word = String(topic).trim().toLowerCase();
  const section = SECTIONS.find((each) => titleOf(each).toLowerCase() === word);
  const entries = ENTRIES.filter((entry) => word && nameOf(entry).toLowerCase().includes(word));
  return section ?? (entries.join("\n") || contents());
}

function titleOf(section: string): string {
  return /^#+ (.*)/.exec(section)?.[1] ?? "";
}

function nameOf(entry: string): string {
  return /^(?:- `|interface |type )([\w.]+)/m.exec(entry)?.[1] ?? "";
}

function contents(): string {
  const rows = SECTIONS.slice(1).map((section) =>
    `${titleOf(section)}: ${section.match(/(?<=^- `|^interface )[\w.]+/gm)?.join(" ")}`
  );
  return ["Give help() a section's title, or the name of a method or a type.", ...rows].join("\n");
}
