import { html, nothing } from 'lit';
import { KlondikeError } from '../../../core/errors.js';
import type { Translator } from '../../../locales/translator.js';
import { plainButton } from '../../chrome/buttons.js';

export type RestoreOutcome = 'restored' | 'tooLarge' | 'unusable';

type ImportData = (text: string) => void | Promise<void>;

interface Backup {
  readonly t: Translator;
  readonly fileName: string;
  readonly exportData: () => object | Promise<object>;
  /** Undefined when the player may not restore a backup. */
  readonly importData: ImportData | undefined;
  /** What happened to the last file that the player chose. */
  readonly outcome: RestoreOutcome | undefined;
  readonly report: (outcome: RestoreOutcome) => void;
}

/** This is larger than any backup. It stops a file chosen by mistake, such as a video, from being read into memory. */
const MAX_FILE_BYTES = 10_000_000;
/** A browser may ask the player for permission first, and read the file's URL only afterwards. */
const URL_LIFETIME_MS = 60_000;

async function download({ fileName, exportData }: Backup): Promise<void> {
  const data = await exportData();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}

async function restore(file: File, importData: ImportData): Promise<RestoreOutcome> {
  if (file.size > MAX_FILE_BYTES) return 'tooLarge';
  try {
    await importData(await file.text());
    return 'restored';
  } catch (error) {
    return error instanceof KlondikeError && error.code === 'too-large' ? 'tooLarge' : 'unusable';
  }
}

/** The file input is hidden behind a button, because the browser would label it in the browser's own language. */
function restoreButton({ t, importData, report }: Backup) {
  if (!importData) return nothing;
  const chooseFile = ({ target }: Event) =>
    (target as Element).parentElement!.querySelector('input')!.click();
  const onChange = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const file = input.files?.item(0);
    // An input that still holds a file fires no event when the same file is chosen again.
    input.value = '';
    if (file) void restore(file, importData).then(report);
  };
  return html`${plainButton(t('backup.restore'), chooseFile)}
    <input type="file" accept=".json,application/json" hidden @change=${onChange} />`;
}

export function backup(shown: Backup) {
  const { t, outcome } = shown;
  return html`<h3>${t('backup.title')}</h3>
    <p class=${outcome ? 'restore-outcome' : nothing}>${t(`backup.${outcome ?? 'about'}`)}</p>
    <div class="actions">
      ${plainButton(t('backup.download'), () => void download(shown))}${restoreButton(shown)}
    </div>`;
}
