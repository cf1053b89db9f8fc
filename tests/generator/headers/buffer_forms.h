// Lengths in doubt, where a function is a constructor, an operator or virtual.
#include <string>

struct Table {
  Table(const double* heights, int num_rows) : rows(num_rows) {}
  virtual ~Table() = default;
  int operator()(const double* heights, int num_rows) const { return num_rows; }
  virtual int measure(const int* heights, int num_rows) { return num_rows; }
  virtual int count(const char* begin, const char* end) { return std::string(begin, end).size(); }
  int rows;
};
inline int measure_two(Table& table) { int heights[] = {4, 5}; return table.measure(heights, 2); }

struct Word {
  Word(const char* begin, const char* end) : text(begin, end) {}
  Word(const char* whole) : text("whole") {}
  std::string text;
};

struct View {
  View(const char* begin, const char* end) : begin_(begin), end_(end) {}
  std::string text() const { return {begin_, end_}; }

 private:
  const char *begin_, *end_;
};

inline int kind(const unsigned char* data, int size) { return 1; }
inline int kind(const char* text) { return 2; }
