// Namespaces, inheritance, operators and templates.
#include <map>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

namespace base { struct Env { int id = 4; }; inline int answer() { return 42; } }
namespace geo {
inline namespace v2 {
using Env = base::Env;
using base::answer;
namespace roots = base;

class Shape {
 public:
  struct Style { enum Line { Solid, Dashed }; Line line = Dashed; };
  struct Bold : Style { int weight = 7; };
  struct Null;
  using Settings = Env;
  explicit Shape(int sides) : sides(sides) { ++made; }
  virtual ~Shape() = default;
  virtual std::string name() const { return "shape"; }
  int corners() const { return sides; }
  static int corners(int count) { return 4 * count; }
  static int twice(int x) { return 2 * x; }
  std::string DebugString() const { return name() + " of " + std::to_string(sides); }
  const int sides;
  static inline int made = 0;
  static constexpr double kScale = 1.5;
};
struct Shape::Null : Shape { Null() : Shape(0) {} };
struct Named { virtual ~Named() = default; std::string label = "unnamed"; };
struct Square : Named, Shape { using Shape::Shape; std::string name() const override { return "square"; } };
struct Circle : Shape { Circle() : Shape(1) {} };
inline std::unique_ptr<Shape> make_square() { return std::make_unique<Square>(4); }
inline std::unique_ptr<Shape> make_secret() { struct Secret : Square { Secret() : Square(5) {} }; return std::make_unique<Secret>(); }

struct Top { int id = 1; };
struct West : virtual Top {};
struct East : virtual Top {};
struct Diamond : West, East {};
inline int id_of(const Top& top) { return top.id; }

struct Vec {
  Vec(double x = 0, double y = 0) : x(x), y(y) {}
  Vec operator+(const Vec& other) const { return {x + other.x, y + other.y}; }
  Vec operator-() const { return {-x, -y}; }
  Vec& operator*=(double k) { x *= k, y *= k; return *this; }
  bool operator==(const Vec& other) const { return x == other.x && y == other.y; }
  double operator()(double t) const { return x + t * y; }
  explicit operator bool() const { return x || y; }
  friend bool operator<(const Vec& a, const Vec& b) { return a.x < b.x; }
  double x, y;
};
inline Vec operator*(double k, const Vec& v) { return {k * v.x, k * v.y}; }
inline std::ostream& operator<<(std::ostream& out, const Vec& v) { return out << v.x << "," << v.y; }
struct Polar { double r = 2; operator Vec() const { return {r, 0}; } };
struct Path { Path(const Vec& start) : start(start) {} Vec start; };
inline double length(const Vec& v) { return v.x + v.y; }
inline double start_of(const Path& path) { return path.start.x; }

class Row {
 public:
  explicit Row(size_t size) : cells_(size) {}
  size_t size() const { return cells_.size(); }
  Vec& operator[](size_t i) { return cells_[i]; }
  const Vec& operator[](size_t i) const { return cells_[i]; }
  auto begin() { return cells_.begin(); }
  auto end() { return cells_.end(); }
  const Row& frozen() const { return *this; }

 private:
  std::vector<Vec> cells_;
};

template <class T> struct Box { T value{}; T get() const { return value; } void put(T v) { value = v; } };
inline Box<std::string> boxed() { return {"text"}; }
template <class T> T twice(T x) { return x + x; }

inline std::string join(const std::vector<std::string>& parts = {"a", "b"}, const std::string& glue = "-", Vec at = Vec(1, 2)) {
  return parts[0] + glue + parts[1] + std::to_string(int(at.y));
}
inline int widest(int) { return 32; }
inline int widest(long long) { return 64; }
inline bool find(const std::string& key, int* value) { return *value = key.size(); }
inline bool find(const std::string& key, std::vector<std::string>* value) { return value->push_back(key), true; }
}
}
