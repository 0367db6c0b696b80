//! The corpus is valid, can be replayed by name, and never changes by accident.

use judge::{Case, Problem, Size, Stage};

#[test]
fn the_reference_gives_the_published_answers() {
    for problem in Problem::all() {
        for sample in problem.samples() {
            assert_eq!(problem.validate(sample.input.as_bytes()), Ok(()));
            assert_eq!(problem.answer(sample.input.as_bytes()).unwrap(), sample.answer);
        }
    }
}

#[test]
fn every_family_is_strictly_valid_at_every_small_size() {
    for problem in Problem::all() {
        let least = *problem.limits().sides.start();
        for family in problem.families() {
            let sides = [least, 2, 3, 4, 5, 7, 10, 33].map(|side| side.min(family.max_side));
            let sizes = sides.iter().flat_map(|&rows| sides.map(|cols| Size::new(rows, cols)));
            for (seed, size) in (0..).zip(sizes) {
                let input = problem.generate(family.name, seed, Some(size)).unwrap();
                let context = format!("{problem:?} {} {size} {seed}", family.name);
                assert_eq!(problem.validate(input.as_bytes()), Ok(()), "{context}");
                assert!(problem.sizes(input.as_bytes()).unwrap().contains(&size), "{context}");
            }
        }
    }
}

#[test]
fn a_case_is_found_again_by_its_name() {
    for problem in Problem::all() {
        let random = (0..100).map(|index| problem.random_case(7, index));
        for case in problem.core_cases().into_iter().chain(random) {
            assert_eq!(problem.case(&case.name()), Some(case), "{}", case.name());
        }
        assert_eq!(problem.case("edge/open-0x0-1"), None);
        assert_eq!(problem.case("sample/9"), None);
    }
}

#[test]
fn a_size_or_family_that_cannot_be_made_is_refused() {
    let problem = Problem::find("safe-walk").unwrap();
    let refusal = |family, rows, cols| {
        problem.generate(family, 0, Some(Size::new(rows, cols))).unwrap_err().to_string()
    };
    assert_eq!(refusal("maze", 1, 5), "the size is 1x5, but the sides of maze are 2 to 1000");
    assert_eq!(refusal("winding", 5, 13), "the size is 5x13, but the sides of winding are 2 to 12");
    assert!(
        refusal("mase", 5, 5).starts_with("there is no family \"mase\"; the families are open, ")
    );
    let wide = Size::new(3, 2000);
    let input = problem.generate_oversize("maze", 0, wide).unwrap();
    assert_eq!(problem.sizes(input.as_bytes()).unwrap(), [wide]);
    assert!(problem.generate_oversize("maze", 0, Size::new(3, 10_001)).is_err());
}

#[test]
fn the_core_has_answers_past_16_bits_and_a_full_set_of_cases() {
    let full_inputs = |number| {
        let cases = Problem::find(number).unwrap().core_cases();
        cases.into_iter().filter(|case| case.stage() == Stage::Full).map(|case| case.input())
    };
    for number in ["2206", "27453"] {
        let answer =
            |input: String| Problem::find(number).unwrap().answer(input.as_bytes()).unwrap();
        assert!(
            full_inputs(number).any(|input| answer(input).trim().parse::<i64>().unwrap() > 65_535)
        );
    }
    assert!(full_inputs("9328").any(|input| input.matches("100 100\n").count() == 100));
}

/// FNV-1a, which unlike the standard library's hash is fixed for ever.
fn hash(start: u64, text: &str) -> u64 {
    text.bytes().fold(start, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// Whether it is of a family that only the core has. Those are pinned apart.
fn is_added(case: &Case) -> bool {
    case.recipe().is_some_and(|recipe| recipe.family == "decoys")
}

#[test]
fn the_families_of_the_core_alone_are_pinned() {
    let cases = Problem::all().iter().flat_map(|problem| problem.core_cases()).filter(is_added);
    assert_eq!(
        format!("{:016x}", cases.fold(0, |pin, case| hash(pin, &case.input()))),
        "a92b07f7d2e57739"
    );
}

/// Users replay cases by name and seed, so a family's inputs must not change. A name fixes its
/// input, so this hashes every name, and the inputs of the core and of every 20th small case.
#[test]
fn the_stress_corpus_is_pinned() {
    let pin = |problem: &Problem| {
        let (mut cases, mut core) = (problem.stress_cases(0), problem.core_cases());
        [&mut cases, &mut core].into_iter().for_each(|list| list.retain(|case| !is_added(case)));
        let core = core.len();
        assert!(cases.len() >= 10_000);
        let mut pin = cases.iter().fold(0xcbf2_9ce4_8422_2325, |pin, case| hash(pin, &case.name()));
        let small = cases.iter().filter(|case| case.stage() == Stage::Random);
        for case in cases[..core].iter().chain(small.step_by(20)) {
            let input = case.input();
            assert_eq!(problem.validate(input.as_bytes()), Ok(()), "{}", case.name());
            pin = hash(pin, &input);
        }
        format!("{} {pin:016x}", problem.number())
    };
    let pins: Vec<_> = Problem::all().iter().map(pin).collect();
    assert_eq!(
        pins,
        [
            "2206 24b85283bc11667e",
            "9328 8bc5456e0291faa0",
            "27453 3ec0b1576d17dc3b",
            "14442 052a7f1ee5fc2e46"
        ]
    );
}
