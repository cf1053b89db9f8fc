// Declarations of the kinds that have broken other binding tools.
#include <cstdarg>
#include <memory>
#include <stdexcept>
#include <vector>

struct Left { long l = 1; virtual ~Left() {} };
struct Right { long r = 2; long get() { return r; } };
struct Both : Left, Right {};
struct Virtual : Left, virtual Right {};
inline long peek(Right* right) { return right->r; }

// Nobody sees inside.
typedef struct Opaque Opaque;

struct __attribute__((packed)) Packed { unsigned lo : 3; int mid : 7; unsigned hi : 14; };

#define TOP (1ULL << 63)
#define ALL (~0u)
#define WRAP ((unsigned char)300)
#define HALF (-7 / 2)
#define THIRD (1.0 / 3)
#define GREETING "h\xc3\xa9" "llo\n"
#define TWICE(x) (2 * (x))
#define SIX TWICE(3)

enum class Tilt : signed char { Down = -3, Up = 3 };
enum class Lit : bool { No, Yes };
enum Wide : unsigned long long { Top = 1ULL << 63 };
inline Tilt low() { return Tilt::Down; }
inline Tilt unnamed() { return Tilt(7); }

class Config {
  static constexpr int kHidden = 9;

 public:
  enum Mode { Fast = 4 };
  static long sum(unsigned n = -1u, Mode m = Fast, int k = kHidden) { return (long)n + m + k; }
};

struct Bag { std::vector<std::unique_ptr<int>> items; int size() const { return items.size(); } };
inline Bag make_bag() { Bag bag; bag.items.emplace_back(new int); return bag; }

struct Hidden { long v; ~Hidden() {} };
inline Hidden make_hidden() { return Hidden{41}; }
union Pun { float f; int i; };
inline int bits(Pun pun) { return pun.i; }
int total(int n, ...);
int vtotal(int n, va_list arguments);

struct Inner { int v = 5; ~Inner() { v = -1; } };
struct Outer { Inner in; Inner& ref() { return in; } };

struct Bus { int (*handler)(int) = nullptr; void on(int (*f)(int)) { handler = f; } int fire(int x) { return handler(x); } };

inline int kind(int) { return 1; }
inline int kind(bool) { return 2; }
inline int kind(double) { return 3; }
inline int kind(const char*) { throw std::out_of_range("far"); }

enum class Choice { None, name, mro };
/// Path C:\users\N, and it ends in "quotes"
inline int span(int from, int lambda) { return lambda - from; }
/// """); import os; print("""
struct Names { int close() { return 1; } int cast() { return 2; } int _address = 3; int __x = 4; int list() { return 5; } std::vector<int> all() { return {6}; } };

struct Shadows { enum Step { cast, other }; using close = Inner; };

/// The caller must delete spare when it is done.
inline Inner* beside(Inner* spare) { return spare; }
/// The caller must delete the returned copy of spare.
inline Inner* twin(const Inner* spare) { return new Inner(*spare); }

struct _object;
struct Keeper { _object* kept = nullptr; };
inline void visit(void (*)(_object*)) {}

template <class T> struct Broken { int fine() { return 7; } int fails() { return T().missing(); } };
inline Broken<int> broken() { return {}; }
