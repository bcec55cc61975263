//! A panic ends in a trap, and no player reads its message. The standard library's own switch for
//! trapping at once is unstable, so this does the same to the linker's output.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use wasmparser::{FunctionBody, Operator, Parser, Payload, SymbolInfo};

use super::symbols::{IN_CODE, relinked, symbols};

const UNREACHABLE: u8 = 0;

/// The linker's output, with a trap in place of each panic and of the making of its message.
pub fn with_bare_traps(linked: &[u8]) -> Result<Vec<u8>> {
    let symbols = symbols(linked)?;
    let named = |test: fn(&str) -> bool| -> HashSet<u32> {
        let function = |symbol: &SymbolInfo| match *symbol {
            SymbolInfo::Func { index, name, .. } => test(name?).then_some(index),
            _ => None,
        };
        symbols.iter().filter_map(function).collect()
    };
    // These never return either, but a script may catch what they throw.
    let throwers = named(|name| name.contains("throw"));
    let uncalled = named(is_never_called);
    let (mut code_start, mut spans) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(linked) {
        match payload? {
            Payload::CodeSectionStart { range, .. } => code_start = range.start as usize,
            Payload::CodeSectionEntry(body) => spans.extend(panics(&body, &throwers, &uncalled)?),
            _ => {}
        }
    }
    let mut wasm = linked.to_vec();
    for span in &spans {
        wasm[span.clone()].fill(UNREACHABLE);
    }
    relinked(&wasm, &[IN_CODE], |entry| {
        let place = code_start + entry.offset as usize;
        let span = spans.get(spans.partition_point(|span| span.end <= place));
        (!span.is_some_and(|span| span.contains(&place))).then_some(entry.index)
    })
}

/// The router makes a channel only to report that it is busy, which nothing asks of it. And the
/// page's one thread never ends, so its handle, which has an allocator of its own, is never freed.
fn is_never_called(name: &str) -> bool {
    let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    has(&["4sync4mpmc", "4sync4mpsc", "sync..mpmc", "sync..mpsc"])
        || has(&["9drop_slow"]) && has(&["6thread6thread5Inner"])
}

/// Each call that never returns or is never made, with the straight code before it back to the
/// last call or branch.
fn panics(
    body: &FunctionBody,
    throwers: &HashSet<u32>,
    uncalled: &HashSet<u32>,
) -> Result<Vec<Range<usize>>> {
    let mut operators = body.get_operators_reader()?;
    let (mut start, mut call) = (operators.original_position() as usize, None);
    let mut spans = Vec::new();
    while !operators.eof() {
        let operator = operators.read()?;
        let end = operators.original_position() as usize;
        let call_before = call.take();
        match operator {
            Operator::Unreachable => spans.extend(call_before),
            Operator::Call { function_index } if uncalled.contains(&function_index) => {
                spans.push(start..end);
            }
            Operator::Call { function_index } => {
                call = (!throwers.contains(&function_index)).then_some(start..end);
            }
            Operator::CallIndirect { .. }
            | Operator::Block { .. }
            | Operator::Loop { .. }
            | Operator::If { .. }
            | Operator::Else
            | Operator::End
            | Operator::Br { .. }
            | Operator::BrIf { .. }
            | Operator::BrTable { .. }
            | Operator::Return => {}
            _ => continue,
        }
        start = end;
    }
    Ok(spans)
}

#[cfg(test)]
mod tests {
    use wasm_encoder::Function;
    use wasmparser::BinaryReader;

    use super::*;

    #[test]
    fn takes_a_panic_with_its_arguments_and_nothing_else() {
        let mut function = Function::new([]);
        let mut code = function.instructions();
        code.i32_const(1).call(1).i32_const(1).br_if(0);
        code.i32_const(2).call(2).unreachable();
        code.i32_const(3).call(3).unreachable().end();
        let bytes = function.into_raw_body();
        let body = FunctionBody::new(BinaryReader::new(&bytes, 0));
        let spans = panics(&body, &HashSet::from([3]), &HashSet::new()).unwrap();
        let taken: Vec<_> = spans.into_iter().map(|span| &bytes[span]).collect();
        assert_eq!(taken, [[0x41, 2, 0x10, 2]]);
        let spans = panics(&body, &HashSet::from([2, 3]), &HashSet::from([1])).unwrap();
        assert_eq!(bytes[spans[0].clone()], [0x41, 1, 0x10, 1]);
    }
}
