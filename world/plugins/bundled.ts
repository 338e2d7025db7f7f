/** The plugins that come with the server. None runs until an operator enables it. */
import enchanter from "./bundled/enchanter.ts" with { type: "text" };
import hello from "./bundled/hello.ts" with { type: "text" };
import ruleset from "./bundled/ruleset.ts" with { type: "text" };
import vendor from "./bundled/vendor.ts" with { type: "text" };

/** Each one's TypeScript, by its name. */
export const BUNDLED: ReadonlyMap<string, string> = new Map(
  Object.entries({ enchanter, hello, ruleset, vendor }),
);
