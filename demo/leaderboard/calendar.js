const DAY_MS = 24 * 60 * 60 * 1000;

/** Which days can be played, and which take wins. The server's clock and time zone decide for everyone. */
export class Calendar {
  #format;
  #now;
  #limits;

  constructor({ timeZone, now, limits }) {
    this.#format = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
    this.#now = now;
    this.#limits = limits;
  }

  get timeZone() {
    return this.#format.resolvedOptions().timeZone;
  }

  get today() {
    return this.#dayAt(this.#now());
  }

  takesWins(day) {
    return day === this.today || day === this.#dayAt(this.#now() - this.#limits.graceMs);
  }

  hasDeal(day) {
    const midnight = new Date(day);
    const age = (new Date(this.today) - midnight) / DAY_MS;
    // `Date` would read 30 February as a day in March.
    return age >= 0 && age <= this.#limits.archiveDays && midnight.toISOString().startsWith(day);
  }

  #dayAt(time) {
    const parts = this.#format.formatToParts(time);
    return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type).value).join('-');
  }
}
