// Lists what is wrong with how a page is laid out, as a reader would see it.
window.layoutFaults = function() {
  const all = (what) => [...document.querySelectorAll(what)].filter((one) => one.checkVisibility());
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth)
    faults.push("the page scrolls sideways");
  if (document.querySelector("[src], [href], [onerror]"))
    faults.push("something is fetched or linked");

  for (const box of all(".table, .scroll"))
    if (box.scrollWidth > box.clientWidth && !box.parentNode.querySelector(".hint:not([hidden])"))
      faults.push(`columns are hidden with no sign: ${box.textContent.slice(0, 40)}`);

  for (const ticks of all(".ticks:not(.down)")) {
    const boxes =
        [...ticks.children].map((one) => one.getBoundingClientRect()).filter((one) => one.width);
    if (boxes.some((one, at) => at && one.left < boxes[at - 1].right))
      faults.push(`ticks overlap: ${ticks.textContent}`);
  }

  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode())
    for (const word of texts.currentNode.data.matchAll(/\w{4,}/g)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1)
        faults.push(`a word is broken: ${word[0]}`);
    }

  for (const canvas of all("canvas")) {
    const pen = new OffscreenCanvas(200, 100).getContext("2d", {willReadFrequently: true});
    pen.drawImage(canvas, 0, 0, 200, 100);
    const inked =
        pen.getImageData(0, 0, 200, 100).data.filter((value, at) => at % 4 === 3 && value);
    if (inked.length < 200 || Math.abs(canvas.clientWidth - canvas.parentNode.clientWidth) > 1)
      faults.push(`a chart is blank or the wrong size: ${
          canvas.closest("section").firstChild.textContent}`);
  }
  return faults;
};
