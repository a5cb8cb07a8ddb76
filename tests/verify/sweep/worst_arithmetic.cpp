#include "verify/sweep/worst_arithmetic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <regex>

#include "support/scratch.hpp"

namespace cub::test {
namespace {

/// Terms joined by + and -, each of factors joined by *, / and %, as they are read.
class Sum {
 public:
  bool wantsOperand() const { return factor_.find_first_not_of(" \n+-") == std::string::npos; }
  void append(std::string_view text) { factor_ += text; }

  void endFactor(char next) {
    if (times_ == '*') {
      wideTerm_ = fmt::format("wide({}) * ({})", term_, factor_);
      term_ = fmt::format("{} * {}", term_, factor_);
    } else if (times_ == '/') {
      wideTerm_.clear();
      term_ = fmt::format(" quotient({} / {})", term_, factor_);
    } else {
      wideTerm_.clear();
      term_ = times_ == '%' ? fmt::format("{} % {}", term_, factor_) : factor_;
    }
    factor_.clear();
    times_ = next;
  }

  void endTerm(char next) {
    endFactor('\0');
    if (plus_ == '\0') {
      sum_ = term_;
    } else if (wideSum_.empty() && wideTerm_.empty()) {
      sum_ = fmt::format("{} {} {}", sum_, plus_, term_);
    } else {
      const auto side = [](const std::string& wide, const std::string& plain, const char* fused) {
        return wide.empty() ? fmt::format("({})", plain)
                            : fmt::format("product({}, fusion() {})", wide, fused);
      };
      const bool both = !wideSum_.empty() && !wideTerm_.empty();
      sum_ = fmt::format(" narrow({} {} {})", side(wideSum_, sum_, both ? "== 1" : "> 0"), plus_,
                         side(wideTerm_, term_, both ? "== 2" : "> 0"));
    }
    wideSum_ = plus_ == '\0' ? wideTerm_ : "";
    plus_ = next;
  }

  /// All of it, rewritten. It then starts afresh.
  std::string finish() {
    endTerm('\0');
    return sum_;
  }

 private:
  std::string factor_;
  std::string term_;
  std::string sum_;
  std::string wideTerm_;  ///< Unrounded, if it ends in a product; else empty. So is the next.
  std::string wideSum_;
  char times_ = '\0';
  char plus_ = '\0';
};

std::vector<std::string> tokensOf(const std::string& source) {
  // A directive; a comment; a constant, which may call no function; a number; a word; an operator.
  static const std::regex kToken(
      R"(#.*\n|//.*|const [^;]*;|[0-9][0-9.]*e-?[0-9]+F?|[\w.]+|\+\+|--|[-+*/]=|\s|.)");
  return {std::sregex_token_iterator(source.begin(), source.end(), kToken), {}};
}

/// Whether a token binds more loosely than + and -, and so stands between two sums.
bool separatesSums(const std::string& token) {
  return token == "return" || token == "else" || token.starts_with("const ") ||
         token.ends_with('=') || token.find_first_of("#{};,?:<>&|^") == 0;
}

/// A macro of the function's own name would do, but NVIDIA's preprocessor expands that twice.
std::string worstVersionOf(const std::string& token) {
  constexpr std::array kFunctions{"inversesqrt", "sqrt",       "length", "normalize",
                                  "exp2",        "smoothstep", "dot"};
  return std::ranges::count(kFunctions, token) > 0 ? "worst_" + token : token;
}

}  // namespace

std::string withWorstArithmetic(std::string_view source) {
  struct Bracket {
    std::string done;
    Sum sum;
  };
  std::vector<Bracket> open(1);
  for (const std::string& token : tokensOf(std::string(source))) {
    auto& [done, sum] = open.back();
    if (token.starts_with("//")) continue;
    if (token == "(" || token == "[") {
      open.push_back({token});
    } else if (token == ")" || token == "]") {
      const std::string inside = done.append(sum.finish()).append(token);
      open.pop_back();
      open.back().sum.append(inside);
    } else if (separatesSums(token)) {
      done.append(sum.finish()).append(token);
    } else if (token == "*" || token == "/" || token == "%") {
      sum.endFactor(token[0]);
    } else if ((token == "+" || token == "-") && !sum.wantsOperand()) {
      sum.endTerm(token[0]);
    } else {
      sum.append(worstVersionOf(token));
    }
  }
  return open[0].done + open[0].sum.finish();
}

void saveWorstShaders(const fs::path& folder) {
  const std::string prelude =
      "#version 420 core\n" + readFile(SOURCE_FOLDER "/tests/verify/sweep/worst_arithmetic.glsl");
  for (const auto& entry : fs::recursive_directory_iterator(SOURCE_FOLDER "/shaders")) {
    if (!entry.is_regular_file()) continue;
    std::string text = readFile(entry.path());
    // That file has only whole numbers, and vertex shaders include it too.
    if (entry.path().filename() != "layout.glsl") text = withWorstArithmetic(text);
    if (entry.path().extension() == ".frag") text = replaced(text, "#version 330 core\n", prelude);
    save(folder / fs::relative(entry.path(), SOURCE_FOLDER "/shaders"), text);
  }
}

}  // namespace cub::test
