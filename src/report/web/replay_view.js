// Steps through one trial: a picture, its story, and the controls.
import {bandsScene} from "./bands_scene.js";
import {element, shape, watchWidth} from "./dom.js";
import {houseScene} from "./house_scene.js";
import {stepsOf} from "./steps.js";
import {passagesOf, rosterOf} from "./story.js";
import {tableScene} from "./table_scene.js";

/** @typedef {import("./types.js").Replay} Replay */

/**
 * @typedef {object} ReplayOptions Steps count from 1.
 * @property {number} [step] Where the first replay that is shown starts.
 * @property {(step: number) => void} [onStep]
 * @property {HTMLElement} [keysFrom] Whose arrow keys step. Otherwise the view must have the focus.
 */

const STEP_MILLISECONDS = 1300;
const SIDE_BY_SIDE = 760; // pixels

/**
 * @param {Replay} replay
 * @param {import("./steps.js").Step[]} steps
 */
function sceneOf(replay, steps) {
  if (replay.view === "table")
    return tableScene(replay);
  return replay.view === "house" ? houseScene(replay) : bandsScene(replay, steps);
}

/**
 * @param {string} text
 * @param {() => void} onclick
 */
const button = (text, onclick) =>
    Object.assign(element("button", "", text), {type: "button", onclick});

/** @param {import("./counters.js").Scene} scene */
function keyOf(scene) {
  return scene.key.map(([name, draw]) => {
    const entry = element("span");
    draw(shape(entry, "svg", {"width": 28, "height": 18, "aria-hidden": "true"}));
    entry.append(name);
    return entry;
  });
}

/**
 * @param {HTMLElement} parent
 * @param {ReplayOptions} options
 */
export function createReplayView(parent, options = {}) {
  const back = button("Back", () => choose(index - 1));
  const next = button("Next", () => choose(index + 1));
  const play = button("Play", () => setPlaying(!timer));
  const slider = Object.assign(element("input"), {type: "range", min: "1", ariaLabel: "Step"});
  const count = element("output");
  const chapters = Object.assign(element("select"), {ariaLabel: "Go to"});
  const whole = Object.assign(element("input"), {type: "checkbox", onchange: draw});
  const zoom = element("label", "", whole, "Whole table");
  const picture = element("div", "picture");
  const svg = shape(picture, "svg", {"role": "img", "aria-label": "The step that the story tells"});
  const story = Object.assign(element("div", "story"), {tabIndex: 0, ariaLabel: "The story"});
  const roster = element("div", "roster");
  const key = element("div", "legend");
  const controls = element("div", "controls", back, next, play, slider, count);
  const words =
      element("div", "words", controls, element("div", "jump", chapters, zoom), story, roster);
  const root =
      parent.appendChild(element("div", "db-replay", element("div", "stage", picture, key), words));

  /** @type {import("./steps.js").Step[]} */
  let steps = [];
  /** @type {import("./counters.js").Scene} */
  let scene;
  /** @type {string[]} */
  let sides = [];
  let index = 0;
  let timer = 0;

  function draw() {
    if (!steps.length)
      return;
    const isWide = root.clientWidth >= SIDE_BY_SIDE;
    root.classList.toggle("wide", isWide);
    const width = Math.max(200, picture.clientWidth);
    const height =
        scene.height(width, Math.max(260, isWide ? innerHeight - 130 : 0.47 * innerHeight));
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.replaceChildren();
    scene.draw(svg, steps[index], [width, height], whole.checked);
    zoom.hidden = !scene.zooms?.([width, height]);
    roster.replaceChildren(...(scene.listsFigures ? [] : rosterOf(steps[index], sides)));
    const passage = /** @type {HTMLElement} */ (story.children[index]);
    story.querySelector(".now")?.classList.remove("now");
    passage.classList.add("now");
    story.scrollTop =
        passage.offsetTop - Math.max(0, (story.clientHeight - passage.offsetHeight) / 3);
  }

  /** @param {number} wanted */
  function go(wanted) {
    index = Math.max(0, Math.min(steps.length - 1, wanted));
    draw();
    slider.value = `${index + 1}`;
    count.textContent = `${index + 1} of ${steps.length}`;
    chapters.selectedIndex = [...chapters.options].filter(({value}) => +value <= index).length - 1;
    back.ariaDisabled = `${index === 0}`;
    next.ariaDisabled = `${index === steps.length - 1}`;
    if (index === steps.length - 1)
      setPlaying(false);
    options.onStep?.(index + 1);
  }

  /**
   * A step that the reader asks for pauses the playing.
   * @param {number} wanted
   */
  function choose(wanted) {
    setPlaying(false);
    go(wanted);
  }

  /** @param {boolean} plays */
  function setPlaying(plays) {
    clearInterval(timer);
    timer = plays ? setInterval(() => go(index + 1), STEP_MILLISECONDS) : 0;
    play.textContent = plays ? "Pause" : "Play";
    if (plays && index === steps.length - 1)
      go(0);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    /** @type {Record<string, number | undefined>} */
    const goals = {ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: steps.length};
    const goal = goals[event.key];
    if (goal === undefined || event.altKey || event.metaKey || event.target === chapters)
      return;
    event.preventDefault();
    choose(goal);
  }

  slider.oninput = () => choose(slider.valueAsNumber - 1);
  chapters.onchange = () => choose(+chapters.value);
  const keysFrom = options.keysFrom ?? root;
  keysFrom.addEventListener("keydown", onKey);
  const stopWatching = watchWidth(root, draw);

  /** @param {Replay} replay */
  function show(replay) {
    const start = steps.length ? 1 : options.step ?? 1;
    steps = stepsOf(replay);
    scene = sceneOf(replay, steps);
    sides = replay.sides;
    slider.max = `${steps.length}`;
    story.replaceChildren(...passagesOf(steps, choose));
    chapters.replaceChildren(...steps.flatMap(
        ({chapter}, at) =>
            chapter === steps[at - 1]?.chapter ? [] : [new Option(chapter, `${at}`)]));
    key.replaceChildren(...keyOf(scene));
    choose(start - 1);
  }

  function destroy() {
    setPlaying(false);
    stopWatching();
    keysFrom.removeEventListener("keydown", onKey);
    root.remove();
  }

  /** @param {number} step */
  const goTo = (step) => choose(step - 1);
  return {show, goTo, destroy};
}
