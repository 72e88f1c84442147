// A classic script in old syntax, so that a browser that cannot even read the app still says why.

function isRecent() {
  try {
    // biome-ignore lint/complexity/useRegexLiterals: a literal would stop an old browser from reading this file
    new RegExp("(?<=a)b");
    return (
      "toSorted" in [] &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("color", "color-mix(in srgb, red, blue)")
    );
  } catch (_) {
    return false;
  }
}

if (!isRecent()) {
  const notice = document.body.appendChild(document.createElement("p"));
  notice.id = "too-old";
  notice.textContent =
    "This browser is too old for dicelog, which needs Chrome 111, Safari 16.4, Firefox 121 or later.";
}
