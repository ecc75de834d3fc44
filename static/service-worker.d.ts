// Declares the value that scripts/lib/bundle.mjs generates for the service worker, and the service
// worker's globals, which TypeScript's DOM types lack.

/** A `ReleaseFile` is one file to keep for offline use. */
interface ReleaseFile {
  address: string;
  /** The file's digest. A page and an icon have none, because hosts alter them. */
  integrity?: string;
  /** Whether the app works without this file. */
  isOptional?: boolean;
}

/** Describes the release that this service worker keeps. */
declare const RELEASE: {
  /** The build's id. */
  id: string;
  /** A digest of the whole release. */
  version: string;
  files: ReleaseFile[];
  /** Where the encoders' expression starts and ends in `zongheng-encoders.js`. */
  encodersRange: [number, number];
};

declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
declare function skipWaiting(): Promise<void>;

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
