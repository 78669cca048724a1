// The pages in view, and the controls that choose which.

import { byId, element, fill } from "./dom.js";

const KINDS = {
  title: "Title page",
  belongs_to: "Belongs to",
  how_to_play: "How to play",
  opener: "Section opener",
  puzzles: "Mazes",
  answers: "Answer key",
};
// The kind of page on which a setting shows, where that is not the setting's own name.
const SHOWN_ON = {
  subtitle: "title",
  author: "title",
  title_page: "title",
  copyright_page: "copyright",
  year: "copyright",
  imprint: "copyright",
  openers: "opener",
  answers_per_page: "answers",
};
const inWords = (kind) => KINDS[kind] ?? kind[0].toUpperCase() + kind.slice(1);
const roomForTwo = matchMedia("(min-width: 1000px)");

/** Pages become images, in which nothing can run, and are decoded first so that none flickers. */
export function imagesOf(pages) {
  return Promise.all(
    pages.map(async ({ svg, number, kind }) => {
      const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      const alt = kind === "cover" ? "The cover" : `Page ${number}: ${inWords(kind)}`;
      const image = element("img", { src, alt, draggable: false, className: number % 2 ? "recto" : "verso" });
      await image.decode();
      return image;
    }),
  );
}

export function discard(images) {
  for (const image of images) URL.revokeObjectURL(image.src);
}

export class Stage {
  #part = "book";
  #page = ""; // until a page is chosen, the book opens where the last change shows
  #kind = "";
  #shown = null;
  #onchange;

  constructor(onchange) {
    this.#onchange = onchange;
    roomForTwo.onchange = onchange;
    byId("solved").onchange = () => {
      this.follow(null);
      onchange();
    };
    byId("previous").onclick = () => this.#turn(-1);
    byId("next").onclick = () => this.#turn(1);
    byId("page-number").onchange = ({ target }) => this.#open(parseInt(target.value) || 1);
    byId("landmarks").onchange = ({ target }) => this.#open(Number(target.value));
    byId("pages").onkeydown = (event) => {
      const steps = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1, Home: -Infinity, End: Infinity };
      if (!(event.key in steps) || event.altKey) return;
      event.preventDefault();
      this.#turn(steps[event.key]);
    };
    for (const tab of byId("parts").children) {
      tab.onclick = () => {
        this.#part = tab.dataset.part;
        this.#open("");
      };
    }
  }

  get view() {
    const solved = byId("solved").checked;
    return { part: this.#part, page: this.#page, kind: this.#kind, solved, spread: roomForTwo.matches };
  }

  follow(setting) {
    this.#kind = SHOWN_ON[setting] ?? setting ?? "";
  }

  rewind() {
    this.#page = "";
  }

  show(reply, images) {
    const { part, pages, book, is_spread: isSpread = false } = reply;
    this.#shown = reply;
    this.#part = part;
    const sheets = byId("pages");
    const [width, height] = pages[0].size;
    discard(sheets.children);
    sheets.replaceChildren(...images);
    sheets.classList.toggle("spread", isSpread);
    sheets.style.setProperty("--aspect", (width * (isSpread ? 2 : 1)) / height);
    for (const tab of byId("parts").children) {
      tab.ariaPressed = tab.dataset.part === part;
      tab.hidden = tab.dataset.part === "key" && !book.is_key_apart;
    }
    byId("solved").disabled = part !== "book" || !book.has_key;
    byId("pager").classList.toggle("unused", part === "cover");
    if (part !== "cover") this.#showPlace(reply);
  }

  #showPlace({ pages, last_page: last, landmarks }) {
    const { number, kind } = pages.find((page) => page.number === this.#page) ?? pages.at(-1);
    if (this.#page) this.#page = number;
    fill(byId("page-number"), number);
    byId("last-page").textContent = `of ${last}`;
    // Not `disabled`, which would drop the keyboard's focus on reaching the end.
    byId("previous").ariaDisabled = pages[0].number === 1;
    byId("next").ariaDisabled = pages.at(-1).number === last;
    const options = landmarks.map(([each, value]) => element("option", { value, selected: each === kind }, inWords(each)));
    byId("landmarks").replaceChildren(element("option", { hidden: true }, "Go to…"), ...options);
  }

  #turn(steps) {
    if (!this.#shown?.last_page) return;
    const { pages, last_page: last, is_spread: isSpread } = this.#shown;
    const page = (this.#page || pages.at(-1).number) + steps * (isSpread ? 2 : 1);
    this.#open(Math.max(1, Math.min(page, last)));
  }

  #open(page) {
    this.#page = page;
    this.#onchange();
  }
}
