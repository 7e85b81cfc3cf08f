import { walk } from 'estree-walker';

/** Class names that the classic script shortens. Each must mean nothing else in any text of src/element. */
const CLASSES = `actions backdrop baize beard blush braid buried busy  cover deal-name dots ermine
  feat gilt gold hair holder jewels leaf linen lips movable pearls petal pip probe robe screen seed-pearls sheet
  sizer skin stage steel stitch unseen`.split(/\s+/);

const LETTERS = 'etnriaosclpdfgmbvkjqxyzwuhETNRIAOSCLPDFGMBVKJQXYZ';
export const LISTED = new RegExp(`(?<![\\w/-])(${CLASSES.join('|')})(?![\\w-])`, 'g');

/** A Rollup plugin. It changes strings and templates, never the code around them. */
export const shortenClasses = () => ({
  name: 'shorten-classes',
  transform(source, id) {
    if (!/src.element./.test(id)) return null;
    const texts = [];
    walk(this.parse(source), {
      enter(node) {
        if (node.type === 'Literal' || node.type === 'TemplateElement') texts.push(node);
      },
    });
    const isInText = (at) => texts.some(({ start, end }) => start <= at && at < end);
    return source.replace(LISTED, (name, _, at) => (isInText(at) ? LETTERS[CLASSES.indexOf(name)] : name));
  },
});
