"use strict";

const findings = [...document.querySelectorAll(".finding")];
const search = document.getElementById("search");
const filter = document.getElementById("filter");
let current = null;

function highlight(quote) {
  for (const mark of document.querySelectorAll("#contract mark")) mark.parentNode.textContent += "";
  document.querySelector(".quote.shown")?.classList.remove("shown");
  if (!quote) return;
  quote.classList.add("shown");
  for (const [id, start, end] of JSON.parse(quote.dataset.places)) {
    const text = document.getElementById(id).lastElementChild;
    // The server counts characters, and JavaScript would count some of them twice.
    const letters = [...text.textContent];
    const mark = document.createElement("mark");
    mark.textContent = letters.slice(start, end).join("");
    text.replaceChildren(letters.slice(0, start).join(""), mark, letters.slice(end).join(""));
  }
  document.querySelector("#contract mark")?.scrollIntoView({ block: "center" });
}

function choose(finding) {
  if (current && current !== finding) current.open = false;
  current = finding;
  finding.open = true;
  applyFilter();
  history.replaceState(null, "", `#${finding.id}`);
  highlight(finding.querySelector(".quote"));
  finding.querySelector("summary").focus({ preventScroll: true });
  finding.scrollIntoView({ block: "nearest" });
}

// The open finding stays in view, even when a decision has just settled it.
function applyFilter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const finding of findings) {
    const parts = finding.querySelectorAll("summary, p, q, dd");
    const text = `${finding.id} ${[...parts].map((part) => part.textContent).join(" ")}`.toLowerCase();
    const fits = finding.dataset.kinds.split(" ").includes(filter.value) && words.every((word) => text.includes(word));
    finding.hidden = !fits && !finding.open;
  }
  for (const group of document.querySelectorAll(".group")) group.hidden = !group.querySelector(".finding:not([hidden])");
  document.getElementById("none").hidden = findings.some((finding) => !finding.hidden);
}

function move(step) {
  const shown = findings.filter((finding) => !finding.hidden);
  const next = shown[shown.includes(current) ? shown.indexOf(current) + step : 0];
  if (next) choose(next);
}

// A finding with the words in its title comes before one that only quotes them.
function chooseBestMatch() {
  const shown = findings.filter((finding) => !finding.hidden);
  const words = search.value.toLowerCase().split(/\s+/);
  const title = (finding) => `${finding.id} ${finding.querySelector("summary").textContent}`.toLowerCase();
  const best = shown.find((finding) => words.every((word) => title(finding).includes(word))) ?? shown[0];
  if (best) choose(best);
}

function followAddress() {
  const named = findings.find((finding) => `#${finding.id}` === location.hash);
  if (named) choose(named);
}

for (const finding of findings) {
  finding.querySelector("summary").addEventListener("click", (event) => {
    if (finding.open) return;
    event.preventDefault();
    choose(finding);
  });
}
for (const quote of document.querySelectorAll(".quote")) quote.addEventListener("click", () => highlight(quote));
for (const control of [search, filter]) {
  control.addEventListener("input", () => {
    if (current) current.open = false;
    applyFilter();
  });
}
window.addEventListener("hashchange", followAddress);
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const typing = event.target.matches("input, select");
  const onFinding = event.target.matches("summary");
  if (typing && event.key === "Escape") event.target.blur();
  else if (event.target === search && event.key === "Enter") chooseBestMatch();
  else if (typing) return;
  else if (event.key === "j" || (onFinding && event.key === "ArrowDown")) move(1);
  else if (event.key === "k" || (onFinding && event.key === "ArrowUp")) move(-1);
  else if (event.key === "/") search.focus();
  else return;
  event.preventDefault();
});

applyFilter();
followAddress();
