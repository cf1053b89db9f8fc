/* A C library that needs no rules. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct stack_s { int* items; size_t used; } stack_t;
typedef struct cursor cursor;

static inline int* alive_count(void) { static int count; return &count; }
static inline int alive(void) { return *alive_count(); }

static inline stack_t* stack_new(size_t capacity) {
  stack_t* new = malloc(sizeof *new);
  new->items = calloc(capacity, sizeof(int));
  new->used = 0;
  ++*alive_count();
  return new;
}
static inline void stack_free(stack_t* stack) { free(stack->items), free(stack), --*alive_count(); }
static inline void stack_push(stack_t* stack, const int* values, size_t count) {
  memcpy(stack->items + stack->used, values, count * sizeof(int));
  stack->used += count;
}
static inline stack_t* stack_clone(const stack_t* stack) {
  stack_t* copy = stack_new(stack->used);
  stack_push(copy, stack->items, stack->used);
  return copy;
}
static inline bool stack_pop(stack_t* stack, int* value) { return stack->used && (*value = stack->items[--stack->used], true); }
static inline void stack_peek(const stack_t* stack, int* values, int max_values) { memcpy(values, stack->items, max_values * sizeof(int)); }
static inline void stack_each(const stack_t* stack, void (*visit)(int item, void* context), void* context) {
  for (size_t i = 0; i < stack->used; ++i) visit(stack->items[i], context);
}
static inline cursor* stack_cursor(stack_t* stack) { return (cursor*)stack; }
static inline int cursor_first(cursor* at) { return ((stack_t*)at)->items[0]; }

static inline void scale(double* values, size_t n, double factor) { while (n--) values[n] *= factor; }
static inline unsigned checksum(const void* data, size_t size) { unsigned sum = 0; while (size--) sum += ((const uint8_t*)data)[size]; return sum; }
static inline size_t longest(int argc, const char* const* argv) { size_t most = 0; while (argc--) most = strlen(argv[argc]) > most ? strlen(argv[argc]) : most; return most; }
static inline void bump(int* counter) { ++*counter; }
static inline int corners(const int box[4]) { return box[0] + box[3]; }
static inline const char* echo(const char* text) { return text; }
/* `fallback` may be NULL. */
static inline int or_zero(const stack_t* fallback) { return fallback ? 1 : 0; }
static inline bool compress(uint8_t* dest, size_t* dest_len, const uint8_t* source, size_t source_len) {
  *dest_len = 0;
  for (size_t i = 0; i < source_len; ++i) if (!i || source[i] != source[i - 1]) dest[(*dest_len)++] = source[i];
  return true;
}

typedef struct { int x, y; } point;
struct shape {
  char name[8];
  point corners[2];
  float matrix[2][2];
  union { int whole; uint8_t bytes[4]; };
  struct { int depth; } extra;
  const char* label;
  point* origin;
  int (*area)(const struct shape* self, int scale);
};
static inline int measure(const struct shape* shape) { return shape->area(shape, 2) + shape->origin->x + strlen(shape->label); }
static inline int sum_x(const point* points, int num_points) { int sum = 0; while (num_points--) sum += points[num_points].x; return sum; }
static inline int negate(int x) { return -x; }
static inline int (*pick(void))(int) { return negate; }
static inline int apply(int (*f)(int), int x) { return f == negate ? 1000 : f(x); }

struct clash { int v; };
static inline int clash(struct clash* value) { return value->v; }
enum { FIRST = 1, SECOND };
typedef enum { RED = 1, GREEN = 2 } color;
static inline color mix(color a, color b) { return a | b; }
