// What scripts/lib/bundle.mjs tells the service worker, and its globals, which the DOM's types lack.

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
