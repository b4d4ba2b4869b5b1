// The build serves Debian's node-yaml here.
export * from "yaml/dist";
