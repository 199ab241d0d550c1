/** Runs jobs one after another. One that fails does not hold up the rest. */
export class Turns {
  /** How many jobs have yet to finish. */
  waiting = 0;
  #last: Promise<unknown> = Promise.resolve();

  take<T>(job: () => Promise<T>): Promise<T> {
    this.waiting++;
    const done = this.#last.then(job).finally(() => this.waiting--);
    this.#last = done.catch(() => {});
    return done;
  }
}
