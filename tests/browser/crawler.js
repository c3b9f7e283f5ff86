// Evaluated in a page by crawler.py.
({
  // One signature for all controls that differ only in their subject, such as each Warrior's link.
  getSignature(control) {
    const mask = (text) => text.replace(/[0-9a-f-]{36}|[0-9a-f]{18}|[\w-]+:[\w-]+|\d+/g, "*");
    const page = mask(location.pathname).replace(/^\/admin\/campaigns\/\w+/, "/admin/*");
    const region = control.closest("#notice, [data-keyed]");
    const scope = `${page} ${region?.className.match(/\S+-panel/)?.[0] ?? mask(region?.id ?? "")}`;
    if (control.name === "command") {
      const { do: name, ...fields } = JSON.parse(control.value);
      const variants = Object.entries(fields).map(([key, value]) => {
        const isVariant = typeof value === "boolean" || ["deduct", "mode", "outcome", "status"].includes(key);
        return isVariant ? `${key}=${value}` : key;
      });
      return `${scope} command ${name} ${variants}`;
    }
    if (control.matches("a")) {
      const url = new URL(control.getAttribute("href"), location.href);
      const query = [...url.searchParams].map(([key, value]) => (["panel", "difficulty"].includes(key) || (key === "tab" && !url.search.includes("panel")) ? `${key}=${mask(value)}` : key));
      const shownQuery = query.filter((key) => !["at", "tab", "who"].includes(key) || query.length === 1);
      // Every kind of entry has its own list, form and new form. Its other pages are all alike.
      const isOwnPage = /^\/admin\/\w+\/\w+\/(add\/|\d+\/change\/)?$/.test(url.pathname) && !url.search;
      const path = isOwnPage ? mask(url.pathname) : mask(url.pathname).replace(/^\/admin\/campaigns\/\w+/, "/admin/*");
      const isShared = page.startsWith("/admin") || control.closest("nav");
      return `${isShared ? "" : scope} link ${path} ${page.startsWith("/admin") ? Boolean(url.search) : shownQuery}`;
    }
    const label = control.dataset.change?.split(" ")[0] ?? (control.name || (control.matches(".thing > *, .menu > [aria-label], #editor *") ? "row" : control.textContent.trim()));
    return `${page.startsWith("/admin") ? page : scope} ${control.localName} ${mask(label).slice(0, 30)}`;
  },

  // The controls that a user can reach, if need be by opening the <details> around them.
  listControls() {
    const root = document.querySelector("dialog[open]") ?? document.body;
    return [...root.querySelectorAll("a[href], button, summary, input[type=submit]")].filter((control) => {
      let outermost = control;
      for (let details = control; (details = details.parentElement?.closest("details:not([open])")); ) outermost = details;
      const isOffScreen = control.closest("[inert], [hidden], .skip-to-content-link");
      return !control.disabled && !isOffScreen && outermost.checkVisibility() && outermost.getBoundingClientRect().width > 1;
    });
  },

  listSignatures() {
    return this.listControls().map((control) => this.getSignature(control));
  },

  // Fills the control's form, and returns the point to click next: the control's own, or that of a
  // closed <details> around it. `random` is in [0, 1), and picks among controls of one signature.
  prepareClick([signature, random, fieldValues]) {
    const matches = this.listControls().filter((control) => this.getSignature(control) === signature);
    const control = matches[Math.floor(random * matches.length)];
    if (!control) return null;
    let target = control;
    const start = control.matches("summary") ? control.parentElement : control;
    for (let details = start; (details = details.parentElement?.closest("details:not([open])")); ) target = details.querySelector("summary");
    const isLive = document.getElementById("app");
    for (const field of control.type === "submit" ? control.form?.elements ?? [] : []) {
      const isText = field.matches("textarea, input:not([type]), [name=title]");
      if (isText && !field.value && (isLive || field.name in fieldValues)) field.value = fieldValues[field.name] ?? "2";
      else if (isLive && field.matches("select") && !field.value) field.selectedIndex = 1;
    }
    for (const block of ["center", "start", "end"]) {
      target.scrollIntoView({ block, inline: "center" });
      for (const { x, y, width, height } of target.getClientRects()) {
        for (const share of [0.5, 0.2, 0.8]) {
          const point = { x: x + width * share, y: y + height * share };
          const isPopup = target.target === "_blank";
          if (target.contains(document.elementFromPoint(point.x, point.y))) return { ...point, isFinal: target === control, popupUrl: isPopup && target.href };
        }
      }
    }
    const { x, y, width, height } = target.getBoundingClientRect();
    return { coveredBy: document.elementFromPoint(x + width / 2, y + height / 2)?.outerHTML.slice(0, 80) ?? "the edge of the page" };
  },

  async waitUntilIdle() {
    do await new Promise((resolve) => setTimeout(resolve, 4));
    while (document.querySelector("#app[aria-busy], #editor[inert]"));
  },

  findFaults() {
    const ids = [...document.querySelectorAll("[id]")].map((element) => element.id);
    const faults = ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `duplicate id ${id}`);
    const labels = [...document.querySelectorAll("[title], [aria-label]")].map((element) => element.ariaLabel ?? element.getAttribute("title"));
    const text = [document.body.innerText, ...labels].join("\n");
    const repr = /\b[A-Z]\w+\(\w+=.*|<[\w.]+ object .*|<(?:bound method|function|class) .*|[[{(]'\w[^'\n]*'[\],:].*|\{\{.*|\{value\}/g;
    const rawId = /\b(?:base|catacombs|dark-necropolis|maze|cave-mods|breeding-pits|bestiary|own):[a-z][\w-]*|\b[a-z]\d{7}\b/g;
    // The editor and the manual show ids and expressions on purpose.
    const patterns = /^\/(admin|help)\//.test(location.pathname) ? [/\b[A-Z]\w+\(\w+=.*|<[\w.]+ object .*/g] : [repr, rawId];
    return [...faults, ...patterns.flatMap((pattern) => text.match(pattern) ?? [])];
  },
})
