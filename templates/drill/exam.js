// A mock exam's clock, and saving as the student types. The server keeps the real time.
import { announce, post } from "./forms.js";

const PAUSE = 700;
const RETRY = 5000;
const WARNINGS = [600, 300, 60];

function run(form) {
  const [clock, saved, unanswered] = ["clock", "saved", "unanswered"].map((id) => document.getElementById(id));
  const entries = [...form.querySelectorAll(".entry")];
  const valuesOf = (entry) => new FormData(form).getAll(entry.querySelector("input").name);
  const unsaved = new Set();
  let deadline = Date.now() + 1000 * form.dataset.seconds;
  let lastLeft = Number(form.dataset.seconds);
  let timer;
  let saving = Promise.resolve();

  async function save() {
    const sent = [...unsaved];
    unsaved.clear();
    const pairs = sent.flatMap((entry) => valuesOf(entry).map((value) => [entry.querySelector("input").name, value]));
    const reply = await post(form.getAttribute("action"), [["token", form.token.value], ["action", "autosave"], ...pairs]);
    if (!reply) {
      sent.forEach((entry) => unsaved.add(entry));
      saveAfter(RETRY);
      return;
    }
    const { over, seconds } = await reply.json();
    deadline = Date.now() + 1000 * seconds;
    if (over) location.reload();
    if (!unsaved.size) saved.textContent = "All saved";
  }

  function saveAfter(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => (saving = saving.then(save)), delay);
  }

  function count() {
    const blank = entries.filter((entry) => !valuesOf(entry).some((value) => value.trim())).length;
    unanswered.textContent = blank ? `Unanswered: ${blank} of ${entries.length} parts.` : "Every part has an answer.";
  }

  const ticking = setInterval(() => {
    const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.classList.toggle("late", left <= WARNINGS[1]);
    const passed = WARNINGS.findLast((mark) => left <= mark && mark < lastLeft);
    if (passed) announce(passed === 60 ? "One minute left." : `${passed / 60} minutes left.`);
    lastLeft = left;
    if (left) return;
    clearInterval(ticking);
    form.requestSubmit(form.querySelector("[value=hand-in]"));
  }, 250);

  form.addEventListener("input", ({ target }) => {
    unsaved.add(target.closest(".entry"));
    saved.textContent = "Saving…";
    count();
    saveAfter(PAUSE);
  });
  form.addEventListener("focusout", () => unsaved.size && saveAfter(0));

  // Enter, in a field, goes on to the next part.
  form.addEventListener("submit", (event) => {
    if (event.submitter.value !== "save") return;
    event.preventDefault();
    const next = entries[entries.indexOf(document.activeElement.closest(".entry")) + 1];
    (next?.querySelector("input") ?? form.querySelector("[value=hand-in]")).focus();
  });
  count();
}

const form = document.getElementById("exam");
if (form) run(form);
