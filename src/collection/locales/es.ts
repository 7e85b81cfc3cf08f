// Spanish, model-translated.
import type { OwnTexts } from './en.js';

export const es: OwnTexts = {
  // UNTRANSLATED
  title: 'Solitaire',
  // UNTRANSLATED
  games: 'Games',
  // UNTRANSLATED
  unfinished: 'In progress',
  // UNTRANSLATED
  calendar: 'Calendar',
  // UNTRANSLATED
  profile: 'Profile',
  // UNTRANSLATED
  dailyStreak: 'Daily streak',
  // UNTRANSLATED
  'daily.completed': 'Completed',
  // UNTRANSLATED
  'calendar.how': 'Complete any daily on its own day to keep your streak. For a medal, later counts too.',
  // UNTRANSLATED
  'medal.bronze': 'Bronze month!',
  // UNTRANSLATED
  'medal.silver': 'Silver month!',
  // UNTRANSLATED
  'medal.gold': 'Gold month! You completed every day.',
  // UNTRANSLATED
  'medal.to.bronze': { one: '{count} more day for bronze.', other: '{count} more days for bronze.' },
  // UNTRANSLATED
  'medal.to.silver': { one: '{count} more day for silver.', other: '{count} more days for silver.' },
  // UNTRANSLATED
  'medal.to.gold': { one: '{count} more day for gold.', other: '{count} more days for gold.' },
  // UNTRANSLATED
  erase: 'Erase everything',
  // UNTRANSLATED
  'erase.confirm': 'Erase your saved games, settings, statistics and achievements? This can’t be undone.',
  // UNTRANSLATED
  'erase.done': 'Everything was erased.',
  // UNTRANSLATED
  achievements: 'Achievements',
  // UNTRANSLATED
  'achievements.count': 'You have earned {number} of {total}.',
  // UNTRANSLATED
  'achievement.earned': { one: 'New achievement: {names}', other: 'New achievements: {names}' },
  // UNTRANSLATED
  'achievement.has': 'Earned',
  // UNTRANSLATED
  'achievement.lacks': 'Not yet earned',
  // UNTRANSLATED
  'achievement.first-win': 'First win',
  // UNTRANSLATED
  'achievement.first-win.how': 'Win any game.',
  // UNTRANSLATED
  'achievement.wins-25': 'Regular',
  // UNTRANSLATED
  'achievement.wins-25.how': 'Win 25 games.',
  // UNTRANSLATED
  'achievement.wins-250': 'Veteran',
  // UNTRANSLATED
  'achievement.wins-250.how': 'Win 250 games.',
  // UNTRANSLATED
  'achievement.every-game': 'All-rounder',
  // UNTRANSLATED
  'achievement.every-game.how': 'Win each game in the collection.',
  // UNTRANSLATED
  'achievement.in-a-row': 'On a roll',
  // UNTRANSLATED
  'achievement.in-a-row.how': 'Win 5 games in a row under the same rules.',
  // UNTRANSLATED
  'achievement.unaided': 'All by yourself',
  // UNTRANSLATED
  'achievement.unaided.how': 'Win with no undos and no hints.',
  // UNTRANSLATED
  'achievement.comeback': 'Comeback',
  // UNTRANSLATED
  'achievement.comeback.how': 'Win a deal that you lost before.',
  // UNTRANSLATED
  'achievement.expert': 'Expert',
  // UNTRANSLATED
  'achievement.expert.how': 'Win a deal of Expert difficulty.',
  // UNTRANSLATED
  'achievement.challenges-25': 'Challenger',
  // UNTRANSLATED
  'achievement.challenges-25.how': 'Complete 25 challenges.',
  // UNTRANSLATED
  'achievement.first-daily': 'Day one',
  // UNTRANSLATED
  'achievement.first-daily.how': 'Complete a daily.',
  // UNTRANSLATED
  'achievement.streak-7': 'A full week',
  // UNTRANSLATED
  'achievement.streak-7.how': 'Reach a 7-day streak.',
  // UNTRANSLATED
  'achievement.streak-30': 'Devoted',
  // UNTRANSLATED
  'achievement.streak-30.how': 'Reach a 30-day streak.',
  // UNTRANSLATED
  'achievement.every-daily': 'Clean sweep',
  // UNTRANSLATED
  'achievement.every-daily.how': 'Complete all the dailies of one day.',
  // UNTRANSLATED
  'achievement.gold-month': 'Gold month',
  // UNTRANSLATED
  'achievement.gold-month.how': 'Complete a daily for every day of a month.',
  // UNTRANSLATED
  'achievement.klondike-draw-3': 'Three at a time',
  // UNTRANSLATED
  'achievement.klondike-draw-3.how': 'Win Klondike with Draw 3.',
  // UNTRANSLATED
  'achievement.klondike-quick': 'Quick hands',
  // UNTRANSLATED
  'achievement.klondike-quick.how': 'Win Klondike in under 3 minutes.',
  // UNTRANSLATED
  'achievement.freecell-two-cells': 'Tight squeeze',
  // UNTRANSLATED
  'achievement.freecell-two-cells.how': 'Win FreeCell with 2 free cells or fewer.',
  // UNTRANSLATED
  'achievement.spider-two-suits': 'Tangled web',
  // UNTRANSLATED
  'achievement.spider-two-suits.how': 'Win Spider with 2 suits or more.',
  // UNTRANSLATED
  'achievement.spider-four-suits': 'Master weaver',
  // UNTRANSLATED
  'achievement.spider-four-suits.how': 'Win Spider with 4 suits.',
  // UNTRANSLATED
  'achievement.pyramid-one-pass': 'Pharaoh',
  // UNTRANSLATED
  'achievement.pyramid-one-pass.how': 'Win Pyramid with the rules set to 1 pass.',
  // UNTRANSLATED
  'achievement.tripeaks-in-a-row': 'Mountaineer',
  // UNTRANSLATED
  'achievement.tripeaks-in-a-row.how': 'Win 3 games of TriPeaks in a row.',
  // UNTRANSLATED
  'achievement.golf-five-under': 'Five under',
  // UNTRANSLATED
  'achievement.golf-five-under.how': 'Win Golf with at least 5 cards left in the stock.',
};
