// The check can fail, for each kind of thing that it reads.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { isKnown } from "./data.js";
import { faultsOf } from "./faults.js";
import { EXCUSED } from "./limits.js";

const ofStyle = (/** @type {string} */ css) => faultsOf("a.html", `<style>${css}</style>`).join();
const ofScript = (/** @type {string} */ source) => faultsOf("a.js", source).join();

test("refuses styles that are too new", () => {
  for (const [css, fault] of Object.entries({
    "a{field-sizing:content}": /properties.field-sizing/,
    "a{user-select:none}": /user-select is not in safari/,
    "a{colour:red}": /colour is not in MDN/,
    "a{grid-template-rows:subgrid}": /subgrid is not in chrome/,
    "a{height:1rlh}": /length.rlh/,
    "a{color:AccentColor}": /accentcolor/,
    "a{--b:color-mix(in srgb,red,blue)}": /color-mix/,
    "a{color:rgb(from red r g b)}": /relative_syntax/,
    "a:has(b){color:red}": /selectors.has is not in firefox/,
    "a:nth-child(2 of b){color:red}": /of_syntax/,
    "a{& b{color:red}}": /nesting/,
    "@starting-style{a{color:red}}": /starting-style/,
    "@media (width>1px){a{color:red}}": /range_syntax/,
    "@media (scripting:none){a{color:red}}": /scripting/,
    "@container style(--a:1){a{color:red}}": /at-rules.container/,
    "@supports (color:red){a:has(b){color:red}}": /selectors.has/,
    "@supports not selector(:has(b)){a:has(b){color:red}}": /selectors.has/,
  })) {
    assert.match(ofStyle(css), fault, css);
  }
});

test("passes styles that are old enough, prefixed or guarded", () => {
  for (const css of [
    "a:focus-visible{height:calc(100dvh - 1cqw);color:CanvasText}",
    "a{-webkit-user-select:none;user-select:none}",
    "@container (width>1px){a{color:red}}",
    "@supports selector(:has(b)){a:has(b){color:red}}",
  ]) {
    assert.equal(ofStyle(css), "", css);
  }
});

test("refuses scripts that are too new", () => {
  for (const [source, fault] of Object.entries({
    "class A{static{}}": /initialization_blocks/,
    "/(?<=a)b/": /lookbehind/,
    "/a/v": /newer than ES2022/,
    "Promise.withResolvers()": /withResolvers/,
    "URL.canParse(a)": /canParse/,
    "a.toSorted()": /toSorted/,
    "a.showPopover()": /showPopover/,
    "new CompressionStream(a)": /CompressionStream/,
    "requestIdleCallback(a)": /requestIdleCallback/,
  })) {
    assert.match(ofScript(source), fault, source);
  }
  assert.equal(ofScript("a?.at(-1) ?? Object.hasOwn(a, b.unheardOf)"), "");
});

test("holds a page's own script to older syntax", () => {
  for (const source of ["a?.b", "a??b", "try{}catch{}", "a||=b", "a=1_000"]) {
    assert.equal(ofScript(source), "", source);
    assert.equal(faultsOf("a.html", `<script>${source}</script>`).length, 1, source);
  }
});

test("excuses only features that exist", () => {
  for (const feature of Object.keys(EXCUSED)) assert.ok(isKnown(feature), feature);
});

test("allows the wasm features of the oldest browsers and no later ones", () => {
  const features = execFileSync(process.execPath, ["scripts/compat/wasm-features.js"]).toString();
  assert.match(features, /^reference-types$/m);
  assert.doesNotMatch(features, /tail-calls/);
});

test("the command fails on a site with a fault, and names the file", (context) => {
  const site = mkdtempSync(join(tmpdir(), "site-"));
  context.after(() => rmSync(site, { recursive: true }));
  writeFileSync(join(site, "new.js"), "a.toSorted()");
  const { status, stderr } = spawnSync(process.execPath, ["scripts/compat/check.js", site]);
  assert.equal(status, 1);
  assert.match(stderr.toString(), /new\.js: .*toSorted/);
});
