import { relative } from 'node:path';
import { defaultReporter, startTestRunner } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { findBrowser, launchOptions } from '../../../scripts/find-browser.js';
import { freePort } from '../../../scripts/static-server.js';
import config from '../../../web-test-runner.config.js';
import { WebKitLauncher } from './webkit-launcher.js';

// With two browsers open, Puppeteer's own exit handler ends only the first.
const exiting = new AbortController();
process.once('exit', () => exiting.abort());

const launcherFor = (name) =>
  name === 'webkit'
    ? new WebKitLauncher(findBrowser(name))
    : chromeLauncher({
        concurrency: 1,
        puppeteer,
        launchOptions: { ...launchOptions(name), signal: exiting.signal },
      });

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

const firstLine = ({ message }) => String(message).split('\n')[0].slice(0, 300);

/** A session is one file in one browser. */
function tallySession({ errors, testResults, testFile, browser }, grep) {
  const tests = testsOf(testResults);
  const count = (isCounted) => tests.filter(isCounted).length;
  // Tests cut off by a failed hook are failures; those left out by `--grep` are not.
  const notRun = grep ? 0 : count((test) => !test.passed && !test.skipped && !test.error);
  const failed = count((test) => test.error) + notRun;
  const faults = [
    ...tests.flatMap(({ name, error }) => (error ? `${name}: ${firstLine(error)}` : [])),
    ...errors.map(firstLine),
  ];
  return {
    passed: count((test) => test.passed),
    failed: Math.max(failed, errors.length),
    notRun,
    remarks: faults.map((fault) => `${relative('.', testFile)} in ${browser.name}: ${fault}`),
  };
}

const progressReporter = (grep) => ({
  reportTestFileResults({ logger, sessionsForTestFile, testFile }) {
    const tallies = sessionsForTestFile.map((session) => tallySession(session, grep));
    const results = tallies.map(({ passed, failed, notRun }, index) => {
      const { name } = sessionsForTestFile[index].browser;
      return `${name} ${passed}/${passed + failed}${notRun ? ` (${notRun} never ran)` : ''}`;
    });
    const mark = tallies.some(({ failed }) => failed) ? '✖' : '✔';
    logger.log(`${mark} ${relative('.', testFile)}: ${results.join(', ')}`);
  },
});

async function runSessions(filesByBrowser, grep) {
  const groups = [...filesByBrowser].map(([name, files]) => ({ name, files, browsers: [launcherFor(name)] }));
  const runner = await startTestRunner({
    readCliArgs: false,
    readFileConfig: false,
    autoExitProcess: false,
    config: {
      ...config,
      groups,
      port: await freePort(),
      browsers: groups.flatMap(({ browsers }) => browsers),
      reporters: [defaultReporter({ reportTestProgress: false }), progressReporter(grep)],
      testFramework: { config: { ...config.testFramework.config, grep } },
    },
  });
  await new Promise((resolve) => runner.on('stopped', resolve));
  return [...runner.sessions.all()];
}

/** The page was gone before it could tell of a single test, passed or failed. */
const isCutOff = ({ errors, testResults }) => errors.length > 0 && !testsOf(testResults).length;

/** More than this is no accident. */
const MOST_RUN_AGAIN = 2;

/**
 * Runs each browser's files, and returns a `{ passed, failed, remarks }` for each pair of file and browser.
 * A file that was cut off gets a second run, which the remarks tell of. A test that failed never does.
 */
export async function runBrowserTests(filesByBrowser, { grep }) {
  const sessions = await runSessions(filesByBrowser, grep);
  const mayRunAgain = sessions.filter(isCutOff).length <= MOST_RUN_AGAIN;
  const tallies = [];
  for (const session of sessions) {
    const tally = tallySession(session, grep);
    if (mayRunAgain && isCutOff(session)) {
      const [again] = await runSessions(new Map([[session.group.name, [session.testFile]]]), grep);
      const second = tallySession(again, grep);
      const cutOff = tally.remarks.map((remark) => `Cut off, and run again: ${remark}`);
      tallies.push({ ...second, remarks: [...cutOff, ...second.remarks] });
    } else tallies.push(tally);
  }
  return tallies;
}
