import { relative } from 'node:path';
import { defaultReporter, startTestRunner } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { findBrowser, launchOptions } from '../../../scripts/find-browser.js';
import { freePort } from '../../../scripts/static-server.js';
import config from '../../../web-test-runner.config.js';
import { WebKitLauncher } from './webkit-launcher.js';

const launcherFor = (name) =>
  name === 'webkit'
    ? new WebKitLauncher(findBrowser(name))
    : chromeLauncher({ concurrency: 1, puppeteer, launchOptions: launchOptions(name) });

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** A session is one file in one browser. One that fails outside its tests still counts as a failure. */
function tallySession({ passed, testResults }) {
  const tests = testsOf(testResults);
  const failed = tests.filter((test) => test.error).length;
  return {
    passed: tests.filter((test) => test.passed).length,
    failed: passed ? failed : Math.max(failed, 1),
  };
}

const progressReporter = {
  reportTestFileResults({ logger, sessionsForTestFile, testFile }) {
    const results = sessionsForTestFile.map((session) => {
      const { passed, failed } = tallySession(session);
      return `${session.browser.name} ${passed}/${passed + failed}`;
    });
    const mark = sessionsForTestFile.every(({ passed }) => passed) ? '✔' : '✖';
    logger.log(`${mark} ${relative('.', testFile)}: ${results.join(', ')}`);
  },
};

/** Runs the files in each of the browsers, and returns a `{ passed, failed }` for each pair. */
export async function runBrowserTests(files, { browsers, grep }) {
  const runner = await startTestRunner({
    readCliArgs: false,
    readFileConfig: false,
    autoExitProcess: false,
    config: {
      ...config,
      files,
      port: await freePort(),
      browsers: browsers.map(launcherFor),
      reporters: [defaultReporter({ reportTestProgress: false }), progressReporter],
      testFramework: { config: { ...config.testFramework.config, grep } },
    },
  });
  await new Promise((resolve) => runner.on('stopped', resolve));
  return [...runner.sessions.all()].map(tallySession);
}
