import { caption, create, problemLine, showProblem } from './nodes.js';
import { PALETTES, PROPERTIES, propertyName } from './properties.js';

function control({ name, about, example, picker }) {
  const field = create('input', {
    type: 'text',
    name,
    id: `${name}-field`,
    placeholder: example,
    spellcheck: 'false',
    autocapitalize: 'off',
    'aria-describedby': `${name}-problem`,
  });
  const label = create('label', { class: 'caption', for: field.id }, ...caption(name, about));
  const inputs = picker ? [pickerFor(field, picker), field] : [field];
  return create('div', { class: 'control property' }, label, ...inputs, problemLine(name));
}

function pickerFor(field, attributes) {
  const picker = create('input', { ...attributes, 'aria-label': `Pick ${field.name}` });
  picker.addEventListener('input', () => (field.value = picker.value + (picker.dataset.unit ?? '')));
  return picker;
}

/** A picker follows its field, where it can show what was typed. */
function follow({ value, previousElementSibling: picker }) {
  const unit = picker.dataset.unit;
  if (!picker.type) return;
  if (!value) picker.value = picker.defaultValue;
  else if (unit && value.endsWith(unit)) picker.value = parseFloat(value);
  else if (!unit) picker.value = value.match(/#[\da-f]{6}/i)?.[0] ?? picker.value;
}

function paletteButton(form, [title, values]) {
  const sample = create('span', {});
  sample.style.setProperty('--table', values[propertyName('table-background')]);
  sample.style.setProperty('--back', values[propertyName('card-back-background')]);
  const button = create('button', { type: 'button' }, sample, title);
  button.addEventListener('click', () => {
    for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
    form.dispatchEvent(new Event('change'));
  });
  return button;
}

export function drawPropertyControls(form) {
  const palettes = Object.entries(PALETTES).map((palette) => paletteButton(form, palette));
  document
    .getElementById('look-panel')
    .append(
      create('h2', {}, 'Custom properties'),
      create(
        'div',
        { class: 'palettes', role: 'group', 'aria-label': 'Palettes to start from' },
        ...palettes,
      ),
      ...PROPERTIES.map(control),
    );
}

/** `CSS.supports` forgives a bracket, quote or comment left open, which would swallow the next line. */
function isClosed(value) {
  const { style } = document.createElement('i');
  style.cssText = `--value: ${value}; order: 1`;
  return style.order === '1';
}

/**
 * The sound values in the form, by name. The others get a complaint, but for the `unfinished`
 * field, which is still being typed in.
 */
export function checkProperties(form, unfinished) {
  const sound = PROPERTIES.flatMap(({ name, takes, example }) => {
    const field = form.elements[name];
    const value = field.value.trim();
    const isSound = CSS.supports(takes, value) && isClosed(value);
    showProblem(
      field,
      isSound || !value || field === unfinished ? '' : `This takes a value like ${example}.`,
    );
    follow(field);
    return isSound ? [[name, value]] : [];
  });
  return Object.fromEntries(sound);
}
