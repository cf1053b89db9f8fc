// Memory that native code may write to, and memory that nobody may.
#include <algorithm>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct Point { int x; };
struct Named { std::string name; };

inline void scale(std::span<double> values, double factor) { for (auto& each : values) each *= factor; }
inline void scale_array(double* values, int count, double factor) { scale({values, size_t(count)}, factor); }
inline void scale_nullable(double factor, double* values = nullptr, int count = 0) { scale_array(values, count, factor); }
inline void scale_first(double values[], double factor) { values[0] *= factor; }
inline void scale_rows(std::vector<std::span<double>> rows) { for (auto row : rows) scale(row, 2); }
inline void shift(std::span<Point> points, int by) { for (auto& each : points) each.x += by; }
inline void initial(std::span<std::string> words, char first) { for (auto& each : words) each[0] = first; }
inline void rename(std::span<Named> all) { for (auto& each : all) each.name[0] = 'X'; }
inline void reverse(std::span<Point*> points) { std::reverse(points.begin(), points.end()); }
inline int fixed(std::span<const int, 3> values) { return values[2]; }
inline int which(std::span<const int, 2>) { return 2; }
inline int which(std::span<const int, 3>) { return 3; }
inline int filled_by(const std::function<void(std::span<int>)>& fill) { int values[2] = {}; return fill(values), values[0] + values[1]; }

struct Grid {
  int cells[2] = {1, 2};
  Point corners[1] = {};
  const int limits[1] = {5};
  const Grid& frozen() const { return *this; }
};
inline const int table[2] = {1, 2};
inline const void* constant() { return table; }
inline std::unique_ptr<const Point> unique_constant() { return std::make_unique<Point>(); }
inline int sink_constant(std::unique_ptr<const Point> point) { return point->x; }
