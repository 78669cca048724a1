// Joins the form, the stage and the server.

import { fetchFile, fetchForm, fetchPages } from "./api.js";
import { byId, counted, element } from "./dom.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { Stage, discard, imagesOf } from "./stage.js";

const DOWNLOAD_GRACE_MS = 60_000; // for the browser to save a file before its bytes are let go

const description = await fetchForm();
const draft = new Draft(description);
await draft.restore();
const form = new Form(description, draft);
const stage = new Stage(refresh);
let isDrawing = false;
let isOutdated = false;

/**
 * One request is out at a time, and its reply is dropped if anything has changed meanwhile.
 * So a late reply never replaces a newer one, and quick typing queues no work.
 */
async function refresh() {
  isOutdated = true;
  if (isDrawing) return;
  byId("stage").ariaBusy = isDrawing = true;
  while (isOutdated) {
    isOutdated = false;
    try {
      const reply = await fetchPages(description, draft, stage.view);
      const images = await imagesOf(isOutdated ? [] : reply.pages);
      if (isOutdated) discard(images);
      else show(reply, images);
    } catch (error) {
      if (!isOutdated) showFailure(error);
    }
  }
  byId("stage").ariaBusy = isDrawing = false;
}

function show(reply, images) {
  const { book, values, problems } = reply;
  if (!description.book) draft.keepSeed(values.seed);
  stage.show(reply, images);
  form.showValues(values);
  form.explainCount(book.count);
  showProblems(problems);
  byId("summary").textContent = `${counted(book.mazes, "maze")} · ${counted(book.pages, "page")} · seed ${values.seed}`;
  document.querySelector("[data-download=key]").disabled = !book.has_key;
  if (description.book) {
    const sections = book.sections > 1 ? ` Its ${book.sections} sections are kept, and a change here applies to them all.` : "";
    byId("loaded").textContent = `Started from ${description.book.name}.${sections}`;
    byId("loaded").hidden = false;
  }
}

function showProblems(problems) {
  form.showProblems(problems);
  const lines = problems.map(({ setting, message }) => element("p", {}, `${message} `, form.linkTo(setting)));
  byId("notice").replaceChildren(...lines);
}

function showFailure(error) {
  showProblems(error.problems ?? [{ setting: "", message: `Something went wrong: ${error.message}` }]);
}

async function download(button) {
  const main = document.querySelector("[data-download=book]");
  if (main.ariaBusy === "true") return;
  main.ariaBusy = true;
  byId("download-menu").togglePopover(false);
  try {
    const file = await fetchFile(description, draft, button.dataset.download);
    const href = URL.createObjectURL(file);
    element("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
  } catch (error) {
    showFailure(error);
  }
  main.ariaBusy = false;
}

draft.onchange = (name) => {
  if (name === "template" || name === null) stage.rewind();
  stage.follow(name);
  form.showValues();
  refresh();
};
byId("shuffle").onclick = () => draft.set("seed", String(100_000 + Math.floor(Math.random() * 900_000)));
byId("start-over").onclick = () => confirm("Forget all your changes and files?") && draft.clear();
for (const button of document.querySelectorAll("[data-download]")) button.onclick = () => download(button);
refresh();
