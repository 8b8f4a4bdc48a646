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

  function lose() {
    stop();
    setCutOff(true);
    timer = setTimeout(connect, RETRY_MILLISECONDS);
  }

  function connect() {
    stop();
    // A browser keeps only six connections to a server, so a tab that is out of sight gives up its own.
    if (document.hidden) return;
    source = new EventSource(address);
    timer = setTimeout(lose, SILENCE_MILLISECONDS);
    source.onerror = lose;
    source.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(lose, SILENCE_MILLISECONDS);
      setCutOff(false);
      show(JSON.parse(data));
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lose);
  addEventListener("pagehide", stop);
  addEventListener("pageshow", event => event.persisted && connect());
  connect();
  return connect;
}
