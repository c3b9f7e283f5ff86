// JSON values in localStorage, which expire. Where storage is blocked or full, nothing is kept.
export class ExpiringStore {
  constructor(name, lifetimeMs) {
    this.prefix = `necropolis ${name} ${location.pathname} `;
    this.lifetimeMs = lifetimeMs;
  }

  set(key, value) {
    ignoreStorageErrors(() => localStorage.setItem(this.prefix + key, JSON.stringify({ time: Date.now(), value })));
  }

  get(key) {
    return this.#read(key)?.value;
  }

  delete(key) {
    ignoreStorageErrors(() => localStorage.removeItem(this.prefix + key));
  }

  // Oldest first.
  getAll() {
    const names = ignoreStorageErrors(() => Object.keys(localStorage)) ?? [];
    const records = names.filter((name) => name.startsWith(this.prefix)).map((name) => this.#read(name.slice(this.prefix.length)));
    return records.filter(Boolean).sort((a, b) => a.time - b.time).map((record) => record.value);
  }

  #read(key) {
    const record = ignoreStorageErrors(() => JSON.parse(localStorage.getItem(this.prefix + key)));
    if (record && Date.now() - record.time <= this.lifetimeMs) return record;
    if (record) this.delete(key);
  }
}

function ignoreStorageErrors(operation) {
  try {
    return operation();
  } catch {
    return undefined;
  }
}
