/** The console's state, and what each key does to it. `view.ts` draws it. */
import type { Command } from "commander";
import { LIST_REALMS, type ListedRealm } from "../../../auth/control/realms.ts";
import { messageOf, UserError } from "../../../lib/errors.ts";
import { printable } from "../../../lib/log.ts";
import type { AdminCommands, Reply } from "../command.ts";
import { chooseRealm, NO_REALM, onlyRealm } from "../realm_choice.ts";
import type { Session } from "../session.ts";
import { complete, type Completion } from "./completion.ts";
import { Editor, type Keys } from "./editor.ts";
import { History, withoutPassword } from "./history.ts";
import { interpret, programOf, type Surroundings } from "./interpreter.ts";
import { Live } from "./live.ts";

const MAX_OUTPUT_LINES = 5000;
const WELCOME = "Type a command, such as online-list, or a GM command with its dot. help lists them.";
const QUIET: Reply = { result: null, text: "" };

export interface Line {
  readonly text: string;
  readonly kind: "typed" | "output" | "error";
}

interface Question {
  readonly text: string;
  readonly isSecret: boolean;
  readonly answer: PromiseWithResolvers<string>;
}

export class Console implements Disposable {
  readonly editor = new Editor();
  readonly closed = Promise.withResolvers<void>();
  output: readonly Line[] = [{ text: WELCOME, kind: "output" }];
  /** How many rows the output is scrolled back. The view keeps it within what there is. */
  scrolled = 0;
  /** The room for output, as the view last had it. */
  size = { columns: 80, rows: 20 };
  realm: ListedRealm | undefined;
  live: Live | undefined;
  /** The index of the realm that the picker is on, while it is open. */
  picked: number | undefined;
  question: Question | undefined;
  /** How many lines run, or wait to. */
  pending = 0;
  onChange = (): void => {};
  readonly #history: History;
  readonly #program: Command;
  #queue = Promise.resolve();

  constructor(
    readonly session: Session,
    private readonly commands: readonly AdminCommands[],
    public realms: readonly ListedRealm[],
  ) {
    this.#history = new History(session.setup.stateDir);
    this.#program = programOf(this.#surroundings());
    session.ask = (text, { isSecret = false } = {}) => {
      this.question = { text, isSecret, answer: Promise.withResolvers() };
      this.onChange();
      return this.question.answer.promise;
    };
    const { realm: typed } = session.flags;
    if (typed === undefined && realms.length > 0 && !onlyRealm(realms)) this.picked = 0;
    else this.#use(typed === undefined ? onlyRealm(realms) : chooseRealm(realms, typed));
  }

  get completion(): Completion {
    const { players = [], gmCommands = [] } = this.live ?? {};
    return complete(this.editor.before, {
      program: this.#program,
      gmCommands,
      characters: players.map(({ name }) => name),
      accounts: players.map(({ account }) => account),
      realms: this.realms.map(({ id, name }) => /\s/.test(name) ? String(id) : name),
    });
  }

  press(input: string, key: Keys): void {
    // Keys that come faster than they are read arrive as one text.
    if (!/\p{Cc}/u.test(input)) this.#press(input, key);
    else for (const part of input.split(/(\r\n|\p{Cc})/u).filter(Boolean)) this.#press(...keyOf(part));
    this.onChange();
  }

  [Symbol.dispose](): void {
    this.live?.[Symbol.dispose]();
  }

  #press(input: string, key: Keys): void {
    const { editor, question } = this, control = key.ctrl ? input : undefined;
    const isCancel = key.escape || control === "c", page = Math.max(1, this.size.rows - 1);
    if (this.picked !== undefined) return this.#pick(this.picked, key, isCancel);
    if (key.pageUp || key.pageDown) {
      return void (this.scrolled = Math.max(0, this.scrolled + (key.pageUp ? page : -page)));
    }
    if (question) return key.return || isCancel ? this.#answer(question, isCancel) : editor.press(input, key);
    if (key.return) this.#submit();
    else if ((control === "c" || control === "d") && editor.text === "") this.closed.resolve();
    else if (isCancel) editor.set("");
    else if (key.tab) editor.before = this.completion.completed;
    else if (key.upArrow || key.downArrow) editor.set(this.#history.step(key.upArrow ? 1 : -1, editor.text));
    else if (control === "r") this.#enqueue(() => this.#choose(undefined));
    else if (control === "l") this.output = [];
    else editor.press(input, key);
  }

  #pick(index: number, key: Keys, isCancel: boolean): void {
    const count = this.realms.length;
    if (key.upArrow || key.downArrow) this.picked = (index + (key.upArrow ? count - 1 : 1)) % count;
    if (key.return) this.#use(this.realms[index]);
    if (key.return || isCancel) this.picked = undefined;
  }

  #answer({ answer }: Question, isCancel: boolean): void {
    if (isCancel) answer.reject(new UserError("Cancelled. Nothing has changed."));
    else answer.resolve(this.editor.text);
    this.question = undefined;
    this.editor.set("");
  }

  #submit(): void {
    const line = this.editor.text.trim(), shown = withoutPassword(line);
    this.editor.set("");
    if (line === "") return;
    this.#history.add(shown);
    this.#enqueue(() => {
      this.#print(`> ${shown}${shown === line ? "" : " …"}`, "typed");
      return interpret(line, this.#surroundings());
    });
  }

  #enqueue(work: () => Promise<unknown>): void {
    this.pending++;
    this.#queue = this.#queue.then(work).catch((error: unknown) => this.#print(messageOf(error), "error"))
      .then(() => {
        this.pending--;
        this.onChange();
      });
  }

  #print(text: string, kind: Line["kind"]): void {
    const lines = text.split("\n").map((line) => ({ text: printable(line), kind }));
    this.output = [...this.output, ...lines].slice(-MAX_OUTPUT_LINES);
    this.scrolled = 0;
    this.onChange();
  }

  #surroundings(): Surroundings {
    return {
      commands: [...this.commands, this.#ownCommands],
      admin: (realm) => this.session.on(realm, this.realm && String(this.realm.id)),
      print: (text, isError) => this.#print(text, isError ? "error" : "output"),
      columns: this.size.columns,
    };
  }

  readonly #ownCommands: AdminCommands = (parent, act) => {
    parent.command("use").description("Choose the realm that commands are for.").argument(
      "[realm]",
      "its id or name",
    )
      .action(act((_, typed: string | undefined) => this.#choose(typed)));
    parent.command("clear").description("Clear the output.").action(() => void (this.output = []));
    parent.command("quit").alias("exit").description("Leave the console.").action(() =>
      this.closed.resolve()
    );
  };

  async #choose(typed: string | undefined): Promise<Reply> {
    const realms = this.realms = await this.session.auth(LIST_REALMS, {});
    if (realms.length === 0) throw new UserError(NO_REALM);
    if (typed === undefined) this.picked = Math.max(0, realms.findIndex(({ id }) => id === this.realm?.id));
    else this.#use(chooseRealm(realms, typed));
    return QUIET;
  }

  #use(realm: ListedRealm | undefined): void {
    const { session } = this;
    this.live?.[Symbol.dispose]();
    this.realm = realm;
    this.live = new Live(
      session.on(realm && String(realm.id)).world,
      () => session.deployment.mayBeRunning(),
      () => this.onChange(),
    );
  }
}

function keyOf(part: string): [string, Keys] {
  if (/^[\r\n]/.test(part)) return ["", { return: true }];
  if (part === "\t") return ["", { tab: true }];
  if (part === "\x7f" || part === "\b") return ["", { backspace: true }];
  return part < " " ? [String.fromCharCode(part.charCodeAt(0) + 0x60), { ctrl: true }] : [part, {}];
}
