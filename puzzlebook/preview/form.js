// The server's description of the settings -> the form, with its values and its errors.

import * as controls from "./controls.js";
import { button, byId, element } from "./dom.js";
import { picker } from "./picker.js";

const BY_NAME = { difficulty: controls.difficulty, page: controls.choiceOrOther, roster: controls.roster };
const BY_FORM = {
  picker,
  choice: controls.choice,
  switch: controls.toggle,
  file: controls.file,
  paragraphs: controls.lines,
  table: controls.lines,
};

function controlFor(field, draft) {
  const plain = field.hint === "COLOUR" ? controls.colour : controls.text;
  return (BY_NAME[field.name] ?? BY_FORM[field.form] ?? plain)(field, draft);
}

function buildField(field, draft, showsHelp) {
  const { name } = field;
  const control = controlFor(field, draft);
  const label = element(control.input ? "label" : "span", { className: "label" }, field.label);
  const undo = () => {
    draft.set(name, null);
    firstInput(box).focus();
  };
  const reset = button("Reset", undo, { className: "link reset", ariaLabel: `Reset ${field.label}` });
  const help = showsHelp && element("p", { className: "help", id: `help-${name}` }, field.help);
  const error = element("p", { className: "error", id: `error-${name}` });
  const head = element("div", { className: "head" }, label, reset, control.aside);
  const box = element("div", { className: `field ${field.form}`, id: `field-${name}` }, head, ...control.nodes, help, error);
  if (control.input) control.input.id = label.htmlFor = `input-${name}`;
  else Object.assign(box, { role: "group", ariaLabel: field.label });
  (control.input ?? box).setAttribute("aria-describedby", `${help ? help.id : ""} ${error.id}`.trim());
  return { ...control, name, label: field.label, box, reset, error };
}

const firstInput = (box) => box.querySelector(":scope > :is(input, select, textarea), .row > *, .drop button, .tile :checked") ?? box;

export class Form {
  #fields = new Map();
  #draft;
  #values;

  constructor(description, draft) {
    this.#draft = draft;
    const described = new Map(description.fields.map((field) => [field.name, field]));
    const group = (names, showsHelp) => {
      for (const name of names) this.#fields.set(name, buildField(described.get(name), draft, showsHelp));
      return element("div", { className: "fields" }, ...names.map((name) => this.#fields.get(name).box));
    };
    for (const [title, names] of description.steps) {
      byId("steps").append(element("section", {}, element("h2", {}, title), group(names, false)));
    }
    for (const [title, names] of description.topics) {
      byId("topics").append(element("details", {}, element("summary", {}, title), group(names, true)));
    }
    this.#acceptDrops();
    this.showValues(description.defaults);
    // An emptied box shows what applies instead, once it has been left.
    byId("settings").addEventListener("change", ({ target }) => target.type === "text" && this.showValues());
  }

  /** The user's own values are shown as they were typed, right or wrong; the rest are the server's. */
  showValues(values = this.#values) {
    this.#values = values;
    const { changes } = this.#draft;
    for (const field of this.#fields.values()) {
      const value = changes[field.name] ?? values[field.name] ?? "";
      field.show(Array.isArray(value) ? value.join(", ") : value);
      field.reset.hidden = !(field.name in changes);
    }
  }

  /** What a count means, and what it comes to when left empty, depend on the rest of the book. */
  explainCount(count) {
    const { box, input, label } = this.#fields.get("count");
    box.querySelector(".label").textContent = this.#values.roster ? "Mazes per pupil" : label;
    input.placeholder = count;
  }

  showProblems(problems) {
    for (const field of this.#fields.values()) {
      const own = problems.filter((problem) => problem.setting === field.name);
      field.error.textContent = own.map((problem) => problem.message).join("\n");
      if (field.input) field.input.ariaInvalid = own.length > 0;
      const fold = field.box.closest("details");
      if (own.length && fold) fold.open = true;
    }
  }

  /** A button that leads to a setting's field, if it has one. */
  linkTo(name) {
    const field = this.#fields.get(name);
    const go = () => {
      field.box.scrollIntoView({ block: "center" });
      firstInput(field.box).focus();
    };
    return field && button(`Go to “${field.label}”`, go, { className: "link" });
  }

  /** A file dropped on a field goes there. Anywhere else, its ending says what it is for. */
  #acceptDrops() {
    const hasFiles = (event) => event.dataTransfer.types.includes("Files");
    const light = (isOn) => document.body.classList.toggle("dropping", isOn);
    document.ondragleave = () => light(false);
    document.ondragover = (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      light(true);
    };
    document.ondrop = (event) => {
      light(false);
      const files = [...event.dataTransfer.files];
      if (!files.length) return;
      event.preventDefault();
      const ending = `.${files[0].name.split(".").at(-1).toLowerCase()}`;
      const usual = ["roster", "font"].find((name) => controls.ACCEPTED[name].split(",").includes(ending));
      const under = [...this.#fields.values()].find((field) => field.take && field.box.contains(event.target));
      const field = under ?? this.#fields.get(usual ?? "shape");
      document.activeElement.blur(); // or a box that is being typed in would keep its text
      field.take(files);
      field.box.scrollIntoView({ block: "nearest" });
    };
  }
}
