// The ways in which a large case is filled.
#pragma once

#include "study.h"

namespace backwards {

// How a large case fills its sites.
struct Style {
    const char* name;
    Shape elements, indexes, pairs, scalars;
};

// From the most often telling to the least, since the last may find no room.
constexpr Style STYLES[] = {
    {"random", Shape::Random, Shape::Random, Shape::Random, Shape::High},
    {"high", Shape::High, Shape::Random, Shape::Widest, Shape::High},
    {"rising", Shape::Rising, Shape::Rising, Shape::Path, Shape::Middle},
    {"low", Shape::Low, Shape::Random, Shape::Tree, Shape::High},
    {"falling", Shape::Falling, Shape::Falling, Shape::PathBack, Shape::High},
    {"random-2", Shape::Random, Shape::Random, Shape::Tree, Shape::Low},
    {"padded", Shape::Padded, Shape::High, Shape::Star, Shape::Random},
    {"counting", Shape::Counting, Shape::Counting, Shape::Path, Shape::High},
    {"mostly-low", Shape::MostlyLow, Shape::Shuffled, Shape::Cycle, Shape::Middle},
    {"mostly-high", Shape::MostlyHigh, Shape::Low, Shape::Ordered, Shape::Random},
    {"alternating", Shape::Alternating, Shape::Alternating, Shape::Path, Shape::Low},
    {"typical", Shape::Typical, Shape::Random, Shape::Random, Shape::Random},
    {"last-differs", Shape::LastDiffers, Shape::High, Shape::Path, Shape::High},
    {"mirrored", Shape::Mirrored, Shape::Parents, Shape::Star, Shape::Low},
    {"halves", Shape::Brackets, Shape::Extremes, Shape::PathBack, Shape::Middle},
};

// The others are made only where inputs are short.
constexpr int MAIN_STYLES = 6;

inline Plan styled(Plan plan, const Style& style) {
    plan.retries.clear();
    plan.seed = mix(2, static_cast<Bits>(&style - STYLES));
    for (int site = 0; site < shared->site_count; site++) {
        const Site& it = shared->sites[site];
        Rule& rule = plan.rules[site];
        if (is_size(site) || (it.kind == Kind::Word && rule.shape == Shape::Spelled)) continue;
        const bool is_pair = it.role == Role::Index && base.tally(site).starts_pair;
        const Shape shape = is_pair                   ? style.pairs
                            : it.role == Role::Index  ? style.indexes
                            : it.role == Role::Scalar ? style.scalars
                                                      : style.elements;
        // A choice among a few commands that never changed would leave most of them untried.
        const bool is_command = it.kind == Kind::Word || it.kind == Kind::Option;
        const bool is_constant =
            shape == Shape::High || shape == Shape::Low || shape == Shape::Middle;
        if (shape != Shape::Random && !(is_command && is_constant)) rule.shape = shape;
    }
    return plan;
}

}  // namespace backwards
