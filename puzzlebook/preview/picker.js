// A setting chosen from pictures. The tiles are radio buttons, so the arrow keys move among them.

import { ACCEPTED, chooser } from "./controls.js";
import { element, fill } from "./dom.js";

const MIXABLE = ["grid", "shape", "markers"];
const OWN = {
  shape: { typed: "Type any emoji", upload: "Use a picture" },
  markers: { typed: "Type two emoji", upload: "Use two pictures" },
};

function tile(field, choice) {
  const input = element("input", { type: "radio", name: field.name, value: choice.value });
  const src = `/thumbnails/${field.name}/${choice.value}.svg`;
  const picture = element("img", { loading: "lazy", alt: "", draggable: false, src });
  const title = [choice.label, choice.about].filter(Boolean).join(": ");
  return element("label", { className: "tile", title }, input, picture, element("span", {}, choice.label));
}

function ownArtwork(field, draft) {
  const { typed, upload } = OWN[field.name];
  const box = element("input", { placeholder: typed, ariaLabel: `${field.label}: ${typed}` });
  box.oninput = () => draft.set(field.name, box.value.trim() || null);
  const take = (files) => {
    // The start's picture and the finish's may be chosen one after the other.
    const held = draft.uploads[field.name] ?? [];
    const completesPair = field.name === "markers" && held.length === 1 && files.length === 1;
    return draft.upload(field.name, completesPair ? [...held, ...files] : files, true);
  };
  const row = element("div", { className: "row" }, box, ...chooser(upload, ACCEPTED.picture, true, take));
  return { row, box, take };
}

export function picker(field, draft) {
  const tiles = element("div", { className: "tiles" }, ...field.choices.map((each) => tile(field, each)));
  const inputs = [...tiles.querySelectorAll("input")];
  const mix = element("input", { type: "checkbox", ariaLabel: `${field.label}: Mix several` });
  const own = OWN[field.name] && ownArtwork(field, draft);
  const about = field.name === "template" && element("p", { className: "help" });
  let chosen = [];

  const mark = () => {
    for (const input of inputs) {
      input.type = mix.checked ? "checkbox" : "radio";
      input.checked = chosen.includes(input.value);
    }
  };
  tiles.onchange = ({ target }) => {
    const mixes = mix.checked && target.value !== "none";
    const others = mixes ? chosen.filter((value) => value !== target.value && value !== "none") : [];
    draft.set(field.name, (target.checked || !others.length ? [...others, target.value] : others).join(", "));
  };
  mix.onchange = () => (mix.checked || chosen.length < 2 ? mark() : draft.set(field.name, chosen[0]));

  const show = (value) => {
    const named = (value || "none").split(",").map((each) => each.trim().toLowerCase());
    const hasTiles = named.every((each) => inputs.some((input) => input.value === each));
    // A mix that came with a template goes with it.
    const wasTemplatesMix = chosen.length > 1 && !(field.name in draft.changes);
    if (named.length > 1 || wasTemplatesMix) mix.checked = hasTiles && named.length > 1;
    chosen = hasTiles ? named : [];
    mark();
    if (about) about.textContent = field.choices.find((each) => each.value === chosen[0])?.about ?? value;
    if (own) fill(own.box, hasTiles ? "" : value);
  };
  const aside = MIXABLE.includes(field.name) && element("label", { className: "inline mix" }, mix, "Mix several");
  return { nodes: [tiles, about, own?.row], aside, show, take: own?.take };
}
