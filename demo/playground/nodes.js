/** Makes an element. Children that are strings stay text, and an attribute set to false is left out. */
export function create(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) node.setAttribute(name, value === true ? '' : value);
  }
  node.append(...children);
  return node;
}

/** The name of a control as a page writes it, with a line about it. */
export const caption = (name, about) => [create('code', {}, name), ' ', create('small', {}, about)];

/** A line under a field that says why its value was refused. */
export const problemLine = (name) => create('p', { class: 'problem', id: `${name}-problem`, role: 'status' });

export function showProblem(field, message) {
  field.setAttribute('aria-invalid', Boolean(message));
  document.getElementById(`${field.name}-problem`).textContent = message;
}
