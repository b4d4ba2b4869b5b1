// One trial of the scenario as it now is, step by step.
import {draw, h, iconButton, oncePerFrame, select, textBox} from "../dom.js";
import {spoken} from "../words.js";

import {exportButtons} from "./exports.js";
import {Live} from "./live.js";
import {shownPage} from "./shown_page.js";

export class ReplayPane {
  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
    this.redraw = oncePerFrame(() => this.draw());
    this.live = new Live(this.redraw);
    const onStep = (/** @type {number} */ step) => app.place.set({step: `${step}`});
    this.showPage = shownPage("replay-page", {step: Number(app.place.get("step")) || 1, onStep});
  }

  update() {
    const {session, place, odds, epoch} = this.app;
    const [trial, outcome] = [place.get("trial") || "0", place.get("outcome")];
    const options = [
      `trial=${trial}`, ...(outcome ? [`where=outcome=${outcome}`] : []), ...odds.options("seed")
    ];
    const order = {command: "replay", scenarios: [session.source], options};
    this.live.want(this.app.result === "replay" ? order : null, epoch);
  }

  /** @param {Record<string, string>} parts */
  #ask(parts) {
    this.app.place.set({...parts, step: ""});
    this.app.refresh();
  }

  draw() {
    const {app, live} = this;
    const {shown, isCurrent, error} = live;
    const outcome = app.place.get("outcome");
    const asked = app.place.get("trial") || "0";
    const trial = isCurrent ? shown?.json.trial ?? 0 : Number(asked) || 0;
    const names = new Set([...Object.keys(app.odds.run.shown?.json.outcomes ?? {}), outcome]);
    const choices = [
      {value: "", label: "any"},
      ...[...names].filter(Boolean).map((value) => ({value, label: spoken(value)}))
    ];
    const go = (/** @type {number|string} */ number) => this.#ask({trial: `${number}`});
    const note = error
        ? h("p.mistake", {},
            app.session.mistakes.length ? "This replay is out of date: the scenario has a mistake."
                                        : error)
        : !isCurrent && !shown && h("p.hint", {}, "Playing…");
    draw(
        "replay-controls",
        h("div.controls", {},
          h("div.row", {},
            h("label.inline", {}, "Trial",
              textBox("trial", `${trial}`, go, {class: "seed", inputmode: "numeric"})),
            iconButton(
                "previous", "Previous trial", () => go(trial - 1),
                {disabled: trial < 1 || !!outcome}),
            iconButton("next", "Next trial", () => go(trial + 1)),
            h("label.inline", {}, "Outcome",
              select(
                  choices, outcome, (name) => this.#ask({outcome: name, trial: "0"}),
                  {id: "outcome"}))),
          note));
    draw(
        "replay-exports",
        h("div.row", {},
          shown && exportButtons(app, isCurrent ? live.state : null, shown.order, shown.page)));
    this.showPage(shown ?? {}, !isCurrent);
  }
}
