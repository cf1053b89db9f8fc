#include <stddef.h>
double sum(const double* values, size_t count);
size_t pack(void* dst, size_t capacity, const void* src, size_t size);
void ramp(float* out, int rows, int cols);
