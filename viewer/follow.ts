interface Following {
  /** Both are relative, so that the page works under a proxy's path. */
  readonly url: string;
  readonly changesUrl: string;
  readonly onresponse: (response: Response) => Promise<void>;
  readonly onconnection: (connected: boolean) => void;
}

const RETRY_MS = 2000;
/** What a proxy answers while the server behind it is down. */
const SERVER_DOWN = [502, 503, 504];

/** Fetches something now, and again whenever the server says that it changed. Returns a stop. */
export function follow({ url, changesUrl, onresponse, onconnection }: Following): () => void {
  const stopped = new AbortController();
  let changes: EventSource | null = null;
  let fetching = false;
  let stale = false;

  async function refresh(): Promise<void> {
    stale = fetching;
    if (fetching) return;
    fetching = true;
    try {
      const response = await fetch(url);
      if (stopped.signal.aborted) return;
      const isUp = !SERVER_DOWN.includes(response.status);
      if (isUp) await onresponse(response);
      onconnection(isUp);
    } catch {
      onconnection(false);
    }
    fetching = false;
    listen();
    if (stale) await refresh();
  }

  // A browser allows six connections to a host, so a tab out of sight gives its own up.
  function listen(): void {
    if (document.hidden || stopped.signal.aborted) {
      changes?.close();
      changes = null;
    } else if (!changes || changes.readyState === EventSource.CLOSED) {
      changes = new EventSource(changesUrl);
      changes.onmessage = refresh;
      changes.onerror = () => {
        onconnection(false);
        // The browser tries again after a dropped connection, but not after an error page.
        if (changes?.readyState === EventSource.CLOSED) setTimeout(listen, RETRY_MS);
      };
    }
  }

  document.addEventListener("visibilitychange", listen, { signal: stopped.signal });
  void refresh();
  return () => {
    stopped.abort();
    listen();
  };
}
