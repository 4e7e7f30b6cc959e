"use strict";
// Plays what recording.py packed. Words reach the page as text alone; only the pictures are markup.

const BETWEEN_SHAPES = "\n";
const PACE_MS = 700;
const MOST_COLUMNS = 12;

const byId = (id) => document.getElementById(id);

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

/** The lists of numbers on a reel. */
async function unwind(reel) {
  const words = new Uint32Array(await inflate(reel).arrayBuffer());
  const lists = [];
  for (let at = 0; at < words.length; at += words[at] + 1) {
    lists.push(words.subarray(at + 1, at + 1 + words[at]));
  }
  return lists;
}

/** A picture's panels flow into as many columns as the window has room for. */
function showPicture(markup) {
  const table = byId("table"), sheet = byId("sheet");
  sheet.innerHTML = markup;
  const panels = sheet.querySelectorAll("svg > svg");
  table.style.background = sheet.querySelector("rect").getAttribute("fill");
  sheet.classList.toggle("panels", panels.length > 0);
  if (panels.length) sheet.replaceChildren(...panels);
  fit();
}

/** With Fit on, narrows the columns until nothing is out of sight. */
function fit() {
  const table = byId("table"), { style } = byId("sheet");
  style.columns = "";
  if (!table.classList.contains("fit")) return;
  for (let count = 1; count <= MOST_COLUMNS && table.scrollHeight > table.clientHeight; count++) style.columns = count;
}

/** On a phone the viewers' buttons are one row that slides. The page itself stays where it is. */
function bringIntoRow(button) {
  const row = button.parentElement, outer = row.getBoundingClientRect(), inner = button.getBoundingClientRect();
  row.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
}

class Replay {
  constructor(script, parts, reels) {
    this.parts = parts;
    this.script = script;
    this.reels = reels;
    this.shapes = script.shapes.split(BETWEEN_SHAPES);
    this.referee = script.seats.length;
    this.last = script.steps.length - 1;
    this.step = 0;
    this.viewer = this.referee;
    this.timer = null;
    this.told = { viewer: null, count: 0 };
  }

  nameOf(seat) {
    const { seats, names } = this.script;
    return names ? `${seats[seat]}: ${names[seat]}` : seats[seat];
  }

  show(step, viewer = this.viewer) {
    this.step = Math.max(0, Math.min(this.last, step));
    this.viewer = viewer;
    if (viewer !== this.told.viewer) bringIntoRow(byId("viewers").children[viewer]);
    const part = (number) => Array.from(this.parts[number], (shape) => this.shapes[shape]).join(BETWEEN_SHAPES);
    showPicture(Array.from(this.reels[viewer][this.step], part).join(""));
    this.showDecision();
    this.showCommentary();
    this.showControls();
  }

  /** A prompt and its moves are for the seat that is asked, and for the referee. */
  showDecision() {
    const { steps, texts, outcome, seats } = this.script;
    const { seat, prompt, legal, move } = steps[this.step];
    const known = seat !== null && [seat, this.referee].includes(this.viewer);
    byId("question").textContent =
      seat === null ? outcome : known ? `${seats[seat]} is asked: ${texts[prompt]}` : `${seats[seat]} is deciding.`;
    const item = (text) => (text === move ? element("li", `chose: ${texts[text]}`, "chosen") : element("li", texts[text]));
    byId("moves").replaceChildren(...(known ? legal.map(item) : []));
  }

  /** Adds or drops only the lines that differ, so that a step costs the same late in a long game. */
  showCommentary() {
    const { steps, texts, events } = this.script;
    const list = byId("commentary");
    const count = steps[this.step].events;
    const old = this.step ? steps[this.step - 1].events : 0;
    if (this.told.viewer !== this.viewer) {
      list.replaceChildren();
      this.told = { viewer: this.viewer, count: 0 };
    }
    for (; this.told.count > count; this.told.count--) list.lastChild.remove();
    for (; this.told.count < count; this.told.count++) {
      const line = element("li", texts[events[this.viewer][this.told.count]]);
      line.dataset.event = this.told.count;
      list.append(line);
    }
    for (const line of list.querySelectorAll(".new")) line.className = "";
    for (let at = old; at < count; at++) list.children[at].className = "new";
    list.scrollTop = list.scrollHeight;
  }

  showControls() {
    const { first } = this.script;
    byId("scrub").value = this.step;
    byId("counter").textContent = `Step ${first + this.step} of ${first + this.last}`;
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", this.step === 0);
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", this.step === this.last);
    [...byId("viewers").children].forEach((button, at) => button.setAttribute("aria-pressed", at === this.viewer));
  }

  go(step) {
    this.pause();
    this.show(step);
  }

  turnViewer(by) {
    this.show(this.step, (this.viewer + by + this.reels.length) % this.reels.length);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    byId("play").textContent = "Play";
  }

  playOrPause() {
    if (this.timer !== null) return this.pause();
    if (this.step === this.last) this.show(0);
    byId("play").textContent = "Pause";
    this.timer = setInterval(() => {
      this.show(this.step + 1);
      if (this.step === this.last) this.pause();
    }, PACE_MS);
  }
}

function listCards(sections) {
  byId("cards").hidden = !sections.length;
  for (const [heading, entries] of sections) {
    byId("cards").append(element("h2", heading));
    for (const [name, source, description] of entries) {
      const line = element("p", ` [${source}] ${description}`);
      line.prepend(element("b", name));
      byId("cards").append(line);
    }
  }
}

function wireButtons(replay) {
  replay.reels.forEach((_, viewer) => {
    const button = element("button", viewer === replay.referee ? "Referee" : replay.nameOf(viewer));
    button.onclick = () => replay.show(replay.step, viewer);
    byId("viewers").append(button);
  });
  byId("first").onclick = () => replay.go(0);
  byId("back").onclick = () => replay.go(replay.step - 1);
  byId("play").onclick = () => replay.playOrPause();
  byId("next").onclick = () => replay.go(replay.step + 1);
  byId("last").onclick = () => replay.go(replay.last);
  byId("fit").onclick = () => {
    byId("fit").setAttribute("aria-pressed", byId("table").classList.toggle("fit"));
    fit();
  };
  window.onresize = fit;
  byId("cards").ontoggle = () => replay.showCommentary();
  byId("scrub").max = replay.last;
  byId("scrub").oninput = (event) => replay.go(Number(event.target.value));
  byId("commentary").onclick = ({ target }) => {
    if ("event" in target.dataset && getSelection().isCollapsed) {
      replay.go(replay.script.steps.findIndex((step) => step.events > Number(target.dataset.event)));
    }
  };
  // A clicked button gives up the focus, so that Space plays instead of pressing it again.
  document.addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
}

function wireKeys(replay) {
  document.addEventListener("keydown", (event) => {
    const stride = event.shiftKey ? 10 : 1;
    const action = {
      ArrowLeft: () => replay.go(replay.step - stride),
      ArrowRight: () => replay.go(replay.step + stride),
      ArrowUp: () => replay.turnViewer(-1),
      ArrowDown: () => replay.turnViewer(1),
      Home: () => replay.go(0),
      End: () => replay.go(replay.last),
      " ": event.target.matches("button, summary") ? null : () => replay.playOrPause(),
    }[event.key];
    if (action && !(event.altKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      action();
    }
  });
}

async function main() {
  byId("notice").textContent = "Loading...";
  const recording = JSON.parse(byId("recording").textContent);
  const script = await inflate(recording.script).json();
  const replay = new Replay(script, await unwind(recording.parts), await Promise.all(recording.reels.map(unwind)));
  listCards(script.cards);
  wireButtons(replay);
  wireKeys(replay);
  byId("notice").textContent = script.gap;
  replay.show(0);
}

main().catch((error) => {
  byId("notice").textContent = `This replay cannot be shown: the file is damaged, or the browser is too old. ${error}`;
});
