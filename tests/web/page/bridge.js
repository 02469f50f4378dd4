// It stands in for Telegram's script, and notes what the page asks of it.
window.asked = [];
const note = (name) => (detail) => window.asked.push(detail ? `${name} ${detail}` : name);
window.Telegram = {
  WebApp: {
    ready: note("ready"),
    close: note("close"),
    openTelegramLink: note("open"),
    requestWriteAccess: (answer) => answer(true),
    expand: note("expand"),
    disableVerticalSwipes: note("no swipes"),
    isVersionAtLeast: () => true,
    onEvent: (name, listener) => Object.assign(window, { [name]: listener }),
    HapticFeedback: { selectionChanged: note("tap"), notificationOccurred: note("buzz") },
    BackButton: {
      show: note("show back"),
      hide: note("hide back"),
      onClick: (listener) => Object.assign(window, { pressBack: listener }),
    },
  },
};
