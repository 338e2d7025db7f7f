/** Runs pieces of work one after another, in the order asked. One that fails does not hold up the next. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }

  /** Resolves once all that was asked so far is done. */
  async settled(): Promise<void> {
    await this.#last;
  }
}
