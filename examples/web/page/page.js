// A client for any game. Each move lists the ids of what to click in the picture, and that is all that it needs.

const $ = (id) => document.getElementById(id);
const spec = await (await fetch("spec")).json();
const ANY_ORDER = { reroll: "die-", switch: "planet-" };
let message = { event_count: 0, digest: "", moves: [] };
let picked = [];
let byKeyboard = false;

function element(tag, text, properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

/** Which of the ids that are `left` of a move may be clicked now: the first, or any of its dice or planets. */
function nextOf(move, left) {
  const alike = move.type in ANY_ORDER ? left.filter((id) => id.startsWith(ANY_ORDER[move.type])) : [];
  const waits = (id) => id.startsWith("die-") && left.includes(id.replace(/\d+$/, (number) => number - 1));
  return alike.length ? alike.filter((id) => !waits(id)) : left.slice(0, 1);
}

/** The ids that a move still needs after those picked so far, or null if they do not lead to it. */
function rest(move) {
  let left = move.elements;
  for (const id of picked) {
    if (!nextOf(move, left).includes(id)) return null;
    left = left.toSpliced(left.indexOf(id), 1);
  }
  return left;
}

const fitting = () => message.moves.filter(rest);
const lit = () => [...document.querySelectorAll(".open")];

/** A click either makes a move, or narrows the moves down. On something picked already, it takes that back. */
function pick(id) {
  const again = picked.includes(id);
  picked = again ? picked.slice(0, picked.indexOf(id)) : [...picked, id];
  const moves = fitting();
  if (!again && moves.length === 1 && !rest(moves[0]).length) return play(moves[0]);
  showChoices();
  if (byKeyboard) ($("menu").firstChild ?? lit()[0])?.focus();
  else if (!$("menu").firstChild && !lit().some(inSight)) lit()[0]?.scrollIntoView({ block: "center" });
}

function inSight(part) {
  const { top, bottom } = part.getBoundingClientRect();
  return bottom > 0 && top < document.querySelector("footer").getBoundingClientRect().top;
}

function showNext() {
  const parts = lit(), after = parts.findLastIndex(inSight) + 1;
  const part = parts[after] ?? parts[0];
  part.scrollIntoView({ block: "center" });
  part.focus({ preventScroll: true });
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

function light(id, className, label) {
  const part = $(id);
  for (const [name, value] of Object.entries({ class: className, tabindex: 0, role: "button", "aria-label": label })) {
    part.setAttribute(name, value);
  }
}

function buttonFor(move) {
  const button = element("button", move.label, { value: move.text, onclick: () => play(move) });
  button.append(element("small", message.meanings[move.text]));
  return button;
}

/** Lights what may be clicked next. Moves that need no further click, but have rivals, go in the menu. */
function showChoices() {
  for (const part of document.querySelectorAll(".open, .picked")) {
    for (const name of ["class", "tabindex", "role", "aria-label"]) part.removeAttribute(name);
  }
  const moves = fitting();
  const steps = moves.flatMap((move) => nextOf(move, rest(move)).map((id) => ({ id, move })));
  for (const [id, ways] of Map.groupBy(steps, (step) => step.id)) {
    light(id, "open", ways.length === 1 ? ways[0].move.label : `${id.replaceAll("-", " ")}: ${ways.length} moves`);
  }
  for (const id of picked) light(id, "picked", `Take back ${id.replaceAll("-", " ")}`);
  $("menu").replaceChildren(...moves.filter((move) => !rest(move).length).map(buttonFor));
  $("clear").hidden = !picked.length;
  $("next").hidden = !steps.length;
  $("moves").replaceChildren(...moves.map(buttonFor));
}

/** Each panel of the picture stands alone, so the page can lay them out to suit the window. */
function showPicture() {
  const picture = new DOMParser().parseFromString(message.picture, "image/svg+xml").documentElement;
  $("picture").style.background = picture.querySelector("rect").getAttribute("fill");
  $("table").replaceChildren(...picture.querySelectorAll("svg.table"));
  $("hands").replaceChildren(...picture.querySelectorAll("svg.seat"));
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
  showPicture();
  $("seats").replaceChildren(
    ...names.map((name, at) => {
      const notes = `${at === seat ? " (you)" : ""}${resigned.includes(at) ? " (resigned)" : ""}`;
      const className = deciding.includes(at) ? "deciding" : "";
      return element("li", `${spec.seat_names[at]}: ${name}${notes}`, { className });
    }),
  );
  $("prompt").textContent = status();
  $("list").hidden = $("controls").hidden = seat === null || message.view.is_over || resigned.includes(seat);
  $("passing").checked = message.passing;
  for (const event of message.events) $("events").prepend(element("li", event.text));
  showChoices();
  if (byKeyboard && document.activeElement === document.body) lit()[0]?.focus();
  Object.assign(document.body.dataset, { digest: message.digest, over: message.view.is_over });
  document.body.ariaBusy = false;
}

function press({ target }) {
  const part = target.closest(".open, .picked");
  if (part && document.body.ariaBusy !== "true") pick(part.id);
}

$("picture").onclick = press;
document.onpointerdown = () => (byKeyboard = false);
document.onkeydown = (event) => {
  byKeyboard = true;
  if (event.key === "Escape" && picked.length) pick(picked[0]);
  if (["Enter", " "].includes(event.key) && event.target.matches(".open, .picked")) {
    event.preventDefault();
    press(event);
  }
};
$("clear").onclick = () => pick(picked[0]);
$("next").onclick = showNext;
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
