// The check can fail, for each kind of thing that it reads.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ESLint } from "eslint";
import stylelint from "stylelint";

const eslint = new ESLint({ overrideConfigFile: "scripts/compat/scripts.config.js" });

/** @param {string} source */
async function ofScript(source, filePath = "dist/a.js") {
  const [{ messages }] = await eslint.lintText(source, { filePath });
  return messages.flatMap(({ severity, message }) => (severity === 2 ? [message] : [])).join();
}

/** @param {string} css */
async function ofStyle(css) {
  const { errored, results } = await stylelint.lint({
    code: `<style>${css}</style>`,
    codeFilename: "dist/a.html",
    configFile: "scripts/compat/styles.config.js",
  });
  return errored ? results[0].warnings.map(({ text }) => text).join() : "";
}

test("refuses styles that are too new", async () => {
  for (const [css, fault] of Object.entries({
    "a{field-sizing:content}": /field-sizing/,
    "a{colour:red}": /colour/,
    "a{grid-template-rows:subgrid}": /subgrid.*Chrome/,
    "a{height:1rlh}": /rlh/,
    "a{color:AccentColor}": /AccentColor/,
    "a{--b:color-mix(in srgb,red,blue)}": /color-mix/,
    "a{color:rgb(from red r g b)}": /relative/,
    "a:has(b){color:red}": /has.*Firefox/,
    "a:nth-child(2 of b){color:red}": /nth-child-of/,
    "a{& b{color:red}}": /nesting/,
    "@starting-style{a{color:red}}": /starting-style/,
    "@media (width>1px){a{color:red}}": /Range syntax/,
    "@media (scripting:none){a{color:red}}": /scripting/,
    "@container style(--a:1){a{color:red}}": /container-queries-style/,
    "@supports (color:red){a:has(b){color:red}}": /css-has/,
    "@supports not selector(:has(b)){a:has(b){color:red}}": /css-has/,
  })) {
    assert.match(await ofStyle(css), fault, css);
  }
});

test("passes styles that are old enough, prefixed or guarded", async () => {
  for (const css of [
    "a:focus-visible{height:calc(100dvh - 1cqw);color:CanvasText}",
    "a{-webkit-user-select:none;user-select:none}",
    "@container (width>1px){a{color:red}}",
    "@supports (field-sizing:content){a{field-sizing:content}}",
  ]) {
    assert.equal(await ofStyle(css), "", css);
  }
});

test("refuses scripts that are too new", async () => {
  for (const [source, fault] of Object.entries({
    "class A{static{}}": /static block/,
    "/(?<=a)b/": /lookbehind/i,
    "/a/v": /Parsing error/,
    "Promise.withResolvers()": /withResolvers/,
    "URL.canParse(a)": /canParse/,
    "a.toSorted()": /toSorted/,
    "a.showPopover()": /showPopover/,
    "new CompressionStream(a)": /CompressionStream/,
    "requestIdleCallback(a)": /requestIdleCallback/,
  })) {
    assert.match(await ofScript(source), fault, source);
  }
  assert.equal(await ofScript("a?.at(-1) ?? Object.hasOwn(a, b.unheardOf)"), "");
});

test("holds a page's own script to older syntax", async () => {
  for (const source of ["a?.b", "a??b", "try{}catch{}", "a||=b", "a=1_000"]) {
    assert.equal(await ofScript(source), "", source);
    assert.match(await ofScript(source, "public/boot.js"), /forbidden/, source);
  }
});
