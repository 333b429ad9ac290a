"""Scripts that run in a page and list its faults of layout and accessibility.

Each returns an empty list if it finds none.
"""

from game.tools.paths import NODE_MODULES

AXE_SOURCE = NODE_MODULES / "axe-core/axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
AXE = """async (tags) => (await axe.run({runOnly: tags})).violations.flatMap((violation) =>
  violation.nodes.map((node) => `${violation.id} ${node.target}: ${node.failureSummary}`))"""
# Finds the controls that are smaller than a finger.
SMALL_CONTROLS = """() => [...document.querySelectorAll("button, input, select, summary")]
  .filter((it) => it.offsetWidth && !it.matches(".unseen"))
  .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44)
  .map((it) => `${it.offsetWidth}×${it.offsetHeight} ${it.outerHTML.slice(0, 99)}`)"""

# Collects the boxes of the visible text in the topmost screen or dialog.
_TEXTS = """
const top = document.querySelector("dialog[open]")
  ?? document.querySelector(".picker:not([hidden])")
  ?? document.querySelector("main");
const style = getComputedStyle;
const UNSEEN = ".unseen, .ranking :is(caption, thead th:first-child), svg, textarea";
const texts = [];
for (const walk = document.createTreeWalker(top, NodeFilter.SHOW_TEXT); walk.nextNode(); ) {
  const node = walk.currentNode, parent = node.parentElement, range = new Range();
  if (!node.data.trim() || parent.closest(UNSEEN)) continue;
  if (!parent.checkVisibility({checkOpacity: true})) continue;
  range.selectNodeContents(node);
  // A line's box is taller than its letters, and in a tray it may be turned on its side.
  const inset = parseFloat(style(parent).fontSize) * 0.2;
  for (const {left, right, top, bottom, width, height} of range.getClientRects()) {
    const sideways = /^(9|27)0/.test(style(parent.closest(".owner-line") ?? parent).rotate);
    const [x, y] = sideways ? [inset, 1] : [1, inset];
    const box = {left: left + x, right: right - x, top: top + y, bottom: bottom - y};
    if (width && height) texts.push({node, parent, box});
  }
}
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
"""

# Finds text that leaves its frame or lies on other text. Text may scroll up and down, and a name
# of more than a dozen letters may end in an ellipsis.
CUT_TEXT = (
    "() => {"
    + _TEXTS
    + """
const found = [], inSight = [];
const FRAMES = "button, .button, .status, .tray, .strip, .game-card, .panel, .news, .state,"
  + ".bubble, .board-box";
text: for (const text of texts) {
  const {node, parent, box} = text;
  if (node.data.length > 12 && style(parent).textOverflow === "ellipsis") continue;
  let scrolls = false, seen = true;
  for (let around = parent; around !== document.body; around = around.parentElement) {
    const {overflowY} = style(around), frame = around.getBoundingClientRect();
    const straddles = around.matches(".sitter") || parent.matches(".badge");
    if (overflowY === "visible" && (!around.matches(FRAMES) || straddles)) continue;
    if (around.matches(".log") && box.left >= frame.right) continue text; // left out whole
    scrolls ||= overflowY === "auto";
    seen &&= meet(box, frame) && box.top >= frame.top && box.bottom <= frame.bottom;
    const fits = box.left >= frame.left && box.right <= frame.right
      && (scrolls || (box.top >= frame.top && box.bottom <= frame.bottom));
    if (!fits) {
      found.push(`"${node.data}" leaves ${around.localName}.${around.className}`);
      continue text;
    }
  }
  if (box.left < 0 || box.right > innerWidth) found.push(`"${node.data}" leaves the screen`);
  if (seen && !parent.closest(".notice, .slot, kbd, .mini")) inSight.push(text);
}
inSight.forEach((one, index) => {
  const other = inSight.slice(0, index).find((it) => it.node !== one.node && meet(it.box, one.box));
  if (other) found.push(`"${one.node.data}" lies on "${other.node.data}"`);
});
const pen = document.createElement("canvas").getContext("2d");
for (const field of top.querySelectorAll("select, [placeholder]")) {
  pen.font = `${style(field).fontSize} ${style(field).fontFamily}`;
  const shown = field.placeholder ?? field.selectedOptions[0].text;
  const room = field.clientWidth - (field.options ? 36 : 20);
  if (room > 0 && pen.measureText(shown).width > room) found.push(`"${shown}" leaves its field`);
}
return [...new Set(found)];
}"""
)

# Finds words that are split over two lines.
BROKEN_WORDS = (
    "() => {"
    + _TEXTS
    + """
const isBroken = (node, {0: word, index}) => {
  const range = new Range();
  range.setStart(node, index);
  range.setEnd(node, index + word.length);
  return range.getClientRects().length > 1;
};
return [...new Set(texts.map((text) => text.node))].flatMap((node) =>
  [...node.data.matchAll(/\\p{L}+/gu)].filter((word) => isBroken(node, word)).map(String));
}"""
)

# Finds parts that reach under a notch or a home bar, given the screen's insets.
OUTSIDE_SAFE_AREA = """({top, right, bottom, left}) => {
  const parts = "dialog[open], .notice, .fields, footer .button, .offline, #stage > *,"
    + "#stage .tool, .board-box > *, .status, .move, .tray, .strip, .table-box, .stepper";
  return [...document.querySelectorAll(parts)].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.width && (box.top < top - 1 || box.left < left - 1
      || box.right > innerWidth - right + 1 || box.bottom > innerHeight - bottom + 1);
  }).map((part) => `${part.localName}.${part.getAttribute("class")}`);
}"""
