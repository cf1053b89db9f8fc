// Types that cross as Python values.
#include <array>
#include <cmath>
#include <complex>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

using Nested = std::map<std::string, std::vector<std::pair<int, std::optional<double>>>>;
inline Nested nested(const Nested& value) { return value; }
inline std::set<int> distinct(std::vector<int> values) { return {values.begin(), values.end()}; }
inline size_t count(const std::set<std::string>& names) { return names.size(); }
inline std::array<int, 2> swapped(std::array<int, 2> pair) { return {pair[1], pair[0]}; }
inline std::tuple<bool, char, std::complex<double>> mixed(std::complex<float> z) { return {true, 'c', z * z}; }
inline std::variant<int, std::string> either(std::variant<int, std::string> value) { return value; }
inline std::vector<bool> flags(std::vector<bool> values) { return values.flip(), values; }
inline std::string_view head(std::string_view text) { return text.substr(0, 3); }
inline std::string serialized() { return {"a\0b", 3}; }
inline void split(const std::string& text, std::string* left, std::string& right) { *left += text[0], right = text.substr(1); }
inline int element(const std::vector<int>& values, int index) { return values[index]; }
inline double root(double x) { return std::sqrt(x); }

struct Key {
  int id;
  bool operator<(const Key& other) const { return id < other.id; }
};
inline bool operator==(const Key& a, const Key& b) { return a.id == b.id; }
inline std::set<std::vector<int>> paths() { return {{2}, {1, 2}}; }
inline std::map<Key, std::string> labels() { return {{{2}, "b"}, {{1}, "a"}}; }

struct Term {
  Term(int value) : value(value) {}
  Term(const std::vector<Term>& parts) { for (auto& part : parts) value += part.value; }
  int value = 0;
};
struct Terms {
  Terms(const std::vector<Term>& all) : sum(all) {}
  Term sum;
};
/// \brief Adds up.
/// @ingroup sums
inline int total(const Terms& terms) { return terms.sum.value; }

struct Table {
  std::vector<int> rows;
  std::vector<int>* mutable_rows() { return &rows; }
};

struct Outcome {
  Outcome(int code = 0, std::string message = "") : code_(code), message_(message) {}
  bool ok() const { return !code_; }
  int code() const { return code_; }
  std::string message() const { return message_; }
  int code_;
  std::string message_;
};
template <class T> struct Maybe {
  Maybe(T value) : value_(std::move(value)) {}
  Maybe(Outcome status) : status_(status) {}
  bool ok() const { return status_.ok(); }
  const Outcome& status() const { return status_; }
  T& operator*() { return value_; }
  const T& operator*() const { return value_; }
  Outcome status_;
  T value_{};
};
inline Outcome parse(const std::string& text, int* value) { return text == "1" ? (*value = 1, Outcome()) : Outcome(3, "no number"); }
inline Maybe<std::vector<int>> lookup(bool found) { return found ? Maybe<std::vector<int>>({1, 2}) : Outcome(5, "gone"); }
inline int code_of(const Outcome& outcome) { return outcome.code(); }
struct Job { Outcome status() const { return {1, "stopped"}; } };
inline Outcome attempt(std::function<Outcome(int)> step) { return step(1); }

struct Celsius { double degrees; };
struct CelsiusCodec {
  static tb::Match match(tb::Py value) { return tb::Float<double>::match(value); }
  static Celsius load(tb::Call& call, tb::Py value) { return {tb::Float<double>::load(call, value)}; }
  static tb::Py dump(tb::Call&, Celsius value) { return PyFloat_FromDouble(value.degrees); }
};
inline std::vector<Celsius> warmer(Celsius by) { return {{by.degrees + 1}}; }

inline void fail(int how) {
  if (how == 0) throw std::invalid_argument("bad \xff");
  if (how == 1) throw std::bad_alloc();
  if (how == 2) throw std::runtime_error("other");
  throw how;
}
