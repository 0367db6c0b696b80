//! The corpus is valid, can be replayed by name, and never changes by accident.

use judge::{Problem, Size};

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
