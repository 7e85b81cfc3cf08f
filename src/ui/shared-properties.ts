import type { Clearable, PropertiesOf } from '../session/option.js';
import type { SHARED_ATTRIBUTES } from '../session/shared-options.js';

type Properties = PropertiesOf<typeof SHARED_ATTRIBUTES>;

/** The properties for the options that only one game has. */
export type OwnProperties<Table> = Omit<PropertiesOf<Table>, keyof Properties>;

// The accessors are written out because a mapped type cannot give a setter a wider type than its getter.
/** The properties that every game has. Each property is documented with the attribute of the same name. */
export interface SharedProperties<Texts> extends Omit<Properties, 'strings'> {
  get seed(): Properties['seed'];
  set seed(value: Clearable<Properties['seed']>);
  get deal(): Properties['deal'];
  set deal(value: Clearable<Properties['deal']>);
  get setupMoves(): Properties['setupMoves'];
  set setupMoves(value: Clearable<Properties['setupMoves']>);
  get day(): Properties['day'];
  set day(value: Clearable<Properties['day']>);
  get timeZone(): Properties['timeZone'];
  set timeZone(value: Clearable<Properties['timeZone']>);
  get defer(): Properties['defer'];
  set defer(value: Clearable<Properties['defer']>);
  get dealName(): Properties['dealName'];
  set dealName(value: Clearable<Properties['dealName']>);
  get winnable(): Properties['winnable'];
  set winnable(value: Clearable<Properties['winnable']>);
  get difficulty(): Properties['difficulty'];
  set difficulty(value: Clearable<Properties['difficulty']>);
  get hints(): Properties['hints'];
  set hints(value: Clearable<Properties['hints']>);
  get warnStuck(): Properties['warnStuck'];
  set warnStuck(value: Clearable<Properties['warnStuck']>);
  get noUndo(): Properties['noUndo'];
  set noUndo(value: Clearable<Properties['noUndo']>);
  get readonly(): Properties['readonly'];
  set readonly(value: Clearable<Properties['readonly']>);
  get ui(): Properties['ui'];
  set ui(value: Clearable<Properties['ui']>);
  get lock(): Properties['lock'];
  set lock(value: Clearable<Properties['lock']>);
  get storageKey(): Properties['storageKey'];
  set storageKey(value: Clearable<Properties['storageKey']>);
  get urlParam(): Properties['urlParam'];
  set urlParam(value: Clearable<Properties['urlParam']>);
  get shareUrl(): Properties['shareUrl'];
  set shareUrl(value: Clearable<Properties['shareUrl']>);
  /**
   * Replaces texts of the current language. The value is an object that maps text keys to texts, or that object as
   * JSON.
   */
  get strings(): Partial<Texts>;
  set strings(value: Clearable<Partial<Texts> | string>);
  get theme(): Properties['theme'];
  set theme(value: Clearable<Properties['theme']>);
  get tableColor(): Properties['tableColor'];
  set tableColor(value: Clearable<Properties['tableColor']>);
  get cardBack(): Properties['cardBack'];
  set cardBack(value: Clearable<Properties['cardBack']>);
  get cardFace(): Properties['cardFace'];
  set cardFace(value: Clearable<Properties['cardFace']>);
  get stockSide(): Properties['stockSide'];
  set stockSide(value: Clearable<Properties['stockSide']>);
  get tap(): Properties['tap'];
  set tap(value: Clearable<Properties['tap']>);
  get fourColor(): Properties['fourColor'];
  set fourColor(value: Clearable<Properties['fourColor']>);
  get sound(): Properties['sound'];
  set sound(value: Clearable<Properties['sound']>);
  get noDrag(): Properties['noDrag'];
  set noDrag(value: Clearable<Properties['noDrag']>);
}
