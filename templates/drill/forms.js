// Sends an attempt's forms without leaving the page, so that the view stays put, a verdict is
// announced, and nothing typed is lost if the server cannot be reached.
document.documentElement.classList.add("has-script");

const alarm = document.getElementById("alarm");
const parse = (html) => new DOMParser().parseFromString(html, "text/html");
let shownPath = location.pathname;

export function announce(text) {
  // A new element is read out even when its words are those of the last.
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById("announcer").replaceChildren(line);
}

/** The server's reply; or null, once the student has been told why there is none. */
export async function post(address, pairs) {
  try {
    const reply = await fetch(address, { method: "POST", body: new URLSearchParams(pairs) });
    const trouble = reply.ok ? "" : parse(await reply.text()).getElementById("trouble")?.textContent;
    alarm.textContent = trouble ?? "The server refused that.";
    return reply.ok ? reply : null;
  } catch {
    alarm.textContent = "The server cannot be reached, so that was not saved. Try again in a moment.";
    return null;
  }
}

/** On a touch screen, focus would raise the keyboard over a problem that has not been read. */
function focusFirstField() {
  const field = document.querySelector(".current .entry input");
  if (field && matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
  return field === document.activeElement;
}

function show(page, address, action) {
  const attemptOf = (root) => root.querySelector("[data-attempt]")?.dataset.attempt;
  const isSameAttempt = attemptOf(page) === attemptOf(document);
  const entry = document.querySelector(".current .entry");
  const focused = document.activeElement;
  // A hint leaves what is half typed, and a wrong answer leaves the cursor where it was.
  const twin = isSameAttempt && entry ? page.getElementById(entry.id) : null;
  const content = [...page.querySelector("main").childNodes];
  const marked = page.querySelector("[autofocus]");
  marked?.removeAttribute("autofocus");
  if (twin) {
    const described = twin.querySelector("input").getAttribute("aria-describedby");
    for (const input of entry.querySelectorAll("input")) input.setAttribute("aria-describedby", described);
    if (action === "answer") entry.dispatchEvent(new Event("answered", { bubbles: true }));
    twin.replaceWith(entry);
  }
  document.querySelector("main").replaceChildren(...content);
  document.title = page.title;

  if (!isSameAttempt) {
    history.pushState(null, "", address);
    shownPath = location.pathname;
    scrollTo(0, 0);
    if (focusFirstField()) announce(`New problem: ${document.querySelector("h1").textContent}`);
    else document.querySelector("h1").focus({ preventScroll: true });
    return;
  }
  const kept = twin && (entry.contains(focused) ? focused : entry.querySelector(":checked") ?? entry.querySelector("input"));
  (kept ?? marked)?.focus({ preventScroll: true });
  document.querySelector(".current, .onward")?.scrollIntoView({ block: "nearest" });
  announce([...document.querySelectorAll("[data-announce]")].map((news) => news.textContent).join(" "));
}

let isSending = false;

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-swap]")) return;
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  try {
    const data = new FormData(form, event.submitter);
    const reply = await post(form.getAttribute("action"), [...data, ["swap", "yes"]]);
    if (reply) show(parse(await reply.text()), reply.headers.get("Content-Location"), data.get("action"));
  } finally {
    isSending = false;
  }
});

addEventListener("popstate", () => location.pathname === shownPath || location.reload());

if (!document.querySelector("[autofocus]")) focusFirstField();
