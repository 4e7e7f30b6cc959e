// A client for any game. It knows only the spec, the messages, and that a picture writes the names of things.

const $ = (id) => document.getElementById(id);
const spec = await (await fetch("spec")).json();
const cards = new Map(Object.values(spec.cards).flat().map((card) => [card.name, card]));
let message = { event_count: 0, digest: "" };
let picked = [];

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

/** The cards and places that a move names, in order. */
function namesIn({ type, text, label, ...fields }) {
  return Object.values(fields).filter((value) => typeof value === "string");
}

/** What a move names after the things picked so far, or null if it does not name them. */
function rest(move) {
  let names = namesIn(move);
  for (const name of picked) {
    if (!names.includes(name)) return null;
    names = names.slice(names.indexOf(name) + 1);
  }
  return names;
}

const fitting = () => message.moves.filter(rest);

function pick(name) {
  picked = picked.includes(name) ? [] : [...picked, name];
  const moves = fitting();
  if (picked.length && moves.length === 1 && !rest(moves[0]).length) play(moves[0]);
  else showChoices();
}

const play = (move) => send("move", { text: move.text, ticket: message.ticket });

async function send(action, fields = {}) {
  document.body.ariaBusy = action === "move";
  $("notice").textContent = "";
  try {
    const reply = await fetch(action, { method: "POST", body: new URLSearchParams(fields) });
    if (reply.ok) return;
    $("notice").textContent = (await reply.json()).refusal;
  } catch {
    $("notice").textContent = "The server failed. Its terminal may say why.";
  }
  document.body.ariaBusy = false;
  picked = [];
  showChoices();
}

const holds = (box, { x, y, width, height }) =>
  box.x <= x + width / 2 && x + width / 2 <= box.x + box.width && box.y <= y + height / 2 && y + height / 2 <= box.y + box.height;

/** Where to click for a label: the smallest shape round it, or just the label if that shape is a whole panel. */
function areaOf(label, shapes, svg) {
  const box = label.getBBox(), size = (each) => each.width * each.height;
  const around = shapes.filter((shape) => holds(shape, box) && size(shape) >= size(box));
  const [smallest] = around.sort((a, b) => size(a) - size(b));
  return smallest && size(smallest) < size(svg.viewBox.baseVal) / 12 ? smallest : box;
}

/** The place of a card in a line such as "Hand: Doubler, Mover x2 and Dropout". */
function inHand(label, name) {
  const words = label.textContent;
  if (!words.startsWith("Hand: ")) return [];
  const items = words.matchAll(/(?<=: |, | and ).+?(?=( x\d+)?(, | and |$))/g);
  return [...items].filter(([item]) => item === name).map(({ index }) => {
    const first = label.getExtentOfChar(index), last = label.getExtentOfChar(index + name.length - 1);
    return { x: first.x - 3, y: first.y - 2, width: last.x + last.width - first.x + 6, height: first.height + 4 };
  });
}

function markSpots(names) {
  const svg = $("picture").firstChild;
  for (const spot of svg.querySelectorAll(".spot")) spot.remove();
  const shapes = [...svg.querySelectorAll("rect, circle, polygon")].map((shape) =>
    Object.assign(shape.getBBox(), { round: shape.tagName === "circle" }),
  );
  const labels = [...svg.querySelectorAll("text")];
  const spots = names.flatMap((name) => {
    const held = labels.flatMap((label) => inHand(label, name));
    const titled = labels.filter((label) => label.textContent === name);
    return (held.length ? held : titled.map((label) => areaOf(label, shapes, svg))).map((area) => [name, area]);
  });
  for (const [name, area] of spots.sort(([, a], [, b]) => b.width * b.height - a.width * a.height)) {
    const spot = svg.appendChild(document.createElementNS(svg.namespaceURI, "rect"));
    for (const key of ["x", "y", "width", "height"]) spot.setAttribute(key, area[key]);
    spot.setAttribute("rx", area.round ? area.width / 2 : 6);
    spot.setAttribute("class", picked.includes(name) ? "spot picked" : "spot");
    spot.dataset.name = name;
    spot.onclick = () => pick(name);
  }
}

function showChoices() {
  const moves = fitting();
  $("clear").hidden = !picked.length;
  $("clear").textContent = `${picked.join(", ")}: click to start again`;
  $("moves").replaceChildren(
    ...moves.map((move) => {
      const button = element("button", move.label, { value: move.text, onclick: () => play(move) });
      button.append(element("small", cards.get(namesIn(move)[0])?.description ?? ""));
      return button;
    }),
  );
  markSpots([...new Set([...picked, ...moves.flatMap(rest)])]);
}

function status() {
  const { outcome, prompt } = message.view;
  const named = (seats) => seats.map((seat) => message.names[seat]).join(" and ");
  if (outcome) {
    const nobody = outcome.rewards.every((reward) => reward < 0) ? "The game is lost" : "Nobody wins";
    const who = outcome.winners.length ? `Won by ${named(outcome.winners)}` : nobody;
    return `${who}: ${outcome.reason} (scores ${outcome.scores.join(", ")}).`;
  }
  if (prompt) return prompt.text;
  const waiting = message.deciding.length ? `Waiting for ${named(message.deciding)}.` : "Waiting.";
  return message.chosen ? `You chose: ${message.chosen.label}. ${waiting}` : waiting;
}

function show() {
  const { names, seat, deciding, resigned } = message;
  document.title = `${message.moves.length ? "Your move: " : ""}${spec.game}`;
  $("picture").replaceChildren(new DOMParser().parseFromString(message.picture, "image/svg+xml").documentElement);
  $("seats").replaceChildren(
    ...names.map((name, at) => {
      const notes = `${at === seat ? " (you)" : ""}${resigned.includes(at) ? " (resigned)" : ""}`;
      const className = deciding.includes(at) ? "deciding" : "";
      return element("li", `${spec.seat_names[at]}: ${name}${notes}`, { className });
    }),
  );
  $("prompt").textContent = status();
  $("controls").hidden = seat === null || message.view.is_over || resigned.includes(seat);
  $("passing").checked = message.passing;
  for (const event of message.events) $("events").prepend(element("li", event.text));
  showChoices();
  Object.assign(document.body.dataset, { digest: message.digest, over: message.view.is_over });
  document.body.ariaBusy = false;
}

$("clear").onclick = () => pick(picked[0]);
$("passing").onchange = () => send("passing", { on: $("passing").checked });
$("resign").onclick = () => confirm("Resign this match?") && send("resign");

while (!message.view?.is_over) {
  let next;
  try {
    next = await (await fetch(`message?since=${message.event_count}&unlike=${message.digest}`)).json();
  } catch {
    $("notice").textContent = "The server does not answer. Reload to try again.";
    break;
  }
  if (next.digest === message.digest) continue;
  if (next.ticket !== message.ticket) picked = [];
  message = next;
  show();
}
