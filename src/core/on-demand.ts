import { KlondikeError } from './errors.js';

export const isLoadFailure = (error: unknown): error is KlondikeError =>
  error instanceof KlondikeError && error.code === 'load-failed';

/** Code that is loaded when it is first needed. */
export class OnDemand<Module> {
  readonly #name: string;
  readonly #import: () => Promise<Module>;
  #loading: Promise<Module> | undefined;
  #module: Module | undefined;

  /** `name` is for the error message, such as `the solver`. */
  constructor(name: string, importModule: () => Promise<Module>) {
    this.#name = name;
    this.#import = importModule;
  }

  /** Undefined until it has loaded. */
  get module(): Module | undefined {
    return this.#module;
  }

  /** Rejects with the code `load-failed`. The next call then tries again. */
  load(): Promise<Module> {
    return (this.#loading ??= this.#import().then(
      (module) => (this.#module = module),
      (cause: unknown) => {
        this.#loading = undefined;
        throw new KlondikeError('load-failed', `${this.#name} could not be loaded: ${String(cause)}`);
      },
    ));
  }
}
