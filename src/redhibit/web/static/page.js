"use strict";

// A file input that covers its box takes dropped files by itself.
for (const input of document.querySelectorAll(".drop input")) {
  input.addEventListener("change", () => input.files.length && input.form.requestSubmit());
}

// A drop beside the box would make the browser leave the page for the file.
for (const kind of ["dragover", "drop"]) {
  window.addEventListener(kind, (event) => event.target.type === "file" || event.preventDefault());
}

async function followProgress(box) {
  const job = await (await fetch(box.dataset.progress)).json();
  if (job.finished) return location.reload();
  box.querySelector("[role=status]").textContent = job.step;
  const bar = box.querySelector("progress");
  if (job.total > 1) bar.value = job.done / job.total;
  else bar.removeAttribute("value");
  setTimeout(followProgress, 200, box);
}

const working = document.getElementById("working");
if (working) followProgress(working);

// Saves one field, and takes the fresh checks from the page that comes back.
async function save(form, field) {
  const status = form.querySelector("[role=status]");
  try {
    const body = new URLSearchParams([[field.name, field.value]]);
    const response = await fetch(location.pathname, { method: "POST", body });
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!response.ok) throw new Error(fresh.querySelector(".lines").textContent);
    for (const part of document.querySelectorAll("[data-refresh]")) {
      const update = fresh.getElementById(part.id);
      if (update) part.replaceChildren(...update.childNodes);
    }
    status.textContent = "Saved.";
  } catch (error) {
    status.textContent = `Not saved. ${error.message}`;
  }
}

for (const form of document.querySelectorAll("form[data-autosave]")) {
  let queue = Promise.resolve();
  form.addEventListener("change", ({ target }) => {
    form.querySelector("[role=status]").textContent = "Saving…";
    queue = queue.then(() => save(form, target));
  });
  // Enter in a field means "next", not "leave this page".
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target.type !== "text") return;
    event.preventDefault();
    const fields = [...form.querySelectorAll("details[open] input")];
    (fields[fields.indexOf(event.target) + 1] ?? form.querySelector("button")).focus();
  });
}
