// Calls to the server. Whatever goes wrong becomes a Refusal, with problems to show.

export class Refusal extends Error {
  constructor(problems) {
    super(problems.map((problem) => problem.message).join("\n"));
    this.problems = problems;
  }
}

async function call(address, options) {
  const response = await fetch(address, options).catch(() => {
    const message = "The preview has stopped. Run “puzzlebook preview” again; your settings are kept.";
    throw new Refusal([{ setting: "", message }]);
  });
  if (!response.ok) throw new Refusal((await response.json()).problems);
  return response;
}

export const fetchForm = async () => (await call("/api/form")).json();

function post(address, form, draft) {
  const sizeOf = (files) => files.reduce((sum, file) => sum + file.size, 0);
  if (sizeOf(draft.files) > form.most_upload_bytes) {
    const [[setting]] = Object.entries(draft.uploads).sort(([, a], [, b]) => sizeOf(b) - sizeOf(a));
    const most = form.most_upload_bytes / 2 ** 20;
    const message = `${setting}: the files come to over ${most} MiB. Use a smaller file.`;
    throw new Refusal([{ setting, message }]);
  }
  const body = new FormData();
  body.append("settings", JSON.stringify(draft.changes));
  for (const file of draft.files) body.append("files", file);
  return call(address, { method: "POST", body });
}

export async function fetchPages(form, draft, view) {
  return (await post(`/api/pages?${new URLSearchParams(view)}`, form, draft)).json();
}

export async function fetchFile(form, draft, what) {
  const response = await post(`/api/download/${what}`, form, draft);
  // The last name in the header is the one that can hold any letter.
  const name = response.headers.get("Content-Disposition").split(/filename=|UTF-8''/).at(-1);
  const blob = await response.blob();
  return new File([blob], decodeURIComponent(name), { type: blob.type });
}
