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
  const skipped = tests.filter((test) => test.skipped).map(({ name }) => name);
  const place = `${relative('.', testFile)} in ${browser.name}`;
  return {
    passed: count((test) => test.passed),
    failed: Math.max(failed, errors.length),
    notRun,
    seconds: Math.round(tests.reduce((sum, { duration = 0 }) => sum + duration, 0) / 1000),
    failures: faults.map((fault) => `${place}: ${fault}`),
    skips:
      skipped.length > 1 ? [`${place}: ${skipped.length} tests`] : skipped.map((name) => `${place}: ${name}`),
  };
}

const progressReporter = (grep) => ({
  reportTestFileResults({ logger, sessionsForTestFile, testFile }) {
    const tallies = sessionsForTestFile.map((session) => tallySession(session, grep));
    const results = tallies.map(({ passed, failed, notRun, seconds }, index) => {
      const { name } = sessionsForTestFile[index].browser;
      return `${name} ${passed}/${passed + failed} in ${seconds} s${notRun ? ` (${notRun} never ran)` : ''}`;
    });
    const mark = tallies.some(({ failed }) => failed) ? '✖' : '✔';
    logger.log(`${mark} ${relative('.', testFile)}: ${results.join(', ')}`);
  },
});

/** Runs each browser's files, and returns `{ passed, failed, failures, skips }` for each pair of file and browser. */
export async function runBrowserTests(filesByBrowser, { grep }) {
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
  return [...runner.sessions.all()].map((session) => tallySession(session, grep));
}
