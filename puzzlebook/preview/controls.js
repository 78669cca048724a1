// One control for each form of setting. Each takes a field and the draft, and returns:
// its `nodes`; its `input`, if one element stands for it; `show(value)`; and perhaps `take(files)`.

import { button, element, fill, isBeingTyped } from "./dom.js";

export const ACCEPTED = {
  picture: ".png,.jpg,.jpeg,.webp,.svg",
  roster: ".txt,.csv,.tsv,.xlsx,.xls,.ods",
  font: ".ttf,.otf,.ttc",
};
const PASTED = "names.txt";

const option = ({ value, label }) => element("option", { value }, label);

export function text(field, draft, tag = "input") {
  const placeholder = field.emptied === "" || field.has_default ? "" : "Automatic";
  const input = element(tag, { dir: "auto", autocomplete: "off", placeholder });
  if (field.emptied === "none" || field.hint === "WORDS") input.placeholder = "None";
  if (field.hint === "N") input.inputMode = "numeric";
  input.oninput = () => draft.set(field.name, input.value.trim() ? input.value : field.emptied);
  const show = (value) => fill(input, value === field.emptied ? "" : value);
  return { nodes: [input], input, show };
}

export const lines = (field, draft) => text(field, draft, "textarea");

export function colour(field, draft) {
  const typed = text(field, draft);
  const swatch = element("input", { type: "color", ariaLabel: `Pick the ${field.label}` });
  swatch.oninput = () => draft.set(field.name, swatch.value);
  const show = (value) => {
    typed.show(value);
    // A canvas turns a colour's name into the code that the swatch needs.
    const pen = element("canvas").getContext("2d");
    pen.fillStyle = "#d5dadf";
    pen.fillStyle = value;
    swatch.value = pen.fillStyle;
  };
  return { nodes: [element("div", { className: "row" }, swatch, typed.input)], input: typed.input, show };
}

export function toggle(field, draft) {
  const input = element("input", { type: "checkbox", role: "switch" });
  input.onchange = () => draft.set(field.name, input.checked);
  return { nodes: [input], input, show: (value) => (input.checked = value === true) };
}

export function choice(field, draft) {
  const automatic = field.has_default ? [] : [{ value: "", label: "Automatic" }];
  const input = element("select", {}, ...[...automatic, ...field.choices].map(option));
  input.onchange = () => draft.set(field.name, input.value || null);
  return { nodes: [input], input, show: (value) => (input.value = value) };
}

/** Named choices, and a box for any other value. */
export function choiceOrOther(field, draft) {
  const choices = [...field.choices, { value: "", label: "Other size" }];
  const input = element("select", {}, ...choices.map(option));
  const other = element("input", { ariaLabel: `Other ${field.label}`, placeholder: "6x9in", hidden: true });
  other.oninput = () => other.value.trim() && draft.set(field.name, other.value);
  input.onchange = () => {
    other.hidden = Boolean(input.value);
    if (input.value) draft.set(field.name, input.value);
    else other.value = "";
  };
  const show = (value) => {
    if (isBeingTyped(other)) return;
    const named = field.choices.find((each) => [each.value, each.about].includes(value.toLowerCase()));
    input.value = named?.value ?? "";
    other.hidden = Boolean(named);
    if (!named) other.value = value;
  };
  return { nodes: [input, other], input, show };
}

export function difficulty(field, draft) {
  const input = element("select", {}, ...field.choices.map(option));
  const last = element("select", { ariaLabel: "Difficulty of the last maze" });
  const about = element("p", { className: "help" });
  const levels = field.choices.filter((each) => each.value !== "classic");
  const harderThan = (value) => {
    const place = levels.findIndex((level) => level.value === value);
    return place < 0 ? [] : levels.slice(place + 1);
  };
  input.onchange = last.onchange = () => {
    const rises = harderThan(input.value).some((level) => level.value === last.value);
    draft.set(field.name, rises ? `${input.value}..${last.value}` : input.value);
  };
  const show = (value) => {
    const [low, high = ""] = value.split("..");
    if (last.dataset.above !== low) {
      const ramps = harderThan(low).map((level) => ({ ...level, label: `Rising to ${level.value}` }));
      last.replaceChildren(...[{ value: "", label: "Stays the same" }, ...ramps].map(option));
      last.disabled = !ramps.length;
      last.dataset.above = low;
    }
    [input.value, last.value] = [low, high];
    const named = field.choices.filter((each) => [low, high].includes(each.value));
    about.textContent = named.map((each) => `${each.label}: ${each.about.split(":")[0]}.`).join(" ");
  };
  return { nodes: [element("div", { className: "row" }, input, last), about], input, show };
}

/** A button that opens the system's file chooser. */
export function chooser(label, accept, multiple, take) {
  const input = element("input", { type: "file", accept, multiple, hidden: true });
  input.onchange = async () => {
    if (input.files.length) await take([...input.files]);
    input.value = ""; // so that the same file can be chosen again after it is edited
  };
  return [button(label, () => input.click()), input];
}

export function file(field, draft) {
  const take = (files) => draft.upload(field.name, files.slice(0, 1), false);
  const [choose, input] = chooser("Choose a file", ACCEPTED[field.name] ?? ACCEPTED.picture, false, take);
  const name = element("span", { className: "file-name" });
  const remove = button("Remove", () => draft.set(field.name, field.emptied), { className: "link" });
  const show = (value) => {
    remove.hidden = !value || value === field.emptied;
    name.textContent = remove.hidden ? "or drop it here" : value;
  };
  return { nodes: [element("div", { className: "drop" }, choose, input, name, remove)], show, take };
}

export function roster(field, draft) {
  const upload = file(field, draft);
  const names = element("textarea", {
    ariaLabel: "Names, one on each line",
    placeholder: "Or paste names, one on each line.\nEach pupil gets a maze of their own.",
    dir: "auto",
    spellcheck: false,
  });
  names.oninput = () => {
    if (names.value.trim()) draft.set(field.name, PASTED, [new File([names.value], PASTED)]);
    else draft.set(field.name, null);
  };
  const show = async (value) => {
    upload.show(value);
    const pasted = draft.uploads[field.name]?.find((each) => each.name === PASTED);
    fill(names, pasted ? await pasted.text() : "");
  };
  return { ...upload, nodes: [...upload.nodes, names], show };
}
