import { ALL_ATTRIBUTES, ATTRIBUTES } from './attributes.js';
import { caption, create, problemLine } from './nodes.js';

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
  write: (_, field, value) => (field.value = value),
});

/** How each type of attribute is drawn, read from its form values and written to its field. Null leaves the attribute off. */
const TYPES = {
  flag: {
    draw: (attribute, game) =>
      labelled(attribute, 'input', {
        type: 'checkbox',
        role: 'switch',
        checked: game.hasAttribute(attribute.name),
      }),
    read: (_, checked) => (checked.length ? '' : null),
    write: (_, field, value) => (field.checked = value !== 'false'),
  },
  text: typed('input', { type: 'text' }),
  longText: typed('textarea', { rows: 2 }),
  choice: {
    draw: (attribute) => options(attribute, 'radio', (index) => index === 0),
    read: ({ values }, [value]) => (value === values[0] ? null : value),
    write: (_, radios, value) => (radios.value = value),
  },
  list: {
    draw: (attribute) => options(attribute, 'checkbox', () => attribute.isAllByDefault),
    read({ values, isAllByDefault }, checked) {
      const isDefault = checked.length === (isAllByDefault ? values.length : 0);
      return isDefault ? null : checked.join(' ') || 'none';
    },
    write(_, boxes, value) {
      for (const box of boxes) box.checked = value.split(' ').includes(box.value);
    },
  },
  language: {
    draw(attribute) {
      const option = ([lang, title]) => create('option', { value: lang, lang }, title);
      const languages = Object.entries(attribute.languages).map(option);
      return [...labelled(attribute, 'select', {}, ...languages), problemLine(attribute.name)];
    },
    read: (_, [lang]) => (lang === 'en' ? null : lang),
    write: ({ languages }, field, lang) => (field.value = Object.hasOwn(languages, lang) ? lang : 'en'),
  },
};

export function drawAttributeControls(game) {
  const control = (attribute) =>
    create('div', { class: 'control' }, ...TYPES[attribute.type].draw(attribute, game));
  for (const [panel, groups] of Object.entries(ATTRIBUTES)) {
    for (const [heading, attributes] of Object.entries(groups)) {
      document.getElementById(`${panel}-panel`).append(create('h2', {}, heading), ...attributes.map(control));
    }
  }
}

/** The attributes that the form asks for, by name. */
export function readAttributes(form) {
  const data = new FormData(form);
  const values = ALL_ATTRIBUTES.map((attribute) => [
    attribute.name,
    TYPES[attribute.type].read(attribute, data.getAll(attribute.name)),
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== null));
}

/** Sets a control to a value as HTML has it. False when there is no such attribute. */
export function writeAttribute(form, name, value) {
  const attribute = ALL_ATTRIBUTES.find((candidate) => candidate.name === name);
  if (attribute) TYPES[attribute.type].write(attribute, form.elements[name], value);
  return Boolean(attribute);
}
