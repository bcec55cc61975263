//! Rust passes a file, a line and a column to every function that may panic, and the compiler's
//! own switch for that is unstable. A release logs nothing of a panic, so one location can
//! stand for all: wasm-opt then drops the arguments, and the split drops the rest of them.

use anyhow::Result;
use wasmparser::{DataKind, Operator, Parser, Payload, SymbolInfo};

use super::symbols::{IN_CODE, redirected, symbols};

/// The linker's output, with its code's references to any location turned to the first.
pub fn with_one_location(wasm: &[u8]) -> Result<Vec<u8>> {
    let locations = location_symbols(wasm)?;
    redirected(wasm, &[IN_CODE], |_, symbol| {
        (locations.binary_search(&symbol)).map_or(symbol, |_| locations[0])
    })
}

/// The numbers of the symbols that are locations, in order.
fn location_symbols(wasm: &[u8]) -> Result<Vec<u32>> {
    let mut segments = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::DataSection(section) = payload? else {
            continue;
        };
        for segment in section {
            let segment = segment?;
            let DataKind::Active { offset_expr, .. } = segment.kind else {
                anyhow::bail!("a data segment has no address");
            };
            let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
                anyhow::bail!("a data segment's address is not a constant");
            };
            segments.push((value as usize, segment.data));
        }
    }
    let is_one = |symbol: &SymbolInfo| match symbol {
        SymbolInfo::Data {
            symbol: Some(data), ..
        } => {
            let bytes = &segments[data.index as usize].1[data.offset as usize..];
            is_location(&bytes[..data.size as usize], &segments)
        }
        _ => false,
    };
    Ok((0..)
        .zip(&symbols(wasm)?)
        .filter(|(_, symbol)| is_one(symbol))
        .map(|(number, _)| number)
        .collect())
}

/// A location is four words: the address and the length of a file's name, a line and a column.
fn is_location(bytes: &[u8], segments: &[(usize, &[u8])]) -> bool {
    let (&[address, length, _, _], []) = bytes.as_chunks::<4>() else {
        return false;
    };
    let [address, length] = [address, length].map(|word| u32::from_le_bytes(word) as usize);
    segments.iter().any(|&(start, data)| {
        let name = address
            .checked_sub(start)
            .and_then(|offset| data.get(offset..=offset + length));
        name.is_some_and(|name| name.ends_with(b".rs\0"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_a_location_from_other_data() {
        let segments = [(100, b"a.rs\0text\0".as_slice())];
        let is_one = |words: &[u32]| {
            let bytes: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
            is_location(&bytes, &segments)
        };
        assert!(is_one(&[100, 4, 12, 5]));
        for other in [
            &[105, 4, 12, 5][..],
            &[100, 4],
            &[7, 4, 12, 5],
            &[100, 400, 12, 5],
        ] {
            assert!(!is_one(other), "{other:?}");
        }
    }
}
