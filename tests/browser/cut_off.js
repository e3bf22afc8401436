// Lists the text on a page that a reader cannot see whole.
() => {
  const SLACK = 1.5;
  const faults = new Set();
  const rectsOf = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };
  const pokesSideways = (rect, box) => rect.left < box.left - SLACK || rect.right > box.right + SLACK;
  // A line's box is taller than its letters.
  const pokesUpOrDown = (rect, box) =>
    rect.top + rect.height / 3 < box.top || rect.bottom - rect.height / 3 > box.bottom;

  const faultOf = (node) => {
    const rects = rectsOf(node);
    let [scrollsSideways, scrollsDown, isPinned] = [false, false, false];
    for (let around = node.parentElement; around !== document.body; around = around.parentElement) {
      const { overflowX, overflowY, display, position } = getComputedStyle(around);
      scrollsSideways ||= /auto|scroll/.test(overflowX) && !around.matches("dialog");
      scrollsDown ||= /auto|scroll/.test(overflowY);
      const box = around.getBoundingClientRect();
      const sideways = !scrollsSideways && rects.some((rect) => pokesSideways(rect, box));
      const upOrDown = !scrollsDown && rects.some((rect) => pokesUpOrDown(rect, box));
      if ((sideways && overflowX !== "visible") || (upOrDown && overflowY !== "visible")) return "is cut off";
      const isFrame = around.matches("button, .button, .panel, .parchment") && display !== "contents";
      if (isFrame && (sideways || (upOrDown && !isPinned))) return "spills out of its box";
      // A ribbon is meant to hang over the top of its card.
      isPinned ||= position === "absolute" && around.matches(".ribbon");
      if (position === "fixed") break;
    }
    if (!scrollsSideways && rects.some((rect) => pokesSideways(rect, { left: 0, right: innerWidth })))
      return "is off the screen";
    for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
      // The letter after a soft hyphen is given the hyphen's box too.
      const from = node.data[index - 1] === "\u00ad" ? index + 1 : index;
      const [first, ...others] = rectsOf(node, from, index + word.length);
      if (others.some(({ top }) => top > first.bottom - first.height / 3)) return `breaks inside “${word}”`;
    }
  };

  const scope = [...document.querySelectorAll("body, dialog[open]")].pop();
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    const isSeen = parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!data.trim() || !isSeen || parentElement.closest(".unseen, .jump, svg, textarea")) continue;
    const fault = faultOf(texts.currentNode);
    if (fault) faults.add(`“${data.trim().slice(0, 60)}” ${fault}`);
  }

  const pen = document.createElement("canvas").getContext("2d");
  for (const field of scope.querySelectorAll("select, input[placeholder]")) {
    const text = field.matches("select") ? field.selectedOptions[0]?.text : !field.value && field.placeholder;
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    pen.font = font;
    if (text && field.checkVisibility() && pen.measureText(text).width > room + SLACK)
      faults.add(`“${text}” is cut off`);
  }
  return [...faults];
}
