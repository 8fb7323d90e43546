// Shows a message in a browser that is too old, where the app itself may not even parse.
// This file must stay ES5. The versions are those in vite.config.ts and index.html.

// As a literal it would be a syntax error.
var LOOKBEHIND = '(?<=a)b';

function isRecentEnough() {
  try {
    return (
      // Safari 16.4, Firefox 125 and Chrome 111, in turn.
      RegExp(LOOKBEHIND).test('ab') &&
      'Segmenter' in Intl &&
      CSS.supports('color', 'color-mix(in srgb, red, blue)')
    );
  } catch (_error) {
    return false;
  }
}

function messageFor(locale) {
  return document.getElementById('too-old-'.concat(locale.slice(0, 2).toLowerCase()));
}

function showMessage(messages) {
  document.documentElement.lang = messages[0].lang;
  messages[0].removeAttribute('hidden');
  document.body.removeChild(document.getElementById('app'));
}

if (!isRecentEnough()) {
  showMessage(
    []
      .concat(navigator.languages || navigator.language, 'en')
      .map(messageFor)
      .filter(Boolean),
  );
}
