export const REFERENCE_URI = "mangosaur://sdk/reference";
export const SCRATCHPAD_URI = "mangosaur://scratchpad";

/** Some clients keep only the first 2,000 characters, so how to begin comes first and the whole is short. */
export const INSTRUCTIONS = `You play a character in World of Warcraft 1.12.1, who is in the world already. \
Look with state_summary; act by running TypeScript with run_snippet. A quest, from start to end:

const giver = state.closest({ questGiver: "available" });
await sdk.moveTo(giver);
const { quest } = await sdk.acceptQuestFrom(giver); // read quest.summary, .details and .objectives
const foe = state.closest({ entry: quest.objectives[0].entry, alive: true });
await sdk.killTarget(foe); // walks up and fights; one fight fits in one call
await sdk.lootCorpse(foe);
// Once state.quest(quest.questId).complete:
const ender = state.closest({ questGiver: "reward" });
await sdk.moveTo(ender);
await sdk.turnInQuest(ender, quest.questId);

Await every sdk call. An outcome is a value, { ok, status, hint? }: check ok. A name may stand for a unit, an item, \
a spell or a quest. You must stand beside whom you talk to or loot.
Read: state.self, state.units({ name, role, maxDistance }), state.bag(), state.questLog, state.spells().
Also: sdk.castSpell(spell, target), say(text), vendorList(npc), buyItem(npc, item), sellItem(npc, item), \
equipItem(item), useItem(item).
You see about 100 yards; sdk.moveTo({ x, y }) explores. North is +x and west is +y. Health returns out of combat.
If you die: sdk.repop(), sdk.moveTo(state.self.corpse), sdk.reclaimCorpse().
A snippet has 30 s, and its bindings stay for the next. For longer work use routines.start("name", async () => { … }).
Keep notes in the scratchpad (${SCRATCHPAD_URI}); they outlast this conversation.
Every method is in ${REFERENCE_URI}, and help("name") in a snippet looks one up.`;

export const RUN_SNIPPET_DESCRIPTION = `Runs TypeScript in the game, with top-level await, for up to 30 s. \
Returns the last expression's value, console output and hints. Top-level bindings stay for later snippets, and \
may be declared again. In scope:
- sdk: actions, such as moveTo, killTarget, lootCorpse, castSpell, acceptQuestFrom, turnInQuest and say
- state: self, units(filter), closest(filter), bag(), questLog, spells()
- events: on, waitFor, recent
- help(topic): the reference; help() lists every method
- sleep(ms), and signal, which aborts when the snippet is stopped
- routines: start(name, async () => { … }) for work with no time limit, list(), stop(name), stopAll()
- scratchpad: read(), write(text), append(text), edit(old, new)
There are no imports, files or network.`;
