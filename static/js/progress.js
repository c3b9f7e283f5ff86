// Polls a long job's progress into its form's `.job` element until the response arrives.
(() => {
  const POLL_MS = 400;
  let timer;

  async function pollProgress(job) {
    const response = await fetch(job.dataset.url).catch(() => null);
    const { stage, share } = response?.ok ? await response.json() : {};
    if (!stage) return;
    job.querySelector("span").textContent = stage;
    job.querySelector("progress").value = share;
  }

  window.addEventListener("submit", (event) => {
    const job = event.target.querySelector(".job");
    if (event.defaultPrevented || !job) return;
    job.hidden = false;
    clearInterval(timer);
    timer = setInterval(pollProgress, POLL_MS, job);
  });
  window.addEventListener("pageshow", () => {
    clearInterval(timer);
    for (const job of document.querySelectorAll(".job")) job.hidden = true;
  });
})();
