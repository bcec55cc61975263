// What a minified script uses.

import { parse } from "acorn";

import { byName, isKnown, under } from "./data.js";

/** @typedef {import("acorn").AnyNode} Node */
/** @typedef {import("./data.js").Use} Use */

const OWNERS = [...under("javascript.builtins"), ...under("api"), ...under("webassembly.api")];
const MEMBERS = byName(OWNERS.flatMap(under));

/** Syntax since ES2015, by the text of the node's operator or by its type. */
const SYNTAX = new Map([
  ["??", "operators.nullish_coalescing"],
  ["??=", "operators.nullish_coalescing_assignment"],
  ["&&=", "operators.logical_and_assignment"],
  ["||=", "operators.logical_or_assignment"],
  ["**", "operators.exponentiation"],
  ["**=", "operators.exponentiation_assignment"],
  ["ArrowFunctionExpression", "functions.arrow_functions"],
  ["AwaitExpression", "operators.await"],
  ["ChainExpression", "operators.optional_chaining"],
  ["ClassBody", "classes"],
  ["ExportNamedDeclaration", "statements.export"],
  ["ImportDeclaration", "statements.import"],
  ["ImportExpression", "operators.import"],
  ["MetaProperty", "operators.import_meta"],
  ["PrivateIdentifier", "classes.private_class_methods"],
  ["PropertyDefinition", "classes.public_class_fields"],
  ["StaticBlock", "classes.static.initialization_blocks"],
  ["TemplateLiteral", "grammar.template_literals"],
]);

/** By the text of a literal. @type {[RegExp, string][]} */
const LITERALS = [
  [/^\/.*\(\?<[=!]/, "regular_expressions.lookbehind_assertion"],
  [/^\/.*\(\?<\w/, "regular_expressions.named_capturing_group"],
  [/^\/.*\\[pP]\{/, "regular_expressions.unicode_character_class_escape"],
  [/^\/.*\/\w*s\w*$/, "builtins.RegExp.dotAll"],
  [/^\/.*\/\w*d\w*$/, "builtins.RegExp.hasIndices"],
  [/^\d.*_/, "grammar.numeric_separators"],
  [/^\d.*n$/, "builtins.BigInt"],
];

/**
 * Every node with those above it, the nearest first.
 * @param {unknown} value
 * @param {Node[]} above
 * @returns {[Node, Node[]][]}
 */
function nodesOf(value, above = []) {
  if (Array.isArray(value)) return value.flatMap((item) => nodesOf(item, above));
  if (!(value instanceof Object && "type" in value)) return [];
  const node = /** @type {Node} */ (value);
  return [[node, above], ...nodesOf(Object.values(node), [node, ...above])];
}

/** @param {Node} node @param {Node[]} above */
function syntaxOf(node, above) {
  const isIn = (/** @type {RegExp} */ type) => type.test(above[0]?.type);
  const paths = [
    SYNTAX.get("operator" in node ? node.operator : node.type),
    node.type === "CatchClause" && !node.param && "statements.try_catch.optional_catch_binding",
    node.type === "ForOfStatement" && node.await && "statements.for_await_of",
    node.type === "ExportAllDeclaration" && "statements.export.namespace",
    node.type === "SpreadElement" &&
      isIn(/^Object/) &&
      "operators.spread.spread_in_object_literals",
    node.type === "RestElement" && isIn(/^Object/) && "operators.destructuring.rest_in_objects",
    node.type === "AwaitExpression" &&
      !above.some(({ type }) => type.includes("Function")) &&
      "operators.await.top_level",
    "async" in node &&
      node.async &&
      `statements.async_${node.generator ? "generator_" : ""}function`,
    ...LITERALS.map(([text, path]) => node.type === "Literal" && text.test(node.raw ?? "") && path),
  ];
  return paths.flatMap((path) => (path ? [[`javascript.${path}`]] : []));
}

/** @param {string} name */
const globalPaths = (name) =>
  name === "WebAssembly"
    ? ["webassembly.api"]
    : ["javascript.builtins", "api", "api.Window"]
        .map((group) => `${group}.${name}`)
        .filter(isKnown);

/**
 * A script has no types, so a member of an unknown object passes if any interface has one of that
 * name in that browser.
 * @param {Node} node
 * @param {Node[]} above
 * @returns {Use}
 */
function builtInOf(node, [parent]) {
  if (node.type !== "Identifier") return [];
  if (parent.type === "MemberExpression" && parent.property === node && !parent.computed) {
    const owners = parent.object.type === "Identifier" ? globalPaths(parent.object.name) : [];
    const own = owners.flatMap((owner) => [
      `${owner}.${node.name}`,
      `${owner}.${node.name}_static`,
    ]);
    return own.some(isKnown) ? own.filter(isKnown) : (MEMBERS.get(node.name) ?? []);
  }
  return "key" in parent && parent.key === node ? [] : globalPaths(node.name);
}

/**
 * Throws at syntax newer than ES2022, which the tables above don't cover.
 * @param {string} source
 * @returns {{syntax: Use[], builtIns: Use[]}}
 */
export function scriptUses(source) {
  const nodes = nodesOf(parse(source, { ecmaVersion: 2022, sourceType: "module" }));
  return {
    syntax: nodes.flatMap(([node, above]) => syntaxOf(node, above)),
    builtIns: nodes.map(([node, above]) => builtInOf(node, above)).filter((use) => use.length),
  };
}
