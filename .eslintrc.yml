root: true
extends: eslint:recommended
env: {browser: true, es6: true}
parserOptions: {ecmaVersion: 2022, sourceType: module}
rules:
  no-undef: off # tsc knows the globals better
  require-atomic-updates: off
  eqeqeq: [error, smart]
  no-eval: error
  no-implied-eval: error
  no-var: error
  prefer-const: error
  no-restricted-properties: # so that users' text stays text
    - error
    - {property: innerHTML}
    - {property: outerHTML}
    - {property: insertAdjacentHTML}
