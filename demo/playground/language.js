import { create, showProblem } from './nodes.js';
import { scriptsFor } from './snippet.js';

/** A language may arrive at any time: the game changes over when it does. */
export function loadLanguage(field) {
  const lang = field.value;
  const { file, url } = scriptsFor({ lang }).at(-1);
  showProblem(field, '');
  if (lang === 'en' || document.querySelector(`script[src="${url}"]`)) return;
  const script = document.head.appendChild(create('script', { src: url }));
  script.addEventListener('error', () => {
    script.remove();
    if (field.value === lang) showProblem(field, `${file} could not be loaded.`);
  });
}
