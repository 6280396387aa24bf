import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["built"] },
  js.configs.recommended,
  // The package itself may use only what Node and browsers both have.
  { languageOptions: { globals: globals["shared-node-browser"] } },
  { ignores: ["src/**"], languageOptions: { globals: globals.nodeBuiltin } },
];
