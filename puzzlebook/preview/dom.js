// Elements are only ever built from nodes and text, so that no user's text is read as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export function button(text, onclick, properties = {}) {
  return element("button", { type: "button", onclick, ...properties }, text);
}

let typingIn = null;
document.addEventListener("input", (event) => (typingIn = event.target), true);
for (const type of ["change", "focusout"]) document.addEventListener(type, () => (typingIn = null), true);

export const isBeingTyped = (box) => box === typingIn;

/** Show a value in a text box, unless someone is typing there. */
export function fill(box, value) {
  if (!isBeingTyped(box)) box.value = value;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
