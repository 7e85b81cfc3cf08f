// A sound CSS value may lean on what only the owner's site has: a picture, or a custom property.
// Without it, the table or the cards would be see-through.

const loaded = new Map();

/** The addresses of a value's pictures. The browser spells them all in one way. */
export function picturesIn(value) {
  const { style } = document.createElement('i');
  style.background = value;
  return [...style.backgroundImage.matchAll(/url\("((?:\\.|[^"\\])*)"\)/g)].map(([, url]) =>
    url.replace(/\\(.)/g, '$1'),
  );
}

/** A picture that must lie beside the page, since its address names no site. */
export const isRelative = (url) => !/^([a-z][a-z\d+.-]*:|\/\/)/i.test(url);

function isMissing(url, onMissing) {
  if (!loaded.has(url)) {
    loaded.set(url, true);
    const picture = Object.assign(new Image(), { src: url });
    picture.addEventListener('error', () => {
      loaded.set(url, false);
      onMissing();
    });
  }
  return !loaded.get(url);
}

/** What a value needs that is not here, as far as is known. `onMissing` is called when more is. */
export function lackOf(value, onMissing) {
  const variable = /var\(\s*(--[^\s,)]+)\s*\)/i.exec(value)?.[1];
  return variable ?? picturesIn(value).find((url) => isMissing(url, onMissing));
}
