// Gives each dialog its title, and computes the values for its template from the model.
import { nothing } from 'lit';
import { rulesKey } from '../../core/engine.js';
import type { TextKey } from '../../locales/texts.js';
import { changeSetting } from '../../session/commands.js';
import { hasDaily } from '../../session/daily.js';
import type { Model } from '../../session/model.js';
import type { Group, SettingValue } from '../../session/option.js';
import type { Intent } from '../../session/switching/choose-game.js';
import { requestOfLink } from '../../session/switching/deal-request.js';
import { importData } from '../../session/sync.js';
import { giveUp, unfinishedGames } from '../../session/unfinished-games.js';
import { sayBests, sayLastChance } from '../../table/speech.js';
import { Table } from '../../table/table.js';
import { isMoney, readoutsOf, type Common } from '../chrome/contents.js';
import type { Figure } from '../chrome/figures.js';
import { asText, invitationTo } from '../share.js';
import { backup } from './backup.js';
import { calendar } from './calendar.js';
import type { DialogController } from './controller.js';
import { dealChooser } from './deal-chooser.js';
import { dialog } from './dialog.js';
import { help } from './help.js';
import { invitation } from './invitation.js';
import { loss, win } from './outcome.js';
import { replaceQuestion } from './replace.js';
import { optionName, settings, valueName } from './settings.js';
import { statistics } from './statistics.js';
import { wantedDeal } from './wanted-deal.js';

type Body = (model: Model, common: Common, dialogs: DialogController) => unknown;

/** Returns the name and value of each rule of the current game that Settings can show. */
const currentRules = ({ options, session }: Model, { t }: Common): Figure[] =>
  Object.entries(session.rules)
    .filter(([name]) => options.groupOf(name))
    .map(([name, value]) => [optionName(t, name), valueName(t, name, value as SettingValue)]);

const dailyIfOffered = ({ options }: Model, { daily }: Common) =>
  hasDaily(options.page) ? daily : undefined;

/** Shows each group of settings that the host page offers. If it offers neither group, both are shown read-only. */
const settingsBody: Body = (model, common) => {
  const { options, session } = model;
  const { t } = common;
  const isFixed = !options.offers('settings') && !options.offers('rules');
  const group = (name: Group, isLocked: boolean) =>
    isFixed || options.offers(name)
      ? { settings: options.settingsIn(name), isDisabled: isFixed || isLocked }
      : undefined;
  return settings({
    t,
    groups: { rules: group('rules', options.current.readonly), settings: group('settings', false) },
    otherRules: rulesKey(session.rules) === rulesKey(options.rules) ? undefined : currentRules(model, common),
    appearance: options.current,
    choose: (name, value) => changeSetting(model, name, value),
  });
};

const backupSection: Body = (model, { t, say }, dialogs) => {
  const { variant, options, store } = model;
  return backup({
    t,
    fileName: `${variant.name}-backup-${options.today}.json`,
    exportData: () => store.exportData(),
    // A backup can contain later moves of the current game, and a read-only element allows no moves.
    importData: options.current.readonly ? undefined : (text) => importData(model, text),
    outcome: dialogs.panelState?.kind === 'backup' ? dialogs.panelState.outcome : undefined,
    report(outcome) {
      say(t(`backup.${outcome}`));
      // The player may have left the dialog while the file was being read.
      if (dialogs.panel === 'stats') dialogs.setPanelState({ kind: 'backup', outcome });
    },
  });
};

const statisticsBody: Body = (model, common, dialogs) => {
  const { variant, options, session, statistics: owner } = model;
  const { attempt, rules } = session;
  return statistics({
    t: common.t,
    stats: owner.statsUnder(rules),
    byDifficulty: owner.statsByDifficulty(rules),
    games: owner.gamesUnder(rules),
    hasScore: attempt?.score !== null,
    isMoney: isMoney(model),
    hasBalance: variant.scoring.readouts(rules, options.current).includes('balance'),
    daily: dailyIfOffered(model, common),
    rules: currentRules(model, common),
    isAsking: dialogs.panelState?.kind === 'confirmingReset',
    setAsking: (isAsking) => dialogs.setPanelState(isAsking ? { kind: 'confirmingReset' } : undefined),
    erase() {
      owner.reset();
      common.say(common.t('stats.erased'));
      dialogs.setPanelState(undefined);
    },
    backup: backupSection(model, common, dialogs),
  });
};

const helpBody: Body = (model, common) => {
  const { variant, session, commands } = model;
  const { speech, pileKeys } = variant;
  const { t } = common;
  const table = new Table(variant, session.game);
  return help({
    t,
    tutorial: common.buttons.tutorial,
    ...speech.help(t, session.rules),
    rules: currentRules(model, common),
    pileKeys: pileKeys.help(t),
    has: {
      foundation: !!table.firstToTake('foundation'),
      stock: !!table.stock,
      undo: commands.undo.isOffered(),
      hint: commands.hint.isOffered(),
    },
  });
};

const shareBody: Body = (model, { t }, { panelState }) =>
  model.session.attempt &&
  invitation(t, panelState?.kind === 'invitation' ? panelState.text : asText(invitationTo(t, model)));

const calendarBody: Body = ({ options, session, statistics, switcher }, { t, notices }, dialogs) => {
  const { daily } = statistics;
  const { panelState } = dialogs;
  const currentDay = session.attempt?.day;
  return calendar({
    t,
    daily,
    cursor:
      panelState?.kind === 'day'
        ? panelState.day
        : currentDay && currentDay < daily.today
          ? currentDay
          : daily.today,
    setCursor: (day) => dialogs.setPanelState({ kind: 'day', day }),
    canPlay: (day) => !options.current.readonly && !switcher.isHeld && day <= daily.today,
    play(day) {
      dialogs.closePanel();
      const onMissing = () => notices.show('calendar.missing', { date: t.date(day) });
      void switcher.switchTo({ type: 'day', day, onMissing });
    },
  });
};

const dealBody: Body = (model, common, dialogs) => {
  const { options, session, switcher } = model;
  const { t, notices } = common;
  const seed = session.game?.seed ?? '';
  const { panelState } = dialogs;
  return dealChooser({
    t,
    seed,
    daily: dailyIfOffered(model, common),
    difficultyChoice: common.difficultyChoice,
    unfinished: unfinishedGames(model),
    returnTo(slotId) {
      dialogs.closePanel();
      void switcher.switchTo({ type: 'slot', slotId });
    },
    givingUp: panelState?.kind === 'givingUp' ? panelState.slotId : undefined,
    setGivingUp: (slotId) => dialogs.setPanelState(slotId ? { kind: 'givingUp', slotId } : undefined),
    giveUp(slotId) {
      giveUp(model, slotId);
      common.say(t('waiting.givenUp'));
      dialogs.setPanelState(undefined);
    },
    errorMessage: panelState?.kind === 'error' ? panelState.text : undefined,
    play(typed) {
      let intent: Intent;
      try {
        const wanted = wantedDeal(model, t, typed);
        intent =
          'link' in wanted
            ? { type: 'link', request: requestOfLink(model, wanted.link) }
            : { type: 'new', request: wanted };
        if ('seed' in wanted && wanted.seed) notices.expectSeed(wanted.seed);
      } catch (error) {
        return dialogs.setPanelState({ kind: 'error', text: (error as Error).message });
      }
      dialogs.closePanel();
      if (!options.current.readonly) void switcher.switchTo(intent);
    },
  });
};

const replaceBody: Body = ({ switcher }, { t }) => replaceQuestion(t, (answer) => switcher.answer(answer));

const winBody: Body = (model, common) => {
  const { session, statistics, advisor } = model;
  const { t } = common;
  const attempt = session.requireAttempt();
  const bests = sayBests(t, statistics.comparisonOf(attempt), isMoney(model));
  const { day, isCleanWin: isClean } = attempt;
  return win({
    ...common,
    bests,
    isClean,
    par: advisor.par,
    day,
    isToday: !!day && day >= statistics.daily.today,
  });
};

const lossBody: Body = (model, { t, buttons }) => {
  const { variant, session, advisor, commands } = model;
  const verdict =
    advisor.lastChance === undefined ? t('thinking') : sayLastChance(t, session.game!, advisor.lastChance);
  const keepsScore = variant.scoring.kindUnder(rulesKey(session.rules)) !== 'points';
  const result = keepsScore ? readoutsOf(t, model, ['score', 'balance']) : [];
  return loss({ t, buttons, result, verdict: commands.hint.isOffered() ? verdict : undefined });
};

const DIALOGS: Record<NonNullable<DialogController['shown']>, { title: TextKey; body: Body }> = {
  settings: { title: 'button.settings', body: settingsBody },
  stats: { title: 'button.stats', body: statisticsBody },
  help: { title: 'button.help', body: helpBody },
  share: { title: 'button.share', body: shareBody },
  calendar: { title: 'button.calendar', body: calendarBody },
  deal: { title: 'deal.title', body: dealBody },
  replace: { title: 'button.new', body: replaceBody },
  win: { title: 'win.title', body: winBody },
  lose: { title: 'lose.title', body: lossBody },
};

export function openDialog(model: Model, common: Common, dialogs: DialogController, message: unknown) {
  const { shown: name, panel, close } = dialogs;
  if (!name) return nothing;
  const { title, body } = DIALOGS[name];
  const { t } = common;
  return dialog({
    t,
    name,
    title: t(title),
    body: body(model, common, dialogs),
    isPanel: !!panel,
    message,
    close,
  });
}
