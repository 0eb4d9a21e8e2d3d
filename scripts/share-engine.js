// Lets a published page and its hint worker share one copy of the engine.
//
// esbuild splits what both use into a module of its own. A page that is one file has nowhere to import that from, so the
// module becomes a function. The page calls it, and `ui/web/game/model/hints.ts` gives its source text to the worker.
//
//   …;export{x as a};                  becomes  var questchartEngine=(function(){…;return{a:x}});
//   import{a as y}from"./engine.js";…  becomes  (function(){const{a:y}=questchartEngine();…})();
//
// The exports are copied once, so a shared module must not export a variable that it later assigns to.

function matchIn(code, pattern) {
  const match = pattern.exec(code);
  if (!match) throw new Error(`esbuild's output no longer matches ${pattern}.`);
  return match;
}

export function engineScript(code) {
  const { 1: names, index } = matchIn(code, /export\{([^{}]*)\};\s*$/);
  const fields = names.replace(/([\w$]+) as ([\w$]+)/g, '$2:$1');
  // The brackets tell V8 to compile the function at once, and not to scan it first and compile it later.
  return `var questchartEngine=(function(){"use strict";${code.slice(0, index)};return{${fields}}});`;
}

export function entryScript(code) {
  const [statement, names] = matchIn(code, /^import\{([^{}]*)\}from"\.\/engine\.js";/);
  const fields = names.replaceAll(' as ', ':');
  return `(function(){"use strict";const{${fields}}=questchartEngine();${code.slice(statement.length)}})();`;
}
