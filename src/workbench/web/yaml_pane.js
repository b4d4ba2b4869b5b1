// The scenario's text, in step with the form, and the list of its problems.
import {button, byId, draw, h} from "./dom.js";

/** @typedef {import("./types.js").Problem} Problem */

/**
 * How many characters two texts share at their start, and then at their end.
 * @param {string} a
 * @param {string} b
 */
function sharedEnds(a, b) {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && a[start] === b[start])
    start++;
  while (end < most - start && a[a.length - 1 - end] === b[b.length - 1 - end])
    end++;
  return [start, end];
}

export class YamlPane {
  /** @type {?import("./session.js").Session} */
  #drawnFor = null;
  /** @type {Problem[]} */
  #marked = [];
  /** @type {(() => void)[]} */
  #clearers = [];
  /** @type {?import("codemirror").TextMarker} */
  #lastEdit = null;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.app = app;
    this.editor = CodeMirror(byId("editor"), {
      mode: "yaml",
      lineNumbers: true,
      lineWrapping: true,
      indentUnit: 2,
      undoDepth: 0, // the session has the history, and Tab moves on as it does elsewhere
      extraKeys: {
        Tab: false,
        "Shift-Tab": false,
        "Ctrl-Z": false,
        "Cmd-Z": false,
        "Ctrl-Y": false,
        "Cmd-Y": false,
        "Shift-Ctrl-Z": false,
        "Shift-Cmd-Z": false,
        "Ctrl-S": false,
        "Cmd-S": false
      },
      screenReaderLabel: "The scenario as YAML",
    });
    this.editor.on("changes", (editor, changes) => {
      if (changes.some(({origin}) => origin !== "session" && origin !== "setValue"))
        app.session.edit(editor.getValue(), "typing");
    });
    // A line that wraps goes on under its own text.
    this.editor.on("renderLine", (editor, {text}, line) => {
      const indent =
          editor.defaultCharWidth() * (text.startsWith("#") ? 2 : text.search(/\S|$/) + 2);
      Object.assign(line.style, {textIndent: `${- indent}px`, paddingLeft: `${4 + indent}px`});
    });
    new ResizeObserver(() => this.editor.refresh()).observe(byId("editor"));
  }

  // At once, so that a key which comes before the next frame does not bring old text back.
  update() {
    const {editor, app: {session}} = this;
    const old = editor.getValue();
    if (session !== this.#drawnFor) {
      this.#drawnFor = session;
      editor.setValue(session.text);
    } else if (old !== session.text) {
      const [start, end] = sharedEnds(old, session.text);
      editor.operation(() => {
        const from = editor.posFromIndex(start);
        const added = session.text.slice(start, session.text.length - end);
        editor.replaceRange(added, from, editor.posFromIndex(old.length - end), "session");
        const to = editor.posFromIndex(start + added.length);
        this.#lastEdit?.clear();
        this.#lastEdit = editor.markText(from, to, {className: "just-edited"});
        if (editor.hasFocus())
          editor.setCursor(to);
        editor.scrollIntoView(from, 40);
      });
    }
  }

  /** @param {Problem} problem */
  isHere({file, line}) {
    return line > 0 && file === this.app.session.draft.path;
  }

  /** @param {Problem} problem */
  reveal({line, column}) {
    this.editor.refresh();
    this.editor.setCursor(line - 1, column - 1);
    this.editor.focus();
  }

  /** @param {Problem} problem */
  #mark({kind, line, column, message}) {
    const {editor} = this;
    const from = {line: Math.min(line, editor.lineCount()) - 1, ch: column - 1};
    const [word] = editor.getLine(from.line).slice(from.ch).match(/^.?[^\s,:}\]]*/) ?? [""];
    const handle = editor.addLineClass(from.line, "background", `has-${kind}`);
    const mark = editor.markText(
        from, {...from, ch: from.ch + word.length},
        {className: `is-${kind}`, attributes: {title: message}});
    return () => {
      mark.clear();
      editor.removeLineClass(handle, "background");
    };
  }

  draw() {
    const {problems, isReviewed} = this.app.session;
    if (isReviewed && problems !== this.#marked) {
      this.#marked = problems;
      this.editor.operation(() => {
        this.#clearers.forEach((clear) => clear());
        this.#clearers = problems.filter((one) => this.isHere(one)).map((one) => this.#mark(one));
      });
    }
    const items = problems.map((problem) => {
      const {kind, line, file, message} = problem;
      const where = this.isHere(problem)
          ? button(`Line ${line}`, () => this.reveal(problem), {class: "link"})
          : line > 0 && h("b", {}, `${file}:${line}`);
      return h(`li.${kind}`, {}, where, " ", message);
    });
    draw("problems", h("ul", {"aria-live": "polite", "aria-label": "Problems"}, items));
  }
}
