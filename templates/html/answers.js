"use strict";
(() => {
  const button = document.getElementById("save");
  const { paper, owner, saved } = button.dataset;
  const boxes = [...document.querySelectorAll("input[name]:not([readonly])")];
  const draftName = (box) => `examsmith/${paper}/${owner}/${box.name}`;
  const typed = (name) => document.querySelector(`input[name="${name}"]`)?.value.trim() ?? "";

  // A browser may refuse storage, which must not stop the student from saving a file.
  function withStorage(use) {
    try {
      use(localStorage);
    } catch (error) {
      console.warn("Drafts are not being kept.", error);
    }
  }

  function answers() {
    const found = {};
    for (const box of document.querySelectorAll("input[data-part]")) {
      const label = box.dataset.part;
      found[label] = [found[label], box.value.trim()].filter(Boolean).join("\n");
    }
    return found;
  }

  function save() {
    const record = {
      examsmith_answers: 1,
      paper,
      student_id: typed("student_id"),
      name: typed("name"),
      saved: new Date().toISOString(),
      answers: answers(),
    };
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([JSON.stringify(record, null, 2)], { type: "application/json" }));
    link.download = `answers-${paper}.json`;
    link.click();
    const texts = Object.values(record.answers);
    const values = { file: link.download, n: texts.filter(Boolean).length, total: texts.length };
    document.getElementById("status").textContent = saved.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  }

  for (const box of boxes) {
    withStorage((drafts) => (box.value = drafts.getItem(draftName(box)) ?? box.value));
    box.addEventListener("input", () => withStorage((drafts) => drafts.setItem(draftName(box), box.value)));
  }
  button.addEventListener("click", save);
})();
