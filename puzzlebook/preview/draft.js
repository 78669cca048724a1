// What the user has changed and uploaded. It is kept in this browser, and nowhere else.

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Draft {
  changes = {};
  uploads = {}; // lists of files, by setting
  onchange = () => {};
  #key;
  #rivals;
  #database;

  constructor(form) {
    this.#key = `puzzlebook:${form.book?.path ?? ""}`;
    this.#rivals = form.rivals;
  }

  get files() {
    return Object.values(this.uploads).flat();
  }

  async restore() {
    try {
      this.changes = JSON.parse(localStorage.getItem(this.#key)) ?? {};
      const opening = indexedDB.open("puzzlebook");
      opening.onupgradeneeded = () => opening.result.createObjectStore("uploads");
      this.#database = await finished(opening);
      this.uploads = (await finished(this.#shelf().get(this.#key))) ?? {};
    } catch (error) {
      console.warn("This browser keeps nothing between visits.", error);
    }
  }

  /** With null, the template's or the book file's value shows again. */
  set(name, value, files = []) {
    const rivals = (value && this.#rivals.find((names) => names.includes(name))) || [name];
    const touchesFiles = files.length || rivals.some((rival) => rival in this.uploads);
    for (const rival of rivals) {
      delete this.changes[rival];
      delete this.uploads[rival];
    }
    if (value !== null) this.changes[name] = value;
    if (files.length) this.uploads[name] = files;
    this.#save(touchesFiles);
    this.onchange(name);
  }

  async upload(name, chosen, isList) {
    // They are copied, as a browser refuses to send a file that has since changed on disk.
    const contents = await Promise.all(chosen.map((file) => file.arrayBuffer()));
    const others = this.files.filter((file) => !this.uploads[name]?.includes(file));
    const taken = new Set(others.map((file) => file.name));
    const files = chosen.map((file, place) => {
      let unique = file.name.replaceAll('"', "'").trim();
      while (taken.has(unique)) unique = `other-${unique}`;
      taken.add(unique);
      return new File([contents[place]], unique);
    });
    this.set(name, isList ? files.map((file) => file.name) : files[0].name, files);
  }

  /** Hold on to the seed that the server drew, or each change would bring other mazes. */
  keepSeed(seed) {
    this.changes.seed ??= seed;
    this.#save(false);
  }

  clear() {
    this.changes = {};
    this.uploads = {};
    this.#save(true);
    this.onchange(null);
  }

  #shelf() {
    return this.#database.transaction("uploads", "readwrite").objectStore("uploads");
  }

  #save(withFiles) {
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.changes));
      if (withFiles) this.#shelf().put(this.uploads, this.#key);
    } catch (error) {
      console.warn("These settings will not survive a reload.", error);
    }
  }
}
