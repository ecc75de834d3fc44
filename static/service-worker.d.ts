// Declares the value that scripts/lib/bundle.mjs generates for the service worker, and the service
// worker's globals, which TypeScript's DOM types lack.

/** Holds the build's id, a digest of the whole release, and the files to cache. */
declare const RELEASE: { id: string; version: string; files: { address: string; integrity?: string }[] };

declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
