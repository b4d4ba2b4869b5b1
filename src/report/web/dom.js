// Making elements. Whatever a scenario named goes in only as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className)
    node.className = className;
  node.append(...children);
  return node;
}

/**
 * Adds an SVG element to a parent.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
export function shape(parent, tag, attributes = {}, text) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes))
    node.setAttribute(name, `${value}`);
  if (text !== undefined)
    node.textContent = text;
  return parent.appendChild(node);
}

/**
 * Text in which a path or an option stays on one line if it can. If it cannot, it breaks after a
 * full stop, and only a very long name breaks within itself.
 * @param {string} text
 */
export function breakable(text) {
  return text.split(/(\S*(?:[._/=]\p{L}|--)\S*|\S{25,})/u).map((word, index) => {
    if (index % 2 === 0)
      return word;
    const parts = word.replace(/[./,](?=\p{L})/gu, "$& ")
                      .replace(/\S{24,}/g, (name) => name.replace(/[_=](?=.)/g, "$& "))
                      .replace(/\S{24}(?=\S)/gu, "$& ")
                      .split(" ");
    return element("span", "path", ...parts.flatMap((part) => [element("wbr"), part]).slice(1));
  });
}

/**
 * Calls back when an element's width changes. Returns a function that stops that.
 * @param {Element} node
 * @param {() => void} changed It may resize the element.
 */
export function watchWidth(node, changed) {
  let width = node.clientWidth;
  let frame = 0;
  const observer = new ResizeObserver(() => {
    if (node.clientWidth === width)
      return;
    width = node.clientWidth;
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(changed);
  });
  observer.observe(node);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
