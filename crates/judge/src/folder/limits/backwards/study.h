// Finds a first valid input, what each site means, and how large the sizes can be together.
#pragma once

#include "search.h"

namespace backwards {

constexpr Number SMALL = 4;
constexpr Number MODEST = 30;
constexpr Number WORK_OF_A_PROBE = 200'000;
constexpr Number WORK_OF_A_SEARCH = 6'000'000;

// Reads `input` forwards. Each site's numbers or letters go to `values`, and its words to its
// examples.
inline Attempt read_forwards(const std::string& input, std::vector<Number> (&values)[MAX_SITES]) {
    const Attempt result = run_validator({}, input.c_str());
    for (char* line = shared->text; result.is_valid && line < shared->text + result.bytes;) {
        const long site = std::strtol(line, &line, 10);
        const std::string text(line + 1, std::strchr(line, '\n'));
        line += text.size() + 2;
        if (shared->sites[site].kind == Kind::Word) {
            examples[site].add_word(text);
            values[site].insert(values[site].end(), text.begin(), text.end());
        } else {
            values[site].push_back(std::strtoll(text.c_str(), nullptr, 10));
        }
    }
    return result;
}

inline Plan without_retries(Plan plan) {
    plan.retries.clear();
    return plan;
}

// Whether the validator loops until it reads `line` at `site`, however many rounds come before.
inline bool closes_input(const std::string& line, int site) {
    Plan plan;
    plan.closing_line = line;
    plan.closing_site = site;
    const int rounds = find_site(Kind::Rounds, "lines", 0);
    for (const Number reach : {1, 8}) {
        plan.rules[rounds] = {Shape::High, reach};
        plan.rules[site] = {Shape::High, SMALL};
        const Draft draft = Search::solve(plan, Effort::TryAllRules, 2 * WORK_OF_A_PROBE);
        if (!draft || draft.tally(site).reads != reach + 2) return false;
    }
    return true;
}

// Learns from the examples, and gives a plan that has their closing line if there is one.
inline Plan first_plan(const std::vector<std::string>& inputs) {
    Plan plan;
    bool is_closed = !inputs.empty(), loops = false;
    for (const std::string& input : inputs) {
        std::vector<Number> values[MAX_SITES];
        const Attempt result = read_forwards(input, values);
        for (int site = 0; site < shared->site_count; site++)
            examples[site].add_values(values[site]);
        if (!result.is_valid || input.size() < 2) continue;
        const std::string line = input.substr(input.rfind('\n', input.size() - 2) + 1);
        is_closed = is_closed && (plan.closing_line.empty() || plan.closing_line == line);
        loops = loops || input.size() > line.size();
        plan.closing_line = line;
        plan.closing_site = result.last_line_site;
    }
    if (is_closed && loops && closes_input(plan.closing_line, plan.closing_site)) return plan;
    if (inputs.empty() && attempt({}).choices > 0) {
        for (const char* line : {"0\n", "0 0\n", "0 0 0\n", "-1\n", "-1 -1\n"}) {
            plan.closing_line = line;
            plan.closing_site = 0;
            if (closes_input(line, 0)) return plan;
        }
    }
    return {};
}

// Whether the input, or another site's range, grows with the value at `site`.
inline bool grows_with(int site, Number work) {
    const auto with = [&](Shape shape) {
        Plan plan = without_retries(base.plan);
        plan.rules[site] = {shape, 7};
        return Search::solve(plan, Effort::StepBack, shape == Shape::Low ? 0 : work);
    };
    const Draft low = with(Shape::Low), middle = with(Shape::Middle), high = with(Shape::High);
    for (int other = 0; other < shared->site_count && base.tally(site).reads == 1; other++) {
        if (other != site && middle.tally(other).reads > 0 && high.tally(other).reads > 0 &&
            middle.tally(other).allowed.high < high.tally(other).allowed.high &&
            shared->sites[other].kind != Kind::Letter) {
            return true;
        }
    }
    // A larger value may need another one to be larger too, but a smaller one shows as much.
    if (base.tally(site).reads == 1 && low && low.result.choices < base.result.choices &&
        low.tally(site).latest < base.tally(site).latest) {
        return true;
    }
    // An attempt that is refused early is short whatever the site means.
    const bool is_whole = (middle && high) || high.result.choices > base.result.choices;
    return low.result.choices < middle.result.choices && is_whole &&
           middle.result.choices < high.result.choices;
}

// Stepping back may be needed to get past a check, but may also change what is being compared.
inline bool is_found_a_size(int site) {
    return grows_with(site, 0) || grows_with(site, WORK_OF_A_PROBE / 4);
}

inline bool counts_tests(int site) {
    if (site > 0) return false;
    std::string name = shared->sites[site].name;
    for (char& letter : name) letter = static_cast<char>(std::tolower(letter));
    return base.result.test_cases == base.tally(site).latest || name == "t" || name == "tc" ||
           name.find("test") != std::string::npos || name.find("case") != std::string::npos;
}

// `plan` with every size as large as `reach` allows, and `tests` further tests after the first.
inline Plan sized(Plan plan, Number reach, Number tests = 0) {
    plan.retries.clear();
    for (int site = 0; site < shared->site_count; site++) {
        if (!is_size(site)) continue;
        plan.rules[site].shape = Shape::High;
        plan.rules[site].reach = shared->sites[site].role == Role::TestCount ? tests : reach;
    }
    return plan;
}

// One test, or two where the count may be zero, or none at all.
inline Number fewest_tests = 0;

inline void find_sizes() {
    Role roles[MAX_SITES] = {};
    for (int site = 0; site < shared->site_count; site++) {
        const Kind kind = shared->sites[site].kind;
        if (shared->sites[site].role != Role::Unknown) {
            roles[site] = shared->sites[site].role;
        } else if (kind == Kind::Rounds) {
            roles[site] = Role::TestCount;
        } else if (kind == Kind::Length) {
            roles[site] = Role::Size;
        } else if (kind == Kind::Integer && base.tally(site).reads > 0 && is_found_a_size(site)) {
            roles[site] = counts_tests(site) ? Role::TestCount : Role::Size;
            if (roles[site] == Role::TestCount && base.tally(site).allowed.low == 0)
                fewest_tests = 1;
        }
    }
    for (int site = 0; site < shared->site_count; site++) shared->sites[site].role = roles[site];
}

// Gives a role to each site that is no size, by comparing a small input with a larger one.
inline void find_other_roles(const Draft& smaller) {
    for (int site = 0; site < MAX_SITES; site++) {
        Role& role = shared->sites[site].role;
        if (role != Role::Unknown) continue;
        const Tally& tally = base.tally(site);
        const bool follows_size =
            smaller.tally(site).allowed.high < tally.allowed.high && smaller.tally(site).reads > 0;
        role = tally.reads == 1 ? Role::Scalar : follows_size ? Role::Index : Role::Element;
    }
}

inline bool adopt_as_base(const Plan& plan, Number work = WORK_OF_A_SEARCH) {
    const Draft draft = Search::solve(plan, Effort::TryAllRules, work);
    if (draft) base = draft;
    return draft.result.is_valid;
}

// Sets `base` and the roles. It fails if no valid input is found.
inline bool study(const std::vector<std::string>& inputs) {
    Plan plan = first_plan(inputs);
    attempt(plan);
    for (int site = 0; site < shared->site_count; site++) {
        if (shared->sites[site].kind == Kind::Letter) plan.rules[site].reach = UNLIMITED;
    }
    // Sizes of a few make a better start than sizes of one, so those that are read once are high.
    for (const Number reach : {SMALL - 1, Number{1}, MODEST, UNLIMITED}) {
        for (int site = 0; site < shared->site_count; site++) {
            const Kind kind = shared->sites[site].kind;
            if (kind == Kind::Integer || kind == Kind::Length) plan.rules[site].reach = reach;
            if (reach == UNLIMITED && kind != Kind::Length) plan.rules[site].shape = Shape::Typical;
        }
        if (adopt_as_base(plan, WORK_OF_A_SEARCH / 2)) break;
    }
    if (!base) return false;
    for (int round = 0; round < 2; round++) {
        plan = without_retries(base.plan);
        for (int site = 0; site < shared->site_count; site++) {
            const Kind kind = shared->sites[site].kind;
            const bool is_single = base.tally(site).reads == 1 || site == plan.closing_site;
            if (kind != Kind::Word && is_single && plan.rules[site].reach < MODEST) {
                plan.rules[site].shape = Shape::High;
            }
        }
        adopt_as_base(plan, WORK_OF_A_SEARCH / 4);
    }
    find_sizes();
    // With one test, the sizes inside it are read once, and show what they bound.
    if (adopt_as_base(sized(base.plan, SMALL, fewest_tests), WORK_OF_A_SEARCH / 4)) find_sizes();

    const Draft smaller = base;
    plan = sized(base.plan, MODEST, fewest_tests);
    for (int site = 0; site < shared->site_count; site++) {
        Rule& rule = plan.rules[site];
        if (is_size(site) || base.tally(site).reads == 0) continue;
        rule.reach = std::max(rule.reach, MODEST + 1);
        if (rule.shape == Shape::High && site != plan.closing_site) rule.shape = Shape::Spelled;
    }
    if (!adopt_as_base(plan)) adopt_as_base(sized(base.plan, MODEST / 3, fewest_tests));
    find_other_roles(smaller);

    // Values from all of their range, as far as the validator lets them be.
    plan = without_retries(base.plan);
    for (int site = 0; site < MAX_SITES; site++) {
        if (!is_size(site)) plan.rules[site].reach = UNLIMITED;
        if (!is_size(site) && site == plan.closing_site) plan.rules[site].shape = Shape::Spelled;
    }
    adopt_as_base(plan);
    return true;
}

// The number between the two with the most zeros at its end, near their geometric mean.
inline Number round_number_between(Number good, Number bad) {
    while (bad / 16 > good + 1) {
        good = 2 * good + 1;
        bad /= 2;
    }
    const Number middle = good + (bad - good) / 2;
    Number best = middle;
    for (Number unit = 10; unit <= middle && middle <= UNLIMITED / 2; unit *= 10) {
        const Number rounded = (middle + unit / 2) / unit * unit;
        if (rounded > good && rounded < bad) best = rounded;
        if (unit > UNLIMITED / 10) break;
    }
    return best;
}

// Makes the sizes at `sites` as large as the validator and `max_bytes` allow, up to `most`.
inline Draft grow(Draft draft, const std::vector<int>& sites, Number most, std::size_t max_bytes) {
    const Number work_limit = work_done + 5 * WORK_OF_A_SEARCH;
    const auto largest = [&](const Draft& it) {
        Number value = 0;
        for (const int site : sites) value = std::max(value, it.tally(site).seen.high);
        return value;
    };
    const auto is_at_bounds = [&] {
        return std::all_of(sites.begin(), sites.end(), [&](int site) {
            return draft.tally(site).seen.high == draft.tally(site).allowed.high;
        });
    };
    bool was_too_long = false;
    const auto grows_to = [&](Number size, Effort effort) {
        Plan plan = without_retries(draft.plan);
        for (const int site : sites) {
            const Number centre = std::max<Number>(draft.tally(site).allowed.low, 0);
            const Number reach = size == UNLIMITED ? size : size - centre;
            plan.rules[site].reach = std::max(plan.rules[site].reach, reach);
            plan.rules[site].shape = Shape::High;
        }
        const Number work = effort == Effort::StepBack ? WORK_OF_A_PROBE : WORK_OF_A_SEARCH;
        const Draft grown = Search::solve(plan, effort, work);
        was_too_long = grown.result.is_too_long || grown.result.bytes > max_bytes;
        if (!grown || was_too_long || (largest(grown) <= largest(draft) && size != UNLIMITED)) {
            return false;
        }
        draft = grown;
        return true;
    };
    // Rules are cheaper to mend on the way than at full size.
    if (most > 500 && !is_at_bounds()) grows_to(500, Effort::TryAllRules);
    if (is_at_bounds() || grows_to(most, Effort::TryAllRules)) return draft;

    Number bad = 0;
    for (const int site : sites)
        bad = std::max(bad, std::min(most, draft.tally(site).allowed.high));
    for (Number good = largest(draft); bad - good > 1 && work_done < work_limit;) {
        if (was_too_long && bad - good < good / 2) break;
        const Number size = round_number_between(good, bad);
        if (!grows_to(size, Effort::StepBack)) {
            bad = size;
        } else if (good = size;
                   size % 10 == 0 && bad / 4 < size && !grows_to(size + 1, Effort::StepBack)) {
            break;  // A bound is most often a round number.
        }
    }
    return draft;
}

// Finds the high bound of each length that only a later check limits. Where nothing does, the
// problem's own bound is not known, and the examples are all there is to go by.
inline void find_ceilings() {
    for (int site = 0; site < shared->site_count; site++) {
        Site& open = shared->sites[site];
        if (open.ceiling == 0 || base.plan.rules[site].relation != Relation::None) continue;
        Number found = OPEN_CEILING;
        if (is_size(site) && base.tally(site).reads > 0) {
            Plan plan = sized(base.plan, 0, fewest_tests);
            Draft small = Search::solve(plan, Effort::FallBackOnBase, WORK_OF_A_PROBE);
            const Draft grown = grow(small ? small : base, {site}, UNLIMITED, MAX_INPUT_BYTES);
            if (grown.result.bytes < MAX_INPUT_BYTES / 4) found = grown.tally(site).seen.high;
        }
        const bool is_length = open.kind == Kind::Length;
        const auto longest = static_cast<Number>(is_length ? examples[open.word].longest_word : 0);
        open.has_known_bounds =
            is_length && open.measures_word && found < OPEN_CEILING && found >= longest;
        open.ceiling = std::max(found < OPEN_CEILING ? found : is_length ? 1 : MODEST, longest);
    }
    adopt_as_base(base.plan);
}

}  // namespace backwards
