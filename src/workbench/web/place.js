// Where the user is: the draft, the view, the trial and so on. It is kept in the address, so that a
// reload comes back to it.
const WRITE_AFTER_MILLISECONDS = 300; // browsers limit how often an address may change

export class Place {
  #parts = new URLSearchParams(location.hash.slice(1));
  #timer = 0;

  /** @param {string} name */
  get(name) {
    return this.#parts.get(name) ?? "";
  }

  /** @param {Record<string, string>} parts an empty one is taken out */
  set(parts) {
    for (const [name, value] of Object.entries(parts)) {
      if (value)
        this.#parts.set(name, value);
      else
        this.#parts.delete(name);
    }
    if (this.#timer)
      return;
    this.#write();
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#write();
    }, WRITE_AFTER_MILLISECONDS);
  }

  #write() {
    history.replaceState(null, "", `#${this.#parts}`);
  }
}
