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
static inline double sum_rows(const double* heights, int num_rows) { double sum = 0; while (num_rows--) sum += heights[num_rows]; return sum; }
static inline void get_digest(uint8_t* out, size_t digest_size) { memset(out, 7, digest_size); }
static inline void get_levels(int* out, int num_levels) { while (num_levels--) out[num_levels] = num_levels; }
static inline void first_rows(int* out, int max_rows) { for (int i = 0; i < max_rows; ++i) out[i] = i + 1; }
static inline void tallest(const int* heights, int num_rows, int* best) { while (num_rows--) if (heights[num_rows] > *best) *best = heights[num_rows]; }
static inline int label(void* dst, size_t capacity, const int* heights, int num_rows) { return 10 * capacity + num_rows; }
static inline int last_word(const uint8_t* data, int num_words) { return data[num_words - 1]; }
static inline int last_byte(uint8_t* buf, size_t buflen) { return buf[buflen - 1]; }
static inline int unpack(void* dst, size_t capacity, const uint8_t* src, size_t src_size) { return 10 * capacity + src_size; }

static inline double xform(const double* xs, int n, const double* m) { return xs[n - 1] * m[0] + m[1]; }
static inline double horner(const double* a, int n, const double* x) { double sum = 0; for (int i = 0; i < n; ++i) sum = sum * *x + a[i]; return sum; }
static inline double ends(const double* a, int n, const double* b, int m) { return a[n - 1] + b[m - 1]; }
static inline double corner(const double* xs, const double* ys, const double* zs, int n) { return xs[n - 1] + ys[n - 1] + zs[n - 1]; }
static inline double total(double* values, int rows, int cols) { double sum = 0; for (int i = 0; i < rows * cols; ++i) sum += values[i]; return sum; }
static inline void poke(int* out, int place) { out[place] = 1; }

typedef struct pt { int x, y; } pt;
static inline void move2(const pt* in, int n, pt* out) { while (n--) out[n].x = in[n].x + 2; }
static inline void centre(const pt* in, int n, pt* out) { for (int i = 0; i < n; ++i) out->x += in[i].x; out->x /= n; }
static inline void upper(const char* in, size_t n, char* out) { while (n--) out[n] = in[n] - 32; }
static inline void initial(const char* in, size_t n, char* out) { *out = *in; }

typedef struct glyph { int index; } glyph;
static inline glyph* glyph_allocate(int number) { return (glyph*)calloc(number, sizeof(glyph)); }
static inline void glyph_free(glyph* glyphs) { free(glyphs); }
static inline int show(const glyph* glyphs, int num_glyphs) { int sum = 0; while (num_glyphs--) sum += glyphs[num_glyphs].index; return sum; }

static inline long span(const char* begin, const char* end) { return end - begin; }
static inline int commas(const char* first, const char* last) { int count = 0; while (first != last) count += *first++ == ','; return count; }
static inline int days(const char* start, const char* end) { return atoi(end) - atoi(start); }
static inline int enclosed(const char* text, const char* begin, const char* end) { return strstr(text, end) - strstr(text, begin) - 1; }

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
static inline const char* blob_buffer(const blob* it) { return (const char*)it; }
static inline size_t blob_buffer_size(const blob* it) { return 8; }
static inline const char* font_family(int id, int* size) { return *size = 4, "Helvetica"; }
static inline const char* song_title(int id, int* length) { return *length = 2, "Yesterday"; }
static inline const char* motto(int claimed, size_t* len) { return *len = claimed, "ab\0SECRET"; }
static inline const char* next_token(const char* s, size_t* len) { s += strspn(s, " "); return *len = strcspn(s, " "), s; }
static inline const char* lookup(const char* name, size_t* value_len) { return *value_len = 3, "a\0cOTHER"; }
static inline char* describe(int id) { static char text[] = "thing"; return text; }
