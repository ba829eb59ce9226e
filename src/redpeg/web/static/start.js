/**
 * Starts the page's module, or says why not. It is a classic script in ES5, so that a browser too
 * old for the rest can still run it. docs/reference/page.md lists the oldest browsers that pass.
 */

// biome-ignore-all lint/complexity/useArrowFunction: ES5 has none
// biome-ignore-all lint/style/useTemplate: as above
// biome-ignore-all lint/correctness/noInnerDeclarations: nor `let`

(function () {
  var page = document.documentElement;
  var languages = JSON.parse(byId("languages").textContent);
  var language = firstLanguage();

  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** The one that lib/messages/messages.js will try first. */
  function firstLanguage() {
    var tags = navigator.languages || [navigator.language];
    try {
      var chosen = localStorage.getItem("redpeg.v1.setting.language");
      if (chosen) tags = [JSON.parse(chosen)].concat(tags);
    } catch (_) {
      // Storage is refused, or damaged.
    }
    var known = Object.keys(languages);
    for (var i = 0; i < tags.length; i += 1) {
      var code = String(tags[i]).split("-")[0].toLowerCase();
      if (known.indexOf(code) >= 0) return code;
    }
    return "en";
  }

  /** @param {string} id */
  function show(id) {
    byId(id).removeAttribute("hidden");
  }

  function runsThePage() {
    var dialogs = "HTMLDialogElement" in window;
    if (!dialogs || !("timeout" in AbortSignal)) return false;
    return CSS.supports("width", "1cqw") && CSS.supports("selector(:has(a))");
  }

  function runsPython() {
    // A module whose one function type takes a SIMD vector.
    var simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]);
    return "WebAssembly" in window && "Tag" in WebAssembly && WebAssembly.validate(simd);
  }

  page.lang = language;
  ["not-loaded", "too-old"].forEach(function (id) {
    byId(id).lang = language;
    byId(id).textContent = languages[language][id];
  });
  var version = page.getAttribute("data-version");
  if (!runsThePage() || (version && !runsPython())) return show("too-old");

  var words = document.createElement("link");
  var folder = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/[^/]*$/, "");
  words.rel = "preload";
  words.as = "fetch";
  words.crossOrigin = "anonymous";
  words.href = folder + "messages/" + language + ".json" + (version ? "?v=" + version : "");
  document.head.appendChild(words);

  var script = document.createElement("script");
  script.type = "module";
  script.src = /** @type {HTMLLinkElement} */ (byId("module")).href;
  script.onerror = function () {
    show("not-loaded");
  };
  document.head.appendChild(script);
})();
