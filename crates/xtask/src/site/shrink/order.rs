//! gzip finds a repeat only within the last 32 kB, and a near one costs fewer bits. So functions
//! that share runs of bytes should lie together.

use std::collections::HashMap;

use anyhow::Result;
use wasm_encoder::{NameMap, NameSection};
use wasmparser::{Payload, TypeRef};

use super::sections::rewritten;

/// The length of the runs that are compared.
const RUN: usize = 4;
/// A run that more functions have is near wherever a function goes.
const COMMON: usize = 600;
/// A function's pull on the next ones halves over about so many bytes.
const HALF_LIFE: f32 = 1500.0;

/// The module with its functions so named that sorting by name gives a good order.
pub fn named_in_order(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    let mut module = rewritten(wasm, |payload, _| {
        match payload {
            Payload::ImportSection(section) => {
                for import in section.clone().into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes().to_vec()),
            _ => {}
        }
        Ok(false)
    })?;
    let mut names = NameMap::new();
    for (index, place) in (imported..).zip(places(&bodies)) {
        names.append(index, &format!("{place:07}"));
    }
    let mut section = NameSection::new();
    section.functions(&names);
    module.section(&section);
    Ok(module.finish())
}

/// Each body's place. The next one is always that which has most in common with the last few.
fn places(bodies: &[Vec<u8>]) -> Vec<usize> {
    let mut owners: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut runs: Vec<Vec<&[u8]>> = bodies
        .iter()
        .map(|body| body.windows(RUN).collect())
        .collect();
    for (index, runs) in runs.iter_mut().enumerate() {
        runs.sort_unstable();
        runs.dedup();
        for run in runs {
            owners.entry(run).or_default().push(index);
        }
    }

    let (mut places, mut pulls) = (vec![0; bodies.len()], vec![0.0_f32; bodies.len()]);
    let mut left: Vec<usize> = (0..bodies.len()).rev().collect();
    for place in 0..bodies.len() {
        let likeness = |index: usize| pulls[index] / (bodies[index].len() + 20) as f32;
        let best = (0..left.len()).max_by(|&a, &b| likeness(left[a]).total_cmp(&likeness(left[b])));
        let next = left.remove(best.unwrap_or_default());
        places[next] = place;

        let fading = HALF_LIFE / (HALF_LIFE + bodies[next].len() as f32 + 60.0);
        pulls.iter_mut().for_each(|pull| *pull *= fading);
        for owners in runs[next]
            .iter()
            .map(|run| &owners[run])
            .filter(|owners| owners.len() <= COMMON)
        {
            // A rare run says more.
            let weight = 1.0 / (owners.len() as f32).sqrt();
            for &owner in owners {
                pulls[owner] += weight;
            }
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn puts_like_beside_like() {
        let bodies = [
            "apple pie 1",
            "pear tart 1",
            "apple pie 2",
            "pear tart 2",
            "",
        ];
        assert_eq!(places(&bodies.map(|body| body.into())), [0, 2, 1, 3, 4]);
    }
}
