/* Pointers whose lengths their names hint at, or do not. */
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static inline size_t pack(void* dst, size_t dstCapacity, const void* src, size_t srcSize) { memcpy(dst, src, srcSize); return dstCapacity; }
static inline int take(int* out, size_t capacity) { for (size_t i = 0; i < capacity; ++i) out[i] = 5; return capacity; }
size_t blank(void*, size_t);
inline size_t blank(void* memory, size_t size) { memset(memory, 1, size); return size; }

static inline int spread(const double* values, int num_threads) { return values[0] + num_threads; }
static inline int chop(const void* data, size_t block_size) { return block_size; }

static inline void ramp(float* out, int rows, int cols) { for (int i = 0; i < rows * cols; ++i) out[i] = i + 1; }
static inline void axpy(int n, double a, const double* x, double* y) { for (int i = 0; i < n; ++i) y[i] += a * x[i]; }
static inline void twice(const int* in, int n, int* out) { while (n--) out[n] = 2 * in[n]; }
/* Stores the square of values[i] in squares[i]. */
static inline void square(const int* values, int n, long* squares) { while (n--) squares[n] = values[n] * values[n]; }
static inline void mean(const double* values, int n, double* result) { for (int i = 0; i < n; ++i) *result += values[i] / n; }
static inline double dot(const double* a, const double* b, size_t n) { double sum = 0; while (n--) sum += a[n] * b[n]; return sum; }
static inline void names(int first, int last, const char** out) { while (first <= last) out[first++] = "name"; }

static int* counter;
static inline void watch(int* place) { counter = place; }
static inline void tick(void) { ++*counter; }

typedef unsigned char id_t16[16];
static inline void id_make(id_t16 out) { memset(out, 9, 16); }
static inline int id_last(const id_t16 id) { return id[15]; }

typedef struct blob blob;
static inline blob* blob_get(void) { return (blob*)"a\0cOTHER"; }
static inline const char* blob_data(const blob* it) { return (const char*)it; }
static inline size_t blob_size(const blob* it) { return 3; }
static inline const char* blob_key(const blob* it, size_t* key_len) { return *key_len = 4, (const char*)it; }
