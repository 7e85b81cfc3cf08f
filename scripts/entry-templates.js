// The code of each kind of file in src/entries. A game is `{ name, title, optionNames, solverNames }`.

const each = (items, lineOf) => items.map(lineOf).join('\n');

/** A mapped type cannot give a setter a wider type than its getter, so each property is written out. */
const accessors = (option) => `  get ${option}(): Properties['${option}'];
  set ${option}(value: Clearable<Properties['${option}']>);`;

/** The entry `/element`: the class and its types. It defines no tag. */
export const element = ({ name, title, optionNames }) => `
import { ${name} } from '../../games/${name}/definition.js';
import type { Game, GameOptions, GameRecord, RecordInput, Rules } from '../../games/${name}/engine/index.js';
import type { OwnTexts } from '../../games/${name}/locales/en.js';
import type { options } from '../../games/${name}/options.js';
import type { Hint } from '../../games/${name}/solver/index.js';
import type { SharedTexts } from '../../locales/texts.js';
import type { PlayedFields } from '../../session/played-record.js';
import type * as events from '../../session/events.js';
import type { Clearable, PropertiesOf } from '../../session/option.js';
import type { SettingsWith } from '../../session/shared-options.js';
import type { EventMapOf } from '../../ui/page-types.js';

export type { PluralText } from '../../locales/texts.js';
export type { Daily } from '../../session/statistics/days.js';
export type { Stats } from '../../session/statistics/stats.js';
export type { ExportedData } from '../../session/storage/exported-data.js';

/** What the player may choose. */
export type Settings = SettingsWith<typeof options>;

/** Every key is optional, because a missing text falls back to English. */
export type Texts = Partial<SharedTexts & OwnTexts>;

/** A record as the element writes it. */
export interface PlayedRecord extends GameRecord, PlayedFields {}

/** The fields that the \`detail\` of every game event has. */
export type GameDetail = events.GameDetail<Rules>;

interface Types {
  Game: Game;
  GameOptions: GameOptions;
  RecordInput: RecordInput;
  PlayedRecord: PlayedRecord;
  Hint: Hint;
  Settings: Settings;
}

export type ${title}EventMap = EventMapOf<'${name}', Types>;

declare global {
  // The events bubble, so a listener can be on any element, on the document or on the window.
  interface GlobalEventHandlersEventMap extends ${title}EventMap {}
}

type Properties = PropertiesOf<typeof options>;

export interface ${title}Game extends Omit<Properties, 'strings'> {
${each(
  optionNames.filter((option) => option !== 'strings'),
  accessors,
)}
  /** Replaces texts of the current language. The value is an object that maps text keys to texts, or that object as JSON. */
  get strings(): Partial<Texts>;
  set strings(value: Clearable<Partial<Texts> | string>);
}

/** A game of ${title} solitaire. */
export class ${title}Game extends ${name}.Element<Types> {}
`;

/** A game's main entry. It defines the tag. */
export const main = ({ name, title, solverNames }) => `
import { ${name}, solver } from '../../games/${name}/definition.js';
import { ${title}Game, type Texts } from './element.js';

export * from './element.js';
export * from '../../games/${name}/engine/index.js';
export type * from '../../games/${name}/solver/index.js';
export const { ${solverNames.join(', ')} } = solver;

/**
 * Adds a language, or adds texts to a language. Shared texts apply to every game on the page, and the other texts
 * apply only to ${title}.
 */
export const registerLocale: (language: string, texts: Texts) => void = ${name}.registerLocale;

${name}.register(${title}Game);

declare global {
  interface HTMLElementTagNameMap {
    '${name}-game': ${title}Game;
  }
}
`;

/** The entry `/collection/element`: the class and its types. It defines no tag. */
export const collectionElement = (optionNames) => `
import type { options } from '../../collection/attributes.js';
import { CollectionElement, type SolitaireCollectionEventMap } from '../../collection/element.js';
import type { TextTable } from '../../locales/texts.js';
import type { Clearable, PropertiesOf } from '../../session/option.js';

export type { AchievementId } from '../../collection/achievements.js';
export type { Profile, SolitaireCollectionEventMap } from '../../collection/element.js';
export type { GameElement } from '../../collection/member.js';
export type { CollectionData } from '../../collection/exported-data.js';

declare global {
  interface GlobalEventHandlersEventMap extends SolitaireCollectionEventMap {}
}

type Properties = PropertiesOf<typeof options>;

export interface SolitaireCollection extends Omit<Properties, 'strings'> {
${each(
  optionNames.filter((option) => option !== 'strings'),
  accessors,
)}
  /** Replaces texts of the current language, in the collection and in its games. The value is an object or its JSON. */
  get strings(): TextTable;
  set strings(value: Clearable<TextTable | string>);
}

/** All the games in one element, with a home screen, one set of settings and one profile. */
export class SolitaireCollection extends CollectionElement {}
`;

/** The entry `/collection`. It defines the tag. */
export const collectionMain = () => `
import { SolitaireCollection } from './element.js';

export * from './element.js';

if (globalThis.customElements && !customElements.get('solitaire-collection'))
  customElements.define('solitaire-collection', SolitaireCollection);

declare global {
  interface HTMLElementTagNameMap {
    'solitaire-collection': SolitaireCollection;
  }
}
`;

/** A language, with the texts of every game and of the collection. */
export const locale = (language, games) => `
${each(games, ({ name }) => `import { ${language} as ${name} } from '../../games/${name}/locales/${language}.js';`)}
import { ${language} as collection } from '../../collection/locales/${language}.js';
import { ${language} as shared } from '../../locales/${language}.js';
import { prefixByGame, registerBuiltIn } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ ${games.map(({ name }) => name).join(', ')}, collection }) };

registerBuiltIn('${language}', texts);
export default texts;
`;

/** The script that holds every game and the collection. Each name becomes a global. */
export const allGames = (games) => `
${each(games, ({ name, title }) => `export * as ${title} from './${name}/index.js';`)}
import './collection/index.js';
`;

const tagImports = ({
  name,
  title,
}) => `import type { options as ${name} } from '../games/${name}/options.js';
import type { ${title}EventMap, ${title}Game } from './${name}/element.js';`;

/** The types of the tags in React's JSX. */
export const jsx = (games) => `
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { TagAttributes, TagHandlers } from '../ui/page-types.js';
${each(games, tagImports)}

type Props<Element, Options, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Omit<TagAttributes<Element, Options>, 'strings'> &
  TagHandlers<Events, 'on'> & {
    /** The texts as JSON. React would turn an object into \`[object Object]\` until the tag is defined. */
    strings?: string | null;
  };

${each(games, ({ name, title }) => `export type ${title}Props = Props<${title}Game, typeof ${name}, ${title}EventMap>;`)}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${each(games, ({ name, title }) => `      '${name}-game': ${title}Props;`)}
    }
  }
}
`;

/** The types of the tags in Svelte's templates. */
export const svelte = (games) => `
import type { HTMLAttributes } from 'svelte/elements';
import type { TagAttributes, TagHandlers } from '../ui/page-types.js';
${each(games, tagImports)}

type Attributes<Element extends EventTarget, Options, Events> = HTMLAttributes<Element> &
  TagAttributes<Element, Options> &
  TagHandlers<Events, 'on' | 'on:', { currentTarget: Element }>;

${each(games, ({ name, title }) => `export type ${title}Attributes = Attributes<${title}Game, typeof ${name}, ${title}EventMap>;`)}

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
${each(games, ({ name, title }) => `    '${name}-game': ${title}Attributes;`)}
  }
}
`;
