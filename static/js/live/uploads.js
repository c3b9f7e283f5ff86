// Sending a form that has a file, with a progress bar.
import { showMessage } from "./view.js";

// Replaces each file in `body` with a copy in memory, so that a retry cannot fail to read it.
// Returns a function like `fetch` that shows progress, or nothing if a file cannot be read.
export async function prepareUpload(form, body) {
  for (const [name, file] of [...body].filter(([, value]) => value instanceof File && value.name)) {
    try {
      body.set(name, new File([await file.arrayBuffer()], file.name));
    } catch {
      return showMessage("That file has changed or moved since you chose it. Choose it again.", form, name);
    }
  }
  return (url, options) => fetchWithProgress(form, url, options);
}

// `fetch` cannot report an upload's progress.
async function fetchWithProgress(form, url, { method, headers, body }) {
  const bar = Object.assign(document.createElement("progress"), { className: "upload-progress", ariaLabel: "Uploading" });
  const warnOfLeaving = (event) => event.preventDefault();
  const request = new XMLHttpRequest();
  request.open(method, url);
  for (const [name, value] of new Headers(headers)) request.setRequestHeader(name, value);
  request.upload.onprogress = ({ loaded, total }) => {
    // A live update removes the bar.
    if (!bar.isConnected) form.append(bar);
    Object.assign(bar, { max: total, value: loaded });
  };
  form.append(bar);
  window.addEventListener("beforeunload", warnOfLeaving);
  try {
    await new Promise((resolve, reject) => Object.assign(request, { onload: resolve, onerror: reject }).send(body));
  } finally {
    bar.remove();
    window.removeEventListener("beforeunload", warnOfLeaving);
  }
  const headerLines = request.getAllResponseHeaders().matchAll(/^(.+?): (.*?)\r?$/gm);
  return new Response(request.responseText, { status: request.status, headers: [...headerLines].map((match) => match.slice(1)) });
}
