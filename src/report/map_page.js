// Draws the frames that geometry/sketch.c records. Names and words go in only as text.
"use strict";
const byId = (id) => document.getElementById(id);
const trial = JSON.parse(byId("trial").textContent);
const map = byId("map");

function draw(parent, tag, attributes, text) {
  const node = document.createElementNS(map.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  if (text !== undefined) node.textContent = text;
  return parent.appendChild(node);
}

function write(parent, tag, className, text) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

const line = (parent, [x1, y1], [x2, y2], kind) => draw(parent, "line", { x1, y1, x2, y2, class: kind });
const circle = (parent, [cx, cy], r, kind) => draw(parent, "circle", { cx, cy, r, class: kind });
const label = (parent, [x, y], kind, text) => draw(parent, "text", { x, y, class: kind }, text);

function drawTable() {
  const { width, depth, inch } = trial;
  map.setAttribute("viewBox", `-6 -6 ${width + 9} ${depth + 9}`);
  draw(map, "rect", { width, height: depth, class: "ground" });
  for (const { look, box } of trial.terrain) {
    const [x, y, right, bottom] = box;
    const size = { x, y, width: right - x, height: bottom - y };
    const shape = look === "crest" ? line(map, [x, y], [right, bottom], look) : draw(map, "rect", { ...size, class: look });
    draw(shape, "title", {}, look === "low" ? "low cover" : look);
  }
  for (const { look, box, label: name } of trial.terrain)
    label(map, [(box[0] + box[2]) / 2, look === "low" ? box[1] - 1.8 : box[1] + 5], "label", name);
  for (let x = 0; x <= width; x += 6 * inch) {
    line(map, [x, 0], [x, depth], "grid");
    label(map, [x, -3], "scale", x / inch);
  }
  for (let y = 0; y <= depth; y += 6 * inch) {
    line(map, [0, y], [width, y], "grid");
    label(map, [-3, y], "scale", y / inch);
  }
  return draw(map, "g", {});
}

// The figures and tokens once a frame has happened.
function stateAt(step) {
  const counts = [0, 0], tokens = new Map();
  const figures = trial.figures.map((figure) => ({ ...figure, number: ++counts[figure.side], pose: "absent", note: "" }));
  for (const frame of frames.slice(0, step + 1)) {
    for (const place of frame.places ?? []) Object.assign(figures[place.figure], place);
    for (const token of frame.tokens ?? []) tokens.set(token.number, token);
  }
  return { figures, tokens: [...tokens.values()].filter((token) => token.label !== null) };
}

function drawFigure({ side, name, number, at, pose, note, toward }) {
  const radius = trial.base / 2, arm = radius * 0.7;
  const group = draw(layer, "g", { class: `figure side${side} ${pose}`, transform: `translate(${at})` });
  draw(group, "title", {}, pose === "unknown" ? note : name + (note && `: ${note}`));
  circle(group, [0, 0], radius - 0.2, "");
  if (pose === "fallen") {
    draw(group, "path", { d: `M${-arm} ${-arm}L${arm} ${arm}M${-arm} ${arm}L${arm} ${-arm}` });
    return;
  }
  label(group, [0, 0], "", pose === "unknown" ? "?" : number);
  if (toward && pose !== "unknown") {
    const degrees = (Math.atan2(toward[1] - at[1], toward[0] - at[0]) * 180) / Math.PI;
    draw(group, "path", { d: `M${radius} -1l1.2 1l-1.2 1`, transform: `rotate(${degrees})` });
  }
}

function listFigures(figures) {
  byId("roster").replaceChildren();
  trial.sides.forEach((sideName, side) => {
    const column = write(byId("roster"), "div", `side${side}`, "");
    write(column, "b", "", sideName);
    for (const { name, number, pose, note } of figures.filter((figure) => figure.side === side))
      if (pose === "unknown") write(column, "p", pose, `? ${note}`);
      else if (pose !== "absent" || note) write(column, "p", pose, `${number} ${name}${note && ` (${note})`}`);
  });
}

function show(wanted) {
  step = Math.max(0, Math.min(frames.length - 1, wanted));
  const frame = frames[step], { figures, tokens } = stateAt(step);
  layer.replaceChildren();
  for (const token of tokens) {
    circle(layer, token.at, token.radius, "token");
    label(layer, [token.at[0], token.at[1] + Math.min(token.radius, trial.base) + 1.6], "label", token.label);
  }
  for (const { figure, path } of frame.moves ?? [])
    draw(layer, "polyline", { points: path.join(" "), class: `move side${figures[figure].side}` });
  for (const { at, radius } of frame.blasts ?? []) circle(layer, at, radius, "blast");
  for (const { from, to, hits } of frame.attacks ?? []) line(layer, from, to, hits ? "attack hits" : "attack");
  figures.filter(({ pose }) => pose === "fallen").forEach(drawFigure);
  figures.filter(({ pose }) => pose !== "fallen" && pose !== "absent").forEach(drawFigure);
  listFigures(figures);

  passages.forEach((passage, i) => passage.classList.toggle("now", i === step));
  byId("story").scrollTop = passages[step].offsetTop - byId("story").clientHeight / 4;
  byId("slider").value = step;
  byId("count").textContent = `${step + 1} of ${frames.length}`;
  byId("back").disabled = step === 0;
  byId("next").disabled = step === frames.length - 1;
  if (step === frames.length - 1) play(false);
}

function play(plays) {
  clearInterval(timer);
  timer = plays ? setInterval(() => show(step + 1), 1200) : 0;
  byId("play").textContent = plays ? "Pause" : "Play";
  if (plays && step === frames.length - 1) show(0);
}

// A frame in which nothing was told is no step of its own: its changes go with the one before.
const frames = [];
for (const frame of trial.frames)
  if (frame.words.trim() || !frames.length) frames.push(frame);
  else
    for (const key of ["places", "tokens", "moves", "attacks", "blasts"])
      frames.at(-1)[key] = [...(frames.at(-1)[key] ?? []), ...(frame[key] ?? [])];

let step = 0, timer = 0;
const layer = drawTable();
const passages = frames.map((frame, i) => {
  const passage = write(byId("story"), "pre", "", frame.words.trimEnd());
  passage.onclick = () => show(i);
  return passage;
});
document.title = byId("title").textContent = trial.title;
byId("slider").max = frames.length - 1;
byId("slider").oninput = (event) => show(Number(event.target.value));
byId("back").onclick = () => show(step - 1);
byId("next").onclick = () => show(step + 1);
byId("play").onclick = () => play(!timer);
document.onkeydown = (event) => {
  const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: frames.length }[event.key];
  if (to === undefined || event.altKey) return;
  event.preventDefault();
  show(to);
};
show((parseInt(location.hash.slice(1), 10) || 1) - 1); // FILE.html#7 opens at step 7
