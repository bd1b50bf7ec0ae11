// Only operations that IEEE 754 defines to the last bit are used: std::pow and its kin differ from
// one C library to the next.
#include "core/query/formula.h"

#include "core/query/words.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>

namespace pathlight {
namespace {

using words::fill;

constexpr std::array<std::string_view, 4> variables{"x", "y", "dx", "dy"};
using Inputs = std::array<double, variables.size()>;
using Term = std::function<double(const Inputs&)>;

// A whole multiple of √2 gets the very value that diagonal steps have, or it would exceed them.
double root(double number) {
    const double multiple = std::sqrt(number / 2);
    return multiple == std::floor(multiple) ? multiple * toReal(diagonalCost) : std::sqrt(number);
}

// By squares for the exponent's whole part, and by roots for the rest.
double power(double base, double exponent) {
    if (std::isinf(exponent)) {
        return NAN;
    }
    double product = 1;
    double whole = 0;
    double rest = std::modf(std::abs(exponent), &whole);
    double square = base;
    while (whole > 0) {
        product *= std::fmod(whole, 2) == 1 ? square : 1;
        square *= square;
        whole = std::floor(whole / 2);
    }
    if (rest == 0.5) {
        product *= root(base);
    } else {
        for (double digit = 0; rest > 0;) {
            base = std::sqrt(base);
            rest = std::modf(2 * rest, &digit);
            product *= digit == 1 ? base : 1;
        }
    }
    return exponent < 0 ? 1 / product : product;
}

struct Unary {
    std::string_view name;
    double (*apply)(double);
};

struct Binary {
    std::string_view name;
    double (*apply)(double, double);
    int level = 0; // of an operator: the highest binds tightest
};

constexpr std::array<Unary, 5> unaries{{
    {"sqrt", root},
    {"abs", [](double a) { return std::abs(a); }},
    {"floor", [](double a) { return std::floor(a); }},
    {"ceil", [](double a) { return std::ceil(a); }},
    {"round", [](double a) { return std::round(a); }},
}};

// Each takes two values or more.
constexpr std::array<Binary, 2> folds{{
    {"min", [](double a, double b) { return std::min(a, b); }},
    {"max", [](double a, double b) { return std::max(a, b); }},
}};

template <class Operation>
double operate(double a, double b) {
    return Operation()(a, b);
}

enum Level : std::uint8_t { Or, And, Comparison, Sum, Product, Sign };

// Of two that begin alike, the longer comes first.
constexpr std::array<Binary, 13> operators{{
    {"||", operate<std::logical_or<>>, Or},
    {"&&", operate<std::logical_and<>>, And},
    {"==", operate<std::equal_to<>>, Comparison},
    {"!=", operate<std::not_equal_to<>>, Comparison},
    {"<=", operate<std::less_equal<>>, Comparison},
    {">=", operate<std::greater_equal<>>, Comparison},
    {"<", operate<std::less<>>, Comparison},
    {">", operate<std::greater<>>, Comparison},
    {"+", operate<std::plus<>>, Sum},
    {"-", operate<std::minus<>>, Sum},
    {"*", operate<std::multiplies<>>, Product},
    {"/", operate<std::divides<>>, Product},
    {"%", [](double a, double b) { return a - b * std::floor(a / b); }, Product},
}};

Term constant(double number) {
    return [number](const Inputs&) { return number; };
}

// What is no number stays none, so that no comparison or `max` hides it.
Term combined(double (*apply)(double, double), Term left, Term right) {
    return [apply, left = std::move(left), right = std::move(right)](const Inputs& inputs) {
        const double a = left(inputs);
        const double b = right(inputs);
        return std::isunordered(a, b) ? a + b : apply(a, b);
    };
}

bool isDigit(char sign) {
    return (sign >= '0' && sign <= '9') || sign == '.';
}

bool isLetter(char sign) {
    return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || sign == '_';
}

// The analyzer loses track of a std::function that a lambda owns.
// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks)

// Recursive descent. The limit on a formula's length bounds its depth.
class Parser {
public:
    explicit Parser(std::string_view text) : text_(text) {}

    Term whole() {
        Term term = choice();
        if (!atEnd()) {
            unexpected(next() == ')' ? "this \")\" closes nothing"
                                     : "an operator such as + or * is missing");
        }
        return term;
    }

private:
    Term choice() {
        Term test = chain(Or);
        if (!take("?")) {
            return test;
        }
        Term yes = choice();
        need(":");
        return [test = std::move(test), yes = std::move(yes), no = choice()](const Inputs& inputs) {
            const double holds = test(inputs);
            return std::isnan(holds) ? holds : holds != 0 ? yes(inputs) : no(inputs);
        };
    }

    Term chain(int level) {
        if (level == Sign) {
            return withSign();
        }
        Term term = chain(level + 1);
        for (bool first = true;; first = false) {
            const auto* found = std::ranges::find_if(operators, [&](const Binary& each) {
                return each.level == level && rest().starts_with(each.name);
            });
            if (found == operators.end()) {
                return term;
            }
            if (level == Comparison && !first) {
                throw FormulaError(at_, "join two comparisons with &&");
            }
            take(found->name);
            term = combined(found->apply, std::move(term), chain(level + 1));
        }
    }

    Term withSign() {
        if (take("-")) {
            return combined(operate<std::minus<>>, constant(0), withSign());
        }
        if (take("+")) {
            return withSign();
        }
        Term base = value();
        return take("^") || take("**") ? combined(power, std::move(base), withSign()) : base;
    }

    Term value() {
        if (take("(")) {
            Term inner = choice();
            need(")");
            return inner;
        }
        if (isDigit(next())) {
            return number();
        }
        if (!isLetter(next())) {
            unexpected("a number or a name is missing");
        }
        return named();
    }

    Term number() {
        double number = 0;
        const auto [end, error] = std::from_chars(&text_[at_], text_.data() + text_.size(), number);
        if (error != std::errc()) {
            throw FormulaError(at_, error == std::errc::result_out_of_range
                                        ? "this number is out of range"
                                        : "a point needs a digit beside it");
        }
        at_ = end - text_.data();
        return constant(number);
    }

    Term named() {
        const std::size_t begin = at_;
        while (at_ < text_.size() && (isLetter(text_[at_]) || isDigit(text_[at_]))) {
            ++at_;
        }
        const std::string_view name = text_.substr(begin, at_ - begin);
        if (const auto* found = std::ranges::find(variables, name); found != variables.end()) {
            return [i = found - variables.begin()](const Inputs& inputs) { return inputs[i]; };
        }
        if (const auto* found = std::ranges::find(unaries, name, &Unary::name);
            found != unaries.end()) {
            std::vector<Term> terms = arguments();
            if (terms.size() != 1) {
                throw FormulaError(begin, fill("%1 takes one value", {name}));
            }
            return [apply = found->apply, term = std::move(terms[0])](const Inputs& inputs) {
                return apply(term(inputs));
            };
        }
        if (const auto* found = std::ranges::find(folds, name, &Binary::name);
            found != folds.end()) {
            std::vector<Term> terms = arguments();
            if (terms.size() < 2) {
                throw FormulaError(begin, fill("%1 takes two values or more", {name}));
            }
            for (Term& term : std::span(terms).subspan(1)) {
                terms[0] = combined(found->apply, std::move(terms[0]), std::move(term));
            }
            return terms[0];
        }
        throw FormulaError(begin, fill("\"%1\" is unknown; use %2", {name, knownNames()}));
    }

    static std::string knownNames() {
        std::vector<std::string_view> names(variables.begin(), variables.end());
        std::ranges::transform(folds, std::back_inserter(names), &Binary::name);
        std::ranges::transform(unaries, std::back_inserter(names), &Unary::name);
        return listOfNames(names);
    }

    std::vector<Term> arguments() {
        need("(");
        std::vector<Term> terms{choice()};
        while (take(",")) {
            terms.push_back(choice());
        }
        need(")");
        return terms;
    }

    // Moves past any spaces.
    std::string_view rest() {
        at_ = std::min(text_.find_first_not_of(" \t", at_), text_.size());
        return text_.substr(at_);
    }
    bool atEnd() { return rest().empty(); }
    char next() { return atEnd() ? '\0' : text_[at_]; }

    bool take(std::string_view sign) {
        const bool found = rest().starts_with(sign);
        at_ += found ? sign.size() : 0;
        return found;
    }

    void need(std::string_view sign) {
        if (!take(sign)) {
            unexpected(sign != "(" && (isDigit(next()) || isLetter(next()) || next() == '(')
                           ? "an operator such as + or * is missing"
                           : fill("a \"%1\" is missing", {sign}));
        }
    }

    // A sign that belongs nowhere is a better cause than what was expected in its place.
    [[noreturn]] void unexpected(const std::string& otherwise) {
        const char sign = next();
        const bool known = atEnd() || isDigit(sign) || isLetter(sign) ||
                           std::string_view("()?:,^").find(sign) != std::string_view::npos ||
                           std::ranges::any_of(operators, [&](const Binary& each) {
                               return rest().starts_with(each.name);
                           });
        throw FormulaError(at_, known         ? otherwise
                                : sign == '=' ? "write == to compare, and leave out \"h =\""
                                              : "this sign cannot be used; the operators are "
                                                "+ - * / % ^ < <= > >= == != && || ?:");
    }

    std::string_view text_;
    std::size_t at_ = 0;
};

} // namespace

FormulaError::FormulaError(std::size_t position, const std::string& cause)
    : InputError(fill("at character %1 of the formula, %2", {std::to_string(position + 1), cause})),
      position_(position), cause_(cause) {}

HeuristicFunction parseFormula(std::string_view text) {
    if (text.size() > maxFormulaLength) {
        throw FormulaError(maxFormulaLength, fill("it passes the limit of %1 characters",
                                                  {words::count(maxFormulaLength)}));
    }
    return [term = Parser(text).whole()](Point cell, Point end) {
        const Point gap = end - cell;
        return term(
            {double(cell.x), double(cell.y), double(std::abs(gap.x)), double(std::abs(gap.y))});
    };
}

// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

std::string_view formulaOf(Heuristic heuristic) {
    switch (heuristic) {
    case Heuristic::Manhattan:
        return "dx + dy";
    case Heuristic::Euclidean:
        return "sqrt(dx^2 + dy^2)";
    case Heuristic::Octile:
        return "max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)";
    case Heuristic::Chebyshev:
        return "max(dx, dy)";
    case Heuristic::Zero:
        return "0";
    case Heuristic::Auto:
    case Heuristic::Landmarks:
        break;
    }
    return "";
}

} // namespace pathlight
