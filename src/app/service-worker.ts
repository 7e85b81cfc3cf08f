// Keeps one whole version of dist/web for playing offline.
//
// It never calls `skipWaiting`. A new version therefore takes over only after every page of the old one has closed,
// so that no game is interrupted and no page loads the chunks of two versions.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** The build fills this in. */
declare const FILES: PrecacheEntry[];

// A query holds a share link, the options of embed.html or a retry. The file is the same.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

// The page of the first visit can then go offline too, without a reload.
clientsClaim();
