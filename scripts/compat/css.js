// What a style sheet uses.

import { generate, parse, walk } from "css-tree";

import { byName, isKnown, under } from "./data.js";

/** @typedef {import("css-tree").CssNode} Node */
/** @typedef {import("./data.js").Use} Use */

const TYPES = byName([...under("css.types"), ...under("css.types").flatMap(under)]);

/** What the data files under another name. @type {[RegExp, string][]} */
const ALIASES = [
  [/^dv(h|w|i|b|min|max)$/, "css.types.length.viewport_percentage_units_dynamic"],
  [/^lv(h|w|i|b|min|max)$/, "css.types.length.viewport_percentage_units_large"],
  [/^sv(h|w|i|b|min|max)$/, "css.types.length.viewport_percentage_units_small"],
  [/^cq(h|w|i|b|min|max)$/, "css.types.length.container_query_length_units"],
  [/^accentcolor(text)?$/, "css.types.color.system-color.accentcolor_accentcolortext"],
  [/^mark(text)?$/, "css.types.color.system-color.mark"],
  [/^buttonborder$/, "css.types.color.system-color.buttonborder"],
  [/^rgba\(\)$/, "css.types.color.rgb"],
  [/^linear\(\)$/, "css.types.easing-function.linear-function"],
  [/^(minmax|repeat)\(\)$/, "css.properties.grid-template-columns"],
];

/** @param {string} word */
const aliased = (word) => ALIASES.filter(([name]) => name.test(word)).map(([, path]) => path);

/**
 * `-webkit-a` is `a` with a prefix, unless the data has it under its whole name.
 * @param {string} group
 * @param {string} name
 */
function spelt(group, name) {
  const [, prefix, bare] = /^(-\w+-)(.*)/.exec(name) ?? [];
  return !prefix || isKnown(`${group}.${name}`) ? `${group}.${name}` : `${group}.${bare} ${prefix}`;
}

/** @param {string} name */
const unprefixed = (name) => name.replace(/^-\w+-/, "");

/** @param {import("css-tree").FunctionNode} call @param {string} property @returns {Use[]} */
function usesOfCall({ name, children }, property) {
  const own = `css.properties.${property}.${name}`;
  const paths = [...aliased(`${name}()`), ...(TYPES.get(name) ?? []), ...[own].filter(isKnown)];
  if (!paths.length) return [[`css.types.${name}`]];
  // In a gradient, `from` is only the first angle.
  const { first } = children;
  const isRelative =
    first?.type === "Identifier" && first.name === "from" && !/gradient/.test(name);
  return [isRelative ? paths.map((path) => `${path}.relative_syntax`) : paths];
}

/**
 * An unknown property, function, selector or at-rule is a use that nothing supports. The data
 * lists only some keywords and units, so the others pass.
 * @param {Node} node
 * @param {import("css-tree").WalkContext} context
 * @returns {Use[]}
 */
function usesOf(node, { atrule, block, declaration, rule }) {
  const property = declaration?.property ?? "";
  switch (node.type) {
    case "Declaration": {
      if (node.property.startsWith("--")) return [["css.properties.custom-property"]];
      const descriptor = `css.at-rules.${atrule?.name}.${node.property}`;
      if (!rule && isKnown(descriptor)) return [[descriptor]];
      // A browser takes whichever spelling it knows.
      const spellings = (block?.children.toArray() ?? [node])
        .flatMap((other) => (other.type === "Declaration" ? [other.property] : []))
        .filter((other) => unprefixed(other) === unprefixed(node.property));
      return [
        spellings
          .sort()
          .reverse()
          .map((name) => spelt("css.properties", name)),
      ];
    }
    case "Identifier": {
      const word = node.name.toLowerCase();
      const groups = [`css.properties.${property}`, "css.types.global_keywords"];
      const paths = groups.map((group) => `${group}.${word}`).filter(isKnown);
      return [...paths, ...aliased(word)].map((path) => [path]);
    }
    case "Dimension":
      return [...aliased(node.unit), ...[`css.types.length.${node.unit}`].filter(isKnown)].map(
        (path) => [path],
      );
    case "Function":
      return usesOfCall(node, property);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [[spelt("css.selectors", node.name)]];
    case "Nth":
      return node.selector ? [["css.selectors.nth-child.of_syntax"]] : [];
    case "NestingSelector":
      return [["css.selectors.nesting"]];
    case "Atrule":
      return [[spelt("css.at-rules", node.name)]];
    case "Feature":
      if (node.kind !== "media") return [];
      return [[`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`]];
    case "FeatureRange":
      return node.kind === "media" ? [["css.at-rules.media.range_syntax"]] : [];
    case "FeatureFunction":
    case "GeneralEnclosed":
      return atrule?.name === "supports"
        ? []
        : [[`css.at-rules.${atrule?.name}: ${generate(node)}`]];
    case "Raw":
      return node.value.trim() ? [[`unparsed: ${node.value}`]] : [];
    default:
      return [];
  }
}

/**
 * What an `@supports` asks about is not counted inside it.
 * @param {string} css
 * @returns {Use[]}
 */
export function cssUses(css) {
  /** @type {Use[]} */
  const uses = [];
  /** What each enclosing `@supports` asks about. @type {Set<string>[]} */
  const guards = [];
  const isGuard = (/** @type {Node} */ node) => node.type === "Atrule" && node.name === "supports";
  walk(parse(css, { parseCustomProperty: true }), {
    /** @this {import("css-tree").WalkContext} @param {Node} node */
    enter(node) {
      if (isGuard(node)) guards.push(new Set());
      for (const use of usesOf(node, this)) {
        if (this.atrulePrelude && this.atrule?.name === "supports") {
          if (!generate(this.atrulePrelude).includes("not ")) guards.at(-1)?.add(use[0]);
        } else if (!guards.some((asked) => asked.has(use[0]))) uses.push(use);
      }
    },
    /** @param {Node} node */
    leave(node) {
      if (isGuard(node)) guards.pop();
    },
  });
  return uses;
}
