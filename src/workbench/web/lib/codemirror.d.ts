// A script of the page defines it, from Debian's libjs-codemirror.
declare const CodeMirror: typeof import("codemirror");
