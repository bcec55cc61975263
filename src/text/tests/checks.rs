//! Checks one language's files against the code's calls.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};

use super::calls::Call;
use crate::text::Variant;

/// The language that is translated from. Its messages take every argument that the code passes.
const SOURCE_LANGUAGE: &str = "en";

type Names = BTreeSet<String>;

/// What a message, a term or an attribute has in it.
#[derive(Default)]
struct Uses {
    variables: Names,
    /// `message`, `-term`, `message.attribute` or `FUNCTION()`.
    references: Names,
    /// The categories of each selector that chooses a plural.
    plurals: Vec<Names>,
}

/// All that is wrong with a language's files, each given as its name and its text.
pub fn faults(language: &str, files: &[(String, String)], calls: &[Call]) -> Vec<String> {
    let mut faults = Vec::new();
    let defined = read(files, &mut faults);

    let mut used = Names::new();
    for Call { id, arguments } in calls {
        if !defined.contains_key(id) {
            faults.push(format!("{id} is missing"));
            continue;
        }
        let reached = reached_from(id, &defined);
        // A term's variables come from the message that refers to it.
        let taken: Names = (reached.iter().filter(|id| !id.starts_with('-')))
            .flat_map(|id| defined[id].variables.clone())
            .collect();
        for name in taken.difference(arguments) {
            faults.push(format!("{id} uses ${name}, which the code does not pass"));
        }
        if language == SOURCE_LANGUAGE {
            for name in arguments.difference(&taken) {
                faults.push(format!("{id} does not take ${name}, which the code passes"));
            }
        }
        used.extend(reached);
    }

    let categories = plural_categories(language);
    for (id, uses) in &defined {
        if !used.contains(id) {
            faults.push(format!("{id} is not used"));
        }
        for other in uses
            .references
            .iter()
            .filter(|&other| !defined.contains_key(other))
        {
            faults.push(format!("{id} refers to {other}, which is missing"));
        }
        for keys in &uses.plurals {
            for key in keys.difference(&categories) {
                faults.push(format!(
                    "{id} has the plural [{key}], which the language lacks"
                ));
            }
            for key in categories.difference(keys) {
                faults.push(format!("{id} lacks the plural [{key}]"));
            }
        }
    }
    faults
}

fn read(files: &[(String, String)], faults: &mut Vec<String>) -> BTreeMap<String, Uses> {
    let mut defined = BTreeMap::new();
    for (file, source) in files {
        let resource = parser::parse(source.as_str()).unwrap_or_else(|(resource, errors)| {
            for error in errors {
                let line = source
                    .bytes()
                    .take(error.pos.start)
                    .filter(|&byte| byte == b'\n');
                faults.push(format!("{file}:{} is malformed: {error}", line.count() + 1));
            }
            resource
        });
        for entry in resource.body {
            let (id, value, attributes) = match entry {
                Entry::Message(one) => (one.id.name.to_owned(), one.value, one.attributes),
                Entry::Term(one) => (format!("-{}", one.id.name), Some(one.value), one.attributes),
                _ => continue,
            };
            let attributes = (attributes.into_iter())
                .map(|attribute| (format!("{id}.{}", attribute.id.name), attribute.value));
            for (id, pattern) in value
                .map(|value| (id.clone(), value))
                .into_iter()
                .chain(attributes)
            {
                let mut uses = Uses::default();
                uses.pattern(&pattern);
                if id.starts_with('-') {
                    // A term gets no numbers from the code. Its selectors choose cases and the like.
                    uses.plurals.clear();
                }
                if defined.insert(id.clone(), uses).is_some() {
                    faults.push(format!("{id} is defined twice"));
                }
            }
        }
    }
    defined
}

/// An id, its variants, and all that they refer to at any depth.
fn reached_from(id: &str, defined: &BTreeMap<String, Uses>) -> Names {
    let (mut reached, mut waiting) = (Names::new(), vec![id.to_owned()]);
    while let Some(id) = waiting.pop() {
        if let Some(uses) = defined.get(&id)
            && reached.insert(id.clone())
        {
            waiting.extend(uses.references.iter().cloned());
            waiting.extend(Variant::ALL.iter().map(|it| format!("{id}.{}", it.name())));
        }
    }
    reached
}

impl Uses {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.inline(selector);
        let mut keys = Names::new();
        for variant in variants {
            self.pattern(&variant.value);
            if let VariantKey::Identifier { name } = variant.key {
                keys.insert(name.to_owned());
            }
        }
        // `[1]` beside `[other]` picks out a number, whatever the language's plurals are.
        let picks_numbers = variants.len() > 1 && keys.iter().eq(["other"]);
        if matches!(selector, InlineExpression::VariableReference { .. }) && !picks_numbers {
            self.plurals.push(keys);
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        let (id, attribute) = match inline {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {
                return;
            }
            InlineExpression::Placeable { expression } => return self.expression(expression),
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
                return;
            }
            InlineExpression::MessageReference { id, attribute } => (id.name.to_owned(), attribute),
            InlineExpression::TermReference { id, attribute, .. } => {
                (format!("-{}", id.name), attribute)
            }
            InlineExpression::FunctionReference { id, .. } => (format!("{}()", id.name), &None),
        };
        self.references.insert(match attribute {
            Some(attribute) => format!("{id}.{}", attribute.name),
            None => id,
        });
    }
}

/// The rules can't list their categories, so numbers of every kind are tried on them.
fn plural_categories(language: &str) -> Names {
    let kind = PluralRuleType::CARDINAL;
    let without_region = language.split('-').next().unwrap();
    let known = PluralRules::get_locales(kind);
    let locale = [language, without_region]
        .iter()
        .find_map(|tag| known.iter().find(|locale| locale == &tag))
        .unwrap_or_else(|| panic!("Fluent has no plural rules for {language}"));
    let rules = PluralRules::create(locale.clone(), kind).unwrap();
    let whole = (0..200).chain([1_000_000]).map(|number| number.to_string());
    let fractions = (0..30).map(|tenths| format!("{}.{}", tenths / 10, tenths % 10));
    let category = |number: String| match rules.select(number.as_str()).unwrap() {
        PluralCategory::ZERO => "zero",
        PluralCategory::ONE => "one",
        PluralCategory::TWO => "two",
        PluralCategory::FEW => "few",
        PluralCategory::MANY => "many",
        PluralCategory::OTHER => "other",
    };
    whole
        .chain(fractions)
        .map(category)
        .map(String::from)
        .collect()
}
