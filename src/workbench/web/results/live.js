// An answer that follows the edits. One request to start is under way at a time, and the next is
// for the newest order, so nothing queues however fast the edits come.
import {randomId} from "../drafts.js";
import {ask, messageOf} from "../server.js";

/** @typedef {import("../types.js").Order} Order */
/** @typedef {import("../types.js").JobNews} JobNews */
/** @typedef {{key: string, order: ?Order}} Wish */

export class Live {
  /** @type {?{key: string, order: Order, page: ?import("../types.js").Page, json: import("../types.js").Numbers}} */
  shown = null;
  /** @type {?import("../types.js").JobState} of the job for the newest order */
  state = null;
  // Why the newest order has no answer.
  error = "";

  #slot = randomId();
  /** @type {Wish} */
  #wanted = {key: "", order: null};
  /** @type {?Wish} */
  #started = null;
  #isStarting = false;
  #lastId = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  // Whether what is shown is for the newest order.
  get isCurrent() {
    return this.shown?.key === this.#wanted.key;
  }

  get isBusy() {
    return !!this.#wanted.order && !this.error && (!this.state || this.state.running);
  }

  /**
   * @param {?Order} order null stops the work
   * @param {string} epoch another makes the same order be worked out again
   */
  want(order, epoch) {
    const key = order ? JSON.stringify([order, epoch]) : "";
    if (key === this.#wanted.key)
      return;
    [this.#wanted, this.state, this.error] = [{key, order}, null, ""];
    this.#start();
  }

  stop() {
    return this.state && ask("POST", "stop", {id: this.state.id});
  }

  async #start() {
    if (this.#isStarting)
      return;
    this.#isStarting = true;
    while (this.#started !== this.#wanted) {
      const wish = this.#started = this.#wanted;
      try {
        if (wish.order)
          this.#take(wish, await ask("POST", "job", {}, {...wish.order, slot: this.#slot}));
        else if (this.#lastId)
          await ask("DELETE", "job", {id: this.#lastId});
      } catch (error) {
        this.#take(wish, {error: messageOf(error)});
      }
    }
    this.#isStarting = false;
    this.#follow(this.#wanted);
  }

  /** @param {Wish} wish */
  async #follow(wish) {
    while (wish === this.#wanted && this.state?.running) {
      const {id, revision: seen} = this.state;
      const news = await ask("GET", "job", {id, seen, wait: 1}).catch((error) => ({
                                                                        error: messageOf(error)
                                                                      }));
      if (wish === this.#wanted)
        this.#take(wish, news ?? {error: "The server has dropped this answer."});
    }
  }

  /**
   * An answer to an order that is already old is still newer than the one on show.
   * @param {Wish} wish
   * @param {JobNews|{error: string}} news
   */
  #take(wish, news) {
    if ("state" in news) {
      this.#lastId = news.state.id;
      if (news.json && wish.order)
        this.shown = {key: wish.key, order: wish.order, page: news.page, json: news.json};
    }
    if (wish === this.#wanted)
      [this.state, this.error] =
          "state" in news ? [news.state, news.state.error ?? ""] : [null, news.error];
    this.onChange();
  }
}
