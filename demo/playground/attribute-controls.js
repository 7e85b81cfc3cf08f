import { ATTRIBUTES } from './attributes.js';
import { caption, create, problemLine, showProblem } from './nodes.js';

function labelled({ name, about }, tag, attributes, ...children) {
  const label = create('label', { class: 'caption', for: `${name}-field` }, ...caption(name, about));
  return [label, create(tag, { name, id: `${name}-field`, ...attributes }, ...children)];
}

function options({ name, about, values }, type, isChecked) {
  const option = (value, index) =>
    create(
      'label',
      {},
      create('input', { type, name, value, checked: isChecked(index) }),
      create('span', {}, value),
    );
  const role = type === 'radio' ? 'radiogroup' : 'group';
  return [
    create('span', { class: 'caption', id: `${name}-caption` }, ...caption(name, about)),
    create('div', { class: 'options', role, 'aria-labelledby': `${name}-caption` }, ...values.map(option)),
  ];
}

const typed = (tag, attributes) => ({
  draw: (attribute) => [
    ...labelled(attribute, tag, {
      ...attributes,
      placeholder: attribute.placeholder,
      spellcheck: 'false',
      autocapitalize: 'off',
      'aria-describedby': `${attribute.name}-problem`,
    }),
    problemLine(attribute.name),
  ],
  read: (_, [value]) => value.trim() || null,
});

/** How each type of attribute is drawn, and read from its form values. Null leaves the attribute off. */
const TYPES = {
  flag: {
    draw: (attribute, game) =>
      labelled(attribute, 'input', {
        type: 'checkbox',
        role: 'switch',
        checked: game.hasAttribute(attribute.name),
      }),
    read: (_, checked) => (checked.length ? '' : null),
  },
  text: typed('input', { type: 'text' }),
  longText: typed('textarea', { rows: 2 }),
  choice: {
    draw: (attribute) => options(attribute, 'radio', (index) => index === 0),
    read: ({ values }, [value]) => (value === values[0] ? null : value),
  },
  list: {
    draw: (attribute) => options(attribute, 'checkbox', () => attribute.isAllByDefault),
    read({ values, isAllByDefault }, checked) {
      const isDefault = checked.length === (isAllByDefault ? values.length : 0);
      return isDefault ? null : checked.join(' ') || 'none';
    },
  },
  language: {
    draw(attribute) {
      const option = ([lang, title]) => create('option', { value: lang, lang }, title);
      const languages = Object.entries(attribute.languages).map(option);
      return [...labelled(attribute, 'select', {}, ...languages), problemLine(attribute.name)];
    },
    read: (_, [lang]) => (lang === 'en' ? null : lang),
  },
};

const ALL = Object.values(ATTRIBUTES).flatMap(Object.values).flat();

export function drawAttributeControls(game) {
  const control = (attribute) =>
    create('div', { class: 'control' }, ...TYPES[attribute.type].draw(attribute, game));
  for (const [panel, groups] of Object.entries(ATTRIBUTES)) {
    for (const [heading, attributes] of Object.entries(groups)) {
      document.getElementById(`${panel}-panel`).append(create('h2', {}, heading), ...attributes.map(control));
    }
  }
}

/** Gives the game the attributes that the form asks for, and returns them as `[name, value]`. */
export function applyAttributes(form, game) {
  const data = new FormData(form);
  const wanted = ALL.map((attribute) => [
    attribute.name,
    TYPES[attribute.type].read(attribute, data.getAll(attribute.name)),
  ]);
  for (const [name, value] of wanted.filter(([name, value]) => game.getAttribute(name) !== value)) {
    if (value === null) game.removeAttribute(name);
    else game.setAttribute(name, value);
    if (document.getElementById(`${name}-problem`)) void reportRefusal(form.elements[name], game);
  }
  return wanted.filter(([, value]) => value !== null);
}

/** The game is the judge of its own attributes: what it says of a new value is shown under the field. */
async function reportRefusal(field, game) {
  const listen = ({ detail }) => showProblem(field, detail.message);
  showProblem(field, '');
  game.addEventListener('klondike-error', listen);
  await game.updateComplete;
  game.removeEventListener('klondike-error', listen);
}
