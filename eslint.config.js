import js from "@eslint/js";
import compat from "eslint-plugin-compat";

const NEED_HTTPS = ["clipboard", "randomUUID", "serviceWorker", "share", "subtle", "wakeLock"];
// The compat plugin knows only what is reached from a global.
const TOO_NEW = ["checkVisibility", "inert", "showModal", "showPopover", "startViewTransition"];
const MAKE_MARKUP = ["innerHTML", "insertAdjacentHTML", "outerHTML"];

const barred = (properties, message) => properties.map((property) => ({ property, message }));

export default [
  { ignores: ["**/vendor/"] },
  js.configs.recommended,
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2021 },
    settings: { lintAllEsApis: true },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-shadow": "error",
      "no-undef": "off", // tsc's job
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...barred(NEED_HTTPS, "A room is served over plain HTTP."),
        ...barred(TOO_NEW, "Safari 15 or Chrome 90 lacks it."),
        ...barred(MAKE_MARKUP, "Names must stay text."),
      ],
    },
  },
];
