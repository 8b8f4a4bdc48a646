// The connection to a room, which mends itself. Each new one begins with the whole table.

// The server sends something every five seconds, so a longer silence means that the line is dead.
const SILENCE_MILLISECONDS = 12000;
const RETRY_MILLISECONDS = 1500;

/** Pass each message to `show`, and tell `setCutOff` how the line is. Returns a way to reconnect. */
export function listen(address, show, setCutOff) {
  let source = null;
  let timer = null;

  function stop() {
    source?.close();
    clearTimeout(timer);
  }

  function lose(reason) {
    stop();
    setCutOff(true, reason);
    timer = setTimeout(connect, RETRY_MILLISECONDS);
  }

  function connect() {
    stop();
    // A browser keeps only six connections to a server, so a tab that is out of sight gives up its own.
    if (document.hidden) return;
    source = new EventSource(address);
    timer = setTimeout(lose, SILENCE_MILLISECONDS);
    source.onerror = async ({ target }) => {
      // A browser closes a stream that the server refused, and retries one that only broke.
      const reason = target.readyState === EventSource.CLOSED ? await askWhyRefused(address) : undefined;
      if (target === source) lose(reason);
    };
    source.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(lose, SILENCE_MILLISECONDS);
      setCutOff(false);
      show(JSON.parse(data));
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", () => lose());
  addEventListener("pagehide", stop);
  addEventListener("pageshow", event => event.persisted && connect());
  connect();
  return connect;
}

/** An EventSource cannot read a refusal, such as that the room was deleted, so it is asked for again. */
async function askWhyRefused(address) {
  try {
    const answer = await fetch(address, { headers: { Accept: "application/json" } });
    if (!answer.ok) return (await answer.json()).message;
    await answer.body.cancel();
  } catch {
    // The line itself is down, or a proxy answered.
  }
}
