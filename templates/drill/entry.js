// Conveniences for entering an answer. All reading of it is done by the server.
const PAUSE = 180;
const pending = new WeakMap();
const boxesOf = (entry) => [...entry.querySelectorAll("input:not([type], :disabled)")];

function preview(entry) {
  const output = entry.querySelector(".preview");
  const request = async () => {
    const body = new URLSearchParams({ token: entry.closest("form").token.value, part: entry.dataset.part });
    for (const box of boxesOf(entry)) body.append("answer", box.value);
    const reply = await fetch(entry.dataset.preview, { method: "POST", body }).catch(() => null);
    const html = reply?.ok ? await reply.text() : "";
    if (pending.get(entry) === timer) output.innerHTML = html.trim();
  };
  clearTimeout(pending.get(entry));
  const timer = setTimeout(request, PAUSE);
  pending.set(entry, timer);
}

function setOneLine(entry, isOneLine) {
  const [first, ...others] = entry.querySelectorAll(".grid input");
  entry.querySelector(".grids").classList.toggle("one-line", isOneLine);
  entry.querySelector("[data-one-line]").ariaPressed = isOneLine;
  for (const box of others) box.disabled = isOneLine;
  first.dataset.place ??= first.ariaLabel;
  first.ariaLabel = isOneLine ? "The whole answer" : first.dataset.place;
  first.focus();
  first.select();
}

/** Arrows move between cells, and Enter goes on to an empty one before it sends anything. */
function cellFor(event, box) {
  const cells = boxesOf(box.closest(".entry"));
  const at = cells.indexOf(box);
  const columns = Number(box.closest(".grid").dataset.columns);
  const moves = {
    ArrowUp: cells[at - columns],
    ArrowDown: cells[at + columns],
    ArrowLeft: box.selectionEnd === 0 && cells[at - 1],
    ArrowRight: box.selectionStart === box.value.length && cells[at + 1],
    Enter: [...cells.slice(at + 1), ...cells.slice(0, at)].find((cell) => !cell.value.trim()),
  };
  return moves[event.key];
}

/** An option's letter, a line's number, or the first letter of true or false. */
function tickFor(event, entry) {
  const ticks = [...entry.querySelectorAll("[type=radio], [type=checkbox]")];
  const key = event.key.toLowerCase();
  return ticks.find((tick) => tick.value.toLowerCase() === key) ?? ticks.find((tick) => tick.value[0] === key);
}

document.addEventListener("keydown", (event) => {
  const form = event.target.closest("form");
  const entry = event.target.closest(".entry");
  if (!form || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const hint = event.key === "?" && form.querySelector("button[value=hint]");
  const tick = entry && tickFor(event, entry);
  const cell = !event.shiftKey && event.target.matches(".grid input") && cellFor(event, event.target);
  if (!(hint || tick || cell)) return;
  event.preventDefault();
  (tick || cell)?.focus?.();
  if (cell) cell.select();
  else (hint || tick).click();
});

document.addEventListener("input", ({ target }) => {
  const entry = target.closest(".entry");
  if (entry?.dataset.preview) preview(entry);
  if (!entry || target.type !== "checkbox" || !target.checked) return;
  for (const other of entry.querySelectorAll(":checked")) {
    if ((other.value === "none") !== (target.value === "none")) other.checked = false;
  }
});

// A whole answer, begun with a bracket or pasted into the first cell, gets a whole line.
document.addEventListener("beforeinput", ({ target, data }) => {
  if (!target.matches(".grids:not(.one-line) > :first-child > :first-child") || target.value) return;
  if (/^\s*\[|[;\t\n]|,\s/.test(data ?? "")) setOneLine(target.closest(".entry"), true);
});

document.addEventListener("click", ({ target }) => {
  const entry = target.closest(".entry");
  const button = entry && target.closest("button");
  if (!button) return;
  const [box] = boxesOf(entry);
  const { letter } = button.dataset;
  if (letter) {
    const letters = box.value.toUpperCase().match(/[A-Z]/g) ?? [];
    const order = letters.includes(letter) ? letters.filter((each) => each !== letter) : [...letters, letter];
    box.value = order.join(", ");
    for (const option of entry.querySelectorAll("[data-letter]")) option.ariaPressed = order.includes(option.dataset.letter);
  } else {
    setOneLine(entry, button.ariaPressed !== "true");
  }
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

// The verdict says how the answer was read, so the preview gives way to it.
document.addEventListener("answered", ({ target: entry }) => {
  clearTimeout(pending.get(entry));
  pending.delete(entry);
  entry.querySelector(".preview")?.replaceChildren();
});
