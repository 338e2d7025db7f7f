/** Questions that a process and its parent ask each other, over their channel. */
import { messageOf, UserError } from "../../lib/errors.ts";

/** A process that is busy for longer is taken not to answer. */
const PATIENCE_MS = 60_000;

export type QuestionMessage =
  | { readonly type: "question"; readonly id: number; readonly topic: string; readonly about?: unknown }
  | { readonly type: "answer"; readonly id: number; readonly result?: unknown; readonly refusal?: string };

export class Questions {
  /** By topic. What one throws is told to whoever asked. */
  readonly answerers = new Map<string, (about: never) => unknown>();
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>();
  #lastId = 0;

  constructor(private readonly send: (message: QuestionMessage) => Promise<void>) {}

  async ask<Answer>(topic: string, about?: unknown, patienceMs: number = PATIENCE_MS): Promise<Answer> {
    const id = ++this.#lastId, answer = Promise.withResolvers<unknown>();
    const giveUp = (): void => answer.reject(new UserError(`No answer came about ${topic}.`));
    const timer = patienceMs < Infinity ? setTimeout(giveUp, patienceMs) : undefined;
    this.#waiting.set(id, answer);
    void this.send({ type: "question", id, topic, about });
    try {
      return await answer.promise as Answer;
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(id);
    }
  }

  async hear(message: QuestionMessage): Promise<void> {
    const { id } = message;
    if (message.type === "answer") {
      const waiting = this.#waiting.get(id), { result, refusal } = message;
      return refusal === undefined ? waiting?.resolve(result) : waiting?.reject(new UserError(refusal));
    }
    try {
      const result = await this.answerers.get(message.topic)?.(message.about as never);
      await this.send({ type: "answer", id, result });
    } catch (error) {
      await this.send({ type: "answer", id, refusal: messageOf(error) });
    }
  }
}
